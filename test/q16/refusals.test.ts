// Bad input is refused by name, before anything is written.
import { describe, expect, test } from "vitest";
import { createNoise } from "../../src/index.js";
import { BACKENDS } from "./support.js";

const noise = createNoise({ seed: 1 });
const small = { width: 4, height: 4 };

function expectRefusal(write: (out: Int32Array) => unknown, Kind: ErrorConstructor, message: RegExp): void {
  const out = new Int32Array(16).fill(7);
  expect(() => write(out)).toThrow(Kind);
  expect(() => write(out)).toThrow(message);
  expect([...out]).toEqual(Array(16).fill(7));
}

describe.each(BACKENDS)("on %s", (backend) => {
  test.each([
    [{ ...small, x: 0.5 }, {}, RangeError, /region\.x.*0\.5/],
    [{ ...small, y: 2 ** 31 }, {}, RangeError, /region\.y.*2147483648/],
    [{ ...small, z: Number.NaN }, {}, RangeError, /region\.z.*NaN/],
    [{ ...small, x: "1" }, {}, TypeError, /region\.x/],
    [{ ...small, x: 2 ** 31 - 3 }, {}, RangeError, /leaves int32.*x/],
    [{ ...small, step: 2 ** 30 }, {}, RangeError, /leaves int32/],
    [{ ...small, step: 0 }, {}, RangeError, /region\.step/],
    [{ width: -1, height: 4 }, {}, RangeError, /region\.width/],
    [{ width: 4 }, {}, TypeError, /region\.height/],
    [{ width: 17, height: 1 }, {}, RangeError, /out.*17.*16/],
    [{ width: 65536, height: 65536 }, {}, RangeError, /out.*4294967296/],
    [undefined, {}, TypeError, /region/],
    [small, { range: [5, 5] }, RangeError, /range/],
    [small, { range: [-0.5, 0.5] }, RangeError, /range.*16\.16/],
    [small, { lod: 1 }, TypeError, /lod/],
    [small, { backend: "gpu" }, RangeError, /backend.*gpu/],
  ])("fill refuses %j with %j", (region, options, Kind, message) => {
    expectRefusal((out) => noise.fill(out, region, { backend, ...options }), Kind, message);
  });

  test.each([
    [[1, 2.5], [1, 2], undefined, RangeError, /xs\[1\].*2\.5/],
    [[1, 2], [1, 2], [0, 2 ** 31], RangeError, /zs\[1\]/],
    [[1, 2], [1], undefined, RangeError, /ys.*as long as/],
    [[1, 2], undefined, undefined, TypeError, /ys/],
    [Array(17).fill(0), Array(17).fill(0), undefined, RangeError, /out.*17/],
  ])("samplePoints refuses %j, %j, %j", (xs, ys, zs, Kind, message) => {
    expectRefusal((out) => noise.samplePoints(out, xs, ys, zs, { backend }), Kind, message);
  });

  test.each([[[]], [new Float64Array(16)], [new Uint32Array(16)], [null]])(
    "fill refuses the output %#",
    (out) => {
      expectRefusal(() => noise.fill(out, small, { backend }), TypeError, /out.*Int32Array/);
    },
  );

  test.each([{ width: 0 }, { height: 0 }, { depth: 0 }])("a region with %j is empty, and fine", (side) => {
    const out = new Int32Array(2).fill(7);
    expect([...noise.fill(out, { ...small, ...side }, { backend })]).toEqual([7, 7]);
    expect(noise.create({ ...small, ...side }, { backend })).toHaveLength(0);
  });
});

test.each([
  [[0.5, 0], RangeError, /x.*0\.5/],
  [[0, 2 ** 31], RangeError, /y.*2147483648/],
  [[0, 0, -(2 ** 31) - 1], RangeError, /z/],
  [[Number.NaN, 0], RangeError, /x.*NaN/],
  [["1", 0], TypeError, /x/],
  [[1n, 0], TypeError, /x/],
  [[0], TypeError, /y/],
  [[0, 0, null], TypeError, /z/],
])("sample refuses the position %#", (position, Kind, message) => {
  expectRefusal(() => noise.sample(...position), Kind, message);
});

test("nothing that a caller holds can change a generator", () => {
  const settings = { seed: 1, wrap: [500] };
  const generator = createNoise(settings);
  const before = [generator.sample(600, 5), JSON.stringify(generator)];
  settings.wrap[0] = 9;
  generator.toJSON().wrap[0] = 9;
  generator.toPlan().fill(0);
  expect([generator.sample(600, 5), JSON.stringify(generator)]).toEqual(before);
  expect([generator, generator.range].every(Object.isFrozen)).toBe(true);
});
