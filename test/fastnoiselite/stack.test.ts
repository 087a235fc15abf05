import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createFastNoise, createFastNoiseStack } from "../../src/fastnoiselite/index.js";
import { BLENDS } from "../../src/settings/layers.js";
import { anyNoise, anyRegion, BACKENDS, between, bits, check, positionsOf } from "./support.js";

const anyCurve = fc
  .uniqueArray(fc.integer({ min: -12, max: 12 }), { minLength: 2, maxLength: 9 })
  .chain((inputs) =>
    fc.tuple(...inputs.sort((a, b) => a - b).map((i) => between(-2, 2).map((out) => [i / 10, out]))),
  );
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const anyLayer = fc.record({
  noise: anyNoise,
  seed: fc.nat(2),
  curve: sometimes(anyCurve),
  amplitude: between(-3, 3),
  offset: sometimes(between(-1, 1)),
  blend: fc.constantFrom(...BLENDS),
  factor: sometimes(between(0, 1)),
  mask: sometimes(anyNoise),
  maskCurve: sometimes(anyCurve),
});
const anyStack = fc.array(anyLayer, { minLength: 1, maxLength: 4 }).map((layers) => ({
  layers: layers.map((layer, i) => ({ ...layer, name: `${i}`, maskCurve: layer.mask && layer.maskCurve })),
}));
const anyLod = fc.record({ fade: fc.boolean(), cullLayers: fc.boolean() });

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const largestGap = (a, b) => a.reduce((gap, value, i) => Math.max(gap, Math.abs(value - b[i])), 0);

test("a fill on either back end equals its samples", () => {
  check(200, anyStack, anyRegion, (settings, region) => {
    const stack = createFastNoiseStack(settings);
    const samples = bits(positionsOf(region).map((position) => stack.sample(...position)));
    for (const backend of BACKENDS) expect(bits(stack.create(region, { backend }))).toEqual(samples);
  });
});

test("one plain layer is FastNoiseLite's noise at any step, to the sign of zero", () => {
  check(150, anyNoise, anyRegion, fc.constantFrom(1, 4096), (noise, region, step) => {
    const stack = createFastNoiseStack({ layers: [{ name: "only", noise }] });
    expect(bits(stack.create({ ...region, step }))).toEqual(
      bits(createFastNoise(noise).create({ ...region, step })),
    );
  });
  const noise = { noiseType: "Perlin", frequency: 1 };
  const region = { x: -8, y: -8, width: 16, height: 16 };
  const zeros = bits(createFastNoise(noise).create(region));
  expect(zeros).toContain("80000000");
  expect(bits(createFastNoiseStack({ layers: [{ name: "only", noise }] }).create(region))).toEqual(zeros);
});

test("values stay within the range", () => {
  check(100, anyStack, (settings) => {
    const stack = createFastNoiseStack(settings);
    const values = stack.create({ x: -300.3, y: 7.1, z: 3, width: 32, height: 32, step: 17.7 });
    const slack = 1e-5 * Math.max(1, ...stack.range.map(Math.abs));
    expect(Math.min(...values)).toBeGreaterThanOrEqual(stack.range[0] - slack);
    expect(Math.max(...values)).toBeLessThanOrEqual(stack.range[1] + slack);
  });
});

describe("layers", () => {
  const [below, above, masking] = [{ seed: 1 }, { seed: 2 }, { seed: 3 }];
  const [a, b, m] = [below, above, masking].map((settings) => createFastNoise(settings).sample(31, 47));
  const over = (layer) =>
    createFastNoiseStack({
      layers: [
        { name: "a", noise: below },
        { name: "b", noise: above, ...layer },
      ],
    }).sample(31, 47);

  test.each([
    [{ amplitude: 0.5, offset: 2 }, a + b / 2 + 2],
    [{ blend: "subtract" }, a - b],
    [{ blend: "multiply" }, a * b],
    [{ blend: "min" }, Math.min(a, b)],
    [{ blend: "max" }, Math.max(a, b)],
    [{ blend: "replace" }, b],
    [{ blend: "lerp" }, (a + b) / 2],
    [{ factor: 0.25 }, a + b / 4],
    [{ mask: masking, factor: 0.5 }, a + (b * (m + 1)) / 4],
    [
      {
        mask: masking,
        maskCurve: [
          [-1, 5],
          [1, 7],
        ],
      },
      a + b,
    ],
    [
      {
        curve: [
          [-1, 1],
          [0, 0],
          [1, 1],
        ],
      },
      a + Math.abs(b),
    ],
    [
      {
        curve: [
          [2, 3],
          [4, 5],
        ],
      },
      a + 3,
    ],
  ])("%j means what it does in an integer stack", (layer, expected) => {
    expect(over(layer)).toBeCloseTo(expected, 6);
  });

  test("products saturate", () => {
    const layer = { noise: {}, amplitude: 0, offset: 256, blend: "multiply" };
    const stack = createFastNoiseStack({
      layers: Array.from({ length: 64 }, (_, i) => ({ ...layer, name: `${i}` })),
    });
    for (const backend of BACKENDS) expect(stack.create({ width: 1, height: 1 }, { backend })[0]).toBe(32768);
  });

  test("the stack's seed and a layer's each give another pattern", () => {
    const seeds = [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ];
    const values = seeds.map(([seed, own]) =>
      createFastNoiseStack({ seed, layers: [{ name: "a", noise: {}, seed: own }] }).sample(31, 47),
    );
    expect(new Set(values).size).toBe(4);
  });
});

