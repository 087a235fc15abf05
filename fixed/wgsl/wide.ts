// 64-bit numbers, as a vec2u of the low and the high word.
export const WIDE: string = /* wgsl */ `
fn fixnoise_widen(a: i32) -> vec2u {
  return vec2u(u32(a), u32(a >> 31));
}

fn fixnoise_narrow(a: vec2u) -> i32 {
  return select(fixnoise_limit(i32(a.y)), i32(a.x), i32(a.y) == (i32(a.x) >> 31));
}

fn fixnoise_wide_add(a: vec2u, b: vec2u) -> vec2u {
  return a + b + vec2u(0, u32(a.x + b.x < a.x));
}

fn fixnoise_wide_sub(a: vec2u, b: vec2u) -> vec2u {
  return a - b - vec2u(0, u32(a.x < b.x));
}

fn fixnoise_wide_product(a: u32, b: u32) -> vec2u {
  let first = (a >> 16) * (b & 0xffff) + (((a & 0xffff) * (b & 0xffff)) >> 16);
  let second = (a & 0xffff) * (b >> 16) + (first & 0xffff);
  return vec2u(a * b, (a >> 16) * (b >> 16) + (first >> 16) + (second >> 16));
}

// The top 32 bits of a * b.
fn fixnoise_multiply_high(a: u32, b: u32) -> u32 {
  return fixnoise_wide_product(a, b).y;
}

fn fixnoise_signed_high(a: i32, b: i32) -> i32 {
  return i32(fixnoise_multiply_high(u32(a), u32(b)) - u32((a >> 31) & b) - u32((b >> 31) & a));
}
`;
