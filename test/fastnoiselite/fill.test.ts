import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { crc32 } from "../../fixed/crc32.js";
import { createFastNoise } from "../../src/fastnoiselite/index.js";
import { NOISE_TYPES, WARP_TYPES } from "../../src/fastnoiselite/settings.js";
import { blocks, floatBlockRegion } from "../../src/regions/blocks.js";
import { readFloatRegion } from "../../src/regions/region.js";
import { anyNoise, anyRegion, anyWarp, axesOf, BACKENDS, bits, check, positionsOf } from "./support.js";

test("a fill on either back end equals its samples", () => {
  check(1500, anyNoise, anyRegion, (settings, region) => {
    const noise = createFastNoise(settings);
    const samples = bits(positionsOf(region).map((position) => noise.sample(...position)));
    for (const backend of BACKENDS) expect(bits(noise.create(region, { backend }))).toEqual(samples);
  });
});

test("fillWarp on either back end equals warp", () => {
  check(400, anyWarp, anyRegion, (settings, region) => {
    const noise = createFastNoise(settings);
    const warped = positionsOf(region).flatMap((position) => noise.warp(...position));
    for (const backend of BACKENDS) {
      expect(bits(noise.fillWarp(new Float32Array(warped.length), region, { backend }))).toEqual(
        bits(warped),
      );
    }
  });
});

test("the warp setting is DomainWarp on a second FastNoiseLite, and then GetNoise", () => {
  check(200, anyNoise, anyWarp, anyRegion, (settings, warp, region) => {
    const plain = createFastNoise({ ...settings, warp: null });
    const warped = createFastNoise({ ...settings, warp });
    const warper = createFastNoise(warp);
    const moved = positionsOf(region).map((position) => warper.warp(...position));
    expect(bits(warped.create(region))).toEqual(bits(moved.map((position) => plain.sample(...position))));
    expect(warped.warp(...positionsOf(region)[0])).toEqual(moved[0]);
  });
});

// Ties, signed zeros, the floor of a negative whole number, and cells that are no longer floats.
const AWKWARD = [
  0, -0, 1e-45, -1e-10, 0.25, 0.5, -0.5, 0.49999997, -0.49999997, -0.3, 1, -1, -1.5, -2,
].concat([2 ** 23 + 1, 1 - 2 ** 24, -(2 ** 24), -(2 ** 24) - 2, -(2 ** 24) - 4, 2 ** 28]);

test.each(NOISE_TYPES)("%s forgets a cell as soon as a sample leaves it", (noiseType) => {
  const awkward = fc.constantFrom(...AWKWARD);
  const moves = fc.array(fc.tuple(fc.nat(2), awkward), { minLength: 60, maxLength: 60 });
  check(
    30,
    moves,
    fc.constantFrom(2, 3),
    fc.constantFrom("None", "ImproveXYPlanes"),
    (steps, dimensions, rotationType3D) => {
      const noise = createFastNoise({ noiseType, rotationType3D, frequency: 1 });
      const position = [0, 0, 0];
      const path = steps.map(([axis, value]) =>
        Object.assign(position, { [axis]: value }).slice(0, dimensions),
      );
      const [xs, ys, zs] = axesOf(path);
      const expected = noise.samplePoints(new Float32Array(path.length), xs, ys, zs, { backend: "js" });
      expect(bits(path.map((at) => noise.sample(...at)))).toEqual(bits(expected));
    },
  );
});

test("no kernel mistakes what another left in memory for its own", () => {
  const noises = [
    ...NOISE_TYPES.map((noiseType) => ({ noiseType })),
    ...WARP_TYPES.map((domainWarpType) => ({ warp: { domainWarpType } })),
    { seed: 1 },
    { noiseType: "Cellular", cellularJitter: 0.5 },
  ].map(createFastNoise);
  const jobs = noises.flatMap((noise) =>
    [undefined, 0, 7].map(
      (z) => (backend) => noise.create({ x: 3, y: 9, z, width: 4, height: 1 }, { backend }),
    ),
  );
  const expected = jobs.map((job) => job("js"));
  for (const before of jobs) {
    for (const [i, job] of jobs.entries()) {
      before("wasm");
      expect(job("wasm")).toEqual(expected[i]);
    }
  }
});

test("samples of more than four octaves, which wasm takes four at a time, equal JS", () => {
  check(150, anyNoise, fc.integer({ min: 4, max: 13 }), (settings, octaves) => {
    const noise = createFastNoise({ ...settings, octaves, warp: null });
    const region = { x: -3.3, y: 41, z: octaves % 2 ? 5 : undefined, width: 3, height: 1 };
    const samples = positionsOf(region).map((position) => noise.sample(...position));
    expect(bits(samples)).toEqual(bits(noise.create(region, { backend: "js" })));
  });
});

