// Twin of src/fastnoiselite/fractal.ts. `sum` is the buffer that gathers the octaves.
import { Fractal } from "../../src/fastnoiselite/codes";
import { add, choose, lerp, mul, scale, splat, sub } from "./arithmetic";
import { AMPLITUDE, OCTAVE } from "./memory";

export function startFractal(count: i32, sum: usize, bounding: f32): void {
  let at = 0;
  do {
    v128.store(sum + at, splat(0));
    v128.store(at, splat(bounding), AMPLITUDE);
  } while ((at += 16) < 4 * count);
}

@inline function pingPong(t: v128): v128 {
  const rest = sub(t, scale(f32x4.trunc(scale(t, 0.5)), 2));
  return choose(f32x4.lt(rest, splat(1)), rest, sub(splat(2), rest));
}

@inline export function fold(fractal: Fractal, noise: v128, pingPongStrength: f32): v128 {
  if (fractal == Fractal.FBm) return noise;
  return fractal == Fractal.Ridged ? f32x4.abs(noise) : pingPong(scale(add(noise, splat(1)), pingPongStrength));
}

@inline export function termOf(fractal: Fractal, folded: v128): v128 {
  if (fractal == Fractal.FBm) return folded;
  return fractal == Fractal.Ridged ? sub(splat(1), add(folded, folded)) : scale(sub(folded, splat(0.5)), 2);
}

@inline export function weightOf(fractal: Fractal, folded: v128, weightedStrength: f32, ceiling: f32): v128 {
  let level = folded;
  if (fractal == Fractal.FBm) level = scale(f32x4.pmin(add(folded, splat(1)), splat(ceiling)), 0.5);
  else if (fractal == Fractal.Ridged) level = sub(splat(1), folded);
  return lerp(splat(1), level, splat(weightedStrength));
}

@inline function addAll(
  count: i32, sum: usize, fractal: Fractal,
  gain: f32, weightedStrength: f32, pingPongStrength: f32, ceiling: f32,
): void {
  let at = 0;
  do {
    const folded = fold(fractal, v128.load(at, OCTAVE), pingPongStrength);
    const amplitude = v128.load(at, AMPLITUDE);
    v128.store(sum + at, add(v128.load(sum + at), mul(termOf(fractal, folded), amplitude)));
    v128.store(at, scale(mul(amplitude, weightOf(fractal, folded, weightedStrength, ceiling)), gain), AMPLITUDE);
  } while ((at += 16) < 4 * count);
}

/** Adds OCTAVE to `sum`, and weights the next octave. Each fractal gets a loop without a branch. */
export function addOctave(
  count: i32, sum: usize, fractal: Fractal,
  gain: f32, weightedStrength: f32, pingPongStrength: f32, ceiling: f32,
): void {
  if (fractal == Fractal.FBm) {
    addAll(count, sum, Fractal.FBm, gain, weightedStrength, pingPongStrength, ceiling);
  } else if (fractal == Fractal.Ridged) {
    addAll(count, sum, Fractal.Ridged, gain, weightedStrength, pingPongStrength, ceiling);
  } else {
    addAll(count, sum, Fractal.PingPong, gain, weightedStrength, pingPongStrength, ceiling);
  }
}

/** Level of detail: adds `mean` in place of what is left out, and keeps `kept` of the amplitude. */
export function addMean(count: i32, sum: usize, mean: f32, kept: f32): void {
  let at = 0;
  do {
    const amplitude = v128.load(at, AMPLITUDE);
    v128.store(sum + at, add(v128.load(sum + at), scale(amplitude, mean)));
    v128.store(at, scale(amplitude, kept), AMPLITUDE);
  } while ((at += 16) < 4 * count);
}
