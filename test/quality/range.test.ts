// Output never leaves its range, and fills most of it.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createNoise } from "../../src/index.js";
import { lod, noiseSettings, regionsOf, stackSettings } from "../q16/arbitraries.js";
import { generatorOf } from "../q16/support.js";
import { GRADIENTS_2D, GRADIENTS_PERLIN_3D, GRADIENTS_SIMPLEX_3D } from "../reference/q16/gradients.js";
import { cornerWeight, dot, radialWeight, radiiOf } from "./formulas.js";
import {
  expectDocumented,
  fixed,
  inBothDimensions,
  ONE,
  SMOOTH_TYPES,
  summarise,
  survey,
} from "./support.js";

/** The 2ⁿ corners of a cube. */
const cornersOf = (origin: number[], side: number): number[][] =>
  origin.reduce(
    (corners, along) =>
      corners.flatMap((rest) => [
        [...rest, along],
        [...rest, along + side],
      ]),
    [[]],
  );

/**
 * The highest that a kernel can be at a fraction of a cell, if every point has its worst gradient. The tables
 * hold every reflection of a gradient, so the lowest is the same, and a cell's first half stands for all of it.
 * `curvature` bounds the kernel's second derivative along an axis, whatever the gradients.
 */
function envelopeOf(type: string, dimensions: number) {
  const solid = type === "perlin" ? GRADIENTS_PERLIN_3D : GRADIENTS_SIMPLEX_3D;
  const table = (dimensions === 2 ? GRADIENTS_2D : solid).map((row) => row.map(Number));
  const longest = Math.max(...table.map((row) => Math.hypot(...row)));
  const positive = table.filter((row) => row.every((along) => along >= 0));
  const steepest = (d: number[]) => Math.max(...positive.map((row) => dot(row, d)));
  const origin = Array(dimensions).fill(0);
  const corners = cornersOf(origin, 1);
  const offsets = (points: number[][], at: number[]) =>
    points.map((point) => point.map((c, axis) => Math.abs(at[axis] - c)));

  if (type === "perlin") {
    const height = (at) =>
      offsets(corners, at).reduce((sum, d) => sum + 4 * cornerWeight(d) * steepest(d), 0);
    // |fade″| < 5.8 times a difference of two ramps, 2√3; and twice |fade′| < 1.9 times a difference of slopes, 2.
    return { height, curvature: 4 * longest * 28 };
  }
  const radii = radiiOf(dimensions);
  const points = [
    ...corners,
    ...cornersOf(
      origin.map(() => -0.5),
      1,
    ),
  ];
  const height = (at) =>
    offsets(points, at)
      .map((d) => d.map((along, axis) => along * radii[axis]))
      .reduce((sum, u) => sum + (dot(u, u) < 1 ? 8 * radialWeight(u) * steepest(u) : 0), 0);
  // Four points at most, each below 10 in radii.
  return { height, curvature: 8 * longest * 40 * Math.max(...radii) ** 2 };
}

/**
 * A proven upper bound, within `slack` of the truth, by branch and bound. Inside a cube a smooth function
 * exceeds its highest corner by at most curvature · side² / 8 for each axis.
 */
function provenPeak(type: string, dimensions: number, slack: number): number {
  const { height, curvature } = envelopeOf(type, dimensions);
  const known = new Map<string, number>();
  const heightAt = (at: number[]) => {
    // In 3D the axes are interchangeable.
    const key = String(dimensions === 3 ? at.toSorted() : at);
    if (!known.has(key)) known.set(key, height(at));
    return known.get(key);
  };
  let cubes = [Array(dimensions).fill(0)];
  for (let side = 0.5; ; side /= 2) {
    const tops = cubes.map((cube) => Math.max(...cornersOf(cube, side).map(heightAt)));
    const peak = tops.reduce((a, b) => Math.max(a, b));
    const excess = (dimensions * curvature * side * side) / 8;
    if (excess <= slack) return peak + excess;
    cubes = cubes
      .filter((_, i) => tops[i] + excess >= peak)
      .flatMap((cube) => cornersOf(cube, side / 2))
      .filter(([x, y, z]) => dimensions === 2 || (x <= y && y <= z));
  }
}

describe("one octave", () => {
  test.each([
    ["perlin", 2, 16],
    ["perlin", 3, 16],
    ["simplex", 2, 64],
    ["simplex", 3, 64],
  ])(
    "of %s %dD stays within ±1 with the worst gradients and the worst rounding",
    (type, dimensions, rounding) => {
      const peak = Math.ceil(provenPeak(type, dimensions, 16));
      expectDocumented(`${type} ${dimensions}D`, peak, 65535 - peak);
      expect(peak + rounding).toBeLessThanOrEqual(65535);
    },
  );

  test.each(inBothDimensions(SMOOTH_TYPES))(
    "of %s %dD nearly fills its range, around a mean of 0",
    (type, dimensions) => {
      const samples = new Int32Array(16 * 65536);
      for (let seed = 0; seed < 16; seed++) samples.set(survey({ type, seed }, dimensions), seed * 65536);
      const { min, max, mean, deviation, largest } = summarise(samples);
      expectDocumented(
        `${type} ${dimensions}D`,
        fixed(min, 3),
        fixed(max, 3),
        fixed(mean, 4),
        fixed(deviation, 3),
      );
      expect(largest).toBeLessThan(1);
      expect(Math.min(-min, max)).toBeGreaterThan(dimensions === 2 ? 0.9 : 0.8);
      // Four standard errors.
      expect(Math.abs(mean)).toBeLessThan((4 * deviation) / 1024);
    },
  );
});

test.each([
  ["none", 1, -1, 1],
  ["fbm", 8, -1, 1],
  ["turbulence", 8, 0, 1],
  ["pingpong", 8, -1, 1],
  ["ridged", 1, 0, 1],
  ["ridged", 8, 0, 2 - 1 / 128],
])("%s with %d octaves has the range %d to %d", (fractal, octaves, low, high) => {
  expect(createNoise({ fractal, octaves }).range).toEqual([low * ONE, high * ONE]);
});

test("many ridged octaves span nearly 0 to 2", () => {
  const { min, max } = summarise(survey({ fractal: "ridged", octaves: 8 }, 2));
  expect(min).toBeLessThan(0.05);
  expect(max).toBeGreaterThan(1.85);
});

test.each(["fbm", "turbulence", "pingpong", "ridged"])(
  "five octaves of %s spread as documented",
  (fractal) => {
    const spreads = SMOOTH_TYPES.map((type) => {
      const { mean, deviation } = summarise(survey({ type, fractal, octaves: 5 }, 2));
      return `${fixed(mean, 2)} ± ${fixed(deviation, 2)}`;
    });
    expectDocumented(fractal, ...spreads);
  },
);

test("no noise or stack leaves the range that it reports, with level of detail either", () => {
  const cheap = stackSettings(noiseSettings({ type: "value", fractal: "fbm", warp: undefined }, 3));
  const cases = fc.oneof(
    fc.tuple(noiseSettings({}, 6), fc.constant(false)),
    fc.tuple(cheap, fc.oneof(lod, fc.constant(false))),
  );
  const property = fc.property(
    cases,
    regionsOf(fc.constantFrom([32, 32], [16, 8, 8])),
    ([settings, lod], region) => {
      const generator = generatorOf(settings);
      const { min, max } = summarise(generator.create(region, { lod }), 1);
      return min >= generator.range[0] && max <= generator.range[1];
    },
  );
  fc.assert(property, { seed: 16, numRuns: 150 });
});
