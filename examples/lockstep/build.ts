// Exports the world to a folder, and builds the C programs `peer` and `replay` there, with the compiler `cc`.
// Usage: npx tsx examples/lockstep/build.ts FOLDER
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const CLI = join(createRequire(import.meta.url).resolve("fixnoise/package.json"), "../dist/cli.js");

/** The game samples single points in 16.16, so it can skip the files of fills and of 8.8, which take longest. */
const UNUSED = /^(q8|lanes)_|_(line|grid|tile|box)\b/;

const [folder, ...rest] = process.argv.slice(2);
if (!folder || rest.length > 0) {
  console.error("Give one argument: the folder to build in.");
  process.exit(2);
}

execFileSync(process.execPath, [CLI, "export", here("world.json"), "-o", folder], { stdio: "pipe" });
const twin = readdirSync(join(folder, "fixnoise")).filter(
  (file) => file.endsWith(".c") && !UNUSED.test(file),
);
// One file compiles in a fraction of the time that dozens take.
writeFileSync(join(folder, "twin.c"), twin.map((file) => `#include "fixnoise/${file}"\n`).join(""));

const cc = (...args: string[]): unknown =>
  execFileSync("cc", ["-O1", "-I.", "-Ifixnoise", ...args], { cwd: folder, stdio: "inherit" });
cc("-c", "twin.c", "world.c", here("simulation.c"));
for (const program of ["peer", "replay"])
  cc(here(`${program}.c`), "twin.o", "world.o", "simulation.o", "-o", program);
