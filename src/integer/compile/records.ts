// Settings once they are quantised. Every number is an int32, unless it says otherwise.
import type { Digest } from "./seeds.js";

export interface Octave {
  weight: number;
  /** In 2D and in 3D. */
  carry: number[];
  /** The seven words of each axis: x, y, z, tall y. */
  axes: number[];
}

export interface Field {
  /** Type, fractal, distance, result, jitter, strength and three periods, as the plan holds them. */
  settings: number[];
  octaves: Octave[];
  /** Of each octave, in world units and unquantised. Only level of detail reads them. */
  wavelengths: number[];
  /** None, or the fields that displace x, y and z. */
  warp: Field[];
  /** In 2D and in 3D. */
  bias: number[];
  min: number;
  max: number;
  /** Input, output and slope of each point. */
  curve: Int32Array;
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
