// Chooses a kernel. Every kernel reads LATTICE, and has a seed for each lane.
import { CellularResult, Distance, NoiseType, WarpType } from "../../src/fastnoiselite/codes";
import { claimCorners } from "./cell";
import { cellular2, cellular3 } from "./cellular";
import { openSimplex2, openSimplex3 } from "./open-simplex2";
import { smoothSimplex2, smoothSimplex3 } from "./open-simplex2s";
import { perlin2, perlin3 } from "./perlin";
import { value2, value3 } from "./value";
import { valueCubic2, valueCubic3 } from "./value-cubic";
import { gridWarp2, gridWarp3 } from "./warp-grid";
import { simplexWarp2, simplexWarp3 } from "./warp-simplex";

/** Writes OCTAVE. The last three arguments are for cellular noise. */
@inline export function runKernel(
  count: i32, dimensions: i32, type: NoiseType, seeds: v128,
  radius: f32, distance: Distance, result: CellularResult,
): void {
  claimCorners(4 * type + dimensions, seeds, radius);
  if (dimensions == 2) {
    if (type == NoiseType.OpenSimplex2) openSimplex2(count);
    else if (type == NoiseType.OpenSimplex2S) smoothSimplex2(count);
    else if (type == NoiseType.Perlin) perlin2(count);
    else if (type == NoiseType.Value) value2(count);
    else if (type == NoiseType.ValueCubic) valueCubic2(count);
    else cellular2(count, radius, distance, result);
  } else if (type == NoiseType.OpenSimplex2) openSimplex3(count);
  else if (type == NoiseType.OpenSimplex2S) smoothSimplex3(count);
  else if (type == NoiseType.Perlin) perlin3(count);
  else if (type == NoiseType.Value) value3(count);
  else if (type == NoiseType.ValueCubic) valueCubic3(count);
  else cellular3(count, radius, distance, result);
}

/** One octave of noise, into OCTAVE. */
export function noise(
  count: i32, dimensions: i32, type: NoiseType, seed: i32,
  radius: f32, distance: Distance, result: CellularResult,
): void {
  runKernel(count, dimensions, type, i32x4.splat(seed), radius, distance, result);
}

/** One octave of a warp, added to WARPED. */
export function warp(count: i32, dimensions: i32, type: WarpType, seed: i32, amplitude: f32): void {
  const reduced = type == WarpType.OpenSimplex2Reduced;
  claimCorners(-(4 * type + dimensions), i32x4.splat(seed), 0);
  if (type == WarpType.BasicGrid) {
    if (dimensions == 2) gridWarp2(count, amplitude);
    else gridWarp3(count, amplitude);
  } else if (dimensions == 2) simplexWarp2(count, amplitude, reduced);
  else simplexWarp3(count, amplitude, reduced);
}
