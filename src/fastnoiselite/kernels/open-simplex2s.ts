// OpenSimplex2S: the lattices of OpenSimplex2 with a wider falloff, so more points reach a position.
import { falloff2, floorCell, fourthPower, offsetIn, type Point } from "./arithmetic.js";
import {
  gradientDot2,
  gradientDot3,
  gradientHash,
  PRIME_X,
  PRIME_Y,
  PRIME_Z,
  SECOND_LATTICE,
} from "./hash.js";
import { DIAGONAL, farFalloff } from "./simplex-corners.js";
import { UNSKEW } from "./transform.js";

const f = Math.fround;

const RADIUS_SQUARED_2D = f(2 / 3);
const SCALE_2D = f(18.24196194486065);
const SCALE_3D = f(9.046026385208288);

export function smoothSimplex2(seed: number, point: Point): number {
  const cellX = floorCell(point[0]);
  const cellY = floorCell(point[1]);
  const skewedX = offsetIn(cellX, point[0]);
  const skewedY = offsetIn(cellY, point[1]);
  const unskew = f(f(skewedX + skewedY) * UNSKEW);
  const dx = f(skewedX - unskew);
  const dy = f(skewedY - unskew);

  // The two ends of the cell's diagonal always count.
  const near = falloff2(RADIUS_SQUARED_2D, dx, dy);
  const nearBits = gradientHash(seed ^ Math.imul(cellX, PRIME_X) ^ Math.imul(cellY, PRIME_Y));
  const farBits = gradientHash(seed ^ Math.imul(cellX + 1, PRIME_X) ^ Math.imul(cellY + 1, PRIME_Y));
  let sum = f(
    f(fourthPower(near) * gradientDot2(nearBits, dx, dy)) +
      f(fourthPower(farFalloff(near, unskew)) * gradientDot2(farBits, f(dx - DIAGONAL), f(dy - DIAGONAL))),
  );

  // Then one more point for each axis: a corner of the cell, or its mirror image outside the cell.
  const upper = unskew > UNSKEW;
  const lean = f(skewedX - skewedY);
  for (let axis = 0; axis < 2; axis++) {
    const reach = axis === 0 ? f(skewedX + lean) : f(skewedY - lean);
    const along = upper ? (reach > 1 ? 2 : 0) : reach < 0 ? -1 : 1;
    const across = upper ? 1 : 0;
    const i = axis === 0 ? along : across;
    const j = axis === 0 ? across : along;
    const shift = f((i + j) * UNSKEW);
    const cornerX = f(dx + f(shift - i));
    const cornerY = f(dy + f(shift - j));
    const falloff = falloff2(RADIUS_SQUARED_2D, cornerX, cornerY);
    if (falloff <= 0) continue;
    const bits = gradientHash(seed ^ Math.imul(cellX + i, PRIME_X) ^ Math.imul(cellY + j, PRIME_Y));
    sum = f(sum + f(fourthPower(falloff) * gradientDot2(bits, cornerX, cornerY)));
  }
  return f(sum * SCALE_2D);
}

// In 3D, each of two cubic lattices has a nearest point, and on each axis one other plane within reach.
// A point is named by the axes on which it takes that other plane (bits 0 to 2), and by its lattice.
const ALL_AXES = 7;
const SECOND = 8;
const PRIMES = Int32Array.of(PRIME_X, PRIME_Y, PRIME_Z);

/** Per lattice (8 entries) and axis (2 entries): the nearest plane, then the other one. */
const offsets = new Float32Array(16);
const planes = new Int32Array(16);
/** Per lattice (4 entries) and axis: what taking the other plane adds to the falloff. */
const gains = new Float32Array(8);
/** The points that count, in the order of their sum. */
const names = new Int32Array(11);
const falloffs = new Float32Array(11);

function findPlanes(axis: number, point: Point): void {
  const prime = PRIMES[axis];
  const cell = floorCell(point[axis]);
  const offset = offsetIn(cell, point[axis]);
  const base = Math.imul(cell, prime);
  // -1 in the cell's upper half and 0 in its lower; -2 where `offsetIn` gives 2.
  const half = f(-0.5 - offset) | 0;
  const side = half | 1;
  const first = f(offset + half);
  const second = f(offset - 0.5);
  const at = 2 * axis;
  offsets[at] = first;
  offsets[at + 1] = first - side;
  offsets[SECOND + at] = second;
  offsets[SECOND + at + 1] = second + side;
  planes[at] = base + (half & prime);
  planes[at + 1] = base + (~half & prime);
  planes[SECOND + at] = base + prime;
  planes[SECOND + at + 1] = base + (half & (prime << 1));
  gains[axis] = 2 * side * second;
  gains[4 + axis] = f((-2 - 4 * half) * second) - 1;
}

function nearestFalloff(at: number): number {
  return f(falloff2(0.75, offsets[at], offsets[at + 2]) - f(offsets[at + 4] * offsets[at + 4]));
}

/** Lists the points that count in `names` and `falloffs`, and returns how many there are. */
function findPoints(): number {
  const first = nearestFalloff(0);
  const second = nearestFalloff(SECOND);
  names[0] = 0;
  falloffs[0] = first;
  names[1] = SECOND;
  falloffs[1] = second;
  let count = 2;
  let reached = 0;
  // Each candidate is written down, and kept by counting it.
  for (let axis = 0; axis < 3; axis++) {
    names[count] = 1 << axis;
    falloffs[count] = gains[axis] + first;
    if (falloffs[count] > 0) {
      count++;
      continue;
    }
    names[count] = ALL_AXES ^ (1 << axis);
    falloffs[count] = f(gains[(axis + 1) % 3] + gains[(axis + 2) % 3]) + first;
    if (falloffs[count] > 0) count++;
    names[count] = SECOND | (1 << axis);
    falloffs[count] = gains[4 + axis] + second;
    if (falloffs[count] > 0) {
      count++;
      reached |= 1 << axis;
    }
  }
  for (let axis = 0; axis < 3; axis++) {
    if (reached & (1 << axis)) continue;
    names[count] = SECOND | (ALL_AXES ^ (1 << axis));
    falloffs[count] = f(gains[4 + ((axis + 1) % 3)] + gains[4 + ((axis + 2) % 3)]) + second;
    if (falloffs[count] > 0) count++;
  }
  return count;
}

export function smoothSimplex3(seed: number, point: Point): number {
  for (let axis = 0; axis < 3; axis++) findPlanes(axis, point);
  const count = findPoints();
  let sum = -0;
  for (let i = 0; i < count; i++) {
    const name = names[i];
    const lattice = name & SECOND;
    const x = lattice + (name & 1);
    const y = lattice + 2 + ((name >> 1) & 1);
    const z = lattice + 4 + ((name >> 2) & 1);
    const bits = gradientHash((lattice ? seed + SECOND_LATTICE : seed) ^ planes[x] ^ planes[y] ^ planes[z]);
    sum = f(sum + f(fourthPower(falloffs[i]) * gradientDot3(bits, offsets[x], offsets[y], offsets[z])));
  }
  return f(sum * SCALE_3D);
}
