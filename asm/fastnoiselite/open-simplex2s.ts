// Twin of src/fastnoiselite/kernels/open-simplex2s.ts.
import { add, choose, falloff2, fourthPower, isPositive, mul, scale, splat, sub, toFloat } from "./arithmetic";
import { enterCell, floorLabel, isNewCell3, isNewPart3, offsetInCell, partLabel, rememberLabel, seeds } from "./cell";
import {
  dot2, dot3, fetchGradient2, fetchGradient3, gradientHash, keyOf, moved, PRIME_X, PRIME_Y, PRIME_Z, primed,
  SECOND_LATTICE,
} from "./hash";
import { AXIS, CORNERS, LATTICE, OCTAVE } from "./memory";
import { DIAGONAL, farFalloff } from "./simplex-corners";
import { UNSKEW } from "./transform";

const RADIUS_SQUARED_2D: f32 = <f32>2 / <f32>3;
const SCALE_2D: f32 = 18.24196194486065;
const SCALE_3D: f32 = 9.046026385208288;

/** In 2D, each of four points has its gradient in CORNERS, and then its offset from the first point. */
const POINT: i32 = 64;

/** `i` and `j` count cells from the first point. */
@inline function fetchPoint2(point: i32, cellX: v128, cellY: v128, i: v128, j: v128): void {
  const slot = CORNERS + point * POINT;
  const key = keyOf(seeds(), primed(i32x4.add(cellX, i), PRIME_X), primed(i32x4.add(cellY, j), PRIME_Y));
  fetchGradient2(slot, gradientHash(key));
  if (point < 2) return;
  const shift = scale(toFloat(i32x4.add(i, j)), UNSKEW);
  v128.store(slot, sub(shift, toFloat(i)), 32);
  v128.store(slot, sub(shift, toFloat(j)), 48);
}

@inline function term2(point: i32, falloff: v128, dx: v128, dy: v128): v128 {
  return mul(fourthPower(falloff), dot2(CORNERS + point * POINT, dx, dy));
}

@inline function addPoint2(sum: v128, point: i32, dx: v128, dy: v128): v128 {
  const cornerX = add(dx, v128.load(CORNERS + point * POINT, 32));
  const cornerY = add(dy, v128.load(CORNERS + point * POINT, 48));
  const falloff = falloff2(RADIUS_SQUARED_2D, cornerX, cornerY);
  return choose(isPositive(falloff), add(sum, term2(point, falloff, cornerX, cornerY)), sum);
}

/** All bits set where an axis's point is the mirror image, outside the cell. */
@inline function isOutside(upper: v128, reach: v128): v128 {
  return choose(upper, f32x4.gt(reach, splat(1)), f32x4.lt(reach, splat(0)));
}

/** In cells along its own axis: 2 or 0 in the upper triangle, and -1 or 1 in the lower. */
@inline function alongAxis(upper: v128, outside: v128): v128 {
  return choose(upper, v128.and(outside, i32x4.splat(2)), v128.or(outside, i32x4.splat(1)));
}

export function smoothSimplex2(count: i32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    const skewedX = offsetInCell(x);
    const skewedY = offsetInCell(y);
    const unskew = scale(add(skewedX, skewedY), UNSKEW);
    const upper = f32x4.gt(unskew, splat(UNSKEW));
    const lean = sub(skewedX, skewedY);
    const outsideX = isOutside(upper, add(skewedX, lean));
    const outsideY = isOutside(upper, sub(skewedY, lean));
    const part = partLabel(outsideX, outsideY, upper, upper);
    if (isNewCell3(floorLabel(x), floorLabel(y), part)) {
      const cellX = enterCell(0, x);
      const cellY = enterCell(1, y);
      const across = i32x4.neg(upper);
      rememberLabel(2, part);
      fetchPoint2(0, cellX, cellY, i32x4.splat(0), i32x4.splat(0));
      fetchPoint2(1, cellX, cellY, i32x4.splat(1), i32x4.splat(1));
      fetchPoint2(2, cellX, cellY, alongAxis(upper, outsideX), across);
      fetchPoint2(3, cellX, cellY, across, alongAxis(upper, outsideY));
    }
    const dx = sub(skewedX, unskew);
    const dy = sub(skewedY, unskew);
    const near = falloff2(RADIUS_SQUARED_2D, dx, dy);
    const far = term2(1, farFalloff(near, unskew), sub(dx, splat(DIAGONAL)), sub(dy, splat(DIAGONAL)));
    const ends = add(term2(0, near, dx, dy), far);
    v128.store(at, scale(addPoint2(addPoint2(ends, 2, dx, dy), 3, dx, dy), SCALE_2D), OCTAVE);
  } while ((at += 16) < 4 * count);
}

// In 3D, points are named, and the first three arrays laid out, as in the TypeScript: a vector to an entry.
const ALL_AXES: i32 = 7;
const SECOND: i32 = 8;
const OFFSETS: usize = CORNERS;
const PLANES: usize = CORNERS + 16 * 16;
const GAINS: usize = CORNERS + 32 * 16;
/** Per axis, the lanes in which the second lattice's other plane was within reach. */
const REACHED: usize = CORNERS + 40 * 16;
/** Three entries per name. A gradient is looked up when its point first counts in some lane. */
const GRADIENTS: usize = CORNERS + 44 * 16;
/** A bit per name. */
let fetched: i32 = 0;

