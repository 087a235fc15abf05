// SPEC.md, "Fields and layers": from checked settings to records of integers.

import { ONE } from "../../../fixed/q16/arithmetic.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import { INT32_MAX, INT32_MIN } from "../../regions/region.js";
import type { Blend } from "../../settings/layers.js";
import {
  type CellularDistance,
  type CellularResult,
  type Fractal,
  type NoiseType,
  octaveWavelengths,
  type ResolvedNoise,
  resolveNoise,
} from "../settings/noise.js";
import type { ResolvedLayer, ResolvedStack } from "../settings/stack.js";
import { nearest, octaveWeights, quantiseOctave, sum } from "./octaves.js";
import type { Field, Layer, Stack } from "./records.js";
import { type Digest, digest, seedWords, textWords } from "./seeds.js";

/** The plan's code for each name that a setting can have. */
const CODES: Record<NoiseType | Fractal | CellularDistance | CellularResult | Blend, number> = {
  perlin: L.TYPE_PERLIN,
  simplex: L.TYPE_SIMPLEX,
  value: L.TYPE_VALUE,
  cellular: L.TYPE_CELLULAR,
  none: L.FRACTAL_FBM,
  fbm: L.FRACTAL_FBM,
  turbulence: L.FRACTAL_TURBULENCE,
  ridged: L.FRACTAL_RIDGED,
  pingpong: L.FRACTAL_PINGPONG,
  euclidean: L.DISTANCE_EUCLIDEAN,
  squared: L.DISTANCE_SQUARED,
  manhattan: L.DISTANCE_MANHATTAN,
  cell: L.RESULT_CELL,
  nearest: L.RESULT_NEAREST,
  second: L.RESULT_SECOND,
  difference: L.RESULT_DIFFERENCE,
  add: L.BLEND_ADD,
  subtract: L.BLEND_SUBTRACT,
  multiply: L.BLEND_MULTIPLY,
  min: L.BLEND_MIN,
  max: L.BLEND_MAX,
  replace: L.BLEND_REPLACE,
  lerp: L.BLEND_REPLACE,
};

const NO_CURVE = new Int32Array(0);

function q16(value: number): number {
  return nearest(ONE * value);
}

function periods(wrap: number[] = []): number[] {
  return [0, 1, 2].map((axis) => wrap[axis] ?? 0);
}

function quantiseCurve(points: readonly (readonly number[])[]): Int32Array {
  const knots = points.map((point) => point.map(q16));
  const words = knots.flatMap(([input, output], i) => {
    const [nextInput, nextOutput] = knots[i + 1] ?? [input, output];
    const slope = nextInput === input ? 0 : Math.trunc((ONE * (nextOutput - output)) / (nextInput - input));
    return [input, output, Math.max(INT32_MIN, Math.min(slope, INT32_MAX))];
  });
  return Int32Array.from(words);
}

function quantiseWarp({ warp }: ResolvedNoise, identity: Digest, wraps: number[]): Field[] {
  if (!warp || warp.amplitude === 0) return [];
  const displacement = resolveNoise({ type: "simplex", wavelength: warp.wavelength, octaves: warp.octaves });
  return [1, 2, 3].map((stream) => quantiseField(displacement, identity, wraps, stream));
}

function quantiseField(noise: ResolvedNoise, identity: Digest, wraps: number[], stream: number = 0): Field {
  const { type, fractal } = noise;
  const wavelengths = octaveWavelengths(noise);
  const weights = octaveWeights(noise, wavelengths.length);
  const cellular = [CODES[noise.distance], CODES[noise.result], nearest(0x2000 * noise.jitter)];
  const strength = fractal === "pingpong" ? nearest(0x1000 * noise.pingPongStrength) : 0;
  return {
    settings: [
      CODES[type],
      CODES[fractal],
      ...(type === "cellular" ? cellular : [0, 0, 0]),
      strength,
      ...wraps,
    ],
    octaves: weights.map((weight, k) =>
      quantiseOctave([...identity, stream, k], weight, wavelengths[k], wraps, noise.warp?.amplitude ?? 0),
    ),
    wavelengths: wavelengths.slice(0, weights.length),
    warp: quantiseWarp(noise, identity, wraps),
    bias: [0, 0],
    min: fractal === "turbulence" || fractal === "ridged" ? 0 : -ONE,
    max: 2 * sum(weights),
    curve: NO_CURVE,
  };
}

function quantiseLayer(layer: ResolvedLayer, stack: ResolvedStack, isFirst: boolean): Layer {
  const owner = [...seedWords(stack.seed), ...textWords(layer.name), ...seedWords(layer.seed)];
  const fieldOf = (noise: ResolvedNoise, role: number): Field =>
    quantiseField(
      noise,
      digest([...owner, role, ...seedWords(noise.seed)]),
      periods(noise.wrap ?? stack.wrap),
    );
  const field = fieldOf(layer.noise, 0);
  if (layer.curve) field.curve = quantiseCurve(layer.curve);
  const mask = layer.mask && fieldOf(layer.mask, 1);
  if (mask) {
    const wholeRange = [mask.min, mask.max].map((end, output) => [end / ONE, output]);
    mask.curve = quantiseCurve(layer.maskCurve ?? wholeRange);
  }
  return {
    name: layer.name,
    featureSize: layer.featureSize,
    field,
    mask,
    amplitude: q16(layer.amplitude),
    offset: q16(layer.offset),
    blend: isFirst ? L.BLEND_REPLACE : CODES[layer.blend],
    factor: q16(layer.factor),
  };
}

export function quantiseNoise(noise: ResolvedNoise): Stack {
  const identity = digest(seedWords(noise.seed));
  const wrap = periods(noise.wrap);
  const field = quantiseField(noise, identity, wrap);
  const layer = { name: "noise", field, amplitude: ONE, offset: 0, blend: L.BLEND_REPLACE, factor: ONE };
  return { version: noise.version, identity, wrap, layers: [layer] };
}

export function quantiseStack(stack: ResolvedStack): Stack {
  return {
    version: stack.version,
    identity: digest(seedWords(stack.seed)),
    wrap: periods(stack.wrap),
    layers: stack.layers.map((layer, k) => quantiseLayer(layer, stack, k === 0)),
  };
}
