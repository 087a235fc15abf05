import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blockRegion, blocks, floatBlockRegion } from "../../src/regions/blocks.js";
import { chunk } from "../../src/regions/chunk.js";
import { checkFillOptions, UNMAPPED_KEYS } from "../../src/regions/options.js";
import { emptyRegion, readFloatRegion, readRegion } from "../../src/regions/region.js";

function positions(box) {
  return Array.from({ length: box.count }, (_, i) => [
    box.x + (box.skipX + (i % box.width)) * box.step,
    box.y + (box.skipY + (Math.floor(i / box.width) % box.height)) * box.step,
    box.z + (box.skipZ + Math.floor(i / box.width / box.height)) * box.step,
  ]);
}

describe("a region", () => {
  test("is 3D when it has z or depth, and a reused box keeps nothing of the last one", () => {
    const box = emptyRegion();
    expect(readRegion({ width: 2, height: 3, z: 7, step: 5 }, box)).toMatchObject({
      dimensions: 3,
      depth: 1,
      count: 6,
    });
    expect(readRegion({ width: 2, height: 3, depth: 4 }, box)).toMatchObject({
      dimensions: 3,
      z: 0,
      count: 24,
    });
    expect(readRegion({ width: 1, height: 1 }, box)).toEqual({
      ...emptyRegion(),
      width: 1,
      height: 1,
      count: 1,
    });
  });

  test("may touch both ends of int32, or be empty", () => {
    expect(readRegion({ x: -(2 ** 31), y: 2 ** 31 - 1, width: 3, height: 1, step: 2 ** 31 - 1 }).count).toBe(
      3,
    );
    expect(readRegion({ x: 2 ** 31 - 1, width: 9, height: 0 }).count).toBe(0);
  });

  test.each([
    [undefined, TypeError, "region must be an object with width and height"],
    [{ width: 4 }, TypeError, "region.height must be a whole number from 0 to 2147483647; got undefined"],
    [{ width: -1, height: 1 }, RangeError, "region.width"],
    [{ x: 0.5, width: 1, height: 1 }, RangeError, "region.x must be a whole number"],
    [{ y: 2 ** 31, width: 1, height: 1 }, RangeError, "region.y"],
    [{ z: "1", width: 1, height: 1 }, TypeError, "region.z"],
    [{ width: 1, height: 1, step: 0 }, RangeError, "region.step"],
    [{ x: 2 ** 31 - 2, width: 3, height: 1 }, RangeError, "its last x is 2147483648"],
    [{ width: 1, height: 1, depth: 3, step: 2 ** 30 }, RangeError, "its last z"],
    [{ width: 65537, height: 65536 }, RangeError, "at most 4294967296 samples"],
    [{ width: 1, height: 1, setp: 2 }, TypeError, 'did you mean "step"?'],
    [{ width: 1, height: 1, skip: [1, 1, 1] }, TypeError, 'no key "skip"'],
  ])("%j is refused", (region, Kind, message) => {
    expect(() => readRegion(region)).toThrow(Kind);
    expect(() => readRegion(region)).toThrow(message);
  });

  test("of floats may be fractional, but must be finite", () => {
    expect(readFloatRegion({ x: -0.25, width: 1, height: 1, step: 0.1 })).toMatchObject({
      x: -0.25,
      step: 0.1,
    });
    expect(() => readFloatRegion({ y: Number.NaN, width: 1, height: 1 })).toThrow(
      "region.y must be a finite number",
    );
    expect(() => readFloatRegion({ width: 1, height: 1, step: Infinity })).toThrow("region.step");
  });

  test.each([
    ["integer", readRegion, blockRegion, 3],
    ["float", readFloatRegion, floatBlockRegion, 0.1],
  ])(
    "of %s positions splits into blocks that hold exactly its positions, in order",
    (_, read, regionOf, step) => {
      const side = fc.nat(7);
      const property = fc.property(
        side,
        side,
        fc.option(side, { nil: undefined }),
        fc.integer({ min: 1, max: 120 }),
        (width, height, depth, max) => {
          const box = read({ x: -7 * step, y: step, width, height, depth, step });
          const joined = [];
          for (const block of blocks(box, max)) {
            const part = read(regionOf(box, block));
            expect([block.start, block.count, part.dimensions]).toEqual([
              joined.length,
              part.count,
              box.dimensions,
            ]);
            expect(block.count).toBeLessThanOrEqual(max);
            joined.push(...positions(part));
          }
          expect(joined).toEqual(positions(box));
        },
      );
      fc.assert(property, { seed: 1 });
    },
  );
});

test("a chunk is a square or a cube of the grid", () => {
  expect(chunk(-1, 2, 32)).toEqual({ x: -32, y: 64, width: 32, height: 32, step: 1 });
  expect(chunk(1, -0, 8, { sharedEdge: true, step: 4 })).toEqual({
    x: 32,
    y: 0,
    width: 9,
    height: 9,
    step: 4,
  });
  expect(chunk(1, 2, -3, 16, { sharedEdge: true })).toEqual({
    x: 16,
    y: 32,
    z: -48,
    width: 17,
    height: 17,
    depth: 17,
    step: 1,
  });
  expect(() => chunk(0.5, 0, 8)).toThrow("cx must be a whole number");
  expect(() => chunk(0, 0, 0)).toThrow("size must be a whole number from 1");
  expect(() => chunk(0, 0, 8, { sharedEdges: true })).toThrow('did you mean "sharedEdge"?');
});

describe("fill options", () => {
  test("give equal levels of detail as the same object", () => {
    expect(checkFillOptions(undefined)).toBeUndefined();
    expect(checkFillOptions({ lod: false, backend: "js", range: [0, 1] })).toBeUndefined();
    expect(checkFillOptions({ lod: true })).toBe(checkFillOptions({ lod: { fade: false } }));
    expect(checkFillOptions({ lod: { cullLayers: true } })).toEqual({ fade: false, cullLayers: true });
    expect(checkFillOptions({ lod: { fade: true } })).toEqual({ fade: true, cullLayers: false });
  });

  test.each([
    [{ backend: "gpu" }, 'backend must be "js" or "wasm"; got "gpu"'],
    [{ lod: 1 }, "lod must be true, false or"],
    [{ lod: { fade: "yes" } }, "lod.fade must be true or false"],
    [{ lod: { cull: true } }, 'lod has no key "cull"'],
    [{ range: [-0.5, 0.5] }, "65536 is 1.0"],
    [{ range: [5, 5] }, "min below max"],
    [{ range: 5 }, "range must be [min, max]"],
    [null, "options must be an object"],
  ])("%j are refused", (options, message) => {
    expect(() => checkFillOptions(options)).toThrow(message);
  });

  test("of a float fill have no range", () => {
    expect(() => checkFillOptions({ range: [0, 1] }, UNMAPPED_KEYS)).toThrow('no key "range"');
  });
});
