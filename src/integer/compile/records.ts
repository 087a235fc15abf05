// Settings once they are quantised. Every number is an int32, unless it says otherwise.
import type { Digest } from "./seeds.js";

/** The code of a fractal that no plan holds: the compiler builds it from lone octaves. */
export const FRACTAL_ERODED = 4;

export interface Axis {
  high: number;
  low: number;
  offset: number;
  period: number;
  multiplier: number;
  seed: number;
  reach: number;
}

export interface Octave {
  weight: number;
  /** In 2D and in 3D. */
  carry: number[];
  /** x, y, z and tall y. */
  axes: Axis[];
}

export interface CurvePoint {
  input: number;
  output: number;
  slope: number;
}

export interface Field {
  type: number;
  fractal: number;
  distance: number;
  result: number;
  jitter: number;
  strength: number;
  /** For x, y and z. */
  wrap: number[];
  octaves: Octave[];
  /** Of each octave, before level of detail fades or drops any. */
  weights: number[];
  /** Of each octave, in world units and unquantised. Only level of detail reads them. */
  wavelengths: number[];
  /** None, or the fields that displace x, y and z. */
  warp: Field[];
  /** In 2D and in 3D. */
  bias: number[];
  min: number;
  max: number;
  curve: CurvePoint[];
}

export interface Layer {
  name: string;
  /** Unquantised. Only level of detail reads it. */
  featureSize?: number;
  field: Field;
  mask?: Field;
  amplitude: number;
  offset: number;
  blend: number;
  factor: number;
}

/** A lone noise is a stack of one layer. */
export interface Stack {
  version: number;
  identity: Digest;
  wrap: number[];
  layers: Layer[];
}
