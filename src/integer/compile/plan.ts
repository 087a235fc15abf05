// SPEC.md, "The plan".

import * as L from "../../../fixed/q16/layout.generated.js";
import { layerAt } from "../../../fixed/q16/run/decode.js";
import type { Range } from "./range.js";
import type { Field, Layer } from "./records.js";

/** Appends a field and all that it refers to, and returns its index. */
export function appendField(words: number[], field: Field): number {
  const { settings, bias, min, max, octaves } = field;
  const warp = field.warp.length > 0 ? field.warp.map((axis) => appendField(words, axis)) : [0, 0, 0];
  const curve = field.curve.length > 0 ? words.length : 0;
  const index = words.push(...field.curve);
  words.push(
    ...settings,
    ...warp,
    ...bias,
    min,
    max,
    curve,
    field.curve.length / L.POINT_WORDS,
    octaves.length,
  );
  for (const { weight, carry, axes } of octaves) words.push(weight, ...carry, ...axes);
  return index;
}

export function writePlan(layers: Layer[], range: Readonly<Range>): Int32Array {
  const words = new Array<number>(layerAt(layers.length)).fill(0);
  const records = layers.flatMap(({ field, mask, amplitude, offset, blend, factor }) => {
    return [appendField(words, field), mask ? appendField(words, mask) : 0, amplitude, offset, blend, factor];
  });
  const plan = Int32Array.from(words);
  plan.set([L.MAGIC, L.FORMAT_LAYERS, plan.length, ...range, layers.length, ...records]);
  return plan;
}
