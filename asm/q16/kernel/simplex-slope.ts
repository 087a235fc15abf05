// SPEC.md, "Kernel slopes": simplex noise along a line of points.
import { SIMPLEX2_ROUND, SIMPLEX2_X_SCALE, SIMPLEX3_ROUND } from "../constants.generated";
import { dot, evenLanes, halves, highHalf, highHalves, oddLanes, pair, pairOfHighs, round, splat } from "../lanes";
import { ARRAY, FRACTIONS, ROWS, VECTOR, X, Y } from "../memory";
import { tile } from "../tile";
import { picked2, pickedSimplex3 } from "./gradient";
import { centreOffset, contribution, doubled } from "./simplex";
import {
  falloff2,
  OFFSETS_XY,
  OFFSETS_Z,
  offsetX2,
  offsetY2,
  pickPoints2,
  pickPoints3,
  PICKS,
  POINT,
  POINT_FALLOFFS,
  ramp3,
} from "./simplex-line";
import { sinkSlope, sinkValue } from "./slope";

/** A point's `cube` and −`pull`, as a pair. With the pair of a gradient and an offset, `dot` makes its slope. */
@inline
export function slopeWeightsOf(t: v128, ramp: v128): v128 {
  const squared = highHalf(dot(t, t));
  return i16x8.mul(pairOfHighs(dot(squared, t), dot(squared, ramp)), splat((-6 << 16) | 1));
}

/** The `cube` of two points, as a pair. */
@inline
export function cubesOf(oneT: v128, otherT: v128): v128 {
  return pairOfHighs(dot(highHalf(dot(oneT, oneT)), oneT), dot(highHalf(dot(otherT, otherT)), otherT));
}

/** The same for −`pull`. */
@inline
export function pullsOf(oneT: v128, oneRamp: v128, otherT: v128, otherRamp: v128): v128 {
  const sixths = pairOfHighs(dot(highHalf(dot(oneT, oneT)), oneRamp), dot(highHalf(dot(otherT, otherT)), otherRamp));
  return i16x8.mul(sixths, i16x8.splat(-6));
}

/** Two points' slopes along an axis, from the pairs of their `cube`, −`pull`, gradients and offsets. */
@inline
export function pairSlope(cubes: v128, pulls: v128, gradients: v128, offsets: v128): v128 {
  return i32x4.add(dot(cubes, gradients), dot(pulls, offsets));
}

/** In 2D, each point's gradient. */
export const POINT_GRADIENTS: usize = OFFSETS_XY;
/** The sums of the corners, and then of the centres: the value, and the slopes along x, y and z. */
const LATTICE_SUMS: usize = ROWS + 4 * POINT;

/** The corners' or the centres' two points. `first` is a constant at each use. */
@inline
function sumLattice2(first: usize): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const fraction = v128.load(i, X + FRACTIONS);
    const centre = centreOffset(fraction, SIMPLEX2_X_SCALE);
    const y = offsetY2(first, v128.load(i, Y + FRACTIONS));
    const oneX = offsetX2(first, centre, fraction);
    const otherX = offsetX2(first + 1, centre, fraction);
    const one = v128.load(i + first * POINT, POINT_GRADIENTS);
    const other = v128.load(i + first * POINT, POINT + POINT_GRADIENTS);
    const oneT = falloff2(oneX, y);
    const otherT = falloff2(otherX, y);
    const oneRamp = doubled(dot(one, halves(oneX, y)));
    const otherRamp = doubled(dot(other, halves(otherX, y)));
    const sums = LATTICE_SUMS + 2 * first * ARRAY + i;
    v128.store(sums, i32x4.add(contribution(oneT, oneRamp), contribution(otherT, otherRamp)));
    const cubes = cubesOf(oneT, otherT);
    const pulls = pullsOf(oneT, oneRamp, otherT, otherRamp);
    v128.store(sums, pairSlope(cubes, pulls, pair(one, other), pair(oneX, otherX)), ARRAY);
    v128.store(sums, pairSlope(cubes, pulls, pairOfHighs(one, other), highHalves(y)), 2 * ARRAY);
  } while ((i += VECTOR) < bytes);
}

function sumLattice3(first: usize): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    let sum = splat(0);
    let sumX = sum;
    let sumY = sum;
    let sumZ = sum;
    let at = i + first * POINT;
    const end = at + 2 * POINT;
    do {
      const lower = pickedSimplex3(PICKS + at);
      const upper = pickedSimplex3(PICKS + at + 8);
      const gradient = evenLanes(lower, upper);
      const t = v128.load(at, POINT_FALLOFFS);
      const ramp = ramp3(at, gradient, oddLanes(lower, upper));
      const weights = slopeWeightsOf(t, ramp);
      sum = i32x4.add(sum, contribution(t, ramp));
      sumX = i32x4.add(sumX, dot(weights, pair(gradient, v128.load(at, OFFSETS_XY))));
      sumY = i32x4.add(sumY, dot(weights, pairOfHighs(gradient, v128.load(at, OFFSETS_XY))));
      sumZ = i32x4.add(sumZ, dot(weights, pair(oddLanes(lower, upper), v128.load(at, OFFSETS_Z))));
    } while ((at += POINT) < end);
    const sums = LATTICE_SUMS + 2 * first * ARRAY + i;
    v128.store(sums, sum);
    v128.store(sums, sumX, ARRAY);
    v128.store(sums, sumY, 2 * ARRAY);
    v128.store(sums, sumZ, 3 * ARRAY);
  } while ((i += VECTOR) < bytes);
}

@inline
function bothLattices(i: usize, sum: usize): v128 {
  return i32x4.add(v128.load(i + sum * ARRAY, LATTICE_SUMS), v128.load(i + sum * ARRAY, LATTICE_SUMS + 4 * ARRAY));
}

function sinkLattices(start: usize): void {
  const is3d = tile.is3d;
  const rounding = splat(is3d ? SIMPLEX3_ROUND : SIMPLEX2_ROUND);
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    sinkValue(start + i, i32x4.shr_s(i32x4.add(bothLattices(i, 0), rounding), 10));
    sinkSlope(start + i, 0, round(bothLattices(i, 1), 14));
    sinkSlope(start + i, 1, round(bothLattices(i, 2), 14));
    if (is3d) sinkSlope(start + i, 2, round(bothLattices(i, 3), 14));
  } while ((i += VECTOR) < bytes);
}

/** From POINT_GRADIENTS and the fractions, to the sink's planes from the offset `start` on. */
export function sumSlopes2(start: usize): void {
  sumLattice2(0);
  sumLattice2(2);
  sinkLattices(start);
}

/** One line of points, for the sink's planes from the offset `start` on. */
export function simplexSlopeLine(start: usize, x: usize, y: usize, z: usize): void {
  if (tile.is3d) {
    pickPoints3(x, y, z);
    sumLattice3(0);
    sumLattice3(2);
    sinkLattices(start);
    return;
  }
  pickPoints2(x, y);
  for (let point: usize = 0; point < 4 * POINT; point += POINT) {
    const end = point + tile.rowBytes;
    let at = point;
    do v128.store(at, picked2(PICKS + at), POINT_GRADIENTS);
    while ((at += VECTOR) < end);
  }
  sumSlopes2(start);
}
