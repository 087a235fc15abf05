import { describe, expect, test } from "vitest";
import * as q8 from "../../fixed/q8/index.js";
import { FADE, LEAN, PERLIN2_X, PERLIN2_Y } from "../../fixed/q8/tables.generated.js";
import { quintic, realFbm, realPerlin, realSimplex } from "./formulas.js";

const kernels = { ...q8 };
const perm = q8.permutation(1);

/** Evenly spread 16-bit positions: a Weyl sequence, so there is no seed to be lucky with. */
function* positions(count, dimension) {
  const strides = [0xd1b54a33, 0xabc98389, 0x8cb92ba7].slice(0, dimension);
  for (let i = 0; i < count; i++) yield strides.map((stride) => Math.imul(i, stride) >>> 16);
}

function errors(kernel, formula, count, dimension) {
  let [worst, sum] = [0, 0];
  for (const position of positions(count, dimension)) {
    const error = kernel(position) - formula(position);
    worst = Math.max(worst, Math.abs(error));
    sum += error;
  }
  return { worst, bias: Math.abs(sum / count) };
}

// `slope` bounds the formula's change over 1/256 of a cell, in 1/256.
describe.each([
  { name: "perlin2", fbm: "fbmPerlin2", formula: realPerlin, dimension: 2, reach: 0.9, slope: 3 },
  { name: "perlin3", fbm: "fbmPerlin3", formula: realPerlin, dimension: 3, reach: 0.8, slope: 3.2 },
  { name: "simplex2", fbm: "fbmSimplex2", formula: realSimplex, dimension: 2, reach: 0.9, slope: 5 },
])("$name", ({ name, fbm, formula, dimension, reach, slope }) => {
  const sample = (position) => kernels[name](perm, ...position);

  test("is within 4/256 of its formula, without bias", () => {
    const { worst, bias } = errors(sample, (position) => formula(perm, ...position), 60_000, dimension);
    expect(worst).toBeLessThan(4);
    expect(bias).toBeLessThan(0.1);
  });

  test.each([2, 4, 7])("so are %i octaves of it", (octaves) => {
    const kernel = (position) => kernels[fbm](perm, ...position, octaves);
    const exact = (position) => realFbm(formula, perm, position, octaves);
    const { worst, bias } = errors(kernel, exact, 4000, dimension);
    expect(worst).toBeLessThan(4);
    expect(bias).toBeLessThan(0.1);
  });

  test("one octave of fBm is the kernel", () => {
    for (const position of positions(500, dimension))
      expect(kernels[fbm](perm, ...position, 1)).toBe(sample(position));
  });

  test("has mean 0, nearly fills its range, and skips no level", () => {
    const samples = Array.from(positions(200_000, dimension), sample);
    const levels = new Set(samples);
    // The highest levels are rare, so look closely around the extremes of the cells' centres.
    const centres = Array.from({ length: 65536 }, (_, k) =>
      [256 * (k & 255) + 128, 256 * (k >> 8) + 128, 128].slice(0, dimension),
    );
    for (const sign of [1, -1]) {
      const peak = centres.reduce((a, b) => (sign * sample(b) > sign * sample(a) ? b : a));
      for (const offset of positions(20_000, dimension)) {
        levels.add(sample(peak.map((coordinate, axis) => coordinate + (offset[axis] >> 9) - 64)));
      }
    }
    expect(Math.abs(samples.reduce((sum, value) => sum + value) / samples.length)).toBeLessThan(0.5);
    expect(Math.max(...[...levels].map(Math.abs))).toBeLessThanOrEqual(256);
    const limit = Math.ceil(256 * reach);
    for (let level = -limit; level <= limit; level++) expect(levels.has(level), `${level}`).toBe(true);
  });

  test("has no jump at a cell border, nor where the field repeats", () => {
    let largest = 0;
    for (const start of positions(40, dimension)) {
      for (let axis = 0; axis < dimension; axis++) {
        for (let t = -600; t < 600; t++) {
          largest = Math.max(
            largest,
            Math.abs(sample(start.with(axis, t + 1)) - sample(start.with(axis, t))),
          );
        }
      }
    }
    expect(largest).toBeLessThanOrEqual(slope + 2);
  });

  test("repeats every 256 cells, and at no shorter power of two", () => {
    const starts = [...positions(200, dimension)];
    for (let axis = 0; axis < dimension; axis++) {
      const equalAfter = (cells) =>
        starts.filter((start) => sample(start) === sample(start.with(axis, start[axis] + 256 * cells)))
          .length;
      expect([equalAfter(256), equalAfter(-256)]).toEqual([200, 200]);
      for (const cells of [16, 32, 64, 128]) expect(equalAfter(cells)).toBeLessThan(10);
    }
  });
});

