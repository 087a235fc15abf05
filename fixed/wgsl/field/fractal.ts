// SPEC.md, "Fields" and "Field slopes": what each fractal does with an octave's noise.
export const FRACTAL: string = /* wgsl */ `
// Where pingpong is in its rise and fall: it falls from 65536 on.
fn fixnoise_phase(n: i32, strength: i32) -> i32 {
  return i32(((u32(n + 65536) * u32(strength)) >> 12) & 131071);
}

fn fixnoise_ridge_square(n: i32) -> u32 {
  let r = u32(65535 - abs(n));
  return (r * r) >> 16;
}

// w is how strongly the coarser octaves let a ridge through.
fn fixnoise_shape(fractal: i32, n: i32, strength: i32, w: i32) -> i32 {
  switch fractal {
    case FIXNOISE_FRACTAL_TURBULENCE: { return abs(n); }
    case FIXNOISE_FRACTAL_RIDGED: { return i32((fixnoise_ridge_square(n) * u32(w)) >> 16); }
    case FIXNOISE_FRACTAL_PINGPONG: {
      let t = fixnoise_phase(n, strength);
      return 2 * min(t, 131071 - t) - 65535;
    }
    default: { return n; }
  }
}

fn fixnoise_next_ridge(shaped: i32) -> i32 {
  return min(2 * shaped, 65536);
}

// Whether the shape falls as the noise rises. Not for ridged.
fn fixnoise_falls(fractal: i32, n: i32, strength: i32) -> bool {
  return ((fractal == FIXNOISE_FRACTAL_TURBULENCE) & (n < 0))
    | ((fractal == FIXNOISE_FRACTAL_PINGPONG) & (fixnoise_phase(n, strength) >= 65536));
}

// An octave's e, from the last octave's and from its own slopes times their gains.
fn fixnoise_ridge_slope(e: vec3i, gained: vec3i, n: i32, w: i32, link: i32) -> vec3i {
  let a = i32((u32(65535 - abs(n)) * u32(w)) >> 18);
  let b = select(0, i32((fixnoise_ridge_square(n) * u32(link)) >> 16), w < 65536);
  let sum = ((gained + 0x4000) >> vec3u(15)) * select(-a, a, n < 0) + e * b;
  return clamp((sum + 0x2000) >> vec3u(14), vec3i(-32767), vec3i(32767));
}
`;
