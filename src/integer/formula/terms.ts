// SPEC.md, "Terms": constants, values and positions, and what each operator makes of them.
import { ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import { INT32_MAX, INT32_MIN } from "../../regions/region.js";
import { nearest, Q48 } from "../compile/octaves.js";
import { PART, WIDE_ABS, WIDE_CONSTANT, WIDE_MAX, WIDE_MIN } from "../graph/codes.js";
import { type Data, makeNode, type Node } from "../graph/node.js";
import { constant, operation, type Term } from "../graph/values.js";
import { Problem } from "./errors.js";

/** In world units. The difference of any two positions then fits 64 bits. */
const MAX_POSITION = 0x400000000000;
export const MAX_SPAN: bigint = BigInt(MAX_POSITION * ONE);
const MAX_SCALE = 0x8000;

export function isPosition(term: Term): boolean {
  return typeof term !== "number" && term.span !== undefined;
}

/** `scaled` is `number` in the units that it is stored in. */
function survivor(number: number, scaled: number, least: string): number {
  const whole = nearest(scaled);
  if (whole === 0 && number !== 0)
    throw new Problem(`the constant ${number} would be 0 here, where the least is ${least}`);
  return whole;
}

export function toValue(term: Term): Node {
  if (typeof term !== "number") return term.span ? makeNode(L.OP_NARROW, [term]) : term;
  const q16 = survivor(term, ONE * term, "1/65536");
  if (q16 < INT32_MIN || q16 > INT32_MAX) {
    throw new Problem(`the constant ${term} is too large for a value, which lies within ±32768`);
  }
  return constant(q16);
}

export function isWithinLimit({ span }: Node): boolean {
  return !span || (span[0] > -MAX_SPAN && span[1] < MAX_SPAN);
}

function wide(code: number, operands: Node[], data?: Data): Node {
  const node = makeNode(code, operands, data);
  if (!isWithinLimit(node)) {
    throw new Problem("this position could pass ±2^46, the limit, where x, y and z reach ±2^31");
  }
  return node;
}

export function toPosition(term: Term): Node {
  if (typeof term !== "number") return term.span ? term : makeNode(L.OP_WIDEN, [term]);
  if (Math.abs(term) >= MAX_POSITION)
    throw new Problem(`the constant ${term} is too large for a position, which lies within ±2^46`);
  return wide(WIDE_CONSTANT, [], BigInt(survivor(term, ONE * term, "1/65536")));
}

/** An operation on values. Of constants alone it is a constant again. */
export function onValues(code: number, terms: Term[]): Term {
  const node = operation(code, terms.map(toValue));
  return terms.every((term) => typeof term === "number") ? node.min / ONE : node;
}

/** The one operation if a term is a position, and otherwise the other. */
function onEither(wideCode: number, code: number, terms: Term[]): Term {
  return terms.some(isPosition) ? wide(wideCode, terms.map(toPosition)) : onValues(code, terms);
}

function folded(number: number): number {
  if (!Number.isFinite(number)) throw new Problem("this constant is too large");
  return number;
}

/** `factorQ48` is `factor` times 2^48. */
function scale(position: Term, factor: number, factorQ48: number): Node {
  if (Math.abs(factor) >= MAX_SCALE)
    throw new Problem(`a position can be scaled by less than ${MAX_SCALE}; got ${factor}`);
  const multiplier = makeNode(WIDE_CONSTANT, [], BigInt(survivor(factor, factorQ48, "2^-48")));
  return wide(L.OP_WIDE_SCALE, [position as Node, multiplier]);
}

export function add(a: Term, b: Term): Term {
  return typeof a === "number" && typeof b === "number"
    ? folded(a + b)
    : onEither(L.OP_WIDE_ADD, L.OP_ADD, [a, b]);
}

export function sub(a: Term, b: Term): Term {
  return typeof a === "number" && typeof b === "number"
    ? folded(a - b)
    : onEither(L.OP_WIDE_SUB, L.OP_SUB, [a, b]);
}

export function mul(a: Term, b: Term): Term {
  if (typeof a === "number" && typeof b === "number") return folded(a * b);
  if (typeof a === "number" && isPosition(b)) return scale(b, a, a * Q48);
  return typeof b === "number" && isPosition(a) ? scale(a, b, b * Q48) : onValues(L.OP_MUL, [a, b]);
}

export function div(a: Term, b: Term): Term {
  if (b === 0) throw new Problem("this divides by 0");
  if (typeof a === "number" && typeof b === "number") return folded(a / b);
  return typeof b === "number" && isPosition(a) ? scale(a, 1 / b, Q48 / b) : onValues(L.OP_DIV, [a, b]);
}

export function mod(a: Term, b: Term): Term {
  const isPeriod = typeof b === "number" && Number.isInteger(b) && b >= 1 && b <= INT32_MAX;
  return isPosition(a) && isPeriod ? wide(L.OP_WIDE_MOD, [a as Node], b) : onValues(L.OP_MOD, [a, b]);
}

export const min = (a: Term, b: Term): Term => onEither(WIDE_MIN, L.OP_MIN, [a, b]);
export const max = (a: Term, b: Term): Term => onEither(WIDE_MAX, L.OP_MAX, [a, b]);
export const abs = (a: Term): Term => onEither(WIDE_ABS, L.OP_ABS, [a]);
export const floor = (a: Term): Term => onEither(L.OP_WIDE_FLOOR, L.OP_FLOOR, [a]);

export function clamp(value: Term, low: Term, high: Term): Term {
  const terms = [value, low, high];
  return terms.some(isPosition) ? min(max(toPosition(low), value), high) : onValues(L.OP_CLAMP, terms);
}

/** Whether a term compares with a saturated position as it would with the whole of it. */
function isInside(term: Term): boolean {
  return typeof term === "number"
    ? Math.abs(term) < 0x7fff
    : !term.span && term.min > INT32_MIN && term.max < INT32_MAX;
}

/** Positions compare exactly, by the sign of their difference. */
export function compare(code: number, a: Term, b: Term): Term {
  if (![a, b].some(isPosition) || [a, b].some(isInside)) return onValues(code, [a, b]);
  return onValues(code, [makeNode(L.OP_WIDE_SUB, [a, b].map(toPosition)), 0]);
}

export function choose(condition: Term, a: Term, b: Term): Term {
  if (![a, b].some(isPosition)) return onValues(L.OP_SELECT, [condition, a, b]);
  return wide(L.OP_WIDE_SELECT, [toValue(condition), toPosition(a), toPosition(b)]);
}

/** Angles wrap, so a position's low word is its angle however far out it lies. */
export function onAngle(code: number, turns: Term): Term {
  return onValues(code, [isPosition(turns) ? makeNode(PART, [turns as Node], 0) : turns]);
}
