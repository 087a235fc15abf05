// Twin of src/fastnoiselite/fractal.ts. `sum` is the buffer that gathers the octaves.
import { Fractal } from "../../src/fastnoiselite/codes";
import { add, choose, lerp, mul, scale, splat, sub } from "./arithmetic";
import { AMPLITUDE, OCTAVE } from "./memory";

export function startFractal(count: i32, sum: usize, bounding: f32): void {
  for (let at = 0; at < 4 * count; at += 16) {
    v128.store(sum + at, splat(0));
    v128.store(at, splat(bounding), AMPLITUDE);
  }
}

@inline function pingPong(t: v128): v128 {
  const rest = sub(t, scale(f32x4.trunc(scale(t, 0.5)), 2));
  return choose(f32x4.lt(rest, splat(1)), rest, sub(splat(2), rest));
}

/** Adds OCTAVE to `sum`, and weights the next octave. */
export function addOctave(
  count: i32, sum: usize, fractal: Fractal,
  gain: f32, weightedStrength: f32, pingPongStrength: f32, ceiling: f32,
): void {
  const one = splat(1);
  for (let at = 0; at < 4 * count; at += 16) {
    let term = v128.load(at, OCTAVE);
    let level: v128;
    if (fractal == Fractal.FBm) {
      level = scale(f32x4.pmin(add(term, one), splat(ceiling)), 0.5);
    } else if (fractal == Fractal.Ridged) {
      const folded = f32x4.abs(term);
      level = sub(one, folded);
      term = sub(one, add(folded, folded));
    } else {
      level = pingPong(scale(add(term, one), pingPongStrength));
      term = scale(sub(level, splat(0.5)), 2);
    }
    const amplitude = v128.load(at, AMPLITUDE);
    v128.store(sum + at, add(v128.load(sum + at), mul(term, amplitude)));
    v128.store(at, scale(mul(amplitude, lerp(one, level, splat(weightedStrength))), gain), AMPLITUDE);
  }
}

/** Level of detail: adds `mean` in place of what is left out, and keeps `kept` of the amplitude. */
export function addMean(count: i32, sum: usize, mean: f32, kept: f32): void {
  for (let at = 0; at < 4 * count; at += 16) {
    const amplitude = v128.load(at, AMPLITUDE);
    v128.store(sum + at, add(v128.load(sum + at), scale(amplitude, mean)));
    v128.store(at, scale(amplitude, kept), AMPLITUDE);
  }
}
