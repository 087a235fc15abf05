// Exports the world to a folder, and builds the C programs `peer` and `replay` there, with the compiler `cc`.
// Usage: npx tsx examples/lockstep/build.ts FOLDER
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const CLI = join(createRequire(import.meta.url).resolve("fixnoise/package.json"), "../dist/cli.js");

const [folder, ...rest] = process.argv.slice(2);
if (!folder || rest.length > 0) {
  console.error("Give one argument: the folder to build in.");
  process.exit(2);
}

execFileSync(process.execPath, [CLI, "export", here("world.json"), "--single-file", "-o", folder], {
  stdio: "pipe",
});

const cc = (...args: string[]): unknown =>
  execFileSync("cc", ["-O1", "-I.", "-Ifixnoise", ...args], { cwd: folder, stdio: "inherit" });
// The game samples single points, so it can skip the fills' SIMD, which takes longest to compile.
cc("-DFIXNOISE_PATH=FIXNOISE_PORTABLE", "-c", "fixnoise/fixnoise.c", "world.c", here("simulation.c"));
for (const program of ["peer", "replay"])
  cc(here(`${program}.c`), "fixnoise.o", "world.o", "simulation.o", "-o", program);
