import { floorCell, hermite, lerp, offsetIn, type Point } from "./arithmetic.js";
import { PRIME_X, PRIME_Y, PRIME_Z, valueAt } from "./hash.js";

/** Blends the square of lattice values whose first corner has the primed coordinates `left` and `top`. */
function square(plane: number, left: number, top: number, fadeX: number, fadeY: number): number {
  const right = (left + PRIME_X) | 0;
  const low = plane ^ top;
  const high = plane ^ (top + PRIME_Y);
  return lerp(
    lerp(valueAt(low ^ left), valueAt(low ^ right), fadeX),
    lerp(valueAt(high ^ left), valueAt(high ^ right), fadeX),
    fadeY,
  );
}

export function value2(seed: number, point: Point): number {
  const cellX = floorCell(point[0]);
  const cellY = floorCell(point[1]);
  const fadeX = hermite(offsetIn(cellX, point[0]));
  const fadeY = hermite(offsetIn(cellY, point[1]));
  return square(seed, Math.imul(cellX, PRIME_X), Math.imul(cellY, PRIME_Y), fadeX, fadeY);
}

export function value3(seed: number, point: Point): number {
  const cellX = floorCell(point[0]);
  const cellY = floorCell(point[1]);
  const cellZ = floorCell(point[2]);
  const fadeX = hermite(offsetIn(cellX, point[0]));
  const fadeY = hermite(offsetIn(cellY, point[1]));
  let near = 0;
  let far = 0;
  for (let k = 0; k < 2; k++) {
    const plane = seed ^ Math.imul(cellZ + k, PRIME_Z);
    near = far;
    far = square(plane, Math.imul(cellX, PRIME_X), Math.imul(cellY, PRIME_Y), fadeX, fadeY);
  }
  return lerp(near, far, hermite(offsetIn(cellZ, point[2])));
}
