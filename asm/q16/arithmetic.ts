// SPEC.md, "Arithmetic", on four lanes.
import { evenLanes, lowHalf, oddLanes, splat } from "./lanes";

export const ONE: i32 = 0x10000;

/** The end of int32 that has each lane's sign. */
@inline
function limit(signs: v128): v128 {
  return v128.xor(i32x4.shr_s(signs, 31), splat(i32.MAX_VALUE));
}

@inline
export function add(a: v128, b: v128): v128 {
  const sum = i32x4.add(a, b);
  const overflow = i32x4.shr_s(v128.and(v128.xor(a, sum), v128.xor(b, sum)), 31);
  return v128.bitselect(limit(a), sum, overflow);
}

@inline
export function sub(a: v128, b: v128): v128 {
  const difference = i32x4.sub(a, b);
  const overflow = i32x4.shr_s(v128.and(v128.xor(a, b), v128.xor(a, difference)), 31);
  return v128.bitselect(limit(a), difference, overflow);
}

@inline
export function mul(a: v128, b: v128): v128 {
  const half = i64x2.splat(0x8000);
  const lower = i64x2.add(i64x2.extmul_low_i32x4_s(a, b), half);
  const upper = i64x2.add(i64x2.extmul_high_i32x4_s(a, b), half);
  const whole = oddLanes(lower, upper);
  const product = evenLanes(i64x2.shr_u(lower, 16), i64x2.shr_u(upper, 16));
  return v128.bitselect(product, limit(whole), i32x4.eq(whole, i32x4.shr_s(product, 16)));
}

/** `mul`, where the product is known to fit. */
@inline
export function mulInRange(a: v128, b: v128): v128 {
  const bLow = lowHalf(b);
  const small = i32x4.shr_u(i32x4.add(i32x4.mul(lowHalf(a), bLow), splat(0x8000)), 16);
  return i32x4.add(i32x4.add(i32x4.mul(a, i32x4.shr_s(b, 16)), i32x4.mul(i32x4.shr_s(a, 16), bLow)), small);
}

/** For t from 0 to ONE. The halves are blended apart, and the lower blend fits a uint32. */
@inline
export function lerp(a: v128, b: v128, t: v128): v128 {
  const aHigh = i32x4.shr_s(a, 16);
  const high = i32x4.add(i32x4.shl(aHigh, 16), i32x4.mul(i32x4.sub(i32x4.shr_s(b, 16), aHigh), t));
  const low = i32x4.add(i32x4.shl(a, 16), i32x4.mul(i32x4.sub(lowHalf(b), lowHalf(a)), t));
  return i32x4.add(high, i32x4.shr_u(i32x4.add(low, splat(0x8000)), 16));
}

/** The square root of a uint32, rounded down. */
@inline
export function root(value: v128): v128 {
  let result = splat(0);
  for (let bit = 0x8000; bit != 0; bit >>= 1) {
    const trial = v128.or(result, splat(bit));
    result = i32x4.max_u(result, v128.and(trial, i32x4.le_u(i32x4.mul(trial, trial), value)));
  }
  return result;
}