describe("level of detail", () => {
  const square = { x: 0.37, y: 0.61, width: 128, height: 128 };

  test("both back ends agree", () => {
    check(25, anyStack, anyRegion, anyLod, (settings, region, lod) => {
      const stack = createFastNoiseStack(settings);
      const [js, wasm] = BACKENDS.map((backend) => bits(stack.create(region, { backend, lod })));
      expect(wasm).toEqual(js);
    });
  });

  test("it changes nothing while every octave can be represented", () => {
    const noise = createFastNoise({ fractalType: "Ridged", octaves: 4, warp: { domainWarpAmp: 30 } });
    expect(noise.checksum(square, { lod: { fade: true, cullLayers: true } })).toBe(noise.checksum(square));
  });

  test("it drops FBm's octaves without renormalising, and a warp's too", () => {
    const region = { ...square, step: 40 };
    const coarse = createFastNoise({ fractalType: "FBm", octaves: 3 }).create(region, { lod: true });
    expect(
      largestGap(
        coarse,
        createFastNoise()
          .create(region)
          .map((value) => value / 1.75),
      ),
    ).toBeLessThan(1e-6);
    const warp = { domainWarpAmp: 30, fractalType: "DomainWarpProgressive" };
    const single = createFastNoise({ warp: { ...warp, fractalType: "None" } });
    expect(createFastNoise({ warp }).checksum(region, { lod: true })).toBe(single.checksum(region));
  });

  test.each([
    { fractalType: "Ridged", noiseType: "Perlin" },
    { fractalType: "Ridged", weightedStrength: 1 },
    { fractalType: "PingPong", pingPongStrength: 0.7, noiseType: "Value" },
    { fractalType: "FBm", noiseType: "Cellular", cellularJitter: 0.3, weightedStrength: 0.5 },
  ])("%o keeps its height from afar", (settings) => {
    const noise = createFastNoise({ ...settings, octaves: 6, gain: 0.8, lacunarity: 2.13 });
    for (const z of [undefined, 17.3]) {
      const region = { ...square, z, step: 61.7 };
      const [full, coarse] = [false, true].map((lod) => noise.create(region, { lod }));
      expect(largestGap(full, coarse)).toBeGreaterThan(0.05);
      expect(Math.abs(mean(full) - mean(coarse))).toBeLessThan(0.015);
    }
  });

  test("with fade, nothing pops as an octave or a layer goes", () => {
    const noise = createFastNoise({ fractalType: "Ridged", frequency: 1 / 128, weightedStrength: 0.5 });
    const pop = (step, lod) => {
      const [before, after] = [step, step + 1e-4].map((near) =>
        noise.create({ x: 9, y: 5, width: 9, height: 9, step: near }, { lod }),
      );
      return largestGap(before, after);
    };
    for (const step of [16, 32, 128]) {
      expect(pop(step, { cullLayers: true })).toBeGreaterThan(0.05);
      expect(pop(step, { cullLayers: true, fade: true })).toBeLessThan(0.001);
    }
  });

  test("describe lists what is evaluated, and a skipped layer is its mean", () => {
    const stack = createFastNoiseStack({
      layers: [
        { name: "land", noise: { frequency: 1 / 1024, fractalType: "FBm", octaves: 8 } },
        { name: "rocks", noise: { frequency: 1 / 8 }, offset: 0.25, blend: "replace" },
      ],
    });
    const lod = { cullLayers: true };
    expect(stack.describe(100, lod).layers).toEqual([
      { name: "land", skipped: false, octaves: 3, fade: 1, wavelengths: [1024, 512, 256] },
      { name: "rocks", skipped: true, octaves: 0, fade: 1, wavelengths: [] },
    ]);
    expect([...stack.create({ x: 3, width: 2, height: 1, step: 100 }, { lod })]).toEqual([0.25, 0.25]);
  });
});
