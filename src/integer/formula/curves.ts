// SPEC.md, "Curves and splines".
import { ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import { BOUNDED } from "../graph/codes.js";
import { makeNode, type Node } from "../graph/node.js";
import {
  constant,
  isConstant,
  operation,
  type Segment,
  type Term,
  throughSegments,
  times,
} from "../graph/values.js";
import { Problem } from "./errors.js";
import { toValue } from "./terms.js";

/** A value, and the points that it goes through. Inputs are Q16. */
interface Points {
  value: Node;
  inputs: number[];
  outputs: Node[];
}

/** `terms` are the value, and then each point's input and output. */
function pointsOf([value, ...terms]: Term[]): Points {
  const inputs = terms
    .filter((_, i) => i % 2 === 0)
    .map((input, i) => {
      if (typeof input !== "number") throw new Problem(`the input of point ${i + 1} must be a constant`);
      return toValue(input).min;
    });
  const fall = inputs.findIndex((input, i) => i > 0 && input <= inputs[i - 1]);
  if (fall > 0) {
    throw new Problem(
      `the inputs must rise; point ${fall + 1} has ${terms[2 * fall]} after ${terms[2 * fall - 2]}`,
    );
  }
  return { value: toValue(value), inputs, outputs: terms.filter((_, i) => i % 2 === 1).map(toValue) };
}

/** How far the value is through its segment, from 0 to 1. */
function progress(points: Points): Node {
  const level = (q16: number): Node[] => points.inputs.slice(1).map(() => constant(q16));
  return lines(points, level(0), level(ONE));
}

/** Between inputs i and i + 1, the straight line from `starts[i]` to `ends[i]`. */
function lines(points: Points, starts: Node[], ends: Node[]): Node {
  const { value, inputs } = points;
  if ([...starts, ...ends].every(isConstant)) {
    const segments = starts.map((start, i): Segment => [inputs[i], start.min, inputs[i + 1], ends[i].min]);
    const [, , input, output] = segments[segments.length - 1];
    return throughSegments(value, [...segments, [input, output, input, output]]);
  }
  const ofSegment = (nodes: Node[]): Node =>
    nodes.reduceRight((later, node, i) =>
      operation(L.OP_SELECT, [operation(L.OP_LESS, [value, constant(inputs[i + 1])]), node, later]),
    );
  return operation(L.OP_LERP, [ofSegment(starts), ofSegment(ends), progress(points)]);
}

export function curve(...terms: Term[]): Node {
  const points = pointsOf(terms);
  return lines(points, points.outputs.slice(0, -1), points.outputs.slice(1));
}

/** How far a Bézier handle stands from point i, in a segment of this width. It never passes either neighbour. */
function handle({ inputs, outputs }: Points, i: number, width: number): Node {
  if (i === 0 || i === inputs.length - 1) return constant(0);
  const rises = [i - 1, i].map((j) =>
    times(operation(L.OP_SUB, [outputs[j + 1], outputs[j]]), width / (inputs[j + 1] - inputs[j])),
  );
  const low = operation(L.OP_MIN, [operation(L.OP_MAX, rises), 0]);
  const high = operation(L.OP_MAX, [operation(L.OP_MIN, rises), 0]);
  return operation(L.OP_CLAMP, [times(operation(L.OP_ADD, rises), 1 / 6), low, high]);
}

/** De Casteljau's construction, whose first three steps are straight lines in the value. */
export function spline(...terms: Term[]): Node {
  const points = pointsOf(terms);
  const { inputs, outputs } = points;
  const [starts, ends] = [outputs.slice(0, -1), outputs.slice(1)];
  const widthOf = (i: number): number => inputs[i + 1] - inputs[i];
  const leaving = starts.map((start, i) => operation(L.OP_ADD, [start, handle(points, i, widthOf(i))]));
  const arriving = ends.map((end, i) => operation(L.OP_SUB, [end, handle(points, i + 1, widthOf(i))]));
  const t = progress(points);
  const lerp = (a: Node, b: Node): Node => operation(L.OP_LERP, [a, b, t]);
  const middle = lines(points, leaving, arriving);
  const result = lerp(
    lerp(lines(points, starts, leaving), middle),
    lerp(middle, lines(points, arriving, ends)),
  );
  return makeNode(BOUNDED, [result, ...outputs]);
}
