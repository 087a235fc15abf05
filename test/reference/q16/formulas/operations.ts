// What each operation gives, and the range that it stays within.
import * as angles from "../angles.js";
import * as arithmetic from "../arithmetic.js";
import { ONE } from "../arithmetic.js";
import { type Interval, span } from "../layers.js";
import { abs, INT32_MAX, INT32_MIN, i32, i64, max, min, mod, present, roundWide, sat } from "../operators.js";
import * as powers from "../powers.js";

const truth = (holds: boolean) => (holds ? ONE : 0n);
const select = (a: bigint, b: bigint, c: bigint) => (a !== 0n ? b : c);

export const COMPARISONS = {
  LESS: (a: bigint, b: bigint) => truth(a < b),
  AT_MOST: (a: bigint, b: bigint) => truth(a <= b),
  EQUAL: (a: bigint, b: bigint) => truth(a === b),
  UNEQUAL: (a: bigint, b: bigint) => truth(a !== b),
};

/** These give a position. Ranges keep them far from the ends of 64 bits. An operation's `data` is its last operand. */
export const ON_POSITIONS = {
  WIDEN: (a: bigint) => a,
  WIDE_ADD: (a: bigint, b: bigint) => a + b,
  WIDE_SUB: (a: bigint, b: bigint) => a - b,
  WIDE_SCALE: (a: bigint, b: bigint) => roundWide(a * b, 48n),
  WIDE_MOD: (a: bigint, data: bigint) => mod(a, ONE * data),
  WIDE_FLOOR: (a: bigint) => a - mod(a, ONE),
  WIDE_SELECT: select,
  WIDE_MIN: min,
  WIDE_MAX: max,
  WIDE_ABS: abs,
};

export const OPERATIONS = {
  ...COMPARISONS,
  ...ON_POSITIONS,
  NARROW: sat,
  LOW_WORD: i32,
  RESCALE: (a: bigint, b: bigint, data: bigint) => sat(roundWide(a * b, data)),
  SELECT: select,
  ADD: arithmetic.add,
  SUB: arithmetic.sub,
  MUL: arithmetic.mul,
  DIV: arithmetic.div,
  MIN: min,
  MAX: max,
  CLAMP: arithmetic.clamp,
  ABS: arithmetic.abs,
  FLOOR: arithmetic.floor,
  LERP: arithmetic.lerp,
  MOD: arithmetic.mod,
  MUL_DIV: arithmetic.mulDiv,
  SMOOTHSTEP: arithmetic.smoothstep,
  SQRT: arithmetic.sqrt,
  HYPOT: arithmetic.hypot,
  SIN: angles.sin,
  COS: angles.cos,
  ATAN2: angles.atan2,
  ASIN: angles.asin,
  ACOS: angles.acos,
  EXP2: powers.exp2,
  LOG2: powers.log2,
  POW: powers.pow,
};

export type Code = keyof typeof OPERATIONS;

export const run = (code: Code, operands: bigint[]): bigint =>
  Reflect.apply(OPERATIONS[code], null, operands);

export const ALL_OF_INT32: Interval = [INT32_MIN, INT32_MAX];

/** The range of the sizes of a range's members. */
export function sizes([low, high]: Interval): Interval {
  return low <= 0n && high >= 0n ? [0n, max(-low, high)] : span([abs(low), abs(high)]);
}

function atEnds(code: Code, ranges: Interval[]): Interval {
  const combinations = ranges.reduce<bigint[][]>(
    (all, ends) => all.flatMap((some) => ends.map((end) => [...some, end])),
    [[]],
  );
  return span(combinations.map((operands) => run(code, operands)));
}

function rangeOfPower(a: Interval, b: Interval): Interval {
  const [, p] = atEnds("POW", [sizes(a).map(sat) as Interval, b]);
  const staysBelowOne = sizes(a)[1] <= ONE && b[0] >= 0n;
  const top = sizes(b)[1] > 16n * ONE ? INT32_MAX : staysBelowOne ? ONE : sat(p + (p >> 12n) + 2n);
  return [a[0] < 0n ? -top - 1n : 0n, top];
}

export function rangeOf(code: Code, ranges: Interval[]): Interval {
  const [a, b, c] = ranges;
  if (code in COMPARISONS) return [0n, ONE];
  switch (code) {
    case "LOW_WORD":
      return ALL_OF_INT32;
    case "SMOOTHSTEP":
      return [0n, ONE];
    case "SIN":
    case "COS":
      return [-ONE, ONE];
    case "ATAN2":
      return [-32767n, 32768n];
    case "SELECT":
    case "WIDE_SELECT":
      return span([...b, ...c]);
    case "ABS":
    case "WIDE_ABS":
    case "HYPOT":
      return atEnds(code, ranges.map(sizes));
    case "DIV":
    case "MUL_DIV": {
      const [low, high] = c ?? b;
      return low < 0n && high >= 0n ? ALL_OF_INT32 : atEnds(code, ranges);
    }
    case "MOD":
      return [min(b[0] + 1n, 0n), max(b[1] - 1n, 0n)];
    case "WIDE_MOD":
      return [0n, ONE * b[0] - 1n];
    case "POW":
      return rangeOfPower(a, b);
    default:
      return atEnds(code, ranges);
  }
}

/** The slope is Q32. */
export type Knot = { input: bigint; output: bigint; slope: bigint };

export function applyKnots(knots: Knot[], a: bigint): bigint {
  const v = max(a, knots[0].input);
  const { input, output, slope } = present(knots.findLast((knot) => knot.input <= v));
  return i32(output + (((v - input) * i64(slope)) >> 32n));
}

export function rangeOfKnots(knots: Knot[], [low, high]: Interval): Interval {
  const inside = knots.flatMap(({ input }) => (input > low && input <= high ? [input - 1n, input] : []));
  return span([low, high, ...inside].map((v) => applyKnots(knots, v)));
}
