// `fixnoise/q16`, `hash` and `crc32` against the BigInt reference.
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crc32 } from "../../fixed/crc32.js";
import { hash } from "../../fixed/hash.js";
import * as q16 from "../../fixed/q16/index.js";
import { fade } from "../../fixed/q16/kernel/fade.js";
import { fade as exactFade } from "../reference/q16/perlin.js";
import * as reference from "../reference/q16.js";
import { HALVES, INT32_MAX, INT32_MIN, int32, oneOf, whole } from "./arbitraries.js";

const port = { ...q16, hash };
const exactly = { ...reference };
const agrees = (name: string, args: number[]) =>
  Object.is(port[name](...args), Number(exactly[name](...args.map(BigInt))));

function checkRandom(name: string, inputs: fc.Arbitrary<number>[], numRuns: number): void {
  fc.assert(
    fc.property(fc.tuple(...inputs), (args) => agrees(name, args)),
    { seed: 16, numRuns },
  );
}

describe("arithmetic", () => {
  const carries = HALVES.flatMap((high) => HALVES.map((low) => (high << 16) | low));
  const tuples = (arity: number): number[][] =>
    arity === 0 ? [[]] : tuples(arity - 1).flatMap((rest) => carries.map((operand) => [operand, ...rest]));
  const functions = Object.entries({ mul: 2, div: 2, lerp: 3, sqrt: 1, fromInt: 1, toInt: 1 });

  test.each(functions)("%s is exact on every mix of carrying halves", (name, arity) => {
    expect(tuples(arity).filter((args) => !agrees(name, args))).toEqual([]);
  });

  test.each(functions)("%s is exact on random operands", (name, arity) => {
    checkRandom(name, Array(arity).fill(int32), 4000);
  });

  test("mul and div are exact where they begin to saturate", () => {
    const exactNear = (a, limit, nudge) =>
      agrees("mul", [a, (q16.div(limit, a) + nudge) | 0]) &&
      agrees("div", [(q16.mul(limit, a) + nudge) | 0, a]);
    fc.assert(fc.property(int32, oneOf([INT32_MIN, INT32_MAX]), whole(-2, 2), exactNear), {
      seed: 16,
      numRuns: 4000,
    });
  });

  test("sqrt is exact around perfect squares", () => {
    for (let root = 1; root <= 46340; root += 7) {
      expect([q16.sqrt(root * root - 1) < 256 * root, q16.sqrt(root * root)].join()).toBe(
        `true,${256 * root}`,
      );
    }
  });

  test("ties go as specified", () => {
    expect([q16.mul(1, 0x8000), q16.mul(-1, 0x8000), q16.mul(-3, 0x8000)]).toEqual([1, 0, -1]);
    expect([q16.div(1, 2 * q16.ONE), q16.div(-1, 2 * q16.ONE)]).toEqual([1, -1]);
    expect([q16.div(5, 0), q16.div(0, 0), q16.div(-5, 0)]).toEqual([INT32_MAX, 0, INT32_MIN]);
  });

  test("fromFloat rounds exactly, even one double away from a tie", () => {
    const nearTie = fc
      .tuple(int32, oneOf([1 - 2 ** -53, 1, 1 + 2 ** -52]))
      .map(([bits, nudge]) => ((bits + 0.5) * nudge) / 65536);
    const exact = (x) => Object.is(q16.fromFloat(x), Number(reference.fromFloat(x)));
    const examples = [[-0], [Infinity], [-Infinity], [0.49999999999999994 / 65536], [-1e-300]];
    fc.assert(fc.property(fc.oneof(fc.double({ noNaN: true }), nearTie), exact), {
      seed: 16,
      numRuns: 2000,
      examples,
    });
    expect(() => q16.fromFloat(Number.NaN)).toThrow(RangeError);
  });

  test("toFloat is exact, and fromFloat undoes it", () => {
    const exact = (a) =>
      q16.toFloat(a) === reference.toFloat(BigInt(a)) && q16.fromFloat(q16.toFloat(a)) === a;
    fc.assert(fc.property(int32, exact), { seed: 16 });
  });
});

describe("kernels", () => {
  // Simplex noise changes points at the middles and quarters of a cell too.
  const nearBorder = fc
    .tuple(int32, whole(0, 3), whole(-3, 3))
    .map(([cell, quarter, nudge]) => ((cell << 16) + (quarter << 14) + nudge) | 0);
  const coordinate = fc.oneof(int32, nearBorder);

  test.each([
    ["perlin2", 1500],
    ["perlin3", 1500],
    ["simplex2", 1500],
    ["simplex3", 1500],
    ["value2", 1000],
    ["value3", 1000],
    ["cellular2", 500],
    ["cellular3", 200],
  ])("%s equals the reference", (name, runs) => {
    checkRandom(name, [int32, ...Array(Number(name.at(-1))).fill(coordinate)], runs);
  });

  test("fade equals the reference at every fraction", () => {
    const fractions = Array.from({ length: 65536 }, (_, f) => f);
    expect(fractions.filter((f) => fade(f) !== Number(exactFade(BigInt(f))))).toEqual([]);
  });
});

test("hash equals the reference", () => {
  checkRandom("hash", Array(4).fill(int32), 2000);
});

describe("crc32", () => {
  /** A gzip stream ends with zlib's CRC and the length. `zlib.crc32` itself needs Node 20.15. */
  function zlibCrc(bytes: Uint8Array): number {
    const stream = gzipSync(bytes);
    return stream.readUInt32LE(stream.length - 8);
  }

  test("has the standard check value", () => {
    const digits = new TextEncoder().encode("123456789");
    expect([crc32(digits), Number(reference.crc32(digits))]).toEqual([0xcbf43926, 0xcbf43926]);
  });

  test("equals zlib's for every kind of array, whole or continued", () => {
    const kinds = [
      Int8Array,
      Uint8Array,
      Uint8ClampedArray,
      Int16Array,
      Uint16Array,
      Int32Array,
      Uint32Array,
      Float32Array,
    ];
    const property = fc.property(
      oneOf(kinds),
      fc.array(int32, { maxLength: 40 }),
      whole(0, 40),
      (Kind, values, cut) => {
        const data = Kind.from(values);
        const expected = zlibCrc(new Uint8Array(data.buffer));
        expect(crc32(data)).toBe(expected);
        expect(crc32(data.subarray(cut), crc32(data.subarray(0, cut)))).toBe(expected);
      },
    );
    fc.assert(property, { seed: 16, numRuns: 200 });
  });

  test.each([["text"], [[1, 2]], [new Float64Array(1)], [undefined]])("refuses %o", (data) => {
    expect(() => crc32(data)).toThrow(TypeError);
  });
});