@inline function entry(array: usize, index: i32): v128 {
  return v128.load(array + 16 * index);
}

/** Writes one axis of OFFSETS and GAINS, and returns the half of the cell, as an integer. */
@inline function findOffsets(axis: i32, x: v128): v128 {
  const offset = offsetInCell(x);
  const half = add(f32x4.trunc(sub(splat(-0.5), offset)), splat(0));
  const side = v128.or(v128.and(half, i32x4.splat(i32.MIN_VALUE)), splat(1));
  const first = add(offset, half);
  const second = sub(offset, splat(0.5));
  const at = 32 * axis;
  v128.store(OFFSETS + at, first);
  v128.store(OFFSETS + at, sub(first, side), 16);
  v128.store(OFFSETS + at, second, 16 * SECOND);
  v128.store(OFFSETS + at, add(second, side), 16 * SECOND + 16);
  v128.store(GAINS + 16 * axis, mul(add(side, side), second));
  v128.store(GAINS + 16 * axis, sub(mul(sub(splat(-2), scale(half, 4)), second), splat(1)), 64);
  return i32x4.trunc_sat_f32x4_s(half);
}

@inline function findPlanes(axis: i32, x: v128, half: v128, prime: i32): void {
  const base = primed(enterCell(axis, x), prime);
  const slot = PLANES + 32 * axis;
  v128.store(slot, i32x4.add(base, v128.and(half, i32x4.splat(prime))));
  v128.store(slot, i32x4.add(base, v128.andnot(i32x4.splat(prime), half)), 16);
  v128.store(slot, moved(base, 1, prime), 16 * SECOND);
  v128.store(slot, i32x4.add(base, v128.and(half, i32x4.splat(prime << 1))), 16 * SECOND + 16);
}

@inline function nearestFalloff(at: i32): v128 {
  const dz = entry(OFFSETS, at + 4);
  return sub(falloff2(0.75, entry(OFFSETS, at), entry(OFFSETS, at + 2)), mul(dz, dz));
}

@inline function term3(name: i32, falloff: v128): v128 {
  const lattice = name & SECOND;
  const x = lattice + (name & 1);
  const y = lattice + 2 + ((name >> 1) & 1);
  const z = lattice + 4 + ((name >> 2) & 1);
  const gradient = GRADIENTS + 48 * name;
  if (!(fetched & (1 << name))) {
    fetched |= 1 << name;
    const planes = keyOf(entry(PLANES, x), entry(PLANES, y), entry(PLANES, z));
    fetchGradient3(gradient, gradientHash(v128.xor(moved(seeds(), lattice >> 3, SECOND_LATTICE), planes)));
  }
  return mul(fourthPower(falloff), dot3(gradient, entry(OFFSETS, x), entry(OFFSETS, y), entry(OFFSETS, z)));
}

/** Adds a point's term where it is within reach, except in the lanes of `excluded`. */
@inline function addPoint3(sum: v128, name: i32, falloff: v128, excluded: v128): v128 {
  const counts = v128.andnot(isPositive(falloff), excluded);
  return v128.any_true(counts) ? choose(counts, add(sum, term3(name, falloff)), sum) : sum;
}

@inline function otherGains(lattice: i32, axis: i32): v128 {
  return add(entry(GAINS, lattice + ((axis + 1) % 3)), entry(GAINS, lattice + ((axis + 2) % 3)));
}

@inline function addAlong(axis: i32, sum: v128, first: v128, second: v128): v128 {
  const own = add(entry(GAINS, axis), first);
  const across = add(entry(GAINS, 4 + axis), second);
  const taken = isPositive(own);
  v128.store(REACHED + 16 * axis, v128.andnot(isPositive(across), taken));
  const withOwn = addPoint3(sum, 1 << axis, own, splat(0));
  const withOthers = addPoint3(withOwn, ALL_AXES ^ (1 << axis), add(otherGains(0, axis), first), taken);
  return addPoint3(withOthers, SECOND | (1 << axis), across, taken);
}

@inline function addBeside(axis: i32, sum: v128, second: v128): v128 {
  return addPoint3(sum, SECOND | (ALL_AXES ^ (1 << axis)), add(otherGains(4, axis), second), entry(REACHED, axis));
}

export function smoothSimplex3(count: i32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    const z = v128.load(at, LATTICE + 2 * AXIS);
    const halfX = findOffsets(0, x);
    const halfY = findOffsets(1, y);
    const halfZ = findOffsets(2, z);
    const part = partLabel(halfX, halfY, halfZ, halfZ);
    if (isNewPart3(floorLabel(x), floorLabel(y), floorLabel(z), part)) {
      rememberLabel(3, part);
      findPlanes(0, x, halfX, PRIME_X);
      findPlanes(1, y, halfY, PRIME_Y);
      findPlanes(2, z, halfZ, PRIME_Z);
      fetched = 0;
    }
    const first = nearestFalloff(0);
    const second = nearestFalloff(SECOND);
    let sum = add(term3(0, first), term3(SECOND, second));
    sum = addAlong(0, sum, first, second);
    sum = addAlong(1, sum, first, second);
    sum = addAlong(2, sum, first, second);
    sum = addBeside(0, sum, second);
    sum = addBeside(1, sum, second);
    sum = addBeside(2, sum, second);
    v128.store(at, scale(sum, SCALE_3D), OCTAVE);
  } while ((at += 16) < 4 * count);
}
