// SPEC.md, "Hashes".
export const HASH: string = /* wgsl */ `
fn fixnoise_mix(word: u32) -> u32 {
  var h = (word ^ (word >> 16)) * FIXNOISE_MIX_FIRST;
  h = (h ^ (h >> 15)) * FIXNOISE_MIX_SECOND;
  return h ^ (h >> 16);
}

// 32 well-mixed bits for a position. Pass 0 for an axis that you do not have.
fn fixnoise_hash(seed: i32, x: i32, y: i32, z: i32) -> u32 {
  let s = fixnoise_mix(u32(seed) + FIXNOISE_GOLDEN);
  return fixnoise_mix((fixnoise_mix(fixnoise_mix(s + u32(x)) + u32(y)) ^ s) + u32(z));
}
`;
