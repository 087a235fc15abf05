import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  fbmPerlin2,
  fillGrid,
  fillRow,
  perlin2,
  perlin3,
  permutation,
  simplex2,
} from "../../fixed/q8/index.js";

const perm = permutation(1);

test("every seed gives a different permutation", () => {
  const seen = new Set();
  for (let seed = 0; seed < 65536; seed++) seen.add(permutation(seed).subarray(248).join());
  expect(seen.size).toBe(65536);
  expect(new Set(permutation(0)).size).toBe(256);
});

test("fills equal point samples, and write nothing else", () => {
  const size = fc.integer({ min: 0, max: 12 });
  const step = fc.integer({ min: 0, max: 0xffff });
  const grids = fc.record({ x: fc.integer(), y: fc.integer(), width: size, height: size, step });
  const check = (grid) => {
    const { x, y, width, height, step } = grid;
    const point = (_, k) => perlin2(perm, x + (k % width) * step, y + Math.floor(k / width) * step);
    const filled = (length) => new Int16Array(length + 1).fill(999);
    const expected = (length) => Int16Array.of(...Array.from({ length }, point), 999);
    expect(fillGrid(perm, filled(width * height), grid)).toEqual(expected(width * height));
    expect(fillRow(perm, filled(width), grid)).toEqual(expected(width));
  };
  fc.assert(fc.property(grids, check), { seed: 8 });
});

test.each([
  [() => permutation(65536), RangeError, "seed must be a whole number from 0 to 65535, not 65536"],
  [() => permutation(1.5), RangeError, "not 1.5"],
  [() => permutation("7"), TypeError, 'not "7"'],
  [() => perlin2(7, 0, 0), TypeError, "permutation(seed)"],
  [() => perlin3(undefined, 0, 0, 0), TypeError, "permutation(seed)"],
  [() => simplex2(new Uint8Array(16), 0, 0), TypeError, "permutation(seed)"],
  [() => fbmPerlin2(perm, 0, 0, 8), RangeError, "octaves must be a whole number from 1 to 7, not 8"],
  [() => fbmPerlin2(perm, 0, 0), TypeError, "octaves"],
  [() => fillRow(perm, new Int8Array(4), { x: 0, y: 0, width: 4, step: 1 }), TypeError, "Int16Array"],
])("bad input is refused (%#)", (call, kind, message) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
});

test.each([
  [{ width: 5 }, "out holds 8 samples, but 5×2 needs 10"],
  [{ x: 0.5 }, "x must be a whole number"],
  [{ height: -1 }, "height must be a whole number from 0 to 65535, not -1"],
  [{ step: undefined }, "step must be"],
])("a bad grid leaves the output alone: %o", (change, message) => {
  const out = new Int16Array(8).fill(999);
  expect(() => fillGrid(perm, out, { x: 9, y: 9, width: 4, height: 2, step: 32, ...change })).toThrow(
    message,
  );
  expect(out).toEqual(new Int16Array(8).fill(999));
});

test("a fill takes an array from another realm", () => {
  const row = { x: 5, y: 96, width: 8, step: 32 };
  const foreign = fillRow(permutation(1), runInNewContext("new Int16Array(8)"), row);
  expect([...foreign]).toEqual([...fillRow(permutation(1), new Int16Array(8), row)]);
});
