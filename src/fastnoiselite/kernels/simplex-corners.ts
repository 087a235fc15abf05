// Finds the lattice points that reach a position, for OpenSimplex2 noise and for its warps.
import { falloff2, floorCell, nearestCell, offsetIn, type Point } from "./arithmetic.js";
import { PRIME_X, PRIME_Y, PRIME_Z } from "./hash.js";
import { UNSKEW } from "./transform.js";

const f = Math.fround;

/** Each corner's hash key, without the seed. */
export const keys = new Int32Array(4);
/** Each corner's falloff, which counts only when positive, and then the offset from it in x, y and z. */
export const corners = new Float32Array(16);

/** The unskewed length of a cell along each axis, from its first corner to its last. */
export const DIAGONAL = f(1 - 2 * UNSKEW);
const FAR_SLOPE = f(2 * DIAGONAL * f(f(1 / UNSKEW) - 2));
const FAR_BASE = f(-2 * DIAGONAL * DIAGONAL);
const RADIUS_SQUARED_3D = f(0.6);

/** The falloff of a 2D cell's last corner, from that of its first. */
export function farFalloff(nearFalloff: number, unskew: number): number {
  return f(f(FAR_SLOPE * unskew) + f(FAR_BASE + nearFalloff));
}

/** Writes the three corners of the triangle around a skewed position: first, middle, last. */
export function findCorners2(point: Point): void {
  const cellX = floorCell(point[0]);
  const cellY = floorCell(point[1]);
  const skewedX = offsetIn(cellX, point[0]);
  const skewedY = offsetIn(cellY, point[1]);
  const unskew = f(f(skewedX + skewedY) * UNSKEW);
  const dx = f(skewedX - unskew);
  const dy = f(skewedY - unskew);
  const left = Math.imul(cellX, PRIME_X);
  const top = Math.imul(cellY, PRIME_Y);
  const near = falloff2(0.5, dx, dy);
  keys[0] = left ^ top;
  corners[0] = near;
  corners[1] = dx;
  corners[2] = dy;

  const stepY = dy > dx ? 1 : 0;
  const middleX = f(dx + f(UNSKEW - (1 - stepY)));
  const middleY = f(dy + f(UNSKEW - stepY));
  keys[1] = stepY ? left ^ (top + PRIME_Y) : (left + PRIME_X) ^ top;
  corners[4] = falloff2(0.5, middleX, middleY);
  corners[5] = middleX;
  corners[6] = middleY;

  keys[2] = (left + PRIME_X) ^ (top + PRIME_Y);
  corners[8] = farFalloff(near, unskew);
  corners[9] = dx - DIAGONAL;
  corners[10] = dy - DIAGONAL;
}

/** -1 when the nearest lattice point lies below the position, else 1. A tiny offset rounds to -1. */
function sideOf(offset: number): number {
  return f(-1 - offset) <= -1 ? -1 : 1;
}

/**
 * Writes two corners from each of two cubic lattices, the second shifted by half a cell: the nearest
 * point, and its neighbour along the axis on which the position is furthest from it.
 */
export function findCorners3(point: Point): void {
  let cellX = nearestCell(point[0]);
  let cellY = nearestCell(point[1]);
  let cellZ = nearestCell(point[2]);
  let dx = offsetIn(cellX, point[0]);
  let dy = offsetIn(cellY, point[1]);
  let dz = offsetIn(cellZ, point[2]);
  let sideX = sideOf(dx);
  let sideY = sideOf(dy);
  let sideZ = sideOf(dz);
  let falloff = f(f(RADIUS_SQUARED_3D - f(dx * dx)) - f(f(dy * dy) + f(dz * dz)));
  for (let corner = 0; ; corner += 2) {
    const awayX = sideX * -dx;
    const awayY = sideY * -dy;
    const awayZ = sideZ * -dz;
    const stepX = awayX >= awayY && awayX >= awayZ ? sideX : 0;
    const stepY = awayY > awayX && awayY >= awayZ ? sideY : 0;
    const stepZ = stepX === 0 && stepY === 0 ? sideZ : 0;
    const nextX = f(dx + stepX);
    const nextY = f(dy + stepY);
    const nextZ = f(dz + stepZ);
    const at = 4 * corner;
    keys[corner] = Math.imul(cellX, PRIME_X) ^ Math.imul(cellY, PRIME_Y) ^ Math.imul(cellZ, PRIME_Z);
    corners[at] = falloff;
    corners[at + 1] = dx;
    corners[at + 2] = dy;
    corners[at + 3] = dz;
    keys[corner + 1] =
      Math.imul(cellX - stepX, PRIME_X) ^
      Math.imul(cellY - stepY, PRIME_Y) ^
      Math.imul(cellZ - stepZ, PRIME_Z);
    corners[at + 4] = f(falloff + 1) - 2 * (stepX * nextX + stepY * nextY + stepZ * nextZ);
    corners[at + 5] = nextX;
    corners[at + 6] = nextY;
    corners[at + 7] = nextZ;
    if (corner === 2) return;

    const restX = f(0.5 - awayX);
    const restY = f(0.5 - awayY);
    const restZ = f(0.5 - awayZ);
    falloff = f(falloff + f(f(0.75 - restX) - f(restY + restZ)));
    dx = sideX * restX;
    dy = sideY * restY;
    dz = sideZ * restZ;
    cellX -= sideX >> 1;
    cellY -= sideY >> 1;
    cellZ -= sideZ >> 1;
    sideX = -sideX;
    sideY = -sideY;
    sideZ = -sideZ;
  }
}
