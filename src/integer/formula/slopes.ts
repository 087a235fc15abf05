// SPEC.md, "Slopes of terms": the rules that only formulas need.
import * as L from "../../../fixed/q16/layout.generated.js";
import { Q48 } from "../compile/octaves.js";
import { BOUNDED, WIDE_ABS, WIDE_MAX, WIDE_MIN } from "../graph/codes.js";
import type { Node } from "../graph/node.js";
import { chain, either, noiseRules, over, plus, type Rule, type Steps } from "../graph/slope.js";
import { operation, type Term } from "../graph/values.js";
import { compare } from "./terms.js";

const TURN = 6.283185307179586;
// biome-ignore lint/suspicious/noApproximativeNumericConstant: these are the spec's digits, whatever the engine's
const LN2 = 0.6931471805599453;

const mul = (a: Term, b: Term): Node => operation(L.OP_MUL, [a, b]);
const div = (a: Term, b: Term): Node => operation(L.OP_DIV, [a, b]);
const sub = (a: Term, b: Term): Node => operation(L.OP_SUB, [a, b]);
const atMost = (a: Node, b: Term): Node => compare(L.OP_AT_MOST, a, b) as Node;

/** A slope over a divisor, or 0 where that is not above 0. */
function overPositive(slope: Term, divisor: Node): Term {
  return either(atMost(divisor, 0), 0, over(slope, divisor));
}

function* ofOperand({ operands: [a] }: Node, k: number): Steps {
  return yield [a, k];
}

function* ofAbs({ operands: [a] }: Node, k: number): Steps {
  return either(atMost(a, 0), yield [a, -k], yield [a, k]);
}

function* ofChoice({ operands: [condition, a, b] }: Node, k: number): Steps {
  return either(condition, yield [a, k], yield [b, k]);
}

function* ofArcsine({ operands: [a] }: Node, k: number): Steps {
  return overPositive(yield [a, k / TURN], operation(L.OP_SQRT, [sub(1, mul(a, a))]));
}

export function formulaRules(): Record<number, Rule> {
  const rules = noiseRules();
  return {
    ...rules,
    [BOUNDED]: ofOperand,
    [L.OP_WIDEN]: ofOperand,
    [L.OP_NARROW]: ofOperand,
    [L.OP_WIDE_MOD]: ofOperand,
    [L.OP_WIDE_ADD]: rules[L.OP_ADD],
    [L.OP_WIDE_SUB]: rules[L.OP_SUB],
    [L.OP_ABS]: ofAbs,
    [WIDE_ABS]: ofAbs,
    [L.OP_SELECT]: ofChoice,
    [L.OP_WIDE_SELECT]: ofChoice,
    [L.OP_ASIN]: ofArcsine,
    [L.OP_ACOS]: (node, k) => ofArcsine(node, -k),
    *[L.OP_WIDE_SCALE]({ operands: [a, factor] }, k) {
      return yield [a, k * (Number(factor.data) / Q48)];
    },
    *[WIDE_MIN]({ operands: [a, b] }, k) {
      return either(atMost(a, b), yield [a, k], yield [b, k]);
    },
    *[WIDE_MAX]({ operands: [a, b] }, k) {
      return either(atMost(a, b), yield [b, k], yield [a, k]);
    },
    *[L.OP_MOD]({ operands: [a, b] }, k) {
      return plus(yield [a, k], yield* chain(operation(L.OP_FLOOR, [div(a, b)]), b, -k));
    },
    *[L.OP_MUL_DIV]({ operands: [a, b, c] }, k) {
      return yield [mul(a, div(b, c)), k];
    },
    *[L.OP_SMOOTHSTEP]({ operands: [low, high, value] }, k) {
      const t = operation(L.OP_CLAMP, [div(sub(value, low), sub(high, low)), 0, 1]);
      return yield* chain(mul(mul(t, 6), sub(1, t)), t, k);
    },
    *[L.OP_SQRT](root, k) {
      return overPositive(yield [root.operands[0], k / 2], root);
    },
    *[L.OP_HYPOT](length, k) {
      let slope: Term = 0;
      for (const side of length.operands) slope = plus(slope, yield* chain(div(side, length), side, k));
      return slope;
    },
    *[L.OP_SIN]({ operands: [a] }, k) {
      return yield* chain(operation(L.OP_COS, [a]), a, k * TURN);
    },
    *[L.OP_COS]({ operands: [a] }, k) {
      return yield* chain(operation(L.OP_SIN, [a]), a, -k * TURN);
    },
    *[L.OP_ATAN2]({ operands: [y, x] }, k) {
      const length = operation(L.OP_HYPOT, [x, y]);
      const across = plus(
        yield* chain(div(x, length), y, k / TURN),
        yield* chain(div(y, length), x, -k / TURN),
      );
      return overPositive(across, length);
    },
    *[L.OP_EXP2](power, k) {
      return yield* chain(power, power.operands[0], k * LN2);
    },
    *[L.OP_LOG2]({ operands: [a] }, k) {
      return overPositive(yield [a, k / LN2], a);
    },
    *[L.OP_POW](power, k) {
      const [base, exponent] = power.operands;
      const byBase = yield* chain(mul(exponent, operation(L.OP_POW, [base, sub(exponent, 1)])), base, k);
      return plus(byBase, yield* chain(mul(power, operation(L.OP_LOG2, [base])), exponent, k * LN2));
    },
  };
}
