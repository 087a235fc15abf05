// `npm run build`: compiles the wasm, bundles every entry point into dist/, and writes the types.
// It needs nothing but Node, because installing from a git URL runs it.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { buildLab } from "./build-lab.js";

const COMMON: BuildOptions = {
  bundle: true,
  format: "esm",
  target: "es2022",
  platform: "neutral",
  packages: "external",
  outdir: "dist",
  // This inlines the plan's constants, which would otherwise be variables in the hot loops.
  minifySyntax: true,
  logLevel: "warning",
};

/** These share their code, so that a program that imports several loads one wasm module. */
const SHARING = {
  index: "src/index.ts",
  fastnoiselite: "src/fastnoiselite/index.ts",
  parallel: "src/parallel/index.ts",
  webgpu: "src/webgpu/index.ts",
  gate: "src/gate/index.ts",
  cli: "src/cli/main.ts",
};

/** Each of these is one file with no imports. The gate sends its programs to other engines as text. */
const STANDALONE = {
  q16: "fixed/q16/index.ts",
  q8: "fixed/q8/index.ts",
  worker: "src/parallel/worker.ts",
  ...Object.fromEntries(
    readdirSync("src/gate/programs").map((file) => [
      `gate/${file.replace(".ts", "")}`,
      `src/gate/programs/${file}`,
    ]),
  ),
};

await build({ ...COMMON, entryPoints: SHARING, splitting: true });
await build({ ...COMMON, entryPoints: STANDALONE });
await buildLab();
chmodSync("dist/cli.js", 0o755);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});
