// Compiles each module under asm/ and embeds it, as base64, in src/generated/<name>-wasm.ts.
// Usage: tsx tools/build-wasm.ts [name…]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

// Relaxed SIMD stays off: its results depend on the CPU.
const FLAGS = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="];

async function buildModule(name: string): Promise<void> {
  const binary = `build/${name}.wasm`;
  const { error } = await asc.main([`asm/${name}/index.ts`, "-o", binary, ...FLAGS], {
    stderr: process.stderr,
  });
  if (error) throw error;
  const source = `export const WASM_BASE64: string = "${readFileSync(binary).toString("base64")}";\n`;
  writeFileSync(`src/generated/${name}-wasm.ts`, source);
}

function allModules(): string[] {
  const folders = readdirSync("asm", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map((folder) => folder.name);
}

mkdirSync("src/generated", { recursive: true });
const requested = process.argv.slice(2);
for (const name of requested.length > 0 ? requested : allModules()) await buildModule(name);
