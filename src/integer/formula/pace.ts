// SPEC.md, "Level of detail": how far a position moves when the sample moves by one unit.
import * as L from "../../../fixed/q16/layout.generated.js";
import { Q48 } from "../compile/octaves.js";
import type { Node } from "../graph/node.js";

const paces = /* @__PURE__ */ new WeakMap<Node, number>();

function paceOf(position: Node): number {
  const unknown = new Set([position]);
  for (const { operands } of unknown) {
    for (const operand of operands) if (operand.span && !paces.has(operand)) unknown.add(operand);
  }
  for (const node of [...unknown].sort((a, b) => a.id - b.id)) {
    const { code, operands } = node;
    const fastest = Math.max(0, ...operands.map((operand) => paces.get(operand) ?? 0));
    const factor = code === L.OP_WIDE_SCALE ? Math.abs(Number(operands[1].data) / Q48) : 1;
    paces.set(node, code === L.OP_POSITION ? 1 : fastest * factor);
  }
  return paces.get(position) as number;
}

/** The pace of the slowest position that has one, so that no detail is lost that some axis could show. */
export function paceAt(place: readonly Node[]): number {
  const moving = place.map(paceOf).filter((pace) => pace > 0);
  return moving.length === 0 ? 0 : Math.min(...moving);
}
