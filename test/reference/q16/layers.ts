// Layers, the range that they stay within, and the formats in which a sample is stored.
import { lerp, mul, ONE, toFloat } from "./arithmetic.js";
import { applyCurve, type Field, sampleField } from "./fields.js";
import { clamp, max, min, sat } from "./operators.js";

export const BLENDS = {
  add: (result: bigint, value: bigint) => sat(result + value),
  subtract: (result: bigint, value: bigint) => sat(result - value),
  multiply: mul,
  min,
  max,
  replace: (_: bigint, value: bigint) => value,
};

export interface Layer {
  field: Field;
  mask?: Field;
  amplitude: bigint;
  offset: bigint;
  blend: keyof typeof BLENDS;
  factor: bigint;
  /** In world units. Only level of detail reads it. */
  featureSize: number;
}

export type Interval = [low: bigint, high: bigint];

const scale = (layer: Layer, noise: bigint) => sat(mul(noise, layer.amplitude) + layer.offset);

export function sampleLayers(layers: Layer[], position: bigint[]): bigint {
  let result = 0n;
  for (const layer of layers) {
    const blended = BLENDS[layer.blend](result, scale(layer, sampleField(layer.field, position)));
    const t = layer.mask
      ? mul(clamp(sampleField(layer.mask, position), 0n, ONE), layer.factor)
      : layer.factor;
    result = lerp(result, blended, t);
  }
  return result;
}

export const span = (values: bigint[]): Interval => [values.reduce(min), values.reduce(max)];

export function rangeOfField(field: Field): Interval {
  const knots = field.curve.map(({ input }) => input).filter((v) => v > field.min && v < field.max);
  return span([field.min, field.max, ...knots].map((v) => applyCurve(field.curve, v)));
}

/** `sampleLayers` again, with intervals in place of values. */
export function rangeOfLayers(layers: Layer[]): Interval {
  let result: Interval = [0n, 0n];
  for (const layer of layers) {
    const values = rangeOfField(layer.field).map((noise) => scale(layer, noise));
    const blended = span(result.flatMap((end) => values.map((value) => BLENDS[layer.blend](end, value))));
    const factors = layer.mask ? [0n, layer.factor] : [layer.factor];
    const [lows, highs] = result.map((end, side) => factors.map((t) => lerp(end, blended[side], t)));
    result = [lows.reduce(min), highs.reduce(max)];
  }
  return result;
}

function level(v: bigint, [low, high]: Interval): bigint {
  return min((ONE * (clamp(v, low, high) - low)) / max(high - low, 1n), 65535n);
}

/** The element that each kind of array holds for a sample. */
export const FORMATS: Record<string, (v: bigint, range: Interval) => number> = {
  Int32Array: (v) => Number(v),
  Float32Array: (v) => Math.fround(toFloat(v)),
  Uint16Array: (v, range) => Number(level(v, range)),
  Int16Array: (v, range) => Number(level(v, range) - 32768n),
  Uint8Array: (v, range) => Number(level(v, range) >> 8n),
};

/** The same with `whole`. A whole part always fits an int16. */
export const WHOLE_FORMATS: typeof FORMATS = {
  Int32Array: (v) => Number(v >> 16n),
  Float32Array: (v) => Number(v >> 16n),
  Uint16Array: (v) => Number(clamp(v >> 16n, 0n, 65535n)),
  Int16Array: (v) => Number(v >> 16n),
  Uint8Array: (v) => Number(clamp(v >> 16n, 0n, 255n)),
};
