// From a formula's terms to a program. Nothing here changes a bit.
import * as L from "../../../fixed/q16/layout.generated.js";
import { WIDE_ABS, WIDE_CONSTANT, WIDE_MAX, WIDE_MIN } from "../graph/codes.js";
import { type Node, reachedFrom } from "../graph/node.js";
import { Graph, type Rewrite, rebuild, unwrap, valuesFromSlopes } from "../graph/optimise.js";
import { allocate, inOrder, type Program } from "../graph/program.js";
import { isConstant } from "../graph/values.js";
import { comparison } from "./compare.js";
import { schedule } from "./schedule.js";

/** How many levels of min and max a comparison is taken into. */
const MAX_SPLIT_DEPTH = 6;

/**
 * Writes min, max and abs of positions as choices. As values they need none of that, because saturating keeps
 * order, so each is also noted in the form that NARROW then takes.
 */
function lowerPositions(): Rewrite {
  const narrowed = new Map<Node, Node>();
  return (graph, node, operands) => {
    const { code } = node;
    const [a, b, c] = operands;
    const narrow = (position: Node): Node => narrowed.get(position) ?? graph.make(L.OP_NARROW, [position]);
    const noted = (position: Node, value: () => Node): Node => {
      if (!graph.isPlain && !narrowed.has(position)) narrowed.set(position, value());
      return position;
    };
    const lesser = (p: Node, q: Node, ifLess: Node, otherwise: Node): Node => {
      const isLess = graph.make(L.OP_LESS, [narrow(graph.make(L.OP_WIDE_SUB, [p, q])), graph.constant(0)]);
      return graph.make(L.OP_WIDE_SELECT, [isLess, ifLess, otherwise]);
    };
    switch (code) {
      case L.OP_NARROW:
        return narrow(a);
      case L.OP_WIDEN:
        return noted(graph.make(code, operands), () => a);
      case L.OP_WIDE_SELECT:
        return noted(graph.make(code, operands), () => graph.make(L.OP_SELECT, [a, narrow(b), narrow(c)]));
      case WIDE_MIN:
        return noted(lesser(a, b, a, b), () => graph.make(L.OP_MIN, [narrow(a), narrow(b)]));
      case WIDE_MAX:
        return noted(lesser(a, b, b, a), () => graph.make(L.OP_MAX, [narrow(a), narrow(b)]));
      case WIDE_ABS: {
        const opposite = graph.make(L.OP_WIDE_SUB, [graph.make(WIDE_CONSTANT, [], 0n), a]);
        return noted(lesser(a, opposite, opposite, a), () => graph.make(L.OP_ABS, [narrow(a)]));
      }
      default:
        return unwrap(graph, node, operands);
    }
  };
}

function isComparison({ code }: Node): boolean {
  return code >= L.OP_LESS && code <= L.OP_UNEQUAL;
}

/**
 * Turns min(a, b) > 0 into a > 0 && b > 0, where ranges can decide each side alone. It also drops the test of a
 * truth for being 0, which && and || begin with.
 */
function splitComparisons(roots: readonly Node[]): Rewrite {
  const uses = new Map<Node, number>();
  for (const node of [...roots, ...reachedFrom(roots).flatMap(({ operands }) => operands)]) {
    uses.set(node, (uses.get(node) ?? 0) + 1);
  }
  const truths = new Set<Node>();
  const isChoice = ({ code }: Node): boolean => code === L.OP_MIN || code === L.OP_MAX;

  return (graph, node, operands) => {
    const { code } = node;
    if (isComparison(node) || (isChoice(node) && node.operands.every((each) => truths.has(each))))
      truths.add(node);
    const side = operands.findIndex((operand) => !isConstant(operand));
    const other = operands[1 - side];
    if (!isComparison(node) || side < 0 || !isConstant(other)) return undefined;
    if (code === L.OP_UNEQUAL && other.min === 0 && truths.has(node.operands[side])) return operands[side];
    if (code > L.OP_AT_MOST) return undefined;
    const split = (written: Node, copy: Node, depth: number): Node => {
      if (
        !isChoice(written) ||
        copy.code !== written.code ||
        !copy.hasNoise ||
        uses.get(written) !== 1 ||
        depth === 0
      ) {
        return side === 0 ? comparison(graph, code, copy, other) : comparison(graph, code, other, copy);
      }
      const needsBoth = (copy.code === L.OP_MIN) === (side === 1);
      const sides = copy.operands.map((operand, i) => split(written.operands[i], operand, depth - 1));
      return graph.make(needsBoth ? L.OP_MIN : L.OP_MAX, sides);
    };
    return split(node.operands[side], operands[side], MAX_SPLIT_DEPTH);
  };
}

/** With `isPlain`, every operation is kept as it was written, which tests compare the other form with. */
export function formulaProgram(
  outputs: readonly Node[],
  dimensions: number,
  isPlain: boolean = false,
): Program {
  const lowered = rebuild(new Graph(isPlain), outputs, lowerPositions());
  if (isPlain) return allocate(inOrder(lowered));
  const graph = new Graph();
  const [fromSlopes, split] = [valuesFromSlopes(lowered), splitComparisons(lowered)];
  const optimised = rebuild(graph, lowered, (...step) => fromSlopes(...step) ?? split(...step));
  return allocate(schedule(graph, optimised, dimensions));
}
