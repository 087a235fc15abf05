// Every case measured from FastNoiseLite's C++ header, on both back ends.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { crc32 } from "../../fixed/crc32.js";
import { createFastNoise } from "../../src/fastnoiselite/index.js";
import { TABLES_PATH, tablesSource } from "../../tools/fastnoiselite-tables.js";
import { BACKENDS, bits } from "./support.js";

const { header, cases } = JSON.parse(readFileSync("test/vectors/fastnoiselite.json", "utf8"));
const points = header.pointBits.map((words) => [
  ...new Float32Array(Uint32Array.from(words, (word) => Number.parseInt(word, 16)).buffer),
]);

function regionOf({ origin: [x, y, z], step, size: [width, height, depth] }) {
  return { x, y, z, width, height, depth, step };
}

test("the vectors are all here, and share our defaults", () => {
  expect(cases.filter(({ op }) => /^(noise|warp)[23]$/.test(op))).toHaveLength(740);
  expect(createFastNoise().toJSON()).toEqual(header.defaults);
});

test("the tables are those of the npm package", () => {
  expect(readFileSync(TABLES_PATH, "utf8")).toBe(tablesSource());
});

describe.each([
  ["noise", 2],
  ["noise", 3],
  ["warp", 2],
  ["warp", 3],
])("%s in %iD", (kind, dimensions) => {
  const own = cases.filter(({ op }) => op === `${kind}${dimensions}`);
  const positions = points.map((point) => point.slice(0, dimensions));

  function fill(noise, region, backend) {
    if (kind === "noise") return noise.create(region, { backend });
    const count = region.width * region.height * (region.depth ?? 1);
    return noise.fillWarp(new Float32Array(count * dimensions), region, { backend });
  }

  test("points match, one at a time", () => {
    for (const { settings, values } of own) {
      const noise = createFastNoise(settings);
      const results = positions.flatMap(([x, y, z]) =>
        kind === "noise" ? noise.sample(x, y, z) : noise.warp(x, y, z),
      );
      expect(bits(results), JSON.stringify(settings)).toEqual(values);
    }
  });

  test.each(BACKENDS)("points and both grids match when filled by %s", (backend) => {
    for (const { settings, values, crc32: gridCrc, crc32Lattice } of own) {
      const noise = createFastNoise(settings);
      const results = positions.flatMap(([x, y, z]) => [
        ...fill(noise, { x, y, z, width: 1, height: 1 }, backend),
      ]);
      const crcs = ["grid", "lattice"].map((grid) =>
        crc32(fill(noise, regionOf(header.grids[`${grid}${dimensions}`]), backend))
          .toString(16)
          .padStart(8, "0"),
      );
      expect([bits(results), crcs], JSON.stringify(settings)).toEqual([values, [gridCrc, crc32Lattice]]);
    }
  });
});
