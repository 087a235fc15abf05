// Faults seen in other noise libraries, one test each. Jumps at cell borders are in accuracy.test.ts,
// and range.test.ts proves the range.
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { createNoise, createStack, q16 } from "../../src/index.js";
import { NOISE_TYPES } from "../../src/integer/settings/noise.js";
import { BACKENDS, expectSame } from "../q16/support.js";
import { correlation, ONE, SURVEY_WAVELENGTH, summarise, survey } from "./support.js";

const worldOf = (seed) => createNoise({ seed }).checksum({ width: 8, height: 8, step: 50 });

test("different seeds give different worlds, or an error", () => {
  const seeds = [0, 1, -1, 2 ** 32, 2 ** 32 + 1, 2 ** 53 - 1, "banana", "Banana", "007", 7, "-0"];
  expect(new Set(seeds.map(worldOf)).size).toBe(seeds.length);
  expect(worldOf("7")).toBe(worldOf(7));
  for (const seed of [Number.NaN, 1.5, 2 ** 53]) expect(() => worldOf(seed)).toThrow(RangeError);
});

test("both Unicode spellings of é give one world", () => {
  expect(worldOf("caf\u00e9")).toBe(worldOf("cafe\u0301"));
});

test("the next seed is not the next octave", () => {
  const next = survey({ seed: 1338, octaves: 5, wavelength: SURVEY_WAVELENGTH / 2 }, 2);
  expect(Math.abs(correlation(survey({ seed: 1337, octaves: 5 }, 2), next))).toBeLessThan(0.02);
});

test.each(NOISE_TYPES)("%s noise varies at the origin, and at wavelength 1", (type) => {
  const spawns = Array.from({ length: 100 }, (_, seed) => createNoise({ type, seed }).sample(0, 0));
  expect(summarise(spawns).deviation).toBeGreaterThan(0.2);
  for (let seed = 0; seed < 20; seed++) {
    for (const z of [undefined, 0]) {
      expect(
        summarise(createNoise({ type, seed, wavelength: 1 }).create({ z, width: 16, height: 16 })).deviation,
      ).toBeGreaterThan(0.1);
    }
  }
});

test("the far end of the world is neither flat nor coarse, and is no repeat", () => {
  const noise = createNoise({ wavelength: 16 });
  const [near, repeat, far] = [0, 256 * 16, 2 ** 31 - 256].map((x) =>
    noise.create({ x, y: x, width: 256, height: 256 }),
  );
  const smoothness = (samples: Int32Array) => correlation(samples.subarray(1), samples.subarray(0, -1));
  expect(summarise(far).deviation).toBeCloseTo(summarise(near).deviation, 1);
  expect(smoothness(far)).toBeCloseTo(smoothness(near), 1);
  expect(Math.abs(correlation(near, repeat))).toBeLessThan(0.15);
});

test("a huge wavelength is as long as asked", () => {
  // With 32 bits of frequency this one would be 8% off.
  const [small, huge] = [1, ONE].map((unit) =>
    createNoise({ wavelength: 20_000 * unit }).create({
      x: -32_000 * unit,
      width: 64,
      height: 1,
      step: 1000 * unit,
    }),
  );
  expect(
    summarise(
      huge.map((value, i) => value - small[i]),
      1,
    ).largest,
  ).toBeLessThan(32);
});

test.each(["simplex", "value"])("8-bit %s noise skips no level", (type) => {
  const levels = createNoise({ type, wavelength: 9.1 }).fill(new Uint8Array(65536), {
    width: 256,
    height: 256,
  });
  const { min, max } = summarise(levels, 1);
  expect(new Set(levels).size).toBe(max - min + 1);
  expect(max - min).toBeGreaterThan(240);
});

test.each(BACKENDS)("conversions saturate on %s", (backend) => {
  const noise = createNoise({ wavelength: 9 });
  const region = { width: 32, height: 32 };
  const order = [...noise.create(region).entries()].sort(([, a], [, b]) => a - b).map(([index]) => index);
  for (const [Kind, low, high] of [
    [Uint8Array, 0, 255],
    [Int16Array, -32768, 32767],
    [Uint16Array, 0, 65535],
  ]) {
    const out = noise.fill(new Kind(1024), region, { backend, range: [-ONE / 4, ONE / 4] });
    const rising = order.map((index) => out[index]);
    expectSame(rising, out.toSorted(), Kind.name);
    expect([rising[0], rising.at(-1)]).toEqual([low, high]);
  }
});

test("four chunks of levels equal one fill", () => {
  const noise = createNoise({ octaves: 3, wavelength: 40 });
  const whole = noise.fill(new Uint8Array(1024), { x: -16, y: -16, width: 32, height: 32 });
  for (const [cx, cy] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ]) {
    const part = whole.filter((_, index) => (index % 32) >> 4 === cx && index >> 9 === cy);
    expectSame(noise.fill(new Uint8Array(256), noise.chunk(cx - 1, cy - 1, 16)), part, `chunk ${cx}, ${cy}`);
  }
});

test("a tile's opposite edges are equal", () => {
  const noise = createNoise({ octaves: 5, wrap: [512, 512] });
  expectSame(
    noise.create({ x: 512, width: 1, height: 512 }),
    noise.create({ width: 1, height: 512 }),
    "sides",
  );
  expectSame(
    noise.create({ y: 512, width: 512, height: 1 }),
    noise.create({ width: 512, height: 1 }),
    "ends",
  );
});

test("letter case does not matter, and a misspelling is an error with a suggestion", () => {
  expect(createNoise({ TYPE: "Perlin" }).fingerprint).toBe(createNoise({ type: "perlin" }).fingerprint);
  expect(() => createNoise({ type: "perlim" })).toThrow(/did you mean "perlin"/i);
  expect(() => createNoise({ octave: 2 })).toThrow(/did you mean "?octaves/i);
});

test("−1 / 2 is −0.5, and large products are exact or saturate", () => {
  expect(q16.div(-q16.ONE, 2 * q16.ONE)).toBe(-q16.ONE / 2);
  // Past 2^53, `(a * b) / 65536 | 0` loses bits, and then wraps.
  expect(q16.mul(0x7fff_ffff, 0x7fff_ffff)).toBe(0x7fff_ffff);
  expect(q16.mul(0x7fff_ffff, 0xffff)).toBe(0x7fff_7fff);
});

test("no dependency, and no function that differs between engines, can touch a sample", () => {
  const { metafile, outputFiles } = buildSync({
    entryPoints: ["src/index.ts"],
    bundle: true,
    write: false,
    metafile: true,
    minifyWhitespace: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !/^(src|fixed)\//.test(path))).toEqual([]);
  const used = new Set(outputFiles[0].text.match(/(?<=Math\.)\w+/g));
  const exact = ["abs", "ceil", "clz32", "floor", "fround", "imul", "max", "min", "sign", "trunc"];
  expect(exact).toEqual(expect.arrayContaining([...used]));
});

test.each(BACKENDS)("floats never hold −0 on %s", (backend) => {
  const flattened = createStack({ layers: [{ name: "a", noise: { wavelength: 3 }, amplitude: -1 / ONE }] });
  const floats = flattened.fill(new Float32Array(256), { width: 16, height: 16 }, { backend });
  expect(floats.some((value) => Object.is(value, 0))).toBe(true);
  expect(floats.some((value) => Object.is(value, -0))).toBe(false);
  expect(q16.toFloat(q16.mul(-1, 0))).toBe(0);
});
