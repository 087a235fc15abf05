// Slopes against the real-valued formulas, and against differences taken where rounding hardly matters.
import { describe, expect, test } from "vitest";
import { createNoise, createStack, hash } from "../../src/index.js";
import { FRACTALS, NOISE_TYPES } from "../../src/integer/settings/noise.js";
import { PRESETS } from "../../src/recipes/presets.js";
import { formula, ONE } from "../formulas/support.js";
import { realSlopes } from "./formulas.js";
import { expectDocumented } from "./support.js";

const AXES = ["x", "y", "z"];
const rms = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);

/** The RMS error of one octave's slopes over their RMS size, with the axes pooled. */
function errorOf(settings, dimensions, derivatives, scale) {
  const pairs = Array.from({ length: 24 }, (_, i) =>
    AXES.slice(0, dimensions).map((_, axis) => hash(3, i, axis) >> 1),
  )
    .flatMap((position) => realSlopes(settings, position, 12))
    .flatMap(({ position, slopes }) =>
      slopes.map((slope, axis) => [derivatives[axis].sample(...position), slope * scale]),
    );
  return rms(pairs.map(([ours, real]) => ours - real)) / rms(pairs.map(([, real]) => real));
}

describe.each(["perlin", "simplex", "value"])("%s noise", (type) => {
  test.each([2, 3])("has slopes within 0.2%% in %dD, at every wavelength", (dimensions) => {
    const errors = [4, 37.5, 4096, 300_000, 2 ** 24].map((wavelength) => {
      const settings = { type, wavelength, seed: 5 };
      const derivatives = AXES.map((axis) => createNoise(settings).derivative(axis, wavelength));
      return errorOf(settings, dimensions, derivatives, wavelength);
    });
    expect(Math.max(...errors)).toBeLessThan(0.002);
    expectDocumented(`${type} ${dimensions}D`, `${(100 * Math.max(...errors)).toFixed(3)}%`);
  });
});

/** The same error for any generator, against differences over 2·`half` units. The worst tenth are creases. */
function differenceError(noise, dimensions, { half = 32, per = 16384, step = 2311, options = {} } = {}) {
  const region = { x: -9000, y: 777, ...(dimensions === 3 && { z: 4000 }), width: 24, height: 24, step };
  const errors = AXES.slice(0, dimensions).map((axis) => {
    const slopes = noise.derivative(axis, per).create(region, options);
    const [after, before] = [half, -half].map((by) =>
      noise.create({ ...region, [axis]: region[axis] + by }, options),
    );
    const misses = Array.from(slopes, (slope, i) =>
      Math.abs(slope - ((after[i] - before[i]) * per) / (2 * half)),
    );
    return [rms(misses.sort((a, b) => a - b).slice(0, 0.9 * misses.length)), rms(slopes)];
  });
  return rms(errors.map(([miss]) => miss)) / rms(errors.map(([, size]) => size));
}

describe.each([2, 3])("in %dD, slopes match differences", (dimensions) => {
  const large = { wavelength: 16384, octaves: 3 };

  test.each(NOISE_TYPES.flatMap((type) => FRACTALS.map((fractal) => [type, fractal])))(
    "for %s %s",
    (type, fractal) => {
      const warp = { amplitude: 2500, octaves: 2 };
      for (const extra of [{}, { warp, wrap: [50000, 0, 70000], wavelength: [16384, 12000, 30000] }]) {
        expect(differenceError(createNoise({ ...large, type, fractal, ...extra }), dimensions)).toBeLessThan(
          0.02,
        );
      }
    },
  );

  test.each(["euclidean", "squared", "manhattan"])("for each result of the %s distance", (distance) => {
    for (const result of ["nearest", "second", "difference"]) {
      expect(
        differenceError(createNoise({ type: "cellular", wavelength: 16384, distance, result }), dimensions),
      ).toBeLessThan(0.01);
    }
  });

  test("for a warp that its period caps", () => {
    const noise = createNoise({
      wavelength: 2 ** 20,
      wrap: [2 ** 21],
      warp: { amplitude: 2 ** 22, wavelength: 2 ** 21 },
    });
    expect(differenceError(noise, dimensions, { half: 4096, per: 2 ** 18, step: 123457 })).toBeLessThan(0.02);
  });

  test.each(["fbm", "ridged", "eroded"])("for %s at a level of detail", (fractal) => {
    const noise = createNoise({ ...large, octaves: 8, fractal });
    expect(differenceError(noise, dimensions, { step: 1500, options: { lod: { fade: true } } })).toBeLessThan(
      0.02,
    );
  });

  test("for a stack with every blend, curves and masks", () => {
    const layers = PRESETS.continents.layers.map(({ noise, mask, ...layer }, i) => ({
      ...layer,
      noise: { ...noise, ...large },
      mask: mask && large,
      factor: 1 - i / 9,
    }));
    const more = [
      { name: "s", noise: large, blend: "subtract", amplitude: 0.2 },
      {
        name: "l",
        noise: { ...large, fractal: "eroded" },
        curve: [
          [-1, 0],
          [0, 0.2],
          [1, 1],
        ],
        blend: "lerp",
      },
    ];
    expect(differenceError(createStack({ layers: [...layers, ...more] }), dimensions)).toBeLessThan(0.02);
  });

  test.each([
    "3 * a - b / 0.3 + x / 20000",
    "a * b * 9 + a / (2 + b)",
    "min(a, b) + max(a, 0.1) + clamp(3 * a, b - 1, 0.5) + abs(b)",
    "lerp(a, 4 * b, a) + smoothstep(-0.5, b + 1.5, a) + mulDiv(a, 3, 2 + b)",
    "sqrt(1.5 + a) + log2(2 + b) + exp2(a) + pow(2 + a, 1 + b)",
    "sin(a) + cos(b + x / 30000) + 4 * (asin(0.8 * a) + acos(0.7 * b) + atan2(a, 1.5 + b))",
    "hypot(a, b, 0.3) + (3 * a) % (2 + b) + (a > b ? a : -b) + floor(a)",
    "smoothmin(a, b, 0.5) + 2 * smoothmax(a, b, 0.4) + terrace(a, 0.5, 0.9)",
    "curve(900 * a, [[-500, 0], [0, 2], [800, -1]]) + curve(a, [[-1, b], [1, 2]])",
    "spline(a, [[-0.6, 0], [0, 1], [0.7, 4]]) + spline(b, [[-1, a], [0, 2], [1, 3 + a]])",
    "a(x / 2 + 3000 * b, abs(y - 20000)) + a(0.8 * x - 0.6 * y, min(y, 50000 - y) + x % 40000)",
    "a(9000 * cos(x / 60000), 9000 * sin(x / 60000), y) + a(x > y ? x : 2 * y, y)",
  ])("for %s", (text) => {
    const field = formula(text, { a: { wavelength: 16384 }, b: { type: "perlin", wavelength: 20000 } });
    expect(differenceError(field, dimensions, { half: 64 })).toBeLessThan(0.015);
  });
});

