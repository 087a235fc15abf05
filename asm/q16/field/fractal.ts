// SPEC.md, "Fields": from each octave's kernel to the field's value. Sums are Q25.
import { clamp, follow, round, splat, splatWord, word } from "../lanes";
import {
  FIELD_BIAS,
  FIELD_CURVE,
  FIELD_CURVE_POINTS,
  FIELD_FRACTAL,
  FIELD_MAX,
  FIELD_MIN,
  FIELD_OCTAVE_COUNT,
  FIELD_OCTAVES,
  FIELD_STRENGTH,
  FRACTAL_FBM,
  FRACTAL_RIDGED,
  FRACTAL_TURBULENCE,
  OCTAVE_CARRY,
  OCTAVE_WEIGHT,
} from "../layout.generated";
import { NOISE, RIDGES, SUMS, VECTOR } from "../memory";
import { tile, tileBytes } from "../tile";
import { applyCurve } from "./curve";

export const FULL_RIDGE: i32 = 0x10000;

@inline
function pingpong(noise: v128, strength: v128): v128 {
  const phase = v128.and(i32x4.shr_u(i32x4.mul(i32x4.add(noise, splat(0x10000)), strength), 12), splat(0x1ffff));
  return i32x4.sub(i32x4.shl(i32x4.min_s(phase, i32x4.sub(splat(0x1ffff), phase)), 1), splat(0xffff));
}

@inline
function ridged(noise: v128, ridge: v128): v128 {
  const crest = i32x4.sub(splat(0xffff), i32x4.abs(noise));
  return i32x4.shr_u(i32x4.mul(i32x4.shr_u(i32x4.mul(crest, crest), 16), ridge), 16);
}

/** A kernel's result as the fractal shapes it, Q16. Only ridged reads `ridge`, and pingpong `strength`. */
@inline
export function shape(fractal: i32, noise: v128, strength: v128, ridge: v128): v128 {
  if (fractal == FRACTAL_FBM) return noise;
  if (fractal == FRACTAL_TURBULENCE) return i32x4.abs(noise);
  return fractal == FRACTAL_RIDGED ? ridged(noise, ridge) : pingpong(noise, strength);
}

/** How much of the next ridged octave shows. */
@inline
export function nextRidge(shaped: v128): v128 {
  return i32x4.min_s(i32x4.add(shaped, shaped), splat(FULL_RIDGE));
}

/** A field's value before its curve. */
@inline
export function settle(sum: v128, bias: v128, min: v128, max: v128): v128 {
  return clamp(i32x4.add(round(sum, 9), bias), min, max);
}

/** An octave's share of the sum. */
@inline
export function term(shaped: v128, weight: v128): v128 {
  return i32x4.shr_s(i32x4.mul(shaped, weight), 6);
}

@inline
function addToSum(at: usize, value: v128): void {
  v128.store(at, i32x4.add(v128.load(at, SUMS), value), SUMS);
}

/** Adds the octave in NOISE to SUMS. */
export function addOctave(field: usize, octave: usize, isFirst: bool): void {
  const bytes = tileBytes();
  const weight = splatWord(octave, OCTAVE_WEIGHT);
  const fractal = word(field, FIELD_FRACTAL);
  if (fractal == FRACTAL_FBM) {
    let i: usize = 0;
    do addToSum(i, term(v128.load(i, NOISE), weight));
    while ((i += VECTOR) < bytes);
  } else if (fractal == FRACTAL_TURBULENCE) {
    let i: usize = 0;
    do addToSum(i, term(i32x4.abs(v128.load(i, NOISE)), weight));
    while ((i += VECTOR) < bytes);
  } else if (fractal == FRACTAL_RIDGED) {
    const carry = splatWord(octave, OCTAVE_CARRY + <i32>tile.is3d);
    let i: usize = 0;
    do {
      const shaped = ridged(v128.load(i, NOISE), isFirst ? splat(FULL_RIDGE) : v128.load(i, RIDGES));
      const ridge = nextRidge(shaped);
      v128.store(i, ridge, RIDGES);
      addToSum(i, i32x4.add(term(shaped, weight), i32x4.mul(ridge, carry)));
    } while ((i += VECTOR) < bytes);
  } else {
    const strength = splatWord(field, FIELD_STRENGTH);
    let i: usize = 0;
    do {
      addToSum(i, term(pingpong(v128.load(i, NOISE), strength), weight));
    } while ((i += VECTOR) < bytes);
  }
}

/** Turns SUMS into the field's values. */
export function finishField(out: usize, stride: usize, plan: usize, field: usize): void {
  const bytes = tile.rowBytes;
  const bias = splatWord(field, FIELD_BIAS + <i32>tile.is3d);
  const min = splatWord(field, FIELD_MIN);
  const max = splatWord(field, FIELD_MAX);
  const curve = follow(plan, field, FIELD_CURVE);
  const points = word(field, FIELD_CURVE_POINTS);
  for (let sums = SUMS, end = SUMS + tileBytes(); sums < end; sums += bytes, out += stride) {
    let i: usize = 0;
    do {
      v128.store(out + i, settle(v128.load(sums + i), bias, min, max));
    } while ((i += VECTOR) < bytes);
    if (points == 0) continue;
    let at = out;
    do v128.store(at, applyCurve(curve, points, v128.load(at)));
    while ((at += VECTOR) < out + bytes);
  }
}

/** Whether the field's value is simply its only octave's kernel. */
@inline
export function isBareKernel(field: usize): bool {
  return (
    word(field, FIELD_OCTAVE_COUNT) == 1 &&
    word(field, FIELD_FRACTAL) == FRACTAL_FBM &&
    word(field, FIELD_OCTAVES + OCTAVE_WEIGHT) == 0x8000 &&
    word(field, FIELD_MIN) <= -0xffff &&
    word(field, FIELD_MAX) >= 0xffff &&
    (word(field, FIELD_BIAS) | word(field, FIELD_BIAS + 1) | word(field, FIELD_CURVE_POINTS)) == 0
  );
}
