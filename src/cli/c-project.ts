// Writes a world and the C twin into a folder that compiles by itself.
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { writeFileAtomic } from "../host/atomic.js";
import { packagePath } from "../host/paths.js";
import { reasonOf } from "../host/read.js";
import type { IntegerNoise as Noise } from "../integer/noise.js";
import { refuse } from "../settings/errors.js";
import { NOTICE, worldFiles } from "./c-world.js";
import { UsageError } from "./errors.js";

/** Names that start like the twin's own, or like stdint.h, could clash with their files and macros. */
const NAME = /^(?!fixnoise|std)[a-z](_?[a-z0-9]){0,31}$/i;

/** What version 1 wrote to fixnoise/ and this one does not. Left there, they would be compiled with the rest. */
const RETIRED = [
  "fill.c fill.h fill_axis.c fill_cellular.c fill_cellular_result.c fill_field.c fill_perlin.c fill_simplex.c",
  "plan_check.c plan_curve.c plan_sample.c",
  "q16_axis.c q16_axis.h q16_cellular.c q16_cellular.h q16_perlin.c q16_perlin.h q16_simplex.c q16_simplex.h",
].flatMap((names) => names.split(" "));

async function twinFiles(): Promise<[string, Uint8Array][]> {
  const twin = packagePath("fixed/c");
  const sources = (await readdir(twin))
    .filter((file) => /\.[ch]$/.test(file))
    .map((file) => join(twin, file));
  const paths = [...sources, packagePath("fixed/SPEC.md"), packagePath("LICENSE")];
  return Promise.all(paths.map(async (path) => [join("fixnoise", basename(path)), await readFile(path)]));
}

/** A project may well have a world.c of its own. */
export async function checkReplaceable(path: string): Promise<void> {
  if (!existsSync(path)) return;
  const text = await readFile(path, "utf8").catch(() => "");
  if (!text.includes(NOTICE)) {
    throw new UsageError(
      `${path} is not from an earlier export; move it, or choose another --name or folder`,
    );
  }
}

export function checkName(name: string): void {
  if (NAME.test(name)) return;
  const allowed =
    'a C name of up to 32 letters and digits, with single _ between, not starting "fixnoise" or "std"';
  refuse("--name", allowed, name, "string");
}

/** Makes the folders that the files need. */
export async function writeFiles(folder: string, files: [string, string | Uint8Array][]): Promise<void> {
  for (const [file, content] of files) {
    const path = join(folder, file);
    await mkdir(dirname(path), { recursive: true }).catch((cause) => {
      throw new Error(`cannot make the folder ${dirname(path)}: ${reasonOf(cause)}`, { cause });
    });
    await writeFileAtomic(path, content);
  }
}

/** Writes `noise` as the C world `name`. Several worlds may share a folder. */
export async function exportWorld(noise: Noise, folder: string, name: string): Promise<void> {
  checkName(name);
  const world = Object.entries(worldFiles(noise, name));
  for (const [file] of world) await checkReplaceable(join(folder, file));
  await writeFiles(folder, [...(await twinFiles()), ...world]);
  for (const file of RETIRED) await rm(join(folder, "fixnoise", file), { force: true });
}
