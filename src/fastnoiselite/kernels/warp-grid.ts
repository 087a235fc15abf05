// BasicGrid: value noise whose lattice holds directions.
import { floorCell, hermite, lerp, offsetIn, type Point } from "./arithmetic.js";
import { DIRECTION_BITS_2D, DIRECTION_BITS_3D, hash, PRIME_X, PRIME_Y, PRIME_Z } from "./hash.js";
import { DIRECTIONS_2D, DIRECTIONS_3D } from "./tables.generated.js";

/** Where each corner's direction starts in its table, x fastest. */
const directions = new Int32Array(8);
const fades = new Float32Array(3);

function findDirections(seed: number, point: Point, dimensions: 2 | 3): void {
  const cellX = floorCell(point[0]);
  const cellY = floorCell(point[1]);
  const cellZ = floorCell(point[2]);
  for (let axis = 0; axis < dimensions; axis++)
    fades[axis] = hermite(offsetIn(floorCell(point[axis]), point[axis]));
  for (let corner = 0; corner < 1 << dimensions; corner++) {
    const column = Math.imul(cellX + (corner & 1), PRIME_X) ^ Math.imul(cellY + ((corner >> 1) & 1), PRIME_Y);
    directions[corner] =
      dimensions === 2
        ? hash(seed ^ column) & DIRECTION_BITS_2D
        : hash(seed ^ column ^ Math.imul(cellZ + (corner >> 2), PRIME_Z)) & DIRECTION_BITS_3D;
  }
}

/** Blends one component of the directions at four corners, starting from `first`. */
function square(table: Float32Array, first: number, axis: number): number {
  return lerp(
    lerp(table[directions[first] + axis], table[directions[first + 1] + axis], fades[0]),
    lerp(table[directions[first + 2] + axis], table[directions[first + 3] + axis], fades[0]),
    fades[1],
  );
}

export function gridWarp2(seed: number, point: Point, push: Point): void {
  findDirections(seed, point, 2);
  for (let axis = 0; axis < 2; axis++) push[axis] = square(DIRECTIONS_2D, 0, axis);
}

export function gridWarp3(seed: number, point: Point, push: Point): void {
  findDirections(seed, point, 3);
  for (let axis = 0; axis < 3; axis++) {
    push[axis] = lerp(square(DIRECTIONS_3D, 0, axis), square(DIRECTIONS_3D, 4, axis), fades[2]);
  }
}
