// One sample in one call. JS must round after every operation, which makes it several times slower.
// Both exports return NaN for a position that is not defined, and leave it to JS to say why.
import { CellularResult, Distance, Fractal, NoiseType, Transform } from "../../src/fastnoiselite/codes";
import { choose, mul, scale, splat } from "./arithmetic";
import { fold, termOf, weightOf } from "./fractal";
import { runKernel } from "./kernels";
import { AMPLITUDE, AXIS, LATTICE, OCTAVE, VALUE } from "./memory";
import { turn2, turn3 } from "./transform";

const LATTICE_LIMIT: f32 = 2147483648;

@inline function placePoint(dimensions: i32, transform: Transform, frequency: f32, x: f32, y: f32, z: f32): void {
  if (dimensions == 2) turn2(transform, LATTICE, splat(x * frequency), splat(y * frequency));
  else turn3(transform, LATTICE, splat(x * frequency), splat(y * frequency), splat(z * frequency));
}

@inline function isWithin(axis: i32): v128 {
  return f32x4.lt(f32x4.abs(v128.load(LATTICE + axis * AXIS)), splat(LATTICE_LIMIT));
}

@inline function isOnLattice(dimensions: i32): bool {
  return i32x4.all_true(v128.and(v128.and(isWithin(0), isWithin(1)), isWithin(dimensions - 1)));
}

export function samplePlain(
  x: f32, y: f32, z: f32, dimensions: i32, type: NoiseType, seed: i32, transform: Transform, frequency: f32,
  radius: f32, distance: Distance, result: CellularResult,
): f32 {
  placePoint(dimensions, transform, frequency, x, y, z);
  if (!isOnLattice(dimensions)) return NaN;
  runKernel(1, dimensions, type, i32x4.splat(seed), radius, distance, result);
  return load<f32>(OCTAVE);
}

/** Each lane takes an octave, so four cost as much as one. */
export function sampleFractal(
  x: f32, y: f32, z: f32, dimensions: i32, type: NoiseType, seed: i32, transform: Transform, frequency: f32,
  radius: f32, distance: Distance, result: CellularResult,
  fractal: Fractal, octaves: i32, amplitude: f32, lacunarity: f32,
  gain: f32, weightedStrength: f32, pingPongStrength: f32, ceiling: f32,
): f32 {
  placePoint(dimensions, transform, frequency, x, y, z);
  if (!isOnLattice(dimensions)) return NaN;
  let sum: f32 = 0;
  for (let first = 0; first < octaves; first += 4) {
    const lanes = min(4, octaves - first);
    // Lane k takes k more steps of lacunarity, each one rounded. Spare lanes repeat the last octave.
    const steps = i32x4.min_s(i32x4(0, 1, 2, 3), i32x4.splat(lanes - 1));
    const second = choose(i32x4.gt_s(steps, i32x4.splat(0)), splat(lacunarity), splat(1));
    const third = choose(i32x4.gt_s(steps, i32x4.splat(1)), splat(lacunarity), splat(1));
    const fourth = choose(i32x4.gt_s(steps, i32x4.splat(2)), splat(lacunarity), splat(1));
    for (let slot = LATTICE; slot < LATTICE + dimensions * AXIS; slot += AXIS) {
      const start = first == 0 ? v128.load(slot) : scale(v128.load32_splat(slot, 12), lacunarity);
      v128.store(slot, mul(mul(mul(start, second), third), fourth));
    }
    if (!isOnLattice(dimensions)) return NaN;
    runKernel(4, dimensions, type, i32x4.add(i32x4.splat(seed + first), steps), radius, distance, result);

    const folded = fold(fractal, v128.load(OCTAVE), pingPongStrength);
    v128.store(VALUE, termOf(fractal, folded));
    v128.store(AMPLITUDE, weightOf(fractal, folded, weightedStrength, ceiling));
    for (let at = 0; at < 4 * lanes; at += 4) {
      sum += load<f32>(at, VALUE) * amplitude;
      amplitude = amplitude * load<f32>(at, AMPLITUDE) * gain;
    }
  }
  return isFinite(sum) ? sum : NaN;
}
