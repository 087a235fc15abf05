// SPEC.md, "8.8 simplex 2D". Lattice rows lie along x, every other one shifted by half a cell.
import { checkPermutation } from "./check.js";
import { scale } from "./scale.js";
import { SIMPLEX_ROWS, SIMPLEX2_X, SIMPLEX2_Y } from "./tables.generated.js";

/** Rows in a band of 32 cells; the field is 8 bands tall. */
const BAND_ROWS = 37;
const FIELD_ROWS = 8 * BAND_ROWS;

/** a² in Q14 from one product: a² is nearly (a + e)(a − e), where e is the low 6 bits of a. */
function square(a: number): number {
  return scale(a + (a & 63), a >> 6);
}

/** One lattice point's share, in Q12: (1 − 4r²/3)⁴ times the offset along its gradient. */
function corner(hash: number, dx: number, dy: number): number {
  const r2 = (Math.imul(dx, dx) >> 2) + (Math.imul(dy, dy) >> 2);
  const base = 16383 - r2 - scale(r2, 85);
  if (base <= 0) return 0;
  const falloff = square(square(base));
  const dot = Math.imul(SIMPLEX2_X[hash & 15], dx) + Math.imul(SIMPLEX2_Y[hash & 15], dy);
  return scale(dot, falloff >> 6) + (scale(dot, falloff & 63) >> 6);
}

/** The two points of row `index` on either side of x. */
function row(perm: Uint8Array, index: number, x: number, dy: number): number {
  const odd = index & 1;
  const shifted = x - (odd << 7);
  const hash = perm[(perm[index >> 1] + odd) & 255] + (shifted >> 8);
  const fx = shifted & 255;
  return corner(perm[hash & 255], fx, dy) + corner(perm[(hash + 1) & 255], fx - 256, dy);
}

/** Simplex noise, from −256 to 256. Coordinates are 8.8 and wrap at 16 bits, without a seam. */
export function simplex2(perm: Uint8Array, x: number, y: number): number {
  checkPermutation(perm);
  const inBand = y & 8191;
  const k = scale(inBand, BAND_ROWS) >> 5;
  const near = Math.imul((y >> 13) & 7, BAND_ROWS) + k;
  const far = near + 1 === FIELD_ROWS ? 0 : near + 1;
  const sum = row(perm, near, x, inBand - SIMPLEX_ROWS[k]) + row(perm, far, x, inBand - SIMPLEX_ROWS[k + 1]);
  // 8 rounds to nearest; 2 more makes up for the shares, which all round down.
  return (sum + 10) >> 4;
}
