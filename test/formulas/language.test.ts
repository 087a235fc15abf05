// What formulas mean, against values worked out apart from the compiler.
import { describe, expect, test } from "vitest";
import { createNoise, createWorld, q16 } from "../../src/index.js";
import { formula, NOISES, ONE } from "./support.js";

const FAR = 2_000_000_000;
const land = formula("land");
const wobble = formula("wobble");
const REGION = { x: -40, y: 17, width: 19, height: 11, step: 7 };

describe("operators", () => {
  test.each([
    ["1 + 2 * 3 - 4 / 8", 6.5],
    ["2 - 3 - 4", -5],
    ["-x % 4", 1],
    ["x % -2", -1],
    ["1 < 2 == 1", 1],
    ["1 || 0 && 0", 1],
    ["!x + !0 + - - 2", 3],
    ["x > y ? 1 : x == y ? 2 : 3", 3],
    ["0.5 && x", 1],
    ["max(1, x, y, 2)", 5],
    ["1e3 / 1000 + .5 + 1.", 2.5],
    ["0.0000001 * 10000000 + 100000 - 100000", 1],
    ["terrace(x + 0.1, 2)", 3.296],
    ["terrace(y - 0.2, 2, 0)", 4],
    ["smoothmin(x, 3, 1)", 2.75],
    ["smoothmax(x, y, 1)", 5],
    ["curve(x, [[0, 0], [4, 2], [5, 9]])", 1.5],
    ["curve(x, [[1, y], [5, -y]])", 0],
    ["spline(x, [[2, 0], [4, 8]])", 4],
  ])("%s", (text, expected) => {
    expect(formula(text).sample(3, 5) / ONE).toBeCloseTo(expected, 3);
  });

  test.each(["add", "sub", "mul", "div", "mod", "min", "max", "atan2", "hypot", "pow"])(
    "%s is q16's",
    (name) => {
      const [a, b] = [land, wobble].map((field) => field.create(REGION));
      expect(formula(`${name}(land, wobble)`).create(REGION)).toEqual(
        a.map((value, i) => q16[name](value, b[i])),
      );
    },
  );

  test.each(["abs", "floor", "sqrt", "sin", "cos", "asin", "acos", "exp2", "log2"])("%s is q16's", (name) => {
    expect(formula(`${name}(land)`).create(REGION)).toEqual(
      land.create(REGION).map((value) => q16[name](value)),
    );
  });

  test("random is uniform, one number for each name and whole position", () => {
    const region = { width: 128, height: 128 };
    const values = formula("random(ore)").create(region);
    const tenths = Array.from(
      { length: 10 },
      (_, k) => values.filter((value) => Math.floor((10 * value) / ONE) === k).length,
    );
    for (const count of tenths) expect(Math.abs(count - 1638)).toBeLessThan(160);
    expect(formula("g(x + 0.5, y)", { g: "random('Ore')" }).create(region)).toEqual(values);
    expect(
      formula("random(trees)")
        .create(region)
        .filter((value, i) => value === values[i]).length,
    ).toBeLessThan(4);
  });
});

describe("a spline", () => {
  const points = [
    [-100, 3],
    [-20, 3],
    [0, 40],
    [1, 41],
    [900, 50],
    [1000, -7],
  ];
  const values = (outputs) =>
    formula("g(x / 4, 0)", {
      g: `spline(x, [${points.map(([input], i) => `[${input}, ${outputs[i]}]`)}])`,
    }).create({ x: -500, width: 4800, height: 1 });

  test.each([
    ["constants", points.map(([, output]) => output)],
    ["formulas", points.map(([, output]) => `${output} + 0 * land`)],
  ])("of %s passes through its points, and never overshoots", (_, outputs) => {
    const samples = values(outputs);
    for (const [i, [input, output]] of points.entries()) {
      expect(samples[4 * input + 500]).toBe(output * ONE);
      if (i === 0) continue;
      const segment = samples.subarray(4 * points[i - 1][0] + 500, 4 * input + 500);
      expect(Math.min(...segment)).toBeGreaterThanOrEqual(Math.min(output, points[i - 1][1]) * ONE);
      expect(Math.max(...segment)).toBeLessThanOrEqual(Math.max(output, points[i - 1][1]) * ONE);
    }
  });

  test("has no corner at a point, where a curve has", () => {
    const bend = (name) => {
      const [before, at, after] = formula(`${name}(x / 1000, [[0, 0], [1, 30], [3, 40]])`).create({
        x: 999,
        width: 3,
        height: 1,
      });
      return Math.abs(after - 2 * at + before) / Math.abs(after - before);
    };
    expect(bend("spline")).toBeLessThan(0.02);
    expect(bend("curve")).toBeGreaterThan(0.5);
  });
});

