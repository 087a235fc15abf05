// SPEC.md, "8.8 Perlin 2D". Each side of the cell collapses along y to a line in x; the sample blends the two.
import { checkPermutation } from "./check.js";
import { blend } from "./scale.js";
import { LEAN, PERLIN2_X, PERLIN2_Y } from "./tables.generated.js";

/** One side's line, in Q14, at `dx` from that side. */
function side(perm: Uint8Array, column: number, y: number, maskY: number, dx: number): number {
  // With + in place of ^, one seed in 17 has no cell whose four gradients reach the peak.
  const hash = perm[column];
  const near = perm[hash ^ ((y >> 8) & maskY)] & 7;
  const far = perm[hash ^ (((y >> 8) + 1) & maskY)] & 7;
  const fy = y & 255;
  const slopeQ6 = (blend(PERLIN2_X[near] << 8, PERLIN2_X[far] << 8, fy) + 64) >> 7;
  const offset = Math.imul(PERLIN2_Y[near], LEAN[fy]) - Math.imul(PERLIN2_Y[far], LEAN[256 - fy]);
  return offset + Math.imul(slopeQ6, dx);
}

/** `perlin2` on a lattice that repeats sooner. Each mask is a period in cells, less 1: at most 255. */
export function wrappedPerlin2(perm: Uint8Array, x: number, y: number, maskX: number, maskY: number): number {
  const fx = x & 255;
  const left = side(perm, (x >> 8) & maskX, y, maskY, fx);
  const right = side(perm, ((x >> 8) + 1) & maskX, y, maskY, fx - 256);
  return (blend(left, right, fx) + 32) >> 6;
}

/** Perlin noise, from −256 to 256. Coordinates are 8.8 and wrap at 16 bits, so 256 is one cell. */
export function perlin2(perm: Uint8Array, x: number, y: number): number {
  checkPermutation(perm);
  return wrappedPerlin2(perm, x, y, 255, 255);
}
