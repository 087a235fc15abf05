// SPEC.md, "Gradients". A 2D row is one word of its table, and a 3D row two.
export const GRADIENT: string = /* wgsl */ `
// A kernel's value, and its slope along each axis in Q12.
struct FixnoiseSloped { value: i32, slope: vec3i }

fn fixnoise_gradient2(key: u32) -> vec3i {
  return vec3i(fixnoise_gradients2(u32(fixnoise_first(key)) >> 26), 0);
}

fn fixnoise_perlin3_gradient(key: u32) -> vec3i {
  let word = 2 * (u32(fixnoise_first(key)) >> 25);
  return vec3i(fixnoise_perlin3_gradients(word), fixnoise_perlin3_gradients(word + 1).x);
}

fn fixnoise_simplex3_gradient(key: u32) -> vec3i {
  let word = 2 * (u32(fixnoise_first(key)) >> 25);
  return vec3i(fixnoise_simplex3_gradients(word), fixnoise_simplex3_gradients(word + 1).x);
}
`;
