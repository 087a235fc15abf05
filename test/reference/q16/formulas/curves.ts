// Curves and splines, whose outputs may vary.
import { span } from "../layers.js";
import { present } from "../operators.js";
import { asValue, fixed, marked, type Node, op, throughKnots, times } from "./terms.js";

/** Runs from `starts[i]` to `ends[i]` between input i and the next. */
function lines(v: Node, inputs: bigint[], starts: Node[], ends: Node[]): Node {
  if ([...starts, ...ends].some((output) => output.fixed === undefined)) {
    const pick = (list: Node[], i = 0): Node =>
      i === list.length - 1
        ? list[i]
        : op("SELECT", op("LESS", v, fixed(inputs[i + 1])), list[i], pick(list, i + 1));
    return op("LERP", pick(starts), pick(ends), progress(v, inputs));
  }
  const [from, to] = [starts, ends].map((outputs) => outputs.map((output) => present(output.fixed)));
  const knots = from.map((output, i) => {
    const width = inputs[i + 1] - inputs[i];
    return { input: inputs[i], output, slope: width === 0n ? 0n : ((to[i] - output) << 32n) / width };
  });
  return throughKnots(v, [...knots, { input: inputs[to.length], output: to[to.length - 1], slope: 0n }]);
}

/** From 0 to 1 in every segment. */
function progress(v: Node, inputs: bigint[]): Node {
  const [zeros, ones] = [0, 1].map((end) => inputs.slice(1).map(() => asValue(end)));
  return lines(v, inputs, zeros, ones);
}

export const curve = (v: Node, inputs: bigint[], outputs: Node[]) =>
  lines(v, inputs, outputs.slice(0, -1), outputs.slice(1));

export function spline(v: Node, inputs: bigint[], outputs: Node[]): Node {
  const width = (segment: number) => Number(inputs[segment + 1] - inputs[segment]);
  function handle(i: number, segment: number): Node {
    if (i === 0 || i === inputs.length - 1) return asValue(0);
    const [a, b] = [i - 1, i].map((k) =>
      times(op("SUB", outputs[k + 1], outputs[k]), width(segment) / width(k)),
    );
    return op(
      "CLAMP",
      times(op("ADD", a, b), 1 / 6),
      op("MIN", op("MAX", a, b), 0),
      op("MAX", op("MIN", a, b), 0),
    );
  }
  const [starts, ends] = [outputs.slice(0, -1), outputs.slice(1)];
  const p = starts.map((start, i) => op("ADD", start, handle(i, i)));
  const q = ends.map((end, i) => op("SUB", end, handle(i + 1, i)));
  const [a, b, c] = [lines(v, inputs, starts, p), lines(v, inputs, p, q), lines(v, inputs, q, ends)];
  const t = progress(v, inputs);
  const result = op("LERP", op("LERP", a, b, t), op("LERP", b, c, t), t);
  return marked("SPLINE", result, { range: span(outputs.flatMap(({ range }) => range)) });
}
