// SPEC.md, "Hashes".
import { GOLDEN, MIX_FIRST, MIX_SECOND } from "./constants.generated";
import { splat } from "./lanes";

@inline
function mix(value: v128): v128 {
  const first = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), splat(MIX_FIRST));
  const second = i32x4.mul(v128.xor(first, i32x4.shr_u(first, 15)), splat(MIX_SECOND));
  return v128.xor(second, i32x4.shr_u(second, 16));
}

@inline
export function hash(seed: i32, x: v128, y: v128, z: v128): v128 {
  const start = mix(splat(seed + GOLDEN));
  return mix(i32x4.add(v128.xor(mix(i32x4.add(mix(i32x4.add(start, x)), y)), start), z));
}