describe("no permutation can leave the range", () => {
  // The gradients of a cell act independently, so the largest sample takes the best of each.
  // For Perlin 2D that is exact; for the others it bounds the formula, and leaves room for the error.
  const best = (gradients, offsets) =>
    Math.max(...gradients.map((g) => Math.abs(g.reduce((dot, part, axis) => dot + part * offsets[axis], 0))));

  test("Perlin 2D, whose two sides also always differ by less than 16 bits", () => {
    for (let fy = 0; fy < 256; fy++) {
      const lines = Array.from({ length: 64 }, (_, pair) => {
        const [near, far] = [pair >> 3, pair & 7];
        const slope = (256 * PERLIN2_X[near] + (PERLIN2_X[far] - PERLIN2_X[near]) * FADE[fy] + 64) >> 7;
        return [slope, PERLIN2_Y[near] * LEAN[fy] - PERLIN2_Y[far] * LEAN[256 - fy]];
      });
      for (let fx = 0; fx < 256; fx++) {
        const [left, right] = [best(lines, [fx, 1]), best(lines, [fx - 256, 1])];
        if (left + right > 32767) expect.fail(`the sides differ by ${left + right} at ${fx}, ${fy}`);
        if (left + ((right - left) * FADE[fx]) / 256 > 16384) expect.fail(`over 1 at ${fx}, ${fy}`);
      }
    }
  });

  test("Perlin 3D", () => {
    let peak = 0;
    for (const position of positions(30_000, 3)) {
      let sum = 0;
      for (let corner = 0; corner < 8; corner++) {
        const sizes = position.map((t, axis) => Math.abs((t & 255) - 256 * ((corner >> axis) & 1)));
        const weight = sizes.reduce((product, size) => product * (1 - quintic(size / 256)), 15 / 16);
        sum += weight * (sizes[0] + sizes[1] + sizes[2] - Math.min(...sizes));
      }
      peak = Math.max(peak, sum);
    }
    expect(peak).toBeGreaterThan(245);
    expect(peak).toBeLessThan(256 - 4);
  });

  test("simplex 2D", () => {
    const longestGradient = Math.hypot(65, 44) / 16;
    let peak = 0;
    for (let k = 0; k < 256 * 221; k++) {
      const [x, y] = [k & 255, k >> 8];
      const distances = [Math.hypot(x, y), Math.hypot(x - 256, y), Math.hypot(x - 128, y - 221)];
      const share = (r) => Math.max(0, 1 - ((4 / 3) * r * r) / 65536) ** 4 * r * longestGradient;
      peak = Math.max(peak, share(distances[0]) + share(distances[1]) + share(distances[2]));
    }
    expect(peak).toBeGreaterThan(245);
    expect(peak).toBeLessThan(256 - 2);
  });
});

test("the fade is correctly rounded, monotonic and symmetric", () => {
  for (let t = 0; t <= 256; t++) {
    expect(Math.abs(FADE[t] - 256 * quintic(t / 256))).toBeLessThanOrEqual(0.5);
    expect(FADE[t]).toBeGreaterThanOrEqual(FADE[t - 1] ?? 0);
    expect(FADE[t] + FADE[256 - t]).toBe(256);
  }
});

test("2D Perlin reaches ±0.9 on each of the first hundred seeds", () => {
  for (let seed = 0; seed < 100; seed++) {
    const grid = { x: 128, y: 128, width: 256, height: 256, step: 256 };
    const centres = q8.fillGrid(q8.permutation(seed), new Int16Array(65536), grid);
    expect([centres.includes(240), centres.includes(-240)], `seed ${seed}`).toEqual([true, true]);
  }
});

test("neighbouring seeds are uncorrelated", () => {
  for (const seed of [0, 1, 0x7fff]) {
    const [a, b] = [seed, seed + 1].map((each) => {
      const table = q8.permutation(each);
      return Array.from(positions(50_000, 2), ([x, y]) => q8.perlin2(table, x, y));
    });
    const dot = (u, v) => u.reduce((sum, value, i) => sum + value * v[i], 0);
    expect(Math.abs(dot(a, b)) / Math.sqrt(dot(a, a) * dot(b, b))).toBeLessThan(0.02);
  }
});
