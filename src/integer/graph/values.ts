// Nodes of values, as the spec's rules build them.
import { ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import { INT32_MAX, INT32_MIN } from "../../regions/region.js";
import { nearest } from "../compile/octaves.js";
import { CONSTANT, COORDINATE } from "./codes.js";
import { type Data, makeNode, type Node } from "./node.js";
import { evaluate } from "./range.js";

/** A node, or a constant that is still a double, where 1 is 1.0. */
export type Term = Node | number;

const MAX_SHIFT = 62;

export function constant(q16: number): Node {
  return makeNode(CONSTANT, [], q16 | 0);
}

export function isConstant({ code }: Node): boolean {
  return code === CONSTANT;
}

function saturated(number: number): number {
  return Math.max(INT32_MIN, Math.min(nearest(number), INT32_MAX));
}

/** A constant to nearest, saturated; and a node as it is. */
export function rounded(term: Term): Node {
  return typeof term === "number" ? constant(saturated(ONE * term)) : term;
}

/** A value operation, or its result if every operand is a constant. */
export function operation(code: number, terms: readonly Term[], data?: Data): Node {
  const operands = terms.map(rounded);
  const node = makeNode(code, operands, data);
  if (!operands.every(isConstant)) return node;
  const [a, b, c] = operands.map(({ min }) => min);
  return constant(evaluate(node, a, b, c));
}

/** `value`, read as having `bits` fraction bits, times `factor`. A constant factor keeps 29 bits of its own. */
export function times(value: Node, factor: Term, bits: number = 16): Node {
  if (typeof factor !== "number") return operation(L.OP_RESCALE, [value, factor], bits);
  let scaled = (factor * 2 * ONE) / (1 << bits);
  let shift = 1;
  for (; shift < MAX_SHIFT && Math.abs(scaled) < 1 << 29; shift++) scaled *= 2;
  return operation(L.OP_RESCALE, [value, constant(saturated(scaled))], shift);
}

/** A knot's input and output, and the input and output that its line heads for. All are Q16. */
export type Segment = readonly [from: number, start: number, to: number, end: number];

/** CURVE, with a knot for each segment. */
export function throughSegments(value: Node, segments: readonly Segment[]): Node {
  const words = new Int32Array(L.KNOTS_FIRST + segments.length * L.KNOT_WORDS);
  words[L.KNOTS_COUNT] = segments.length;
  for (const [i, [from, start, to, end]] of segments.entries()) {
    const knot = L.KNOTS_FIRST + i * L.KNOT_WORDS;
    const slope = (BigInt(end - start) << 32n) / BigInt(to - from || 1);
    words[knot + L.KNOT_INPUT] = from;
    words[knot + L.KNOT_OUTPUT] = start;
    words[knot + L.KNOT_HIGH] = Number(slope >> 32n);
    words[knot + L.KNOT_LOW] = Number(BigInt.asIntN(32, slope));
  }
  return operation(L.OP_CURVE, [value], words);
}

/** The sample's own x, y and, in 3D, z, as positions. */
export function ownPlace(dimensions: number): Node[] {
  return [0, 1, 2]
    .slice(0, dimensions)
    .map((axis) => makeNode(L.OP_POSITION, [makeNode(COORDINATE, [], axis)]));
}
