// SPEC.md, "Hashes".
import { GOLDEN, MIX_FIRST, MIX_SECOND } from "./constants.generated.js";

/** A bijection on 32 bits in which every input bit reaches every output bit. */
export function mix(bits: number): number {
  let h = Math.imul(bits ^ (bits >>> 16), MIX_FIRST);
  h = Math.imul(h ^ (h >>> 15), MIX_SECOND);
  return h ^ (h >>> 16);
}

/** Throws on text, and on what adds like text. Either would lose its meaning on the way to 32 bits. */
export function refuseText(name: string, value: number): void {
  if (typeof (value + 0) !== "string") return;
  const shown = JSON.stringify(String(value).slice(0, 40));
  throw new TypeError(
    `${name} must be an int32; got ${shown}. seedOf(text), from "fixnoise", turns text into one`,
  );
}

/** A well-mixed unsigned 32-bit number for an int32 seed and position: a die that every peer rolls alike. */
export function hash(seed: number, x: number, y: number = 0, z: number = 0): number {
  refuseText("seed", seed);
  refuseText("x", x);
  refuseText("y", y);
  refuseText("z", z);
  const start = mix((seed + GOLDEN) | 0);
  const plane = mix((mix((start + x) | 0) + y) | 0);
  return mix(((plane ^ start) + z) | 0) >>> 0;
}
