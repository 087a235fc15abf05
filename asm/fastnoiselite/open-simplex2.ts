// Twin of src/fastnoiselite/kernels/open-simplex2.ts.
import { add, fourthPower, isPositive, mul, scale, splat } from "./arithmetic";
import { seeds } from "./cell";
import { dot2, dot3, fetchGradient2, fetchGradient3, gradientHash } from "./hash";
import { OCTAVE } from "./memory";
import { DX, DY, DZ, FALLOFF, findCorners2, findCorners3, GRADIENT, KEY, slotOf } from "./simplex-corners";

const SCALE_2D: f32 = 99.83685446303647;
const SCALE_3D: f32 = 32.69428253173828;

@inline function bitsOf(corner: i32, seed: v128): v128 {
  return gradientHash(v128.xor(seed, v128.load(slotOf(corner), KEY)));
}

@inline export function slope2(corner: i32): v128 {
  const slot = slotOf(corner);
  return dot2(slot + GRADIENT, v128.load(slot, DX), v128.load(slot, DY));
}

@inline export function slope3(corner: i32): v128 {
  const slot = slotOf(corner);
  return dot3(slot + GRADIENT, v128.load(slot, DX), v128.load(slot, DY), v128.load(slot, DZ));
}

/** 0 out of reach, so that the corner's term leaves a sum that began at +0 as it is. */
@inline export function weightOf(corner: i32): v128 {
  return fourthPower(f32x4.pmax(splat(0), v128.load(slotOf(corner), FALLOFF)));
}

/** Out of reach this is +0 whatever the slope, which decides the sign of a zero result. */
@inline function term2(corner: i32): v128 {
  const falloff = v128.load(slotOf(corner), FALLOFF);
  return v128.and(mul(fourthPower(falloff), slope2(corner)), isPositive(falloff));
}

export function openSimplex2(count: i32): void {
  let at = 0;
  do {
    if (findCorners2(at)) {
      fetchGradient2(slotOf(0) + GRADIENT, bitsOf(0, seeds()));
      fetchGradient2(slotOf(1) + GRADIENT, bitsOf(1, seeds()));
      fetchGradient2(slotOf(2) + GRADIENT, bitsOf(2, seeds()));
    }
    v128.store(at, scale(add(add(term2(0), term2(1)), term2(2)), SCALE_2D), OCTAVE);
  } while ((at += 16) < 4 * count);
}

@inline function addTerm3(sum: v128, corner: i32): v128 {
  return add(sum, mul(weightOf(corner), slope3(corner)));
}

export function openSimplex3(count: i32): void {
  let at = 0;
  do {
    if (findCorners3(at)) {
      fetchGradient3(slotOf(0) + GRADIENT, bitsOf(0, seeds()));
      fetchGradient3(slotOf(1) + GRADIENT, bitsOf(1, seeds()));
      fetchGradient3(slotOf(2) + GRADIENT, bitsOf(2, v128.not(seeds())));
      fetchGradient3(slotOf(3) + GRADIENT, bitsOf(3, v128.not(seeds())));
    }
    const sum = addTerm3(addTerm3(addTerm3(addTerm3(splat(0), 0), 1), 2), 3);
    v128.store(at, scale(sum, SCALE_3D), OCTAVE);
  } while ((at += 16) < 4 * count);
}
