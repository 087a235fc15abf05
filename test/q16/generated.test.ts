// Generated files are committed, so they can go stale; and all ports share them, so the gate cannot see a fault.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GRADIENTS2, PERLIN3_GRADIENTS, SIMPLEX3_GRADIENTS } from "../../fixed/q16/tables.generated.js";
import { GRADIENTS_2D, GRADIENTS_PERLIN_3D, GRADIENTS_SIMPLEX_3D } from "../reference/q16/gradients.js";
import { crc32 } from "../reference/q16.js";

const generated: Record<string, string> = {};
for (const name of readdirSync("fixed/generator")) {
  const { files } = await import(/* @vite-ignore */ `../../fixed/generator/${name}`);
  Object.assign(
    generated,
    files?.((path) => readFileSync(path, "utf8")),
  );
}

test.each(Object.keys(generated))("%s is what `npm run generate` writes", (path) => {
  expect(readFileSync(path, "utf8")).toBe(generated[path]);
});

test("every generated file still has a generator", () => {
  const found = ["fixed", "asm"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => path.includes(".generated."))
    // The Unicode tables have their own generator, and test/settings/nfc.test.ts holds them to it.
    .filter((path) => !path.startsWith("fixed/c/seed_"));
  expect(Object.keys(generated)).toEqual(expect.arrayContaining(found));
});

test.each([
  ["2D", GRADIENTS2, GRADIENTS_2D],
  ["Perlin 3D", PERLIN3_GRADIENTS, GRADIENTS_PERLIN_3D],
  ["simplex 3D", SIMPLEX3_GRADIENTS, GRADIENTS_SIMPLEX_3D],
])("the %s gradients follow their formula, and the spec states their CRC", (_, table, rows) => {
  // The port pads rows of three to four.
  expect([...table]).toEqual(rows.flatMap((row) => (row.length === 3 ? [...row, 0n] : row)).map(Number));
  const bytes = rows.flat().flatMap((entry) => [Number(entry & 255n), Number((entry >> 8n) & 255n)]);
  const crc = crc32(bytes).toString(16).toUpperCase().padStart(8, "0");
  expect(readFileSync("fixed/SPEC.md", "utf8")).toContain(`0x${crc}`);
});
