// Bundles every entry point into dist/.
import { chmodSync, existsSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";

const COMMON: BuildOptions = {
  bundle: true,
  format: "esm",
  target: "es2022",
  platform: "neutral",
  packages: "external",
  outdir: "dist",
  logLevel: "warning",
};

const ENTRIES: Record<string, string> = {
  index: "src/index.ts",
  q16: "fixed/q16/index.ts",
  q8: "fixed/q8/index.ts",
  fastnoiselite: "src/fastnoiselite/index.ts",
  parallel: "src/parallel/index.ts",
  worker: "src/parallel/worker.ts",
  webgpu: "src/webgpu/index.ts",
  gate: "src/gate/index.ts",
  cli: "src/cli/main.ts",
};

for (const [name, source] of Object.entries(ENTRIES)) {
  if (existsSync(source)) await build({ ...COMMON, entryPoints: { [name]: source } }).catch(() => {});
}
if (existsSync("dist/cli.js")) chmodSync("dist/cli.js", 0o755);
