import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createFastNoise, createFastNoiseStack } from "../../src/fastnoiselite/index.js";
import { anyNoise, BACKENDS, between, bits, check, positionsOf } from "./support.js";

function refuses(action, Kind, message) {
  expect(action).toThrow(Kind);
  expect(action).toThrow(message);
}

const noise = createFastNoise();
const LAST_FLOAT = 2 ** 31 - 128;

describe("positions", () => {
  test.each([Number.NaN, Infinity, -Infinity, 1e39])("%d is refused by name", (bad) => {
    const still = createFastNoise({ frequency: 0, fractalType: "FBm", octaves: 0 });
    const stack = createFastNoiseStack({ layers: [{ name: "a", noise: {} }] });
    for (const field of [noise, still, stack]) {
      refuses(() => field.sample(bad, 0), RangeError, /^x must be a finite number/);
      refuses(() => field.sample(0, 0, bad), RangeError, /^z must be a finite number/);
      refuses(
        () => field.create({ y: bad, width: 1, height: 1 }),
        RangeError,
        /region.* must be a finite number/,
      );
      refuses(() => field.samplePoints(new Float32Array(2), [0, 0], [0, bad]), RangeError, /^ys\[1\] must/);
    }
    refuses(() => noise.warp(0, bad), RangeError, /^y must/);
  });

  test("anything but a number is a TypeError", () => {
    refuses(() => noise.sample("1", 2), TypeError, /^x must .* got "1"/);
    refuses(() => noise.sample(1), TypeError, /^y must/);
    refuses(() => noise.sample(1, 2, null), TypeError, /^z must/);
    refuses(() => noise.samplePoints(new Float32Array(1), ["0"], [0]), TypeError, /^xs\[0\]/);
  });

  test("the last float below 2³¹ is a lattice coordinate, and 2³¹ is not", () => {
    const unit = createFastNoise({ noiseType: "Perlin", frequency: 1, domainWarpType: "BasicGrid" });
    for (const sign of [1, -1]) {
      const x = sign * LAST_FLOAT;
      for (const backend of BACKENDS) {
        expect(unit.create({ x, y: 0.5, width: 1, height: 1 }, { backend })[0]).toBe(unit.sample(x, 0.5));
      }
      refuses(
        () => unit.sample(0, sign * 2 ** 31),
        RangeError,
        /lattice coordinate of the noise past 2\^31 at frequency 1$/,
      );
      refuses(() => unit.warp(0, 0, sign * 2 ** 31), RangeError, /lattice coordinate of the warp/);
    }
  });

  test("too many octaves are named as the cause, with the most that fit", () => {
    const settings = { noiseType: "Value", fractalType: "FBm", frequency: 1 };
    refuses(
      () => createFastNoise({ ...settings, octaves: 40 }).sample(1, 1),
      RangeError,
      /octaves must be at most 31; got 40/,
    );
    expect(createFastNoise({ ...settings, octaves: 31 }).sample(1, 1)).toBeTypeOf("number");
  });

  test("an overflow is an error, not an infinity", () => {
    const warper = createFastNoise({ domainWarpAmp: 1e38 });
    refuses(() => warper.warp(10, 20), RangeError, /overflows float32 in the warp/);
    refuses(() => warper.fillWarp(new Float32Array(2), { width: 1, height: 1 }), RangeError, /overflows/);
    const wild = createFastNoise({ fractalType: "FBm", octaves: 5, weightedStrength: 1e20 });
    refuses(() => wild.sample(10, 20), RangeError, /overflows float32 in the noise/);
    refuses(() => wild.create({ width: 4, height: 4 }), RangeError, /overflows/);
  });

  test("coincident cellular points give 0, where FastNoiseLite gives NaN", () => {
    const cells = createFastNoise({
      noiseType: "Cellular",
      cellularReturnType: "Distance2Div",
      cellularJitter: 0,
      frequency: 1,
    });
    for (const backend of BACKENDS)
      expect(cells.create({ x: 2 ** 26, width: 1, height: 1 }, { backend })[0]).toBe(0);
  });

  test("a fill throws exactly when a sample would, and then writes nothing", () => {
    const far = between(22, 36).chain((bits) => fc.constantFrom(2 ** bits, -(2 ** bits)));
    const outcomes = { threw: 0, filled: 0 };
    check(500, anyNoise, far, far, fc.option(far, { nil: undefined, freq: 2 }), (settings, x, y, z) => {
      const field = createFastNoise(settings);
      const region = { x, y, z, width: 3, height: 2, step: Math.abs(x) / 3 };
      let samples: number[] | undefined;
      try {
        samples = positionsOf(region).map((position) => field.sample(...position));
      } catch (error) {
        expect(error).toBeInstanceOf(RangeError);
      }
      outcomes[samples ? "filled" : "threw"]++;
      for (const backend of BACKENDS) {
        const out = new Float32Array(6).fill(9);
        if (!samples) expect(() => field.fill(out, region, { backend })).toThrow(RangeError);
        else field.fill(out, region, { backend });
        expect(bits(out)).toEqual(bits(samples ?? Array(6).fill(9)));
        expect(out.every(Number.isFinite)).toBe(true);
      }
    });
    expect(Math.min(outcomes.threw, outcomes.filled)).toBeGreaterThan(100);
  });

  test("a vast region that ends too far out is refused at once", () => {
    const region = { width: 65536, height: 65536, step: 2.4e6 };
    refuses(() => noise.checksum(region), RangeError, /past 2\^31/);
  });
});

test.each([
  [{ noiseType: "Perlim" }, RangeError, /did you mean "Perlin"/],
  [{ frequncy: 1 }, TypeError, /did you mean "frequency"/],
  [{ frequency: Number.NaN }, RangeError, /^frequency must/],
  [{ gain: Infinity }, RangeError, /^gain must/],
  [{ seed: 1.5 }, RangeError, /^seed must be a whole number/],
  [{ seed: 2 ** 31 }, RangeError, /^seed must/],
  [{ seed: "banana" }, TypeError, /^seed must/],
  [{ octaves: 1e9 }, RangeError, /^octaves must be a whole number from 0 to 256/],
  [{ fractalType: "FBm", octaves: 99, gain: 1e9 }, RangeError, /^octaves must be fewer/],
  [{ warp: { noiseType: "Perlin" } }, TypeError, /^warp has no key/],
])("the settings %o are refused", (settings, Kind, message) => {
  refuses(() => createFastNoise(settings), Kind, message);
});

test("bad outputs and options are refused", () => {
  const region = { width: 2, height: 2 };
  refuses(() => noise.fill(new Float32Array(3), region), RangeError, /^out must hold 4/);
  refuses(() => noise.fillWarp(new Float32Array(7), region), RangeError, /^out must hold 8/);
  refuses(() => noise.fill(new Int32Array(4), region), TypeError, /Float32Array; got Int32Array/);
  refuses(() => noise.fill([0, 0, 0, 0], region), TypeError, /^out must be a Float32Array/);
  refuses(() => noise.create(region, { backend: "gpu" }), RangeError, /^backend/);
  refuses(() => noise.create(region, { range: [0, 1] }), TypeError, /no key "range"/);
  refuses(
    () => noise.samplePoints(new Float32Array(2), [1, 2], [1]),
    RangeError,
    /^ys must be as long as xs/,
  );
  refuses(() => noise.samplePoints(new Float32Array(2), 1, 2), TypeError, /^xs must be an array/);
});
