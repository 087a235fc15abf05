// Comparisons with a constant, made of what lies under any step that only shifts or scales.
import * as L from "../../../fixed/q16/layout.generated.js";
import type { Node } from "../graph/node.js";
import type { Graph } from "../graph/optimise.js";
import { evaluate } from "../graph/range.js";
import { isConstant } from "../graph/values.js";

/** These only rise, or only fall, with one operand while the other is a constant. DIV does with its first. */
const MONOTONIC = [L.OP_ADD, L.OP_SUB, L.OP_MUL, L.OP_RESCALE, L.OP_LESS, L.OP_AT_MOST];
const MAX_STEPS = 8;

/** A node's one operand that is no constant, if the node is monotonic in it. */
function variedOperand({ code, operands }: Node): Node | undefined {
  const [a, b] = operands;
  if (!MONOTONIC.includes(code) && code !== L.OP_DIV) return undefined;
  return isConstant(b) ? a : isConstant(a) && code !== L.OP_DIV ? b : undefined;
}

/** LESS or AT_MOST. `4 * (v - 0.08) > 0` becomes one test of v, against the value at which the answer turns. */
export function comparison(graph: Graph, code: number, a: Node, b: Node): Node {
  const written = graph.make(code, [a, b]);
  const steps: Node[] = [];
  let inner = written;
  for (let next = variedOperand(inner); next && steps.length < MAX_STEPS; next = variedOperand(inner)) {
    steps.push(inner);
    inner = next;
  }
  if (steps.length < 2) return written;
  const resultAt = (value: number): number =>
    steps.reduceRight(
      (input, step) =>
        evaluate(step, ...(step.operands.map((each) => (isConstant(each) ? each.min : input)) as [number])),
      value,
    );
  let [low, high] = [inner.min, inner.max];
  const first = resultAt(low);
  if (first === resultAt(high)) return graph.constant(first);
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (resultAt(middle) === first) low = middle;
    else high = middle;
  }
  return graph.make(L.OP_LESS, first === 0 ? [graph.constant(low), inner] : [inner, graph.constant(high)]);
}
