// Nothing in the field predicts anything else in it: not a seed, an octave, a layer, a mirror or a shift.
import { describe, expect, test } from "vitest";
import { createNoise, createStack, hash, q16 } from "../../src/index.js";
import { NOISE_TYPES } from "../../src/integer/settings/noise.js";
import {
  correlation,
  inBothDimensions,
  randomPositions,
  SURVEY_WAVELENGTH,
  summarise,
  survey,
  surveyRegion,
} from "./support.js";

const LIMIT = 0.02;
const KERNELS = { ...q16 };

function expectUncorrelated(a: ArrayLike<number>, b: ArrayLike<number>, what: string): void {
  expect(Math.abs(correlation(a, b)), what).toBeLessThan(LIMIT);
}

function expectAllUncorrelated(fields: ArrayLike<number>[]): void {
  for (const [i, field] of fields.entries()) {
    for (let j = 0; j < i; j++) expectUncorrelated(field, fields[j], `fields ${j} and ${i}`);
  }
}

describe.each(inBothDimensions(NOISE_TYPES))("%s %dD", (type, dimensions) => {
  test("has the same statistics at both ends of int32 as at the origin", () => {
    const origin = survey({ type }, dimensions).sort();
    for (const start of [-(2 ** 31), 2 ** 31 - 23 * 256]) {
      // The Kolmogorov–Smirnov distance. Two draws from one distribution pass 0.012 once in 6,000 times.
      const far = survey({ type }, dimensions, start).sort();
      let [below, distance] = [0, 0];
      for (let i = 0; i < origin.length; i++) {
        while (far[below] < origin[i]) below++;
        distance = Math.max(distance, Math.abs(below - i) / origin.length);
      }
      expect(distance).toBeLessThan(0.012);
    }
  });

  test("differs from seed to seed", () => {
    expectAllUncorrelated([0, 1, 2, 2 ** 32, "a"].map((seed) => survey({ type, seed }, dimensions)));
  });

  // The bare kernels have neither offsets nor a digest of the seed to hide a weakness of the keys.
  test("as a bare kernel, has no symmetry, and differs from seed to seed", () => {
    const kernel = KERNELS[`${type}${dimensions}`];
    // All at one fraction of a cell: the mean of cellular noise varies a little within a cell, whatever the keys.
    const [xs, ys, zs] = randomPositions(40_000, 3).map((axis) => axis.map((c) => (c << 16) + 8000));
    const field = (noise) => xs.map((x, i) => noise(x, ys[i], zs[i]));
    const plain = field((x, y, z) => kernel(0, x, y, z));
    const variants = {
      "mirrored in x": (x, y, z) => kernel(0, -x, y, z),
      "turned half round": (x, y, z) => kernel(0, -x, -y, -z),
      "with axes swapped": (x, y, z) => (dimensions === 2 ? kernel(0, y, x) : kernel(0, x, z, y)),
      "with seed 1": (x, y, z) => kernel(1, x, y, z),
      "with seed 2^30": (x, y, z) => kernel(2 ** 30, x, y, z),
    };
    for (const [name, noise] of Object.entries(variants)) expectUncorrelated(plain, field(noise), name);
  });
});

// A multiplicative hash is weakest at strides of a power of two.
test.each(NOISE_TYPES)("%s noise does not repeat after 2^k cells", (type) => {
  const noise = createNoise({ type, wavelength: 1 });
  for (const [axis, dimensions] of [
    ["x", 2],
    ["y", 2],
    ["z", 3],
  ] as const) {
    const region = { ...surveyRegion(dimensions, -(2 ** 30)), step: 7 };
    const here = noise.create(region);
    for (const k of [3, 8, 12, 15, 16, 17, 20, 24, 28, 30, 31]) {
      expectUncorrelated(
        here,
        noise.create({ ...region, [axis]: region[axis] + 2 ** k }),
        `2^${k} along ${axis}`,
      );
    }
  }
});

// Keys are the XOR of one number for each axis, so two lines differ by a constant all along their length.
test.each(["value", "cellular"])("no two nearby lines of %s noise run alike", (type) => {
  const [lines, length] = [400, 1024];
  const samples = createNoise({ type, wavelength: 1 }).create({ width: length, height: lines, step: 3 });
  const line = (j: number) => samples.subarray(j * length, (j + 1) * length);
  const correlations = Array.from({ length: lines - 1 }, (_, j) => correlation(line(j), line(j + 1)));
  // Independent lines spread by 1 / √length.
  expect(summarise(correlations, 1).deviation * Math.sqrt(length)).toBeLessThan(1.1);
});

test.each(NOISE_TYPES)("the octaves of %s noise are uncorrelated, even at one wavelength", (type) => {
  const sums = [1, 2, 3, 4].map((octaves) => {
    const mean = survey({ type, octaves, persistence: 1, wavelength: 1, lacunarity: 1 + 2 ** -40 }, 2);
    return mean.map((value) => value * octaves);
  });
  expectAllUncorrelated(sums.map((sum, k) => sum.map((value, i) => value - (sums[k - 1]?.[i] ?? 0))));
});

describe("layers", () => {
  const noise = { wavelength: SURVEY_WAVELENGTH };
  const create = (layers, seed = 0) => createStack({ seed, layers }).create(surveyRegion(2));

  test("are uncorrelated across names, seeds and masks", () => {
    expectAllUncorrelated([
      survey({}, 2),
      create([{ name: "a", noise }]),
      create([{ name: "b", noise }]),
      create([{ name: "a", noise }], 1),
      create([{ name: "a", noise, seed: 1 }]),
      create([{ name: "a", noise: { ...noise, seed: 1 } }]),
      create([{ name: "a", noise, amplitude: 0, offset: 1, mask: noise }]),
    ]);
  });

  test("keep their pattern when another is put before them", () => {
    const [a, b] = [
      { name: "a", noise },
      { name: "b", noise },
    ];
    const [first, second] = [create([a]), create([b])];
    expect(create([a, b]).every((sum, i) => sum === first[i] + second[i])).toBe(true);
  });
});

test("in hash, each input bit flips each output bit half the time", () => {
  const trials = 1024;
  for (let bit = 0; bit < 128; bit++) {
    const flips = Array(32).fill(0);
    for (let trial = 0; trial < trials; trial++) {
      // Small arguments, as a game's are.
      const args = [trial & 3, (trial >> 2) & 7, (trial >> 5) & 7, trial >> 8].map((arg) => arg * 3);
      const changed = hash(...args) ^ hash(...args.with(bit >> 5, args[bit >> 5] ^ (1 << bit)));
      for (let out = 0; out < 32; out++) flips[out] += (changed >> out) & 1;
    }
    expect(
      summarise(
        flips.map((count) => count / trials - 0.5),
        1,
      ).largest,
      `bit ${bit}`,
    ).toBeLessThan(0.1);
  }
});
