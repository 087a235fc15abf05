import { floorCell, offsetIn, type Point } from "./arithmetic.js";
import { PRIME_X, PRIME_Y, PRIME_Z, valueAt } from "./hash.js";

const f = Math.fround;

/** The cubic overshoots by up to 1.5 on each axis. */
const SCALE_2D = f(1 / 2.25);
const SCALE_3D = f(1 / 3.375);

const values = new Float64Array(4);
const rows = new Float64Array(4);
const planes = new Float64Array(4);

/** The curve through four knots, at `t` of the way from the second to the third. */
function cubic(knots: Float64Array, t: number): number {
  const fall = f(knots[0] - knots[1]);
  const bend = f(f(knots[3] - knots[2]) - fall);
  const square = f(t * t);
  const curve = f(f(f(square * t) * bend) + f(square * f(fall - bend)));
  return f(f(curve + f(t * f(knots[2] - knots[0]))) + knots[1]);
}

/** Blends the 4×4 lattice values around `point` in one plane. */
function patch(plane: number, point: Point): number {
  const cellX = floorCell(point[0]);
  const cellY = floorCell(point[1]);
  const dx = offsetIn(cellX, point[0]);
  for (let j = 0; j < 4; j++) {
    const row = plane ^ Math.imul(cellY + j - 1, PRIME_Y);
    for (let i = 0; i < 4; i++) values[i] = valueAt(row ^ Math.imul(cellX + i - 1, PRIME_X));
    rows[j] = cubic(values, dx);
  }
  return cubic(rows, offsetIn(cellY, point[1]));
}

export function valueCubic2(seed: number, point: Point): number {
  return f(patch(seed, point) * SCALE_2D);
}

export function valueCubic3(seed: number, point: Point): number {
  const cellZ = floorCell(point[2]);
  for (let k = 0; k < 4; k++) planes[k] = patch(seed ^ Math.imul(cellZ + k - 1, PRIME_Z), point);
  return f(cubic(planes, offsetIn(cellZ, point[2])) * SCALE_3D);
}
