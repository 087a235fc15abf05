// Which node each node is computed for: the dominator tree of a graph, from its outputs. All that lies under a
// node in it can be skipped with that node.
import * as L from "../../../fixed/q16/layout.generated.js";
import type { Field } from "../compile/records.js";
import { type Gains, isNoise, type Node } from "../graph/node.js";

export interface Owner {
  /** The root has none. */
  node?: Node;
  /** In an order to compute them in. */
  owned: Owner[];
  /** How many operands and outputs the node is. */
  uses: number;
  /** The octaves of noise in the node and all that it owns. */
  cost: number;
  parent: Owner;
  /** An ancestor, at a distance that lets any ancestor be found in logarithmic time (Myers's skew-binary links). */
  jump: Owner;
  depth: number;
}

export function costOf(node: Node): number {
  if (!isNoise(node)) return 0;
  const { octaves } = node.code === L.OP_FIELD ? (node.data as Field) : (node.data as Gains).field;
  return octaves.length;
}

function commonOwner(first: Owner, second: Owner): Owner {
  let [a, b] = first.depth < second.depth ? [second, first] : [first, second];
  while (a.depth > b.depth) a = a.jump.depth >= b.depth ? a.jump : a.parent;
  while (a !== b) [a, b] = a.jump === b.jump ? [a.parent, b.parent] : [a.jump, b.jump];
  return a;
}

/** `nodes` are in an order to compute them in. The root owns each output, and each operand that `isApart`. */
export function ownersOf(
  nodes: readonly Node[],
  outputs: readonly Node[],
  isApart: (operand: Node, user: Node) => boolean,
): Owner {
  const root = { owned: [], uses: 0, cost: 0, depth: 0 } as unknown as Owner;
  root.parent = root.jump = root;
  const owners = new Map<Node, Owner>();
  const use = (node: Node, user: Owner): void => {
    const owner = owners.get(node) ?? {
      node,
      owned: [],
      uses: 0,
      cost: costOf(node),
      parent: user,
      jump: user,
      depth: 0,
    };
    owner.parent = commonOwner(owner.parent, user);
    owner.uses++;
    owners.set(node, owner);
  };
  for (const output of outputs) use(output, root);
  for (const node of [...nodes].reverse()) {
    const owner = owners.get(node) as Owner;
    const { parent } = owner;
    owner.depth = parent.depth + 1;
    const isEven = parent.depth - parent.jump.depth === parent.jump.depth - parent.jump.jump.depth;
    owner.jump = isEven ? parent.jump.jump : parent;
    for (const operand of node.operands) use(operand, isApart(operand, node) ? root : owner);
  }
  for (const node of nodes) {
    const owner = owners.get(node) as Owner;
    owner.parent.cost += owner.cost;
    owner.parent.owned.push(owner);
  }
  return root;
}
