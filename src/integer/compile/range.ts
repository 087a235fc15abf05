// SPEC.md, "Range": the layers, followed with intervals in place of values.

import { add, lerp, mul } from "../../../fixed/q16/arithmetic.js";
import { applyCurve } from "../../../fixed/q16/field/curve.js";
import { POINT_INPUT, POINT_WORDS } from "../../../fixed/q16/layout.generated.js";
import { blend } from "../../../fixed/q16/run/mix.js";
import type { Field, Layer } from "./records.js";

export type Range = [min: number, max: number];

function span(values: number[]): Range {
  return [Math.min(...values), Math.max(...values)];
}

function fieldRange({ min, max, curve }: Field): Range {
  if (curve.length === 0) return [min, max];
  const knots = curve.filter((input, i) => i % POINT_WORDS === POINT_INPUT && input > min && input < max);
  return span([min, max, ...knots].map((input) => applyCurve(curve, 0, curve.length / POINT_WORDS, input)));
}

function afterLayer([min, max]: Range, layer: Layer): Range {
  const values = fieldRange(layer.field).map((end) => add(mul(end, layer.amplitude), layer.offset));
  const [low, high] = span(
    values.flatMap((value) => [min, max].map((end) => blend(layer.blend, end, value))),
  );
  const shares = layer.mask ? [0, layer.factor] : [layer.factor];
  return span(shares.flatMap((share) => [lerp(min, low, share), lerp(max, high, share)]));
}

export function rangeOf(layers: Layer[]): Range {
  return layers.reduce(afterLayer, [0, 0]);
}
