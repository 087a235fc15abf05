// SPEC.md, "Noise as terms": fields and layers as nodes, the eroded fractal among them.
import { ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import { frequencyOf, Q48 } from "../compile/octaves.js";
import { type Field, FRACTAL_ERODED, type Layer } from "../compile/records.js";
import { gradientAt } from "./gains.js";
import { makeNode, type Node } from "./node.js";
import { constant, operation, type Segment, throughSegments, times } from "./values.js";

const BLENDS = [L.OP_ADD, L.OP_SUB, L.OP_MUL, L.OP_MIN, L.OP_MAX];

const loneOctaves = /* @__PURE__ */ new WeakMap<Field, Field[]>();

/** Each octave of a field as a field of its own, at full weight. */
function octavesOf(field: Field): Field[] {
  const lone = { ...field, fractal: L.FRACTAL_FBM, strength: 0, curve: [], weights: [0x8000] };
  const fields =
    loneOctaves.get(field) ??
    field.octaves.map((octave) => ({ ...lone, octaves: [{ ...octave, weight: 0x8000 }] }));
  loneOctaves.set(field, fields);
  return fields;
}

function total(nodes: Node[]): Node {
  return nodes.length === 0 ? constant(0) : nodes.reduce((sum, node) => operation(L.OP_ADD, [sum, node]));
}

function eroded(field: Field, place: readonly Node[]): Node {
  const { octaves, weights, strength, curve } = field;
  let slopes: Node[] = [];
  const terms = octavesOf(field).map((octave, k) => {
    const share = operation(L.OP_MUL, [makeNode(L.OP_FIELD, place, octave), constant(2 * octaves[k].weight)]);
    const { sums, units } = gradientAt(octave, place);
    slopes = sums.map((sum, along) => {
      const wavelength = Q48 / frequencyOf(octaves[0].axes[along]);
      const slope = times(
        sum,
        (strength / 0x1000) * (weights[k] / weights[0]) * units[along] * wavelength,
        27,
      );
      return k === 0 ? slope : total([slopes[along], slope]);
    });
    const squares = slopes.map((slope) => operation(L.OP_MUL, [slope, slope]));
    return operation(L.OP_DIV, [share, total([constant(ONE), ...squares])]);
  });
  const value = operation(L.OP_CLAMP, [total(terms), -1, 1]);
  const segments = curve.map(({ input, output }, i): Segment => {
    const next = curve[i + 1] ?? curve[i];
    return [input, output, next.input, next.output];
  });
  return curve.length === 0 ? value : throughSegments(value, segments);
}

export function fieldAt(field: Field, place: readonly Node[]): Node {
  return field.fractal === FRACTAL_ERODED ? eroded(field, place) : makeNode(L.OP_FIELD, place, field);
}

export function layersAt(layers: readonly Layer[], place: readonly Node[]): Node {
  return layers.reduce((result, layer) => {
    const { amplitude, offset, blend, factor, mask } = layer;
    const noise = fieldAt(layer.field, place);
    const isBare = amplitude === ONE && offset === 0;
    const value = isBare
      ? noise
      : operation(L.OP_ADD, [operation(L.OP_MUL, [noise, constant(amplitude)]), constant(offset)]);
    const blended = blend === L.BLEND_REPLACE ? value : operation(BLENDS[blend], [result, value]);
    if (!mask && factor === ONE) return blended;
    const masked = mask ? operation(L.OP_CLAMP, [fieldAt(mask, place), 0, 1]) : 1;
    return operation(L.OP_LERP, [result, blended, operation(L.OP_MUL, [masked, constant(factor)])]);
  }, constant(0));
}
