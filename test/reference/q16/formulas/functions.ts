// Which operations each operator and function stands for.
import { toFloat } from "../arithmetic.js";
import { nearest, present } from "../operators.js";
import { curve, spline } from "./curves.js";
import type { Code } from "./operations.js";
import {
  asPosition,
  asValue,
  fixed,
  isConstant,
  isPosition,
  type Node,
  node,
  op,
  refuse,
  type Term,
} from "./terms.js";

type Builder = (...terms: Term[]) => Term;

/** What constants alone give is a constant again. */
const settled = (terms: Term[], result: Node): Term =>
  terms.every(isConstant) ? toFloat(present(result.fixed)) : result;

const onValues =
  (build: (...terms: Term[]) => Node): Builder =>
  (...terms) =>
    settled(terms, build(...terms));
const plain = (code: Code) => onValues((...terms) => op(code, ...terms));

/** `wide` if any operand is a position. */
const exact =
  (code: Code, wide = `WIDE_${code}` as Code): Builder =>
  (...terms) =>
    terms.some(isPosition) ? node(wide, ...terms.map(asPosition)) : plain(code)(...terms);

const comparison = (code: Code) => exact(code, code);

/** `inDoubles` if both operands are constants. */
const folding =
  (inDoubles: (a: number, b: number) => number, otherwise: Builder): Builder =>
  (a, b) => {
    if (!isConstant(a) || !isConstant(b)) return otherwise(a, b);
    return Number.isFinite(inDoubles(a, b)) ? inDoubles(a, b) : refuse("a constant is not finite");
  };

function scale(position: Term, q48: number): Node {
  if (!(Math.abs(q48) < 2 ** 63) || (nearest(q48) === 0n && q48 !== 0)) refuse("a scale is out of range");
  return node("WIDE_SCALE", position as Node, fixed(nearest(q48)));
}

const add = folding((a, b) => a + b, exact("ADD"));
const sub = folding((a, b) => a - b, exact("SUB"));

const mul = folding(
  (a, b) => a * b,
  (a, b) => {
    if (isPosition(a) && isConstant(b)) return scale(a, b * 2 ** 48);
    return isConstant(a) && isPosition(b) ? scale(b, a * 2 ** 48) : op("MUL", a, b);
  },
);

const div = folding(
  (a, b) => a / b,
  (a, b) => {
    if (b === 0) refuse("a division by 0");
    return isPosition(a) && isConstant(b) ? scale(a, 2 ** 48 / b) : op("DIV", a, b);
  },
);

function mod(a: Term, b: Term): Term {
  const isPeriod = isConstant(b) && Number.isInteger(b) && b >= 1 && b < 2 ** 31;
  return isPosition(a) && isPeriod ? node("WIDE_MOD", a as Node, fixed(BigInt(b))) : plain("MOD")(a, b);
}

const fromTheLeft =
  (pair: Builder): Builder =>
  (...terms) =>
    terms.reduce((a, b) => pair(a, b));
const [least, most, floor, smoothstep] = [exact("MIN"), exact("MAX"), exact("FLOOR"), plain("SMOOTHSTEP")];

function clamp(v: Term, low: Term, high: Term): Term {
  if (![v, low, high].some(isPosition)) return plain("CLAMP")(v, low, high);
  return op("WIDE_MIN", op("WIDE_MAX", low, v), high);
}

function choose(c: Term, a: Term, b: Term): Term {
  if (!isPosition(a) && !isPosition(b)) return plain("SELECT")(c, a, b);
  return node("WIDE_SELECT", asValue(c), asPosition(a), asPosition(b));
}

const turning =
  (code: Code): Builder =>
  (a) =>
    plain(code)(isPosition(a) ? node("LOW_WORD", a as Node) : a);
const logical = (code: Code) => onValues((a, b) => op(code, op("UNEQUAL", a, 0), op("UNEQUAL", b, 0)));

const smooth = (code: Code, away: Code) =>
  onValues((a, b, w) => {
    const h = op("MAX", op("SUB", w, op("ABS", op("SUB", a, b))), 0);
    return op(away, op(code, a, b), op("MUL", op("MUL", h, op("DIV", h, w)), 0.25));
  });

function terrace(v: Term, step: Term, ramp: Term = 0.5): Term {
  const s = div(v, step);
  return mul(add(floor(s), smoothstep(sub(0.5, mul(ramp, 0.5)), add(0.5, mul(ramp, 0.5)), mod(s, 1))), step);
}

export const FUNCTIONS: Record<string, Builder> = {
  "+": add,
  "-": (a, b) => (b === undefined ? sub(0, a) : sub(a, b)),
  "*": mul,
  "/": div,
  "%": mod,
  "<": comparison("LESS"),
  "<=": comparison("AT_MOST"),
  ">": (a, b) => comparison("LESS")(b, a),
  ">=": (a, b) => comparison("AT_MOST")(b, a),
  "==": comparison("EQUAL"),
  "!=": comparison("UNEQUAL"),
  "!": onValues((a) => op("EQUAL", a, 0)),
  "&&": logical("MIN"),
  "||": logical("MAX"),
  "?": choose,
  add,
  sub,
  mul,
  div,
  mod,
  min: fromTheLeft(least),
  max: fromTheLeft(most),
  abs: exact("ABS"),
  floor,
  clamp,
  sin: turning("SIN"),
  cos: turning("COS"),
  lerp: plain("LERP"),
  muldiv: plain("MUL_DIV"),
  smoothstep,
  sqrt: plain("SQRT"),
  hypot: plain("HYPOT"),
  atan2: plain("ATAN2"),
  asin: plain("ASIN"),
  acos: plain("ACOS"),
  exp2: plain("EXP2"),
  log2: plain("LOG2"),
  pow: plain("POW"),
  smoothmin: smooth("MIN", "SUB"),
  smoothmax: smooth("MAX", "ADD"),
  terrace,
  curve: (v, ...list) => curve(asValue(v), ...pointsOf(list)),
  spline: (v, ...list) => spline(asValue(v), ...pointsOf(list)),
};

function pointsOf(list: Term[]): [inputs: bigint[], outputs: Node[]] {
  const [inputs, outputs] = [0, 1].map((side) => list.filter((_, i) => i % 2 === side));
  if (!inputs.every(isConstant)) refuse("an input is not a constant");
  const quantised = inputs.map((input) => present(asValue(input).fixed));
  if (quantised.some((input, i) => i > 0 && input <= quantised[i - 1])) refuse("the inputs do not rise");
  return [quantised, outputs.map(asValue)];
}
