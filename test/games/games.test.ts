import { describe, expect, test } from "vitest";
import { createNoise, createStack, hash } from "../../src/index.js";

const noise = createNoise({ seed: "banana", octaves: 4, wavelength: 30 });
const shareBelow = (samples, level) => samples.filter((sample) => sample < level).length / samples.length;

describe("quantile", () => {
  test("puts the share asked for of a large map below it", () => {
    const flat = noise.create({ x: 12345, width: 300, height: 300, step: 37 });
    const solid = noise.create({ width: 45, height: 45, depth: 45, step: 37 });
    for (const p of [0.05, 0.3, 0.5, 0.9]) {
      expect(Math.abs(shareBelow(flat, noise.quantile(p)) - p)).toBeLessThan(0.01);
      expect(Math.abs(shareBelow(solid, noise.quantile(p, { dimensions: 3 })) - p)).toBeLessThan(0.01);
    }
  });

  test("ranks the survey that the spec describes", () => {
    const survey = Int32Array.from({ length: 65536 }, (_, i) =>
      noise.sample(hash(0, i, 0, 0) | 0, hash(0, i, 1, 0) | 0),
    ).sort();
    expect([0, 0.3, 1].map((p) => noise.quantile(p))).toEqual([survey[0], survey[19661], survey[65535]]);
  });

  test("is exact on a region", () => {
    const region = { x: -3, y: 8, width: 10, height: 10 };
    expect(shareBelow(noise.create(region), noise.quantile(0.3, { region }))).toBe(0.3);
  });

  test.each([
    [[30], "p must be a number from 0 to 1; got 30"],
    [[Number.NaN], "got NaN"],
    [[0.5, { dimensions: 4 }], "dimensions must be 2 or 3"],
    [[0.5, { region: { width: 0, height: 0 } }], "must have 1 to 16777216 samples"],
    [[0.5, { region: { width: 1, height: 1 }, dimensions: 2 }], "keep one"],
  ])("refuses %j", (given, message) => {
    expect(() => noise.quantile(...given)).toThrow(message);
  });
});

describe("scatter", () => {
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, (a.z ?? 0) - (b.z ?? 0));
  const nearest = (at, points) =>
    Math.min(...points.map((other) => (other === at ? Infinity : distance(at, other))));
  const sorted = (points) => points.toSorted((a, b) => a.x - b.x || a.y - b.y || a.z - b.z);

  test.each([
    [2, { x: -20, y: -20, width: 40, height: 40 }],
    [7, { x: 2 ** 31 - 140, y: -(2 ** 31), width: 140, height: 140 }],
    [3_000_001, { x: -3e7, width: 20, height: 20, step: 3_000_001 }],
    [10, { x: -40, y: -40, z: -40, width: 80, height: 80, depth: 80 }],
  ])("keeps a spacing of %d, yet packs closely", (spacing, region) => {
    const points = noise.scatter(region, { spacing });
    const cells = [region.width, region.height, region.depth].reduce(
      (all, side) => (side ? (all * side * (region.step ?? 1)) / spacing : all),
      1,
    );
    expect(points.length / cells).toBeGreaterThan(0.5);
    const gaps = points.map((point) => nearest(point, points));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(spacing);
    expect(gaps.reduce((a, b) => a + b) / gaps.length).toBeLessThan(1.25 * spacing);
    for (const { x, y, z, value } of points) expect(value).toBe(noise.sample(x, y, z));
  });

  test("gives the same points in chunks, in any order, as all at once", () => {
    const options = { spacing: 6, seed: "trees" };
    const flat = [
      [0, 0],
      [-1, -1],
      [0, -1],
      [-1, 0],
    ].flatMap(([cx, cy]) => noise.scatter(noise.chunk(cx, cy, 25), options));
    expect(sorted(flat)).toEqual(sorted(noise.scatter({ x: -25, y: -25, width: 50, height: 50 }, options)));
    const solid = [1, 0].flatMap((cz) => noise.scatter(noise.chunk(0, 0, cz, 16), options));
    expect(sorted(solid)).toEqual(sorted(noise.scatter({ width: 16, height: 16, depth: 32 }, options)));
  });

  test.each([
    [101, 67],
    [14, 27],
  ])("repeats with a world that wraps at %d×%d, and keeps its spacing across the seam", (width, height) => {
    const world = createStack({ wrap: [width, height], layers: [{ name: "a", noise: {} }] });
    const tile = world.scatter({ width, height }, { spacing: 7 });
    const moved = world.scatter({ x: -3 * width, y: 2 * height, width, height }, { spacing: 7 });
    expect(moved).toEqual(
      tile.map((point) => ({ ...point, x: point.x - 3 * width, y: point.y + 2 * height })),
    );
    const four = world.scatter({ x: -5, y: -9, width: 2 * width, height: 2 * height }, { spacing: 7 });
    expect(four).toHaveLength(4 * tile.length);
    expect(Math.min(...four.map((point) => nearest(point, four)))).toBeGreaterThanOrEqual(7);
  });

  test("depends on both seeds, and not on the terrain", () => {
    const places = (generator, seed) =>
      generator.scatter({ width: 60, height: 60 }, { spacing: 9, seed }).map(({ x, y }) => [x, y]);
    expect(places(createNoise({ seed: "banana", type: "value" }), "42")).toEqual(places(noise, 42));
    expect(places(noise, "ore")).not.toEqual(places(noise, "trees"));
    expect(places(createNoise({ seed: 1 }), "ore")).not.toEqual(places(noise, "ore"));
  });

  test("refuses what is beyond its limits", () => {
    const region = { width: 8, height: 8 };
    expect(noise.scatter({ width: 0, height: 8 }, { spacing: 2 })).toEqual([]);
    expect(() => noise.scatter(region, { spacing: 1 })).toThrow("spacing must be a whole number from 2");
    expect(() => noise.scatter(region)).toThrow("options must be an object");
    expect(() => noise.scatter({ width: 4096, height: 4096 }, { spacing: 2 })).toThrow(
      "at most 1048576 cells",
    );
    expect(() => createNoise({ wrap: [0, 15] }).scatter(region, { spacing: 8 })).toThrow(
      "at most half of the period 15",
    );
  });
});
