// Wrap, warp and level of detail: what a player would notice if they were wrong.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createNoise, createStack } from "../../src/index.js";
import { FRACTALS, NOISE_TYPES } from "../../src/integer/settings/noise.js";
import {
  INT32_MAX,
  INT32_MIN,
  int32,
  noiseSettings,
  stackSettings,
  whole,
  wrap,
} from "../q16/arbitraries.js";
import { generatorOf } from "../q16/support.js";
import { correlation, differences, ONE, randomPositions, sampleAt, summarise } from "./support.js";

describe("wrap", () => {
  test("is exact, for any noise or stack and any period", () => {
    const noise = noiseSettings({ wrap: undefined }, 4);
    const position = fc.tuple(int32, int32, int32);
    const property = fc.property(
      fc.oneof(noise, stackSettings(noise, 2)),
      wrap,
      position,
      whole(2, 3),
      int32,
      (settings, wrap, at, dimensions, target) => {
        const generator = generatorOf({ ...settings, wrap });
        const here = at.slice(0, dimensions);
        const there = here.map((c, axis) =>
          wrap[axis] ? c + wrap[axis] * Math.trunc((target - c) / wrap[axis]) : c,
        );
        return generator.sample(...here) === generator.sample(...there);
      },
    );
    fc.assert(property, { seed: 16, numRuns: 200 });
  });

  /** How rough the step into coordinate 0 is along an axis, relative to a step anywhere in the period. */
  function seamRoughness(settings, dimensions: number, axis: number): number {
    const noise = createNoise(settings);
    const positions = randomPositions(1500, dimensions, 1, INT32_MAX);
    const stepsInto = (along: Int32Array) => {
      const before = sampleAt(
        noise,
        positions.with(
          axis,
          along.map((c) => c - 1),
        ),
      );
      return summarise(
        sampleAt(noise, positions.with(axis, along)).map((value, i) => value - before[i]),
        1,
      );
    };
    const [seam, anywhere] = [stepsInto(new Int32Array(1500)), stepsInto(positions[axis])];
    return seam.deviation / anywhere.deviation;
  }

  // A seam would be tens of times rougher, as neighbours across it would be unrelated.
  test.each(NOISE_TYPES)("leaves no seam in %s noise, with any fractal or warp", (type) => {
    for (const [index, fractal] of FRACTALS.entries()) {
      const warp = index % 2 ? undefined : { amplitude: 300, wavelength: 900, octaves: 2 };
      const settings = {
        type,
        fractal,
        octaves: 2,
        lacunarity: 2.3,
        wavelength: 777,
        wrap: [9001, 7919, 5003],
        warp,
      };
      for (const [dimensions, axis] of [
        [2, 0],
        [2, 1],
        [3, index % 3],
      ]) {
        expect(
          seamRoughness(settings, dimensions, axis),
          `${fractal}, ${dimensions}D, axis ${axis}`,
        ).toBeLessThan(2);
      }
    }
  });

  test.each([
    ["a period shorter than the wavelength", 5000, 1000],
    ["raw 16.16 positions", 200 * ONE, 1_999_999_999],
    ["the longest period", 1000, INT32_MAX],
    ["more than 2^28 cells", 7, INT32_MAX],
  ])("leaves no seam with %s", (_, wavelength, period) => {
    const settings = { type: "value", wavelength, wrap: [period] };
    const noise = createNoise(settings);
    const step = Math.ceil(Math.min(wavelength, period) / 5000);
    const sides = [-step, 0].map((x) =>
      noise.create({ x, width: 1, height: 150, step: Math.ceil(wavelength) }),
    );
    expect(correlation(...sides)).toBeGreaterThan(wavelength < 10 ? 0.8 : 0.9999);
  });

  test("rounds the wavelength to fit", () => {
    const checksumAt = (wavelength) =>
      createNoise({ type: "perlin", wavelength, wrap: [1000, 1000, 1000] }).checksum({
        width: 99,
        height: 9,
      });
    expect(checksumAt(240)).toBe(checksumAt(250));
    expect(checksumAt(220)).toBe(checksumAt(200));
    expect(checksumAt(220)).not.toBe(checksumAt(240));
  });
});

describe("warp", () => {
  const line = { x: INT32_MIN, width: 4000, height: 1 };
  const bends = (settings) =>
    summarise(differences(differences(createNoise(settings).create(line))), 1).largest;

  test("moves by fractions of a world unit, so it cuts no stairs", () => {
    const settings = { type: "perlin", wavelength: 200, warp: { amplitude: 10, wavelength: 400 } };
    const slope = summarise(differences(createNoise(settings).create(line)), 1).largest;
    // A displacement in whole units would double or halt the slope at each stair.
    expect(bends(settings)).toBeLessThan(slope / 8);
  });

  test("moves no further than its amplitude along an axis, and nearly that far", () => {
    const settings = { type: "perlin", wavelength: 50 };
    const region = { width: 300, height: 300 };
    const plain = createNoise(settings).create(region);
    const warped = createNoise({ ...settings, warp: { amplitude: 0.5, wavelength: 9 } }).create(region);
    const slopes = [1, 300].map(
      (stride) =>
        summarise(
          differences(plain, stride).filter((_, i) => i % 300 < 299),
          1,
        ).largest,
    );
    const moved = summarise(
      warped.map((value, i) => value - plain[i]),
      1,
    ).largest;
    expect(moved).toBeLessThan(0.5 * (slopes[0] + slopes[1]));
    expect(moved).toBeGreaterThan(0.35 * Math.max(...slopes));
  });
});

describe("level of detail", () => {
  const kinds = [
    ...FRACTALS.slice(1).map((fractal) => ["simplex", fractal]),
    ["perlin", "ridged"],
    ["cellular", "fbm"],
  ];

  test.each(kinds)("keeps the height of %s %s, in valleys and on peaks", (type, fractal) => {
    const noise = createNoise({ type, fractal, wavelength: 1000, octaves: 7 });
    const region = { width: 128, height: 128, step: 397 };
    const [full, coarse] = [noise.create(region), noise.create(region, { lod: true })];
    const middle = coarse.toSorted()[coarse.length / 2];
    const errors = coarse.map((value, i) => value - full[i]);
    expect(Math.abs(summarise(errors).mean)).toBeLessThan(0.015);
    for (const isPeak of [false, true]) {
      expect(Math.abs(summarise(errors.filter((_, i) => coarse[i] > middle === isPeak)).mean)).toBeLessThan(
        0.03,
      );
    }
  });

  /** The largest change of any sample as the step grows by 1, through every step at which something goes. */
  function largestPop(generator, lod, steps: number[]): number {
    const pops = steps.flatMap((step) =>
      Array.from({ length: 40 }, (_, i) => {
        const [near, far] = [step, step + 1].map((step) =>
          generator.create({ x: i * 7919, width: 1, height: 1, step }, { lod }),
        );
        return Math.abs(far[0] - near[0]);
      }),
    );
    return Math.max(...pops) / ONE;
  }

  test.each(["fbm", "turbulence", "ridged"])("with fade, nothing in %s pops", (fractal) => {
    const noise = { fractal, wavelength: 8000, octaves: 3 };
    const stack = createStack({ layers: [{ name: "hills", noise }] });
    const steps = [999, 1000, 1999, 2000, 4000, 7999, 8000];
    expect(largestPop(stack, { cullLayers: true }, steps)).toBeGreaterThan(0.2);
    expect(largestPop(stack, { cullLayers: true, fade: true }, steps)).toBeLessThan(0.002);
  });
});
