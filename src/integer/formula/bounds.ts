// Bounds on a node over a whole tile, as nodes that cost almost nothing to compute: interval arithmetic, written
// into the program, so that no runner needs any of its own.
import * as L from "../../../fixed/q16/layout.generated.js";
import { WIDE_CONSTANT } from "../graph/codes.js";
import { isNoise, type Node } from "../graph/node.js";
import type { Graph } from "../graph/optimise.js";
import { isConstant } from "../graph/values.js";
import { isWithinLimit, MAX_SPAN } from "./terms.js";

/** How many nodes one question may look at. This keeps compiling linear. */
const BUDGET = 48;
const X_AND_Y = 3;

/** For each operand, 1 if the result never falls as that rises, and −1 if it never rises. */
const directions = (): Record<number, number[]> => ({
  [L.OP_ADD]: [1, 1],
  [L.OP_SUB]: [1, -1],
  [L.OP_MIN]: [1, 1],
  [L.OP_MAX]: [1, 1],
  [L.OP_CLAMP]: [1, 1, 1],
  [L.OP_FLOOR]: [1],
  [L.OP_SQRT]: [1],
  [L.OP_EXP2]: [1],
  [L.OP_LOG2]: [1],
  [L.OP_LESS]: [-1, 1],
  [L.OP_AT_MOST]: [-1, 1],
  [L.OP_POSITION]: [1],
  [L.OP_WIDEN]: [1],
  [L.OP_NARROW]: [1],
  [L.OP_WIDE_ADD]: [1, 1],
  [L.OP_WIDE_SUB]: [1, -1],
  [L.OP_WIDE_FLOOR]: [1],
});

export class Bounds {
  readonly #directions = directions();
  #budget = 0;

  /** `isComputed` says which nodes the program has at the point that it has come to. */
  constructor(
    readonly graph: Graph,
    readonly isComputed: (node: Node) => boolean,
  ) {}

  /** Whether a few operations, none of them noise, would give the node. */
  isCheap(node: Node): boolean {
    this.#budget = BUDGET;
    return this.#isCheap(node);
  }

  /** A lower bound for the `side` −1, and an upper one for 1. */
  of(node: Node, side: number): Node {
    this.#budget = BUDGET;
    return this.#bound(node, side);
  }

  #isCheap(node: Node): boolean {
    if (this.isComputed(node)) return true;
    return !isNoise(node) && this.#budget-- > 0 && node.operands.every((operand) => this.#isCheap(operand));
  }

  #directionsOf({ code, operands }: Node): number[] | undefined {
    const [a, b] = operands;
    if (code === L.OP_WIDE_SCALE) return [Number(b.data) < 0 ? -1 : 1, 1];
    if (code === L.OP_SMOOTHSTEP)
      return isConstant(a) && isConstant(b) ? [1, 1, a.min <= b.min ? 1 : -1] : undefined;
    if (code !== L.OP_MUL && code !== L.OP_DIV && code !== L.OP_RESCALE) return this.#directions[code];
    if (isConstant(b)) return [b.min < 0 ? -1 : 1, 1];
    return code !== L.OP_DIV && isConstant(a) ? [1, a.min < 0 ? -1 : 1] : undefined;
  }

  #bound(node: Node, side: number): Node {
    const { graph } = this;
    const { code, operands, span } = node;
    const reduced = (): Node => (span ? node : graph.make(side < 0 ? L.OP_LEAST : L.OP_MOST, [node]));
    if (code === WIDE_CONSTANT || (!span && this.isComputed(node)))
      return (node.axes & X_AND_Y) === 0 ? node : reduced();
    // A bound on such a position might not fit 64 bits.
    const isSafe = isWithinLimit(node);
    if (isSafe && this.#budget-- > 0) {
      const ways = this.#directionsOf(node);
      if ((node.axes & X_AND_Y) === 0 && this.#isCheap(node)) return node;
      if (ways)
        return graph.make(
          code,
          operands.map((operand, i) => this.#bound(operand, side * ways[i])),
          node.data,
        );
      if (code === L.OP_MUL) return this.#product(operands, side);
      if (this.#isCheap(node)) return reduced();
    }
    if (!span) return graph.constant(side < 0 ? node.min : node.max);
    return graph.make(WIDE_CONSTANT, [], isSafe ? span[side < 0 ? 0 : 1] : BigInt(side) * MAX_SPAN);
  }

  #product(operands: readonly Node[], side: number): Node {
    const [as, bs] = operands.map((operand) => [this.#bound(operand, -1), this.#bound(operand, 1)]);
    const corners = as.flatMap((a) => bs.map((b) => this.graph.make(L.OP_MUL, [a, b])));
    return corners.reduce((a, b) => this.graph.make(side < 0 ? L.OP_MIN : L.OP_MAX, [a, b]));
  }
}
