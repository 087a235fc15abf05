// SPEC.md, "Ranges of terms": each node's operation, on intervals in place of numbers.
import { abs, add, ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import { VALUE_OPERATIONS } from "../../../fixed/q16/run/operations.js";
import { INT32_MAX, INT32_MIN } from "../../regions/region.js";
import { fieldRange, hull, type Range } from "../compile/range.js";
import type { Field } from "../compile/records.js";
import * as C from "./codes.js";
import type { Gains, Node } from "./node.js";

const EVERYTHING: Range = [INT32_MIN, INT32_MAX];
const NO_WORDS = /* @__PURE__ */ new Int32Array(0);
/** Beyond this, `pow` has no stated accuracy. */
const MAX_EXPONENT = 16 * ONE;

/** A value operation on numbers. */
export function evaluate({ code, data }: Node, a: number, b: number = 0, c: number = 0): number {
  const isCurve = code === L.OP_CURVE;
  return VALUE_OPERATIONS[code](
    a,
    b,
    c,
    isCurve ? 0 : (data as number),
    isCurve ? (data as Int32Array) : NO_WORDS,
  );
}

function magnitudes([min, max]: Range): Range {
  return [min > 0 ? min : max < 0 ? abs(max) : 0, Math.max(abs(min), abs(max))];
}

/** For an operation that only rises or only falls with each operand, while the others stay. */
function atCorners(node: Node, [as, bs = [0], cs = [0]]: number[][]): Range {
  const results: number[] = [];
  for (const a of as) for (const b of bs) for (const c of cs) results.push(evaluate(node, a, b, c));
  return hull(results);
}

function partRange({ operands: [whole], data: part }: Node): Range {
  if (whole.span) return EVERYTHING;
  const { field } = whole.data as Gains;
  if (part === L.SLOPE_VALUE) return fieldRange(field);
  if (part === L.SLOPE_CURVE) return hull([0, ...field.curve.map(({ slope }) => slope)]);
  const limit = field.fractal === L.FRACTAL_RIDGED ? 1 << 26 : 1 << 30;
  return [-limit, limit];
}

function curveRange(node: Node, [min, max]: Range): Range {
  const inputs = (node.data as Int32Array).filter(
    (_, i) => i % L.KNOT_WORDS === L.KNOTS_FIRST + L.KNOT_INPUT,
  );
  const within = [...inputs].filter((input) => input > min && input <= max);
  return atCorners(node, [[min, max, ...within, ...within.map((input) => input - 1)]]);
}

/** `pow` is not quite monotonic, so this allows for its error. */
function powerRange(node: Node, [base, exponent]: Range[]): Range {
  if (magnitudes(exponent)[1] > MAX_EXPONENT) return [base[0] < 0 ? INT32_MIN : 0, INT32_MAX];
  const sizes = magnitudes(base);
  const [, top] = atCorners(node, [sizes, exponent]);
  const limit = sizes[1] <= ONE && exponent[0] >= 0 ? ONE : add(top, (top >> 12) + 2);
  return [base[0] < 0 ? ~limit : 0, limit];
}

export function rangeOf(node: Node): Range {
  const { code, operands, data } = node;
  if (code === C.CONSTANT) return [data as number, data as number];
  const ranges = operands.map(({ min, max }): Range => [min, max]);
  const [a, b, c] = ranges;
  switch (code) {
    case C.COORDINATE:
    case L.OP_SLOPE:
      return EVERYTHING;
    case C.PART:
      return partRange(node);
    case C.SLOPED:
    case L.OP_LEAST:
    case L.OP_MOST:
      return a;
    case C.BOUNDED:
      return hull(ranges.slice(1).flat());
    case L.OP_FIELD:
      return fieldRange(data as Field);
    case L.OP_RANDOM:
      return [0, ONE - 1];
    case L.OP_NARROW:
      return (operands[0].span ?? []).map((end) =>
        Math.max(INT32_MIN, Math.min(Number(end), INT32_MAX)),
      ) as Range;
    case L.OP_CURVE:
      return curveRange(node, a);
    case L.OP_LESS:
    case L.OP_AT_MOST:
    case L.OP_EQUAL:
    case L.OP_UNEQUAL:
    case L.OP_SMOOTHSTEP:
      return [0, ONE];
    case L.OP_SELECT:
      return hull([...b, ...c]);
    case L.OP_ABS:
    case L.OP_HYPOT:
      return atCorners(node, ranges.map(magnitudes));
    case L.OP_DIV:
    case L.OP_MUL_DIV: {
      const [min, max] = c ?? b;
      return min < 0 && max >= 0 ? EVERYTHING : atCorners(node, ranges);
    }
    case L.OP_MOD:
      return [Math.min(b[0] + 1, 0), Math.max(b[1] - 1, 0)];
    case L.OP_SIN:
    case L.OP_COS:
      return [-ONE, ONE];
    case L.OP_ATAN2:
      return [1 - ONE / 2, ONE / 2];
    case L.OP_POW:
      return powerRange(node, ranges);
    default:
      return atCorners(node, ranges);
  }
}

type Span = readonly [bigint, bigint];

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
const most = (a: bigint, b: bigint): bigint => (a < b ? b : a);

function endsOf({ span, min, max }: Node): Span {
  return span ?? [BigInt(min), BigInt(max)];
}

/** The same for a position. */
export function spanOf({ code, operands, data }: Node): Span {
  if (code === C.WIDE_CONSTANT) return [data as bigint, data as bigint];
  const [a, b, c] = operands.map(endsOf);
  switch (code) {
    case L.OP_POSITION:
      return [a[0] << 16n, a[1] << 16n];
    case L.OP_WIDE_ADD:
      return [a[0] + b[0], a[1] + b[1]];
    case L.OP_WIDE_SUB:
      return [a[0] - b[1], a[1] - b[0]];
    case L.OP_WIDE_SCALE: {
      const [first, last] = a.map((end) => (((end * b[0]) >> 47n) + 1n) >> 1n);
      return [least(first, last), most(first, last)];
    }
    case L.OP_WIDE_MOD:
      return [0n, (BigInt(data as number) << 16n) - 1n];
    case L.OP_WIDE_FLOOR:
      return [(a[0] >> 16n) << 16n, (a[1] >> 16n) << 16n];
    case L.OP_WIDE_SELECT:
      return [least(b[0], c[0]), most(b[1], c[1])];
    case C.WIDE_MIN:
      return [least(a[0], b[0]), least(a[1], b[1])];
    case C.WIDE_MAX:
      return [most(a[0], b[0]), most(a[1], b[1])];
    case C.WIDE_ABS:
      return [most(most(a[0], -a[1]), 0n), most(-a[0], a[1])];
    default:
      return a;
  }
}
