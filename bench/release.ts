// This build against release 1, whose dist/ folder FIXNOISE_RELEASE_1 names.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as current from "fixnoise";
import { Unavailable } from "../src/gate/target.js";
import type { Library, NamedJob } from "./jobs.js";
import { compare, type Row } from "./measure.js";
import { SAMPLES } from "./peers.js";
import { voxelRows } from "./voxels.js";

async function loadRelease(): Promise<Library> {
  const folder = process.env.FIXNOISE_RELEASE_1;
  if (!folder)
    throw new Unavailable("FIXNOISE_RELEASE_1 does not name the dist/ folder of a build of release 1");
  const entry = resolve(folder, "index.js");
  if (!existsSync(entry)) throw new Error(`FIXNOISE_RELEASE_1 is ${folder}, but there is no ${entry}`);
  return import(pathToFileURL(entry).href);
}

async function jobsFor(library: Library, copy: string): Promise<NamedJob[]> {
  return (await import(`./jobs.js?${copy}`)).jobsOf(library);
}

export async function run(): Promise<Row[]> {
  const release = await loadRelease();
  const ours = await jobsFor(current, "current");
  const theirs = await jobsFor(release, "release");
  return [
    ...voxelRows(release, { block: 3.5, density: 1.3 }),
    ...ours.map(([name, job, atLeast], i) => compare(name, SAMPLES, job, theirs[i][1], atLeast)),
  ];
}
