// SPEC.md, "Functions": each operator and function of a formula, as terms.
import * as L from "../../../fixed/q16/layout.generated.js";
import type { Term } from "../graph/values.js";
import { curve, spline } from "./curves.js";
import {
  abs,
  add,
  choose,
  clamp,
  compare,
  div,
  floor,
  max,
  min,
  mod,
  mul,
  onAngle,
  onValues,
  sub,
} from "./terms.js";

type Definition = (...terms: Term[]) => Term;

const direct =
  (code: number): Definition =>
  (...terms) =>
    onValues(code, terms);
const truth = (term: Term): Term => onValues(L.OP_UNEQUAL, [term, 0]);

/** How far a parabola takes the lesser or the greater of two values, where they are within `width`. */
function rounding(a: Term, b: Term, width: Term): Term {
  const gap = onValues(L.OP_ABS, [onValues(L.OP_SUB, [a, b])]);
  const overlap = onValues(L.OP_MAX, [onValues(L.OP_SUB, [width, gap]), 0]);
  const share = onValues(L.OP_DIV, [overlap, width]);
  return onValues(L.OP_MUL, [onValues(L.OP_MUL, [overlap, share]), 0.25]);
}

function terrace(value: Term, step: Term, ramp: Term = 0.5): Term {
  const steps = div(value, step);
  const half = mul(ramp, 0.5);
  const rise = onValues(L.OP_SMOOTHSTEP, [sub(0.5, half), add(0.5, half), mod(steps, 1)]);
  return mul(add(floor(steps), rise), step);
}

/** By symbol, or by name in lower case. `random` and the slopes need more than their operands, and are not here. */
export const definitions = (): Record<string, Definition> => ({
  "+": add,
  "-": (a, b) => (b === undefined ? sub(0, a) : sub(a, b)),
  "*": mul,
  "/": div,
  "%": mod,
  "<": (a, b) => compare(L.OP_LESS, a, b),
  "<=": (a, b) => compare(L.OP_AT_MOST, a, b),
  ">": (a, b) => compare(L.OP_LESS, b, a),
  ">=": (a, b) => compare(L.OP_AT_MOST, b, a),
  "==": (a, b) => compare(L.OP_EQUAL, a, b),
  "!=": (a, b) => compare(L.OP_UNEQUAL, a, b),
  "!": (a) => onValues(L.OP_EQUAL, [a, 0]),
  "&&": (a, b) => min(truth(a), truth(b)),
  "||": (a, b) => max(truth(a), truth(b)),
  "?": choose,
  add,
  sub,
  mul,
  div,
  mod,
  abs,
  floor,
  clamp,
  curve,
  spline,
  terrace,
  min: (...terms) => terms.reduce((a, b) => min(a, b)),
  max: (...terms) => terms.reduce((a, b) => max(a, b)),
  sin: (turns) => onAngle(L.OP_SIN, turns),
  cos: (turns) => onAngle(L.OP_COS, turns),
  smoothmin: (a, b, width) => sub(onValues(L.OP_MIN, [a, b]), rounding(a, b, width)),
  smoothmax: (a, b, width) => add(onValues(L.OP_MAX, [a, b]), rounding(a, b, width)),
  lerp: direct(L.OP_LERP),
  muldiv: direct(L.OP_MUL_DIV),
  smoothstep: direct(L.OP_SMOOTHSTEP),
  sqrt: direct(L.OP_SQRT),
  hypot: direct(L.OP_HYPOT),
  atan2: direct(L.OP_ATAN2),
  asin: direct(L.OP_ASIN),
  acos: direct(L.OP_ACOS),
  exp2: direct(L.OP_EXP2),
  log2: direct(L.OP_LOG2),
  pow: direct(L.OP_POW),
});
