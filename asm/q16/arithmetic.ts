// SPEC.md, "Arithmetic", on four lanes.
import { lowerDoubles, nearestWholes, quotient, upperDoubles } from "./doubles";
import { choose, clamp, evenLanes, lowHalf, multiplyHigh, negateWhere, oddLanes, round, signs, splat } from "./lanes";

export const ONE: i32 = 0x10000;

/** The end of int32 that has each lane's sign. */
@inline
export function limit(value: v128): v128 {
  return v128.xor(signs(value), splat(i32.MAX_VALUE));
}

@inline
export function add(a: v128, b: v128): v128 {
  // Clamping b to what a has room for takes fewer steps than detecting an overflow.
  const room = i32x4.sub(splat(i32.MAX_VALUE), i32x4.max_s(a, splat(0)));
  return i32x4.add(a, clamp(b, i32x4.sub(splat(i32.MIN_VALUE), i32x4.min_s(a, splat(0))), room));
}

@inline
export function sub(a: v128, b: v128): v128 {
  const least = i32x4.sub(i32x4.max_s(a, splat(-1)), splat(i32.MAX_VALUE));
  return i32x4.sub(a, clamp(b, least, i32x4.sub(i32x4.min_s(a, splat(-1)), splat(i32.MIN_VALUE))));
}

@inline
export function absolute(a: v128): v128 {
  return i32x4.min_u(i32x4.abs(a), splat(i32.MAX_VALUE));
}

/** sat(round(a·b, bits)), for 1 to 32 bits. */
@inline
export function rescale(a: v128, b: v128, bits: i32): v128 {
  const half = i64x2.splat(<i64>1 << (bits - 1));
  const lower = i64x2.add(i64x2.extmul_low_i32x4_s(a, b), half);
  const upper = i64x2.add(i64x2.extmul_high_i32x4_s(a, b), half);
  const high = oddLanes(lower, upper);
  const product = evenLanes(i64x2.shr_u(lower, bits), i64x2.shr_u(upper, bits));
  return choose(i32x4.eq(i32x4.shr_s(high, bits - 1), signs(product)), product, limit(high));
}

/** round(a·b, bits), for 33 to 62 bits. It always fits. */
@inline
export function rescaleFar(a: v128, b: v128, bits: i32): v128 {
  return round(multiplyHigh(a, b), bits - 32);
}

@inline
export function mul(a: v128, b: v128): v128 {
  return rescale(a, b, 16);
}

/** `mul`, where the product is known to fit. */
@inline
export function mulInRange(a: v128, b: v128): v128 {
  const bLow = lowHalf(b);
  const small = i32x4.shr_u(i32x4.add(i32x4.mul(lowHalf(a), bLow), splat(0x8000)), 16);
  return i32x4.add(i32x4.add(i32x4.mul(a, i32x4.shr_s(b, 16)), i32x4.mul(i32x4.shr_s(a, 16), bLow)), small);
}

/** `lerp`, for t from 0 to ONE. The halves are blended apart, and the lower blend fits a uint32. */
@inline
export function lerpWithin(a: v128, b: v128, t: v128): v128 {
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

/**
 * 65536·(1 + 2^−50). A quotient that is not a tie is at least 2^−48 of itself from one. So this moves ties away
 * from zero, by more than three roundings can undo, and moves nothing else across.
 */
export const DIVIDEND_SCALE: f64 = 65536.0 + 1.0 / 17179869184.0;

@inline
function saturated(value: v128): v128 {
  return f64x2.pmin(f64x2.splat(<f64>i32.MAX_VALUE), f64x2.pmax(f64x2.splat(<f64>i32.MIN_VALUE), value));
}

/** `div` by a b that is not 0, given DIVIDEND_SCALE / b as doubles. */
@inline
export function divByReciprocal(a: v128, reciprocal: v128): v128 {
  const lower = saturated(f64x2.mul(lowerDoubles(a), reciprocal));
  return nearestWholes(lower, saturated(f64x2.mul(upperDoubles(a), reciprocal)));
}

@inline
export function div(a: v128, b: v128): v128 {
  const scale = f64x2.splat(DIVIDEND_SCALE);
  const lower = saturated(f64x2.div(f64x2.mul(lowerDoubles(a), scale), lowerDoubles(b)));
  const upper = saturated(f64x2.div(f64x2.mul(upperDoubles(a), scale), upperDoubles(b)));
  // 0 / 0 is the only NaN.
  return v128.andnot(nearestWholes(lower, upper), i32x4.eq(a, splat(0)));
}

/** Below 2^52, the root of a double never rounds up to a whole number. */
export function squareRoot(a: v128): v128 {
  const positive = i32x4.max_s(a, splat(0));
  const lower = f64x2.sqrt(f64x2.mul(lowerDoubles(positive), f64x2.splat(65536.0)));
  const upper = f64x2.sqrt(f64x2.mul(upperDoubles(positive), f64x2.splat(65536.0)));
  return nearestWholes(f64x2.floor(lower), f64x2.floor(upper));
}

@inline
function distance(a: v128, b: v128): v128 {
  return i32x4.sub(i32x4.max_s(a, b), i32x4.min_s(a, b));
}

@inline
export function smoothstep(low: v128, high: v128, value: v128): v128 {
  const within = clamp(value, i32x4.min_s(low, high), i32x4.max_s(low, high));
  const a = distance(within, low);
  const b = distance(high, within);
  const twice = quotient(i32x4.sub(i32x4.max_u(a, b), i32x4.min_u(a, b)), 131072.0, i32x4.add(a, b));
  const u = i32x4.min_u(round(twice, 1), splat(0xffff));
  const square = i32x4.mul(u, u);
  const carry = i32x4.shr_u(i32x4.mul(lowHalf(square), u), 16);
  const cube = i32x4.shr_u(i32x4.add(i32x4.mul(i32x4.shr_u(square, 16), u), carry), 16);
  const half = i32x4.shr_s(i32x4.add(i32x4.sub(i32x4.mul(u, splat(3)), cube), splat(1)), 2);
  const smooth = i32x4.add(splat(0x8000), negateWhere(i32x4.lt_u(a, b), half));
  return choose(i32x4.eq(low, high), v128.andnot(splat(ONE), i32x4.lt_s(value, low)), smooth);
}

/** From here on, `shortHypot` only says that the result is long. */
export const LONG_HYPOT: i32 = 1 << 30;

@inline
function lengths(x: v128, y: v128, z: v128): v128 {
  const sum = f64x2.add(f64x2.add(f64x2.mul(x, x), f64x2.mul(y, y)), f64x2.mul(z, z));
  return f64x2.pmin(f64x2.splat(<f64>LONG_HYPOT + 1), f64x2.sqrt(sum));
}

/** The root in doubles rounds to the answer or to one more. Its square is off by less than 2^31, which says which. */
@inline
export function shortHypot(x: v128, y: v128, z: v128): v128 {
  const lower = lengths(lowerDoubles(x), lowerDoubles(y), lowerDoubles(z));
  const estimate = nearestWholes(lower, lengths(upperDoubles(x), upperDoubles(y), upperDoubles(z)));
  const sum = i32x4.add(i32x4.add(i32x4.mul(x, x), i32x4.mul(y, y)), i32x4.mul(z, z));
  return i32x4.add(estimate, signs(i32x4.sub(sum, i32x4.mul(estimate, estimate))));
}
