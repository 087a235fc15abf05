// Rebuilds a graph with its equal parts shared, its constants folded and its idle operations gone.
// Nothing here changes a bit.
import { ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import * as C from "./codes.js";
import { type Data, type Gains, isNoise, makeNode, type Node, reachedFrom } from "./node.js";
import { evaluate } from "./range.js";
import { isConstant } from "./values.js";

/** Replaces a node, given its operands' replacements, or leaves it to be copied. */
export type Rewrite = (graph: Graph, node: Node, operands: Node[]) => Node | undefined;

const is = (node: Node, value: number): boolean => isConstant(node) && node.min === value;

/** The operand that an operation merely passes on, if there is one. */
function passedOn(code: number, [a, b, c]: readonly Node[]): Node | false {
  switch (code) {
    case L.OP_ADD:
      return is(a, 0) ? b : is(b, 0) && a;
    case L.OP_SUB:
      return is(b, 0) && a;
    case L.OP_MUL:
      return is(a, ONE) ? b : is(b, ONE) && a;
    case L.OP_MIN:
      return a.max <= b.min ? a : b.max <= a.min && b;
    case L.OP_MAX:
      return a.max <= b.min ? b : b.max <= a.min && a;
    case L.OP_CLAMP:
      return b.max <= a.min && a.max <= c.min && a;
    case L.OP_LERP:
      return is(c, 0) ? a : is(c, ONE) && b;
    case L.OP_SELECT:
    case L.OP_WIDE_SELECT:
      return is(a, 0) ? c : (a.min > 0 || a.max < 0) && b;
    case L.OP_LEAST:
    case L.OP_MOST:
      return isConstant(a) && a;
    default:
      return false;
  }
}

/** Makes each distinct node once. */
export class Graph {
  readonly #nodes = new Map<string, Node>();
  readonly #records = new Map<object, number>();

  /** With `isPlain`, it only shares: every operation stays as it was written. */
  constructor(readonly isPlain: boolean = false) {}

  keyOf(code: number, operands: readonly Node[], data: Data): string {
    const isRecord = typeof data === "object" && !(data instanceof Int32Array);
    if (isRecord && !this.#records.has(data)) this.#records.set(data, this.#records.size);
    return `${code} ${operands.map(({ id }) => id)} ${isRecord ? this.#records.get(data) : data}`;
  }

  constant(value: number): Node {
    return this.make(C.CONSTANT, [], value);
  }

  make(code: number, operands: readonly Node[], data: Data = 0): Node {
    // A constant has no registers to take a part of.
    if (code === C.PART && operands[0].code === C.WIDE_CONSTANT)
      return this.constant(Number(BigInt.asIntN(32, operands[0].data as bigint)));
    const key = this.keyOf(code, operands, data);
    let node = this.#nodes.get(key);
    if (!node) {
      node = makeNode(code, operands, data);
      if (operands.length > 0 && !this.isPlain) node = this.#simplified(node);
      this.#nodes.set(key, node);
    }
    return node;
  }

  #simplified(node: Node): Node {
    const { code, operands, span, min, max } = node;
    const [a, b, c] = operands;
    if (span ? span[0] === span[1] : min === max) {
      return span ? this.make(C.WIDE_CONSTANT, [], span[0]) : this.constant(min);
    }
    if (code >= L.OP_CURVE && operands.every(isConstant))
      return this.constant(evaluate(node, a.min, b?.min, c?.min));
    if (code === L.OP_LESS || code === L.OP_AT_MOST) {
      const result = evaluate(node, a.min, b.max);
      if (result === evaluate(node, a.max, b.min)) return this.constant(result);
    }
    return passedOn(code, operands) || node;
  }
}

/** Copies what the roots need into `graph`, and returns their copies. */
export function rebuild(graph: Graph, roots: readonly Node[], rewrite: Rewrite): Node[] {
  const copies = new Map<Node, Node>();
  const copyOf = (node: Node): Node => copies.get(node) as Node;
  for (const node of reachedFrom(roots)) {
    const operands = node.operands.map(copyOf);
    copies.set(node, rewrite(graph, node, operands) ?? graph.make(node.code, operands, node.data));
  }
  return roots.map(copyOf);
}

/** Drops the nodes that only mark something. A noise reads a plain coordinate from its own register. */
export const unwrap: Rewrite = (graph, node, operands) => {
  const { code, data } = node;
  if (code === C.VARIABLE || code === C.SLOPED || code === C.BOUNDED) return operands[0];
  if (!isNoise(node) && code !== L.OP_RANDOM) return undefined;
  const place = operands.map((position) =>
    position.code === L.OP_POSITION ? position.operands[0] : position,
  );
  return graph.make(code, place, data);
};

/** Takes a field's value from the SLOPE that computes it anyway. */
export function valuesFromSlopes(roots: readonly Node[]): Rewrite {
  const keys = new Graph();
  const gains = new Map<string, Data>();
  for (const { code, operands, data } of reachedFrom(roots)) {
    if (code === L.OP_SLOPE) gains.set(keys.keyOf(L.OP_FIELD, operands, (data as Gains).field), data);
  }
  return (graph, { code, operands: place, data }, operands) => {
    const found = code === L.OP_FIELD && gains.get(keys.keyOf(code, place, data));
    return found ? graph.make(C.PART, [graph.make(L.OP_SLOPE, operands, found)], L.SLOPE_VALUE) : undefined;
  };
}
