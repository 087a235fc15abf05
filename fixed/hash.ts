// SPEC.md, "Hashes".
import { GOLDEN, MIX_FIRST, MIX_SECOND } from "./constants.generated.js";

/** A bijection on 32 bits in which every input bit reaches every output bit. */
export function mix(bits: number): number {
  let h = Math.imul(bits ^ (bits >>> 16), MIX_FIRST);
  h = Math.imul(h ^ (h >>> 15), MIX_SECOND);
  return h ^ (h >>> 16);
}

/** A well-mixed unsigned 32-bit number for an int32 seed and position: a die that every peer rolls alike. */
export function hash(seed: number, x: number, y: number = 0, z: number = 0): number {
  const start = mix((seed + GOLDEN) | 0);
  const plane = mix((mix((start + x) | 0) + y) | 0);
  return mix(((plane ^ start) + z) | 0) >>> 0;
}