test.each(["dx(800 * n)", "dx(n / 0.00125 * (1 + 0 * n))", "dx(800 * (1 + 0 * n) * n)"])(
  "%s keeps its accuracy at a long wavelength",
  (text) => {
    const region = { width: 30, height: 30, step: 701 };
    const fields = { n: { wavelength: 8192 } };
    const factor = text.includes("/") ? ONE / 82 : 800;
    const real = Array.from(
      formula("dx(n, 8192)", fields).create(region),
      (slope) => (slope * factor) / 8192,
    );
    const misses = Array.from(formula(text, fields).create(region), (slope, i) => slope - real[i]);
    expect(rms(misses) / rms(real)).toBeLessThan(0.0005);
  },
);

test("a slope is taken against its own field's position", () => {
  expect(formula("g(x / 4, y)", { g: "dx(land, 50)" }).sample(40, 3)).toBe(
    formula("dx(land, 50)").sample(10, 3),
  );
  expect(formula("dx(3 * x + y) + 10 * dy(x * 2) + slope(3 * x + 4 * y, 2)").sample(9, 9)).toBe(13 * ONE);
});

test("a slope that is the same everywhere is a constant", () => {
  expect(formula("dx(lerp(x, 2 * x, 0.5)) * x / 100000 + dx(dx(1 ? x : 2 * x))").sample(200000, 0)).toBe(
    3 * ONE,
  );
});

test("derivative refuses what it cannot give", () => {
  const { derivative } = createNoise();
  expect(() => derivative("w")).toThrow('axis must be "x", "y" or "z"; got "w"');
  expect(() => derivative("x", 0)).toThrow("per must be a finite number above 0; got 0");
  expect(() => derivative("x").derivative("y")).toThrow("cannot be taken of a derivative");
  expect(() => derivative("z").sample(1, 2)).toThrow("a derivative along z needs z");
  expect(() => formula("slope(land)").derivative("x")).toThrow("the slope of a slope");
});

test("erosion smooths steep ground more than level ground", () => {
  const region = { width: 200, height: 200, step: 9 };
  const slopes = (settings) =>
    createNoise({ wavelength: 256, ...settings })
      .derivative("x", 256)
      .create(region);
  const broad = createNoise({ wavelength: 256 });
  const [alongX, alongY] = ["x", "y"].map((axis) => broad.derivative(axis, 256).create(region));
  const detailWhere = (settings, isSteep) => {
    const [fine, coarse] = [6, 3].map((octaves) => slopes({ ...settings, octaves }));
    return rms(
      Array.from(fine, (slope, i) => slope - coarse[i] * (56 / 63)).filter(
        (_, i) => Math.hypot(alongX[i], alongY[i]) > 3 * ONE === isSteep,
      ),
    );
  };
  const ratio = (settings) => detailWhere(settings, true) / detailWhere(settings, false);
  expect(ratio({})).toBeCloseTo(1, 1);
  expect(ratio({ fractal: "eroded" })).toBeLessThan(0.9);
  expect(createNoise({ fractal: "eroded", erosion: 0 }).create(region)).toEqual(createNoise().create(region));
});
