import { FADE } from "./tables.generated.js";

/** value · weight / 256, rounded down: the one product that a 65816 machine has in hardware. */
export function scale(value: number, weight: number): number {
  return Math.imul(value, weight) >> 8;
}

/** From `a` at fraction 0 to `b` at fraction 256, along the fade. `b − a` must fit 16 bits. */
export function blend(a: number, b: number, fraction: number): number {
  return a + scale(b - a, FADE[fraction]);
}
