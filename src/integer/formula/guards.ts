// When noise can be passed over for a whole tile. Each guard becomes a SKIP.

import { ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import type { Node } from "../graph/node.js";
import { isConstant } from "../graph/values.js";
import type { Bounds } from "./bounds.js";
import { comparison } from "./compare.js";

/** Where `condition` holds all over a tile, `value` can stand for a node, and no output changes. */
export interface Guard {
  condition: Node;
  value: Node;
}

/** The guards under which a node's own value is known before anything is computed for it. */
export function ownGuards(bounds: Bounds, node: Node): Guard[] {
  const { graph } = bounds;
  const { code, operands } = node;
  if (code === L.OP_SELECT) {
    const [condition, ifTrue, ifFalse] = operands;
    const zero = graph.constant(0);
    const guards = [
      { condition: comparison(graph, L.OP_LESS, zero, bounds.of(condition, -1)), value: ifTrue },
    ];
    if (condition.min >= 0)
      guards.push({
        condition: comparison(graph, L.OP_AT_MOST, bounds.of(condition, 1), zero),
        value: ifFalse,
      });
    return guards.filter(({ value }) => bounds.isCheap(value));
  }
  if (code !== L.OP_LESS && code !== L.OP_AT_MOST && code !== L.OP_CLAMP && code !== L.OP_SMOOTHSTEP)
    return [];
  const value = bounds.of(node, -1);
  return [{ condition: comparison(graph, L.OP_AT_MOST, bounds.of(node, 1), value), value }];
}

/** Whether a factor is 0 over whole stretches, as a mask is, rather than only crossing 0. */
function restsAtZero({ min, max }: Node): boolean {
  return min === 0 || max === 0;
}

/** A node's operands, those first that may decide whether the others matter. */
export function orderedOperands(
  bounds: Bounds,
  { code, operands }: Node,
  costOf: (operand: Node) => number,
): Node[] {
  const [a, b, c] = operands;
  if (code === L.OP_LERP) return [c, a, b];
  if (code === L.OP_MUL)
    return restsAtZero(b) && !(restsAtZero(a) && costOf(a) < costOf(b)) ? [b, a] : [a, b];
  if ((code !== L.OP_MIN && code !== L.OP_MAX) || costOf(a) + costOf(b) === 0) return [...operands];
  // One whose bounds vary from tile to tile is likelier to be skipped itself.
  const [aIsFixed, bIsFixed] = [a, b].map(
    (operand) => isConstant(bounds.of(operand, -1)) && isConstant(bounds.of(operand, 1)),
  );
  return (aIsFixed === bIsFixed ? costOf(b) < costOf(a) : aIsFixed) ? [b, a] : [a, b];
}

/** The guard under which one operand of a node, which nothing else reads, does not matter to it. */
export function operandGuard(bounds: Bounds, { code, operands }: Node, operand: Node): Guard | undefined {
  const { graph } = bounds;
  const number = operands.indexOf(operand);
  const other = operands[1 - number];
  const where = (test: number, node: Node, level: number): Guard | undefined =>
    bounds.isComputed(node) && node.min <= level && node.max >= level
      ? { condition: graph.make(test, [node, graph.constant(level)]), value: graph.constant(operand.min) }
      : undefined;
  switch (code) {
    case L.OP_SELECT:
      return number === 0 ? undefined : where(number === 1 ? L.OP_EQUAL : L.OP_UNEQUAL, operands[0], 0);
    case L.OP_LERP:
      return number === 2 ? undefined : where(L.OP_EQUAL, operands[2], number === 0 ? ONE : 0);
    case L.OP_MUL:
      return restsAtZero(other) ? where(L.OP_EQUAL, other, 0) : undefined;
    case L.OP_MIN:
      return {
        condition: comparison(graph, L.OP_AT_MOST, bounds.of(other, 1), bounds.of(operand, -1)),
        value: graph.constant(operand.max),
      };
    case L.OP_MAX:
      return {
        condition: comparison(graph, L.OP_AT_MOST, bounds.of(operand, 1), bounds.of(other, -1)),
        value: graph.constant(operand.min),
      };
    default:
      return undefined;
  }
}
