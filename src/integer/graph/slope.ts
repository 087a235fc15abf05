// SPEC.md, "Slopes of terms": the chain rule. A slope is asked for with a constant factor k, which is handed
// down to the kernels, so that it is applied before anything is rounded.
import { ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import { INT32_MAX, INT32_MIN } from "../../regions/region.js";
import { frequencyOf, Q32, Q48 } from "../compile/octaves.js";
import type { Field } from "../compile/records.js";
import { CONSTANT, PART, SLOPED, VARIABLE } from "./codes.js";
import { axisNumber, gradientAt } from "./gains.js";
import { type Gains, makeNode, type Node } from "./node.js";
import { isConstant, operation, rounded, type Segment, type Term, throughSegments, times } from "./values.js";

/** Yields each operand and factor whose slope it needs. That way, a graph's depth takes no stack. */
export type Steps = Generator<[Node, number], Term, Term>;
export type Rule = (node: Node, k: number) => Steps;

/** Half the distance, in Q16 cells, over which a gradient is differenced. Offsets leave room for it. */
const NUDGE = 0x800;

export function plus(a: Term, b: Term): Term {
  if (typeof a === "number" && typeof b === "number") return a + b;
  return a === 0 ? b : b === 0 ? a : operation(L.OP_ADD, [a, b]);
}

export function over(slope: Term, divisor: Node): Term {
  return slope === 0 ? 0 : operation(L.OP_DIV, [slope, divisor]);
}

export function either(condition: Node, a: Term, b: Term): Term {
  return typeof a === "number" && a === b ? a : operation(L.OP_SELECT, [condition, a, b]);
}

function scaledBy(partial: Node, slope: Term, bits: number): Term {
  return slope === 0 ? 0 : times(partial, slope, bits);
}

function sizeOf({ min, max, span }: Node): number {
  return span ? 1 : Math.max(-min, max) / ONE;
}

/** `partial` times a slope. The partial's size joins the factor, as far as the operand's size leaves room. */
function* scaled(partial: Node, size: number, k: number, slopeAt: (k: number) => Steps): Steps {
  let shift = 0;
  while (2 << shift <= sizeOf(partial) && (2 << shift) * size <= 512) shift++;
  return scaledBy(partial, yield* slopeAt(k * (1 << shift)), 16 + shift);
}

/** `partial` times the slope of `operand`. */
export function* chain(partial: Node, operand: Node, k: number): Steps {
  if (isConstant(partial)) return yield [operand, k * (partial.min / ONE)];
  return yield* scaled(partial, Math.max(sizeOf(operand), 1), k, function* (factor) {
    return yield [operand, factor];
  });
}

function isCapped({ octaves }: Field): boolean {
  return octaves.some(({ axes }) =>
    axes.some(({ reach, period }) => reach === INT32_MAX || (period > 0 && reach === period * ONE)),
  );
}

/** The slope of a field before its curve. */
function* throughPlace(field: Field, place: readonly Node[], k: number): Steps {
  const { sums, units } = gradientAt(field, place);
  const perWarp = gradientAt(field, place, true);
  let slope: Term = 0;
  for (const [along, position] of place.entries()) {
    const moved: Term = yield [position, k * units[along]];
    const warp = field.warp[along];
    const warped: Term = warp ? yield [makeNode(L.OP_FIELD, place, warp), k * perWarp.units[along]] : 0;
    // Unless a reach is capped, a warp moves every octave alike, and one gradient serves for both.
    slope = isCapped(field)
      ? plus(plus(slope, scaledBy(sums[along], moved, 27)), scaledBy(perWarp.sums[along], warped, 27))
      : plus(slope, scaledBy(sums[along], plus(moved, warped), 27));
  }
  return slope;
}

const nudged = /* @__PURE__ */ new WeakMap<Field, Field[]>();

/** A lone octave, moved along one of its four axes. */
function nudge(field: Field, number: number, by: number): Field {
  const [octave] = field.octaves;
  const axes = octave.axes.map((axis, i) => (i === number ? { ...axis, offset: axis.offset + by } : axis));
  const fields = nudged.get(field) ?? [];
  nudged.set(field, fields);
  fields[2 * number + Number(by > 0)] ??= { ...field, octaves: [{ ...octave, axes }] };
  return fields[2 * number + Number(by > 0)];
}

/** Twice the smaller of two half differences. A cellular gradient jumps at a border, which the other one spans. */
function besideCreases(after: Node, at: Node, before: Node): Node {
  const halves = [operation(L.OP_SUB, [after, at]), operation(L.OP_SUB, [at, before])];
  const isFirst = operation(
    L.OP_AT_MOST,
    halves.map((half) => operation(L.OP_ABS, [half])),
  );
  return operation(L.OP_MUL, [operation(L.OP_SELECT, [isFirst, ...halves]), 2]);
}

/** Only the eroded fractal reads a gradient that has a slope: a lone octave's, which is differenced. */
function* gradientSlope(sum: Node, k: number): Steps {
  const [{ operands: place, data }] = sum.operands;
  const component = (sum.data as number) - L.SLOPE_GRADIENT;
  const { field } = data as Gains;
  let slope: Term = 0;
  for (const [along, position] of place.entries()) {
    const number = axisNumber(field, place.length, along);
    const axis = field.octaves[0].axes[number];
    // Over 1/16 of a cell, and from Q27 to Q16.
    const perCell = k * 0x8000;
    let moved: Term = yield [position, perCell * (frequencyOf(axis) / Q48)];
    if (field.warp.length > 0) {
      moved = plus(
        moved,
        yield [makeNode(L.OP_FIELD, place, field.warp[along]), perCell * (axis.reach / ONE)],
      );
    }
    const [after, before] = [NUDGE, -NUDGE].map(
      (by) => gradientAt(nudge(field, number, by), place).sums[component],
    );
    const change =
      field.type === L.TYPE_CELLULAR
        ? besideCreases(after, sum, before)
        : operation(L.OP_SUB, [after, before]);
    slope = plus(slope, scaledBy(change, moved, 27));
  }
  return slope;
}

function* curveSlope({ operands: [input], data }: Node, k: number): Steps {
  const knots: [input: number, slope: number][] = [[INT32_MIN, 0]];
  for (let words = data as Int32Array, at = L.KNOTS_FIRST; at < words.length; at += L.KNOT_WORDS) {
    knots.push([words[at + L.KNOT_INPUT], words[at + L.KNOT_HIGH] + (words[at + L.KNOT_LOW] >>> 0) / Q32]);
  }
  const unit = Math.min(Math.max(...knots.map(([, slope]) => Math.abs(slope))), 1);
  if (unit === 0) return 0;
  const steps = knots.map(([from, slope]): Segment => {
    const { min: level } = rounded(slope / unit);
    return [from, level, from, level];
  });
  return yield* chain(throughSegments(input, steps), input, k * unit);
}

/** The rules that noises and stacks need. Formulas add the rest. */
export const noiseRules = (): Record<number, Rule> => ({
  *[L.OP_FIELD]({ operands: place, data }, k) {
    const field = data as Field;
    const uncurved = (factor: number): Steps => throughPlace(field, place, factor);
    return yield* field.curve.length === 0
      ? uncurved(k)
      : scaled(gradientAt(field, place).curve, 1, k, uncurved);
  },
  *[PART](node, k) {
    const [whole] = node.operands;
    return whole.span ? yield [whole, k] : yield* gradientSlope(node, k);
  },
  [L.OP_CURVE]: curveSlope,
  *[L.OP_RESCALE]({ operands: [a, factor], data: shift }, k) {
    let scale = factor.min;
    for (let i = 0; i < (shift as number); i++) scale /= 2;
    return yield [a, k * scale];
  },
  *[L.OP_ADD]({ operands: [a, b] }, k) {
    return plus(yield [a, k], yield [b, k]);
  },
  *[L.OP_SUB]({ operands: [a, b] }, k) {
    return plus(yield [a, k], yield [b, -k]);
  },
  *[L.OP_MUL]({ operands: [a, b] }, k) {
    return plus(yield* chain(b, a, k), yield* chain(a, b, k));
  },
  *[L.OP_DIV](quotient, k) {
    const [a, b] = quotient.operands;
    if (isConstant(b)) return b.min === 0 ? 0 : yield [a, k / (b.min / ONE)];
    return over(plus(yield [a, k], yield* chain(quotient, b, -k)), b);
  },
  *[L.OP_MIN]({ operands: [a, b] }, k) {
    return either(operation(L.OP_AT_MOST, [a, b]), yield [a, k], yield [b, k]);
  },
  *[L.OP_MAX]({ operands: [a, b] }, k) {
    return either(operation(L.OP_AT_MOST, [a, b]), yield [b, k], yield [a, k]);
  },
  *[L.OP_CLAMP]({ operands: [value, low, high] }, k) {
    return yield [operation(L.OP_MIN, [operation(L.OP_MAX, [low, value]), high]), k];
  },
  *[L.OP_LERP]({ operands: [a, b, t] }, k) {
    const [from, to] = [yield [a, k], yield [b, k]];
    const between = typeof from === "number" && from === to ? from : operation(L.OP_LERP, [from, to, t]);
    return plus(between, yield* chain(operation(L.OP_SUB, [b, a]), t, k));
  },
});

/** Makes a place into what slopes are taken against. */
export function asVariables(place: readonly Node[]): Node[] {
  return place.map((position, along) => makeNode(VARIABLE, [position], along));
}

/**
 * The change in `root` over `per` units along one axis of its variables. A node with no rule has the slope 0.
 * `visit` sees each node as its rule is applied.
 */
export function slopeOf(
  root: Node,
  along: number,
  per: number,
  rules: Record<number, Rule>,
  visit?: (node: Node) => void,
): Node {
  const known = new Map<string, Term>();
  const open: [key: string, steps: Steps][] = [];
  let wanted: [Node, number] | undefined = [root, per];
  let slope: Term = 0;
  for (;;) {
    if (wanted) {
      const [node, k]: [Node, number] = wanted;
      const key = `${node.id} ${k}`;
      const isVariable = node.code === VARIABLE && node.data === along;
      slope = known.get(key) ?? (isVariable ? k : 0);
      if (k !== 0 && node.code !== CONSTANT && !known.has(key)) {
        visit?.(node);
        if (rules[node.code]) open.push([key, rules[node.code](node, k)]);
      }
    }
    if (open.length === 0) {
      const value = rounded(slope);
      return isConstant(value) ? value : makeNode(SLOPED, [value]);
    }
    const [key, steps] = open[open.length - 1];
    const step: IteratorResult<[Node, number], Term> = steps.next(slope);
    wanted = step.done ? undefined : step.value;
    if (!step.done) continue;
    slope = step.value;
    known.set(key, slope);
    open.pop();
  }
}
