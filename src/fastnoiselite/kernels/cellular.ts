import { CellularResult, Distance } from "../codes.js";
import { nearestCell, type Point } from "./arithmetic.js";
import { DIRECTION_BITS_2D, DIRECTION_BITS_3D, hash, PRIME_X, PRIME_Y, PRIME_Z, toUnit } from "./hash.js";
import { DIRECTIONS_2D, DIRECTIONS_3D } from "./tables.generated.js";

const f = Math.fround;

/** How far a cell's feature point lies from its centre at a jitter of 1. */
export const JITTER_RADIUS = { 2: f(0.43701595), 3: f(0.39614353) };

/** Where the search starts, so no distance is larger. */
export const FAR = 1e10;

export interface CellularPlan {
  readonly distance: Distance;
  readonly result: CellularResult;
  /** From a cell's centre to its feature point, in cells. */
  readonly radius: number;
}

function measure(distance: Distance, dx: number, dy: number, dz: number): number {
  if (distance <= Distance.EuclideanSq) return f(f(f(dx * dx) + f(dy * dy)) + f(dz * dz));
  const manhattan = f(f(Math.abs(dx) + Math.abs(dy)) + Math.abs(dz));
  return distance === Distance.Manhattan
    ? manhattan
    : f(manhattan + measure(Distance.EuclideanSq, dx, dy, dz));
}

function resultOf(plan: CellularPlan, nearestMeasure: number, secondMeasure: number, bits: number): number {
  const root = plan.distance === Distance.Euclidean;
  const nearest = root ? f(Math.sqrt(nearestMeasure)) : nearestMeasure;
  const second = root ? f(Math.sqrt(secondMeasure)) : secondMeasure;
  switch (plan.result) {
    case CellularResult.CellValue:
      return toUnit(bits);
    case CellularResult.Distance:
      return f(nearest - 1);
    case CellularResult.Distance2:
      return f(second - 1);
    case CellularResult.Distance2Add:
      return f(f(second + nearest) * 0.5 - 1);
    case CellularResult.Distance2Sub:
      return f(f(second - nearest) - 1);
    case CellularResult.Distance2Mul:
      return f(f(second * nearest) * 0.5 - 1);
    case CellularResult.Distance2Div:
      // FastNoiseLite gives NaN on two coincident points. They are equally near, so the ratio is 1.
      return second === 0 ? 0 : f(f(nearest / second) - 1);
  }
}

// Both searches run x slowest, because the first of two equally near points wins.

export function cellular2(seed: number, point: Point, plan: CellularPlan): number {
  const { distance, radius } = plan;
  const cellX = nearestCell(point[0]);
  const cellY = nearestCell(point[1]);
  let nearest = FAR;
  let second = FAR;
  let nearestBits = 0;
  for (let i = cellX - 1; i <= cellX + 1; i++) {
    const column = seed ^ Math.imul(i, PRIME_X);
    const centreX = f(f(i) - point[0]);
    for (let j = cellY - 1; j <= cellY + 1; j++) {
      const bits = hash(column ^ Math.imul(j, PRIME_Y));
      const at = bits & DIRECTION_BITS_2D;
      const dx = f(centreX + f(DIRECTIONS_2D[at] * radius));
      const dy = f(f(f(j) - point[1]) + f(DIRECTIONS_2D[at + 1] * radius));
      const measured = measure(distance, dx, dy, 0);
      if (measured < nearest) {
        second = nearest;
        nearest = measured;
        nearestBits = bits;
      } else if (measured < second) second = measured;
    }
  }
  return resultOf(plan, nearest, second, nearestBits);
}

export function cellular3(seed: number, point: Point, plan: CellularPlan): number {
  const { distance, radius } = plan;
  const cellX = nearestCell(point[0]);
  const cellY = nearestCell(point[1]);
  const cellZ = nearestCell(point[2]);
  let nearest = FAR;
  let second = FAR;
  let nearestBits = 0;
  for (let i = cellX - 1; i <= cellX + 1; i++) {
    const centreX = f(f(i) - point[0]);
    for (let j = cellY - 1; j <= cellY + 1; j++) {
      const column = seed ^ Math.imul(i, PRIME_X) ^ Math.imul(j, PRIME_Y);
      const centreY = f(f(j) - point[1]);
      for (let k = cellZ - 1; k <= cellZ + 1; k++) {
        const bits = hash(column ^ Math.imul(k, PRIME_Z));
        const at = bits & DIRECTION_BITS_3D;
        const dx = f(centreX + f(DIRECTIONS_3D[at] * radius));
        const dy = f(centreY + f(DIRECTIONS_3D[at + 1] * radius));
        const dz = f(f(f(k) - point[2]) + f(DIRECTIONS_3D[at + 2] * radius));
        const measured = measure(distance, dx, dy, dz);
        if (measured < nearest) {
          second = nearest;
          nearest = measured;
          nearestBits = bits;
        } else if (measured < second) second = measured;
      }
    }
  }
  return resultOf(plan, nearest, second, nearestBits);
}