describe("regions", () => {
  const noise = createFastNoise({ noiseType: "Value", frequency: 0.07 });

  test.each([
    { width: 1, height: 70 },
    { width: 3, height: 17, depth: 3 },
    { width: 35, height: 33 },
    { width: 511, height: 5 },
    { width: 513, height: 18 },
    { width: 1030, height: 3, depth: 7 },
  ])("%o crosses the edges of strips, batches and blocks", (size) => {
    const region = { x: -6.4, y: 0.3, step: 0.1, ...size };
    const expected = noise.create(region, { backend: "js" });
    const out = new Float32Array(expected.length + 2).fill(9);
    noise.fill(out.subarray(1), region, { backend: "wasm" });
    expect(bits(out)).toEqual(bits([9, ...expected, 9]));
    expect(noise.checksum(region)).toBe(crc32(expected));
    const [js, wasm] = BACKENDS.map((backend) =>
      crc32(noise.fillWarp(new Float32Array(3 * out.length), region, { backend })),
    );
    expect(wasm).toBe(js);
  });

  test("blocks of a fractional region make up the whole", () => {
    check(
      100,
      anyRegion,
      fc.integer({ min: 1, max: 50 }),
      fc.constantFrom(...BACKENDS),
      (region, size, backend) => {
        const box = readFloatRegion(region);
        const parts = [...blocks(box, size)].flatMap((block) => [
          ...noise.create(floatBlockRegion(box, block), { backend }),
        ]);
        expect(bits(parts)).toEqual(bits(noise.create(region)));
      },
    );
  });

  test("four chunks equal one fill", () => {
    const whole = noise.create({ x: -4, y: -4, width: 16, height: 16, step: 0.5 });
    for (const cy of [-1, 0]) {
      for (const cx of [-1, 0]) {
        const part = noise.create(noise.chunk(cx, cy, 8, { step: 0.5 }));
        expect(part).toEqual(
          part.map((_, i) => whole[8 * (cx + 1) + (i % 8) + 16 * (8 * (cy + 1) + (i >> 3))]),
        );
      }
    }
  });

  test("an empty region is fine", () => {
    expect(noise.create({ x: 1e30, width: 0, height: 5 })).toHaveLength(0);
    expect(noise.checksum({ width: 5, height: 5, depth: 0 })).toBe(0);
  });

  test.each(BACKENDS)("samplePoints equals a fill on %s", (backend) => {
    for (const z of [undefined, 2.5]) {
      const region = { x: -20, z, width: 41, height: 27, step: 1.3 };
      const [xs, ys, zs] = axesOf(positionsOf(region));
      expect(noise.samplePoints(new Float32Array(xs.length), xs, ys, zs, { backend })).toEqual(
        noise.create(region),
      );
    }
  });
});

test.each(BACKENDS)("samplePoints may write over its coordinates, on %s", (backend) => {
  const noise = createFastNoise();
  const shared = Float32Array.from({ length: 1001 }, (_, i) => 3 * i);
  const xs = shared.subarray(0, 1000);
  const expected = noise.samplePoints(new Float32Array(1000), xs, xs);
  expect(noise.samplePoints(shared.subarray(1), xs, xs, undefined, { backend })).toEqual(expected);
});

test("values stay within the range, and one octave nearly fills it", () => {
  check(300, anyNoise, (settings) => {
    const noise = createFastNoise(settings);
    const [min, max] = noise.range;
    for (const depth of [undefined, 2]) {
      const values = noise.create({ x: -300.3, y: 7.1, width: 32, height: 32, depth, step: 17.7 });
      expect(Math.min(...values)).toBeGreaterThanOrEqual(min - 1e-5);
      expect(Math.max(...values)).toBeLessThanOrEqual(max + 1e-5);
    }
  });
  expect(createFastNoise().range).toEqual([-1, 1]);
  expect(Math.max(...createFastNoise().create({ width: 200, height: 200, step: 11 }))).toBeGreaterThan(0.95);
});

test("toJSON rebuilds the noise, and the fingerprint follows the settings as float32", () => {
  const noise = createFastNoise({ NoiseType: "perlin", warp: { domainWarpAmp: 30 } });
  const copy = createFastNoise(JSON.parse(JSON.stringify(noise)));
  expect([copy.fingerprint, copy.sample(1, 2)]).toEqual([noise.fingerprint, noise.sample(1, 2)]);
  expect(Object.isFrozen(noise)).toBe(true);
  const fingerprint = (settings) => createFastNoise(settings).fingerprint;
  expect(fingerprint({ frequency: Math.fround(0.01) })).toBe(fingerprint({}));
  expect(fingerprint({ seed: 2 ** 30 })).not.toBe(fingerprint({ seed: 2 ** 30 + 1 }));
  expect(fingerprint({})).toMatch(/^[0-9a-f]{16}$/);
});

test("without wasm, JS takes over, and asking for wasm throws", async () => {
  const settings = { fractalType: "FBm", warp: { domainWarpAmp: 20 } };
  const region = { width: 9, height: 9 };
  const expected = [createFastNoise(settings).sample(3, 4), createFastNoise(settings).checksum(region)];
  vi.resetModules();
  const fresh = await import("../../src/fastnoiselite/index.js");
  vi.stubGlobal("WebAssembly", undefined);
  try {
    const noise = fresh.createFastNoise(settings);
    expect([noise.sample(3, 4), noise.checksum(region)]).toEqual(expected);
    expect(() => noise.create(region, { backend: "wasm" })).toThrow(/"wasm" cannot load here/);
  } finally {
    vi.unstubAllGlobals();
  }
});
