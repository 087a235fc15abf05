// SPEC.md, "Output formats". Each function reads `count` samples at `from`, and writes their elements to the start of
// the block, which may be the same place. Formats are those of src/regions/output.ts.
import { lowerDoubles, nearestWholes, upperDoubles } from "../doubles";
import { clamp, splat } from "../lanes";
import { BLOCK, VECTOR } from "../memory";

const FLOAT32: i32 = 1;
const INT16: i32 = 2;
const UINT8: i32 = 4;

/** float32 of the samples, or int32 or float32 of their whole parts. */
export function toNumbers(from: usize, count: i32, format: i32, isWhole: bool): void {
  const bytes = <usize>count << 2;
  const scale = f32x4.splat(1.0 / 65536);
  let i: usize = 0;
  if (isWhole) {
    do {
      const whole = i32x4.shr_s(v128.load(from + i), 16);
      v128.store(i, format == FLOAT32 ? f32x4.convert_i32x4_s(whole) : whole, BLOCK);
    } while ((i += VECTOR) < bytes);
  } else {
    do v128.store(i, f32x4.mul(f32x4.convert_i32x4_s(v128.load(from + i)), scale), BLOCK);
    while ((i += VECTOR) < bytes);
  }
}

// The ways from a sample to a number that only needs saturating.
const BY_WHOLE_PART: i32 = 0;
const BY_SHIFT: i32 = 1;
const BY_DIVISION: i32 = 2;

/** ⌊levels·(v − min) / span⌋ is the nearest whole number to v·scale + nudge. */
@inline
function divided(value: v128, scale: v128, nudge: v128): v128 {
  const lower = f64x2.add(f64x2.mul(lowerDoubles(value), scale), nudge);
  return nearestWholes(lower, f64x2.add(f64x2.mul(upperDoubles(value), scale), nudge));
}

@inline
function level(way: i32, at: usize, min: v128, max: v128, shift: i32, scale: v128, nudge: v128): v128 {
  const value = v128.load(at);
  if (way == BY_WHOLE_PART) return i32x4.shr_s(value, 16);
  if (way == BY_SHIFT) return i32x4.shr_u(i32x4.sub(i32x4.max_s(value, min), min), shift);
  return divided(clamp(value, min, max), scale, nudge);
}

/** `way` is a constant at each use. */
@inline
function narrowEach(way: i32, from: usize, count: i32, format: i32, min: i32, max: i32, shift: i32): void {
  const span = <f64>(max == min ? 1 : <u32>(max - min));
  const perSample = (format == UINT8 ? 256.0 : 65536.0) / span;
  const scale = f64x2.splat(perSample);
  // Half of 1 / span outweighs every rounding error. Less a half, so that rounding to nearest rounds down.
  const nudge = f64x2.splat(0.5 / span - 0.5 - <f64>min * perSample);
  const flip = i16x8.splat(format == INT16 ? <i16>0x8000 : 0);
  const end = from + (<usize>count << 2);
  let to = BLOCK;
  do {
    const lower = level(way, from, splat(min), splat(max), shift, scale, nudge);
    const upper = level(way, from + VECTOR, splat(min), splat(max), shift, scale, nudge);
    if (format == UINT8) {
      const both = i16x8.narrow_i32x4_s(lower, upper);
      v128.store64_lane(to, i8x16.narrow_i16x8_u(both, both), 0);
      to += 8;
    } else {
      const isSigned = way == BY_WHOLE_PART && format == INT16;
      if (isSigned) v128.store(to, i16x8.narrow_i32x4_s(lower, upper));
      else v128.store(to, v128.xor(i16x8.narrow_i32x4_u(lower, upper), flip));
      to += VECTOR;
    }
  } while ((from += 2 * VECTOR) < end);
}

/** 8 or 16 bits: the whole parts, or levels from `min` to `max`. */
export function toLevels(from: usize, count: i32, format: i32, isWhole: bool, min: i32, max: i32): void {
  const shift = ctz(max - min) - (format == UINT8 ? 8 : 16);
  if (isWhole) narrowEach(BY_WHOLE_PART, from, count, format, 0, 0, 0);
  else if (popcnt(max - min) == 1 && shift > 0) narrowEach(BY_SHIFT, from, count, format, min, max, shift);
  else narrowEach(BY_DIVISION, from, count, format, min, max, 0);
}
