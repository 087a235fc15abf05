// SPEC.md, "Simplex". Every sample sums the same four points, so neighbouring invocations never diverge.
export const SIMPLEX_POINT: string = /* wgsl */ `
// On one axis: the nearest point and its neighbour on the sample's side, with their offsets in radii.
struct FixnoisePair { near: i32, near_key: u32, far: i32, far_key: u32 }

// origin is the fraction at which a cell's point lies: 0 for the corners and 32768 for the centres.
fn fixnoise_pair(place: FixnoisePlace, origin: i32, scale: i32) -> FixnoisePair {
  let nearest = (place.fraction - origin + 32768) >> 16;
  let d = place.fraction - origin - 65536 * nearest;
  let side = (d >> 31) | 1;
  return FixnoisePair(
    fixnoise_round(d * scale, 15), fixnoise_key(place, nearest),
    fixnoise_round((d - 65536 * side) * scale, 15), fixnoise_key(place, nearest + side));
}

fn fixnoise_contribution(u: vec3i, gradient: vec3i) -> i32 {
  let squares = (u * u) >> vec3u(15);
  let t = max(32767 - squares.x - squares.y - squares.z, 0);
  return ((t * t) >> 16) * ((t * fixnoise_round(dot(gradient, u), 15)) >> 16);
}

fn fixnoise_simplex2_lattice(x: FixnoisePlace, y: FixnoisePlace, origin: i32, salt: u32) -> i32 {
  let px = fixnoise_pair(x, origin, FIXNOISE_SIMPLEX2_X_SCALE);
  let py = fixnoise_pair(y, origin, FIXNOISE_SIMPLEX2_Y_SCALE);
  let row = py.near_key ^ salt;
  return fixnoise_contribution(vec3i(px.near, py.near, 0), fixnoise_gradient2(px.near_key ^ row))
    + fixnoise_contribution(vec3i(px.far, py.near, 0), fixnoise_gradient2(px.far_key ^ row));
}

fn fixnoise_simplex3_lattice(x: FixnoisePlace, y: FixnoisePlace, z: FixnoisePlace, origin: i32, salt: u32) -> i32 {
  let px = fixnoise_pair(x, origin, FIXNOISE_SIMPLEX3_SCALE);
  let py = fixnoise_pair(y, origin, FIXNOISE_SIMPLEX3_SCALE);
  let pz = fixnoise_pair(z, origin, FIXNOISE_SIMPLEX3_SCALE);
  let near = vec3i(px.near, py.near, pz.near);
  let near_keys = vec3u(px.near_key, py.near_key, pz.near_key);

  // Where two axes tie, both neighbours contribute 0, so either will do.
  let size = abs(near);
  let along_x = size.x >= max(size.y, size.z);
  let along = vec3(along_x, !along_x & (size.y >= size.z), !along_x & (size.y < size.z));
  let far = select(near, vec3i(px.far, py.far, pz.far), along);
  let far_keys = select(near_keys, vec3u(px.far_key, py.far_key, pz.far_key), along);

  return fixnoise_contribution(near, fixnoise_simplex3_gradient(near_keys.x ^ near_keys.y ^ near_keys.z ^ salt))
    + fixnoise_contribution(far, fixnoise_simplex3_gradient(far_keys.x ^ far_keys.y ^ far_keys.z ^ salt));
}

// y is a place on the tall y axis.
fn fixnoise_simplex2_point(x: FixnoisePlace, y: FixnoisePlace) -> i32 {
  let corners = fixnoise_simplex2_lattice(x, y, 0, 0);
  let centres = fixnoise_simplex2_lattice(x, y, 32768, FIXNOISE_GOLDEN);
  return (corners + centres + FIXNOISE_SIMPLEX2_ROUND) >> 10;
}

fn fixnoise_simplex3_point(x: FixnoisePlace, y: FixnoisePlace, z: FixnoisePlace) -> i32 {
  let corners = fixnoise_simplex3_lattice(x, y, z, 0, 0);
  let centres = fixnoise_simplex3_lattice(x, y, z, 32768, FIXNOISE_GOLDEN);
  return (corners + centres + FIXNOISE_SIMPLEX3_ROUND) >> 10;
}
`;
