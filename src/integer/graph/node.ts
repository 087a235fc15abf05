// What formulas, derivatives and eroded noise compile to: a graph of a plan's operations, before registers.
import * as L from "../../../fixed/q16/layout.generated.js";
import type { Field } from "../compile/records.js";
import { COORDINATE, VARIABLE, WIDE_CONSTANT, WIDE_MIN } from "./codes.js";
import { rangeOf, spanOf } from "./range.js";

/** The record of a SLOPE. */
export interface Gains {
  field: Field;
  words: number[];
}

/** The record of a RANDOM. */
export interface Draw {
  name: string;
  seed: number;
}

/** A FIELD has its field, a SLOPE its gains, a RANDOM its draw, and a CURVE the words of its knots. */
export type Data = number | bigint | Field | Gains | Draw | Int32Array;

export interface Node {
  /** Above that of each operand, so sorting by it gives an order to compute in. */
  readonly id: number;
  readonly code: number;
  readonly operands: readonly Node[];
  readonly data: Data;
  /** The least and the greatest Q16 that a position can be. A value has none. */
  span?: readonly [bigint, bigint];
  /** The same for a value. */
  min: number;
  max: number;
  /** Bit 0, 1 or 2 is set if it depends on x, y or z. */
  readonly axes: number;
  readonly hasNoise: boolean;
}

let lastId = 0;

function writesPosition(code: number): boolean {
  if (code < 0) return code === WIDE_CONSTANT || code === VARIABLE || code <= WIDE_MIN;
  return code >= L.OP_POSITION && code <= L.OP_WIDE_SELECT && code !== L.OP_NARROW;
}

export function isNoise({ code }: Pick<Node, "code">): boolean {
  return code === L.OP_FIELD || code === L.OP_SLOPE;
}

export function makeNode(code: number, operands: readonly Node[], data: Data = 0): Node {
  const node: Node = {
    id: ++lastId,
    code,
    operands,
    data,
    span: undefined,
    min: 0,
    max: 0,
    axes: code === COORDINATE ? 1 << (data as number) : operands.reduce((all, { axes }) => all | axes, 0),
    hasNoise: isNoise({ code }) || operands.some(({ hasNoise }) => hasNoise),
  };
  if (writesPosition(code)) node.span = spanOf(node);
  else [node.min, node.max] = rangeOf(node);
  return node;
}

/** Every node that the roots need, in an order to compute them in. */
export function reachedFrom(roots: readonly Node[]): Node[] {
  const reached = new Set(roots);
  for (const node of reached) for (const operand of node.operands) reached.add(operand);
  return [...reached].sort((a, b) => a.id - b.id);
}
