// Turns the programs of ../programs/ into single modules that any engine can load.
import { readFileSync } from "node:fs";
import type { BuildOptions } from "esbuild";
import { packagePath } from "../../host/paths.js";

export const BUNDLE_OPTIONS = {
  bundle: true,
  write: false,
  format: "esm",
  // "browser" takes packages' portable builds, and refuses `node:` imports, which most engines lack.
  platform: "browser",
  target: "es2022",
  logLevel: "silent",
} satisfies BuildOptions;

/** Bundles one entry to the text of an ES module that imports nothing. */
export async function bundle(entry: Pick<BuildOptions, "entryPoints" | "stdin">): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({ ...entry, ...BUNDLE_OPTIONS });
  return outputFiles[0].text;
}

/** Where a program is: its source in a checkout that runs from source, else what the build made of it. */
export function programPath(name: string): string {
  return import.meta.url.endsWith(".ts")
    ? packagePath("src/gate/programs", `${name}.ts`)
    : packagePath("dist/gate", `${name}.js`);
}

/** The text of one of the gate's own programs. */
export async function bundleProgram(name: string): Promise<string> {
  const path = programPath(name);
  return path.endsWith(".ts") ? bundle({ entryPoints: [path] }) : readFileSync(path, "utf8");
}
