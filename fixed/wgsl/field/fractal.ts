// SPEC.md, "Fields": the two fractals whose shapes take more than one operator.
export const FRACTAL: string = /* wgsl */ `
fn fixnoise_pingpong(n: i32, strength: i32) -> i32 {
  let t = i32(((u32(n + 65536) * u32(strength)) >> 12) & 131071);
  return 2 * min(t, 131071 - t) - 65535;
}

fn fixnoise_ridged(n: i32, w: i32) -> i32 {
  let r = u32(65535 - abs(n));
  return i32((((r * r) >> 16) * u32(w)) >> 16);
}
`;
