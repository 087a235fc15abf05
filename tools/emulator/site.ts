// The files of the page that plays the demo ROM. They are served from memory, and never written to dist/.
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { CONSOLE_PAGE } from "../../src/lab/extras.js";
import type { Site } from "../../src/lab/server.js";

const FRONT_END = "node_modules/@emulatorjs/emulatorjs/data";
const CORE = "node_modules/@emulatorjs/core-snes9x";
const SCRIPTS = ["emulator", "nipplejs", "storage", "gamepad", "GameManager", "compression"];

/** Where each file comes from, by the name under which EmulatorJS asks for it. */
const FILES: Record<string, string> = {
  "index.html": "index.html",
  "emulator.css": `${FRONT_END}/emulator.css`,
  "compression/extract7z.js": `${FRONT_END}/compression/extract7z.js`,
  "cores/reports/snes9x.json": `${CORE}/reports/snes9x.json`,
  "cores/snes9x-wasm.data": `${CORE}/snes9x-wasm.data`,
  "cores/snes9x-legacy-wasm.data": `${CORE}/snes9x-legacy-wasm.data`,
};

function here(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export function hasEmulator(): boolean {
  return existsSync(here(FRONT_END)) && existsSync(here(CORE));
}

export async function emulatorSite(): Promise<Site> {
  const { outputFiles } = await build({ entryPoints: [here("console.ts")], bundle: true, write: false });
  const scripts = SCRIPTS.map((name) => readFileSync(here(`${FRONT_END}/src/${name}.js`), "utf8"));
  const files: Site = new Map(Object.entries(FILES).map(([name, path]) => [name, readFileSync(here(path))]));
  files.set("emulator.js", [...scripts, outputFiles[0].text].join("\n;\n"));
  return new Map([...files].map(([name, content]) => [posix.join(CONSOLE_PAGE, "..", name), content]));
}
