// Compiles each module under asm/ and embeds it, as base64, in src/generated/<name>-wasm.ts.
// Usage: tsx tools/build-wasm.ts [name…]
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

// Relaxed SIMD stays off: its results depend on the CPU.
const FLAGS = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="];
// The compiler runs in a process of its own, so that tsx does not transform its 10 MB. It is itself wasm, and
// ends before V8's optimising tier can pay for itself. Without the last flag it would start a second process.
const ASC = [
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
  "--enable-source-maps",
  "node_modules/assemblyscript/bin/asc.js",
];

function buildModule(name: string): void {
  const binary = `build/${name}.wasm`;
  execFileSync(process.execPath, [...ASC, `asm/${name}/index.ts`, "-o", binary, ...FLAGS], {
    stdio: "inherit",
  });
  const source = `export const WASM_BASE64: string = "${readFileSync(binary).toString("base64")}";\n`;
  writeFileSync(`src/generated/${name}-wasm.ts`, source);
}

function allModules(): string[] {
  const folders = readdirSync("asm", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map((folder) => folder.name);
}

mkdirSync("src/generated", { recursive: true });
const requested = process.argv.slice(2);
for (const name of requested.length > 0 ? requested : allModules()) buildModule(name);
