// SPEC.md, "Operators" and "Arithmetic". WGSL has no 64-bit type, so wide results come from 16-bit pieces.
export const ARITHMETIC: string = /* wgsl */ `
// a / 2^bits, to nearest with ties upwards.
fn fixnoise_round(a: i32, bits: u32) -> i32 {
  return (a + (1i << (bits - 1))) >> bits;
}

// The end of int32 on the side of a.
fn fixnoise_limit(a: i32) -> i32 {
  return (a >> 31) ^ 0x7fffffff;
}

// a + b, saturating.
fn fixnoise_add(a: i32, b: i32) -> i32 {
  let sum = i32(u32(a) + u32(b));
  return select(sum, fixnoise_limit(a), ((a ^ sum) & (b ^ sum)) < 0);
}

// a - b, saturating.
fn fixnoise_subtract(a: i32, b: i32) -> i32 {
  let difference = i32(u32(a) - u32(b));
  return select(difference, fixnoise_limit(a), ((a ^ b) & (a ^ difference)) < 0);
}

// The 16.16 product, rounded to nearest and saturating.
fn fixnoise_mul(a: i32, b: i32) -> i32 {
  // A signed half times an unsigned half leaves room for 16 carried bits.
  let low = i32((u32(a & 0xffff) * u32(b & 0xffff) + 0x8000) >> 16);
  let first = (a >> 16) * (b & 0xffff) + low;
  let second = (a & 0xffff) * (b >> 16) + (first & 0xffff);
  let whole = (a >> 16) * (b >> 16) + (first >> 16) + (second >> 16);
  let product = i32(u32(whole) << 16) | (second & 0xffff);
  return select(fixnoise_limit(whole), product, (product >> 16) == whole);
}

// From a to b as t goes from 0 to 65536, which it must not leave.
fn fixnoise_lerp(a: i32, b: i32, t: i32) -> i32 {
  // As a weighted mean, a (1 - t) + b t, neither half's sum can overflow.
  let s = 65536 - t;
  let low = u32(a & 0xffff) * u32(s) + u32(b & 0xffff) * u32(t) + 0x8000;
  return (a >> 16) * s + (b >> 16) * t + i32(low >> 16);
}

// The square root of a whole number, rounded down.
fn fixnoise_root(n: u32) -> u32 {
  var root = 0u;
  for (var bit = 0x8000u; bit != 0; bit >>= 1) {
    let tried = root | bit;
    root = select(root, tried, tried * tried <= n);
  }
  return root;
}
`;
