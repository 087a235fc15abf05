// Twin of src/fastnoiselite/kernels/arithmetic.ts, on four floats at once. Wasm never fuses operations.

@inline export function splat(x: f32): v128 { return f32x4.splat(x); }
@inline export function add(a: v128, b: v128): v128 { return f32x4.add(a, b); }
@inline export function sub(a: v128, b: v128): v128 { return f32x4.sub(a, b); }
@inline export function mul(a: v128, b: v128): v128 { return f32x4.mul(a, b); }
@inline export function scale(a: v128, by: f32): v128 { return f32x4.mul(a, splat(by)); }
@inline export function toFloat(ints: v128): v128 { return f32x4.convert_i32x4_s(ints); }
@inline export function isPositive(a: v128): v128 { return f32x4.gt(a, splat(0)); }

/** `a` in the lanes of `mask`, and `b` in the others. */
@inline export function choose(mask: v128, a: v128, b: v128): v128 {
  return v128.bitselect(a, b, mask);
}

@inline export function clamp(x: v128, min: f32, max: f32): v128 {
  return f32x4.pmin(f32x4.pmax(x, splat(min)), splat(max));
}

@inline export function floorCell(x: v128): v128 {
  return i32x4.add(i32x4.trunc_sat_f32x4_s(x), f32x4.lt(x, splat(0)));
}

@inline export function awayFromZero(x: v128): v128 {
  return add(x, v128.or(v128.and(x, i32x4.splat(i32.MIN_VALUE)), splat(0.5)));
}

@inline export function nearestCell(x: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(awayFromZero(x));
}

@inline export function lerp(a: v128, b: v128, t: v128): v128 {
  return add(a, mul(t, sub(b, a)));
}

@inline export function hermite(t: v128): v128 {
  return mul(mul(t, t), sub(splat(3), add(t, t)));
}

@inline export function quintic(t: v128): v128 {
  return mul(mul(mul(t, t), t), add(mul(t, sub(scale(t, 6), splat(15))), splat(10)));
}

@inline export function fourthPower(x: v128): v128 {
  const square = mul(x, x);
  return mul(square, square);
}

@inline export function falloff2(radiusSquared: f32, dx: v128, dy: v128): v128 {
  return sub(sub(splat(radiusSquared), mul(dx, dx)), mul(dy, dy));
}
