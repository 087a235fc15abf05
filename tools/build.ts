// `npm run build`, after the wasm: bundles every entry point into dist/, and writes the types.
// It needs nothing but Node, because installing from a git URL runs it.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { buildLab } from "./build-lab.js";
import { markPure } from "./pure.js";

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

/** One file each, which imports the others, so that a program loads each wasm module once. */
const LINKED: Record<string, string> = {
  index: "src/index.ts",
  fastnoiselite: "src/fastnoiselite/index.ts",
  parallel: "src/parallel/index.ts",
  webgpu: "src/webgpu/index.ts",
  gate: "src/gate/index.ts",
  cli: "src/cli/main.ts",
};

const GATE_PROGRAMS = readdirSync("src/gate/programs").map((file) => file.replace(".ts", ""));

/** One file each, with no imports. The gate sends its programs to other engines as text. */
const STANDALONE: Record<string, string> = {
  q16: "fixed/q16/index.ts",
  q8: "fixed/q8/index.ts",
  worker: "src/parallel/worker.ts",
  ...Object.fromEntries(GATE_PROGRAMS.map((name) => [`gate/${name}`, `src/gate/programs/${name}.ts`])),
};

const linkEntries: Plugin = {
  name: "link entry points",
  setup({ onResolve }) {
    onResolve({ filter: /\/index\.js$/ }, ({ path, resolveDir }) => {
      const source = resolve(resolveDir, path.replace(/js$/, "ts"));
      const name = Object.keys(LINKED).find((entry) => resolve(LINKED[entry]) === source);
      return name ? { path: `./${name}.js`, external: true } : undefined;
    });
  },
};

await build({ ...COMMON, entryPoints: LINKED, plugins: [linkEntries] });
writeFileSync("dist/index.js", markPure(readFileSync("dist/index.js", "utf8")));
await build({ ...COMMON, entryPoints: STANDALONE });
await buildLab();
chmodSync("dist/cli.js", 0o755);
const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"];
execFileSync(process.execPath, tsc, { stdio: "inherit" });
