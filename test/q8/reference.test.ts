// The TypeScript port against the BigInt reference, which also asserts every intermediate's width.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as q8 from "../../fixed/q8/index.js";
import { FADE, LEAN } from "../../fixed/q8/tables.generated.js";
import * as reference from "../reference/q8.js";

const [port, exactly] = [{ ...q8 }, { ...reference }];
const RUNS = { seed: 8, numRuns: 3000 };
const nearBorder = fc
  .tuple(fc.integer({ min: -256, max: 256 }), fc.integer({ min: -16, max: 16 }))
  .map(([cell, offset]) => 256 * cell + offset);
const coordinate = fc.oneof(fc.noBias(fc.integer()), nearBorder);
const octaves = fc.integer({ min: 1, max: 7 });
const operand = fc.oneof(
  fc.noBias(fc.integer()),
  fc.integer({ min: -1024, max: 1024 }),
  fc.constantFrom(-32768, -32767, -256, -128, -1, 0, 1, 128, 256, 32767),
);

describe("kernels", () => {
  const seeds = [0, 1, 0x2a6d, 0xffff];
  const perms = seeds.map((seed) => [q8.permutation(seed), reference.permutation(BigInt(seed))]);

  test.each([
    ["perlin2", [coordinate, coordinate]],
    ["perlin3", [coordinate, coordinate, coordinate]],
    ["simplex2", [coordinate, coordinate]],
    ["classic", [coordinate, coordinate]],
    ["fbmPerlin2", [coordinate, coordinate, octaves]],
    ["fbmPerlin3", [coordinate, coordinate, coordinate, octaves]],
    ["fbmSimplex2", [coordinate, coordinate, octaves]],
  ])("%s", (name, inputs) => {
    const agree = ([perm, exact], ...args) =>
      Object.is(port[name](perm, ...args), Number(exactly[name](exact, ...args.map(BigInt))));
    fc.assert(fc.property(fc.constantFrom(...perms), ...inputs, agree), RUNS);
  });

  test("permutations", () => {
    for (const [perm, exact] of perms) expect([...perm]).toEqual(exact.map(Number));
  });

  test("tables", () => {
    expect([...FADE]).toEqual(Array.from({ length: 257 }, (_, t) => Number(reference.fade(BigInt(t)))));
    expect([...LEAN]).toEqual(Array.from({ length: 257 }, (_, t) => Number(reference.lean(BigInt(t)))));
  });
});

describe("the classic kernel", () => {
  test("gives the published values", () => {
    const perm = q8.classicPermutation();
    expect([...perm.subarray(0, 4)]).toEqual([116, 201, 203, 84]);
    expect([0, 1, 2, 3, 4].map((i) => q8.classic(perm, 96 * i, 53 * i + 128))).toEqual([
      0, -136, -102, 63, -31,
    ]);
    expect(q8.classicGate()).toBe(0xa72d);
    expect(reference.classicGate()).toBe(0xa72dn);
  });

  test("has a fade that fits a byte", () => {
    for (let t = 0; t < 256; t++) expect(q8.classicFade(t)).toBe(Number(reference.classicFade(BigInt(t))));
  });
});

describe("arithmetic", () => {
  test.each([
    ["mul", 2],
    ["div", 2],
    ["lerp", 3],
    ["sqrt", 1],
    ["fromInt", 1],
    ["toInt", 1],
  ])("%s", (name, arity) => {
    const agree = (...args) => Object.is(port[name](...args), Number(exactly[name](...args.map(BigInt))));
    fc.assert(fc.property(...Array(arity).fill(operand), agree), RUNS);
  });

  test("ties and division by zero", () => {
    expect([q8.mul(1, 128), q8.mul(-1, 128), q8.lerp(0, -1, 128)]).toEqual([1, 0, 0]);
    expect([q8.div(1, 512), q8.div(-1, 512), q8.div(-256, 512)]).toEqual([1, -1, -128]);
    expect([q8.div(1, 0), q8.div(-1, 0), q8.div(0, 0)]).toEqual([32767, -32768, 0]);
  });

  test("floats round-trip, round to nearest and saturate", () => {
    for (let a = -32768; a < 32768; a += 7) expect(q8.fromFloat(q8.toFloat(a))).toBe(a);
    const justUnderATie = 0.49999999999999994 / 256;
    const floats = [0.5 / 256, -0.5 / 256, justUnderATie, -0, 128, -1e300, Number.POSITIVE_INFINITY];
    expect(floats.map(q8.fromFloat)).toEqual([1, 0, 0, 0, 32767, -32768, 32767]);
    expect(() => q8.fromFloat(Number.NaN)).toThrow(RangeError);
  });
});
