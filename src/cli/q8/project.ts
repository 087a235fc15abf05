// Writes an 8.8 world into a folder in which `make` builds a ROM.
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { packagePath } from "../../host/paths.js";
import type { Q8World } from "../../q8/world.js";
import { refuse } from "../../settings/errors.js";
import { checkName, checkReplaceable, writeFiles } from "../c-project.js";
import { MAX_SIDE, usualSize } from "./placement.js";
import { worldFiles } from "./world-files.js";

/** The user's to edit, so they are written only where they are missing. */
const STARTERS = ["Makefile", "main.c"];

async function libraryFiles(): Promise<[string, Uint8Array][]> {
  const paths = [packagePath("retro/project/checksum.c"), packagePath("LICENSE")];
  for (const folder of ["retro/kernels", "retro/platform", "retro/blob"]) {
    paths.push(...(await readdir(packagePath(folder))).map((file) => packagePath(folder, file)));
  }
  return Promise.all(paths.map(async (path) => [join("fixnoise", basename(path)), await readFile(path)]));
}

async function starterFile(file: string, name: string): Promise<[string, string]> {
  const text = await readFile(packagePath("retro/project", file), "utf8");
  return [
    file,
    text.replace(/\b(world|WORLD)(?=[._])/g, (word) => (word === "world" ? name : name.toUpperCase())),
  ];
}

/** Returns what to tell the user. */
export async function exportQ8World(
  world: Q8World,
  folder: string,
  name: string,
  size: number[] = usualSize(world),
): Promise<string> {
  checkName(name);
  if (/^(main|checksum)$/i.test(name))
    refuse("--name", "neither main nor checksum, which the project has", name, "string");
  if (size.some((side) => side > MAX_SIDE))
    refuse("--size", `at most ${MAX_SIDE}x${MAX_SIDE}`, size.join("x"), "string");
  const own = Object.entries(worldFiles(world, name, size));
  for (const [file] of own) await checkReplaceable(join(folder, file));
  const kept = STARTERS.filter((file) => existsSync(join(folder, file)));
  const starters = STARTERS.filter((file) => !kept.includes(file)).map((file) => starterFile(file, name));
  await writeFiles(folder, [...(await libraryFiles()), ...own, ...(await Promise.all(starters))]);

  const [width, height] = size;
  const region =
    `${size}` === `${usualSize(world)}` ? "" : `, with --region width=${width},height=${height},`;
  const build =
    kept.length > 0 ? `Kept your ${kept.join(" and ")}` : "`make` there builds game.sfc with cc65";
  return `${build}. \`fixnoise gate --rom\`${region} checks its ${width}×${height} map.`;
}