describe("a field is a function of position", () => {
  test.each([0, FAR, -FAR])("near x = %d", (x) => {
    const region = { ...REGION, x, step: 4 };
    const moved = (changes) => land.create({ ...region, ...changes });
    expect(formula("land(x + 1, y)").create(region)).toEqual(moved({ x: x + 1 }));
    expect(formula("land(x / 4, y / 4 + 0.75)").create(region)).toEqual(moved({ x: x / 4, y: 5, step: 1 }));
    expect(formula("land(x, y)").create({ ...region, z: 9 })).toEqual(moved({}));
    expect(formula("land(x, z)").create({ ...region, y: 0, z: 17, height: 1, depth: 11 })).toEqual(moved({}));
    expect(formula("land(abs(x), y)").sample(x - 5, 3)).toBe(land.sample(Math.abs(x - 5), 3));
    expect(formula("land(x + 40 * floor(2 * wobble), y)").sample(x, 3)).toBe(
      land.sample(x + 40 * ((2 * wobble.sample(x, 3)) >> 16), 3),
    );
    const turned = formula("land(0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y)").sample(x, 10);
    expect(turned).toBe(land.sample((4 * x) / 5 - 6, (3 * x) / 5 + 8));
  });

  test("positions stay exact far out, and saturate only as values", () => {
    const at = (text) => formula(text).sample(FAR + 3, -FAR) / ONE;
    expect(
      ["x / 100000", "x - 2000000000", "x + y", "x % 16", "x > 2000000002", "x * 4 - 8000000000"].map(at),
    ).toEqual([20000 + 2 / ONE, 3, 3, 3, 1, 12]);
    expect(at("floor(x / 16) - 125000000 + cos((x - 3) / 1000)")).toBe(1);
    expect(at("x")).toBeCloseTo(32768, 3);
    expect(at("y - 2000000000")).toBe(-32768);
  });

  test("noise has no seam where a position leaves int32", () => {
    const line = formula("land(x + 1000, y)").create({ x: 2 ** 31 - 1050, width: 100, height: 1 });
    expect(Math.max(...line.subarray(1).map((value, i) => Math.abs(value - line[i])))).toBeLessThan(
      0.1 * ONE,
    );
  });

  test("a warp by a field moves by fractions of a unit", () => {
    const line = formula("land(0.02 * x * (1 + 0 * wobble), 0)").create({ x: 900, width: 50, height: 1 });
    expect(new Set(line).size).toBeGreaterThan(40);
  });

  test("a mirrored map is exactly fair", () => {
    const map = formula("land + land(1023 - x, 1023 - y)").create({ width: 34, height: 34, step: 31 });
    expect(map.toReversed()).toEqual(map);
  });

  test("a noise's pattern comes from the seed and its name, never from its place", () => {
    const moved = createWorld({ seed: 7, fields: { other: {}, LAND: NOISES.land, twin: NOISES.land } });
    expect(moved.field("land").create(REGION)).toEqual(land.create(REGION));
    expect(moved.field("twin").create(REGION)).not.toEqual(land.create(REGION));
    expect(formula("land", {}, { seed: 8 }).create(REGION)).not.toEqual(land.create(REGION));
  });

  test("a world's wrap makes every field periodic, and noise seamless", () => {
    const wrap = [300, 200];
    const periodic = formula("land(x / 7, y) + x / 100 + random(a)", {}, { wrap });
    expect(periodic.create({ ...REGION, x: REGION.x + 3000, y: REGION.y - 200 })).toEqual(
      periodic.create(REGION),
    );
    const line = formula("land(x + 30 * wobble, 2 * y)", {}, { wrap }).create({
      x: 290,
      width: 20,
      height: 1,
    });
    expect(Math.max(...line.subarray(1).map((value, i) => Math.abs(value - line[i])))).toBeLessThan(
      0.15 * ONE,
    );
  });
});

test("a wavelength may differ by axis", () => {
  const plain = createNoise({ type: "perlin", wavelength: 32, octaves: 3 });
  const stretched = createNoise({ type: "perlin", wavelength: [64, 32, 128], octaves: 3 });
  expect(stretched.sample(2 * 9, 5, 4 * 7)).toBe(plain.sample(9, 5, 7));
  expect(createNoise({ type: "perlin", wavelength: [32, 32], octaves: 3 }).fingerprint).toBe(
    plain.fingerprint,
  );
  expect(() => createNoise({ wavelength: [64, 1], octaves: 10 })).toThrow("octaves must be at most 9 here");
  expect(() => createNoise({ wavelength: [64] })).toThrow("wavelength must be a list of 2 to 3 items");
});

describe("the fingerprint", () => {
  const of = (fields, rest = {}) => createWorld({ ...rest, fields }).fingerprint;
  const base = { land: { octaves: 2 }, k: -2, f: "k * (land + 1) - 0.5" };

  test("ignores spelling, order and colours", () => {
    const respelt = {
      F: " ((K)\r\n×\u00a0(+LAND+1.0))− .50",
      k: "-2",
      land: { Octaves: 2, wavelength: 100 },
    };
    expect(of(respelt, { colours: { f: ["#fff"] } })).toBe(of(base));
  });

  test("changes with anything that can change a sample", () => {
    const changed = [
      of(base),
      of(base, { seed: 1 }),
      of(base, { wrap: [64] }),
      of({ ...base, k: 2 }),
      of({ ...base, g: 0 }),
      of({ ...base, land: { octaves: 3 } }),
      ...[
        "k * land + 1 - 0.5",
        "k * (land + 1) - 0.5000001",
        "k * (land(y, x) + 1) - 0.5",
        "random(a)",
        "random(b)",
      ].map((f) => of({ ...base, f })),
    ];
    const world = createWorld({ fields: base });
    const { derivative } = world.field("f");
    const generators = [
      world.field("f"),
      world.field("land"),
      derivative("x"),
      derivative("y"),
      derivative("x", 2),
    ];
    const all = [...changed, ...generators.map(({ fingerprint }) => fingerprint)];
    expect(new Set(all).size).toBe(all.length);
  });
});
