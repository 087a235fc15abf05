import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { afterAll, expect, test } from "vitest";
import { createNoise, createWorld } from "../../src/index.js";
import { levelsOf } from "../../src/picture/field-levels.js";
import { slopesOf } from "../../src/picture/slopes.js";
import { runLine } from "../support/command.js";

const folder = mkdtempSync(join(tmpdir(), "fixnoise-shading-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** The green of each pixel, with the sea drained. */
async function rendered(settings: object, z = "") {
  writeFileSync(join(folder, "world.json"), JSON.stringify(settings));
  const line = `render @world.json --palette terrain --size 64 --sea-level=-1 -o @map.png${z && ` --z ${z}`}`;
  expect((await runLine(line, folder)).error).toBe("");
  return [...decode(readFileSync(join(folder, "map.png"))).data].filter((_, i) => i % 3 === 1);
}

test("a very broad hill is shaded with no weave, and lit as its differences would light it", async () => {
  // One step changes this noise by a unit or two, so differences are mostly rounding.
  const green = await rendered({ wavelength: 100_000 });
  const jumps = green.slice(1).map((value, i) => Math.abs(value - green[i]));
  expect(Math.max(...jumps)).toBeLessThanOrEqual(2);

  // A field that holds a slope has no derivative, and so is shaded by differences.
  const land = { wavelength: 60 };
  const bySlopes = await rendered({ fields: { land, height: "land" } }, "9");
  const byDifferences = await rendered({ fields: { land, height: "land + dx(land) / 100" } }, "9");
  const errors = bySlopes.map((value, i) => Math.abs(value - byDifferences[i]));
  expect(errors.some(Boolean)).toBe(true);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(1);
});

test.each([4, 4096, 2 ** 24])("slopes at wavelength %d are neither coarse nor saturated", (wavelength) => {
  const { along } = slopesOf(createNoise({ wavelength }));
  const steepest = Math.max(...along[0].create({ width: 32, height: 32, step: Math.ceil(wavelength / 7) }));
  expect(steepest).toBeGreaterThan(2 ** 14);
  expect(steepest).toBeLessThan(2 ** 22);
});

test("a field is drawn between the heights that it has", () => {
  const { field } = createWorld({ fields: { land: {}, metres: "800 * land", far: "hypot(x, y)" } });
  expect(levelsOf(field("metres"))).toEqual({ range: field("metres").range, seaLevel: 0 });
  expect(levelsOf(field("far")).range[1] / 65536).toBeLessThan(1500);
});
