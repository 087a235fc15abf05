// Twin of src/fastnoiselite/kernels/simplex-corners.ts, in two steps.
//
// `findCorners` writes the keys and places of each lane's corners, whose gradients the caller then looks
// up. `measureCorners` works from those. It can first verify that they still hold, which is cheap and
// usually so: it gives up, and returns false, for a position that is not well inside the same simplex.
import { add, choose, falloff2, fourthPower, mul, nearestCell, scale, splat, sub } from "./arithmetic";
import { enterCell, nearestLabel, offsetAlong, partLabel, rememberOrigin } from "./cell";
import { dot2, dot3, keyOf, moved, PRIME_X, PRIME_Y, PRIME_Z, primed } from "./hash";
import { AXIS, CORNERS, LATTICE } from "./memory";
import { UNSKEW } from "./transform";

// A corner's fields. Its weight is 0 out of reach, so that its term leaves a sum that began at +0 as it is.
export const WEIGHT: i32 = 0;
export const SLOPE: i32 = 16;
export const KEY: i32 = 32;
export const GRADIENT: i32 = 48;
export const DIRECTION: i32 = 96;
/** Per axis: for corners 1 and 3, the step from the corner before; for corner 2 in 3D, the side. */
const PLACE: i32 = 144;
const CORNER: i32 = 192;

/** Noise needs only the sum of weight times slope, so it gets that, and no corner's WEIGHT or SLOPE. */
export const SUM: usize = CORNERS + 4 * CORNER;
/** Which simplex of its cell each lane was in. */
const PART: usize = SUM + 16;

export const DIAGONAL: f32 = <f32>1 - <f32>2 * UNSKEW;
const FAR_SLOPE: f32 = <f32>2 * DIAGONAL * (<f32>1 / UNSKEW - <f32>2);
const FAR_BASE: f32 = <f32>-2 * DIAGONAL * DIAGONAL;
/** Further than this from a face of its eighth of a cell, no rounding can put a position in another. */
const MARGIN: f32 = 1e-6;

@inline export function slotOf(corner: i32): usize {
  return CORNERS + corner * CORNER;
}

@inline function placeOf(corner: i32, axis: i32): v128 {
  return v128.load(slotOf(corner) + 16 * axis, PLACE);
}

@inline function setPlace(corner: i32, axis: i32, place: v128): void {
  v128.store(slotOf(corner) + 16 * axis, place, PLACE);
}

/** Whether any lane has `strayed`, or is in another part of its cell. */
@inline function hasLeft(strayed: v128, part: v128): bool {
  return v128.any_true(v128.or(strayed, v128.xor(part, v128.load(PART))));
}

@inline function addCorner(sum: v128, corner: i32, falloff: v128, slope: v128, forWarp: bool): v128 {
  const weight = fourthPower(f32x4.pmax(splat(0), falloff));
  if (!forWarp) return add(sum, mul(weight, slope));
  v128.store(slotOf(corner), weight, WEIGHT);
  v128.store(slotOf(corner), slope, SLOPE);
  return sum;
}

@inline export function farFalloff(nearFalloff: v128, unskew: v128): v128 {
  return add(scale(unskew, FAR_SLOPE), add(splat(FAR_BASE), nearFalloff));
}

@inline export function findCorners2(at: i32): void {
  const x = v128.load(at, LATTICE);
  const y = v128.load(at, LATTICE + AXIS);
  const left = primed(enterCell(0, x), PRIME_X);
  const top = primed(enterCell(1, y), PRIME_Y);
  const right = moved(left, 1, PRIME_X);
  const bottom = moved(top, 1, PRIME_Y);
  const skewedX = offsetAlong(0, x);
  const skewedY = offsetAlong(1, y);
  const unskew = scale(add(skewedX, skewedY), UNSKEW);
  const stepY = f32x4.gt(sub(skewedY, unskew), sub(skewedX, unskew));
  v128.store(PART, stepY);
  v128.store(slotOf(0), v128.xor(left, top), KEY);
  v128.store(slotOf(1), choose(stepY, v128.xor(left, bottom), v128.xor(right, top)), KEY);
  v128.store(slotOf(2), v128.xor(right, bottom), KEY);
  setPlace(1, 0, sub(splat(UNSKEW), v128.andnot(splat(1), stepY)));
  setPlace(1, 1, sub(splat(UNSKEW), v128.and(splat(1), stepY)));
}

@inline export function measureCorners2(at: i32, verify: bool, forWarp: bool): bool {
  const skewedX = offsetAlong(0, v128.load(at, LATTICE));
  const skewedY = offsetAlong(1, v128.load(at, LATTICE + AXIS));
  const unskew = scale(add(skewedX, skewedY), UNSKEW);
  const dx = sub(skewedX, unskew);
  const dy = sub(skewedY, unskew);
  if (verify) {
    // As integers, exactly the floats between 0 and 1 are between the bits of 0 and of 1.
    const low = i32x4.lt_s(i32x4.min_s(skewedX, skewedY), i32x4.splat(1));
    const high = i32x4.gt_s(i32x4.max_s(skewedX, skewedY), i32x4.splat(reinterpret<i32>(<f32>1) - 1));
    if (hasLeft(v128.or(low, high), f32x4.gt(dy, dx))) return false;
  }
  const near = falloff2(0.5, dx, dy);
  let sum = addCorner(splat(0), 0, near, dot2(slotOf(0) + GRADIENT, dx, dy), forWarp);
  const middleX = add(dx, placeOf(1, 0));
  const middleY = add(dy, placeOf(1, 1));
  sum = addCorner(sum, 1, falloff2(0.5, middleX, middleY), dot2(slotOf(1) + GRADIENT, middleX, middleY), forWarp);
  const farSlope = dot2(slotOf(2) + GRADIENT, sub(dx, splat(DIAGONAL)), sub(dy, splat(DIAGONAL)));
  v128.store(SUM, addCorner(sum, 2, farFalloff(near, unskew), farSlope, forWarp));
  return true;
}

/** All bits set where the side is -1. */
@inline function isBelow(offset: v128): v128 {
  return f32x4.le(sub(splat(-1), offset), splat(-1));
}

/** Enters the nearest cell on one axis, and returns the side. */
@inline function enterAxis(axis: i32, x: v128): v128 {
  const side = v128.or(i32x4.shl(isBelow(sub(x, nearestLabel(x))), 31), splat(1));
  rememberOrigin(axis, nearestLabel(x));
  setPlace(2, axis, side);
  return side;
}

/** The lanes in which `a` is the largest of three, and so the axis to step along. */
@inline function isLargest(a: v128, b: v128, c: v128): v128 {
  return f32x4.ge(a, f32x4.pmax(b, c));
}

@inline function isSmallest(a: v128, b: v128, c: v128): v128 {
  return f32x4.le(a, f32x4.pmin(b, c));
}

/** Makes `corner` the neighbour of the one before it, by a step of `side` in the lanes of each axis's mask. */
@inline function setSteps(corner: i32, sideX: v128, sideY: v128, sideZ: v128, alongX: v128, alongY: v128): void {
  setPlace(corner, 0, v128.and(sideX, alongX));
  setPlace(corner, 1, v128.and(sideY, alongY));
  setPlace(corner, 2, v128.andnot(sideZ, v128.or(alongX, alongY)));
}

@inline function byAxis(alongX: v128, alongY: v128, x: v128, y: v128, z: v128): v128 {
  return choose(alongX, x, choose(alongY, y, z));
}

/** The bits of a key that differ between a primed coordinate and the next one up. */
@inline function flipUp(coordinate: v128, prime: i32): v128 {
  return v128.xor(coordinate, moved(coordinate, 1, prime));
}

/** The same for the next one up in the lanes of `below`, and the next one down in the others. */
@inline function flipToward(below: v128, coordinate: v128, prime: i32): v128 {
  return choose(below, flipUp(coordinate, prime), v128.xor(coordinate, moved(coordinate, -1, prime)));
}

@inline export function findCorners3(at: i32): void {
  const x = v128.load(at, LATTICE);
  const y = v128.load(at, LATTICE + AXIS);
  const z = v128.load(at, LATTICE + 2 * AXIS);
  const sideX = enterAxis(0, x);
  const sideY = enterAxis(1, y);
  const sideZ = enterAxis(2, z);
  // The opposites of the TypeScript's awayX, awayY and awayZ, which saves negating them.
  const towardX = mul(sideX, sub(x, nearestLabel(x)));
  const towardY = mul(sideY, sub(y, nearestLabel(y)));
  const towardZ = mul(sideZ, sub(z, nearestLabel(z)));
  const restY = add(splat(0.5), towardY);
  const restZ = add(splat(0.5), towardZ);
  const firstX = isSmallest(towardX, towardY, towardZ);
  const firstY = f32x4.le(towardY, towardZ);
  const secondX = isLargest(add(splat(0.5), towardX), restY, restZ);
  const secondY = f32x4.ge(restY, restZ);
  v128.store(PART, partLabel(firstX, firstY, secondX, secondY));
  setSteps(1, sideX, sideY, sideZ, firstX, v128.andnot(firstY, firstX));
  setSteps(3, f32x4.neg(sideX), f32x4.neg(sideY), f32x4.neg(sideZ), secondX, v128.andnot(secondY, secondX));

  const left = primed(nearestCell(x), PRIME_X);
  const top = primed(nearestCell(y), PRIME_Y);
  const front = primed(nearestCell(z), PRIME_Z);
  const first = keyOf(left, top, front);
  const belowX = i32x4.shr_s(sideX, 31);
  const belowY = i32x4.shr_s(sideY, 31);
  const belowZ = i32x4.shr_s(sideZ, 31);
  const toNeighbour = byAxis(
    firstX, firstY,
    flipToward(belowX, left, PRIME_X), flipToward(belowY, top, PRIME_Y), flipToward(belowZ, front, PRIME_Z),
  );
  // The second lattice's two planes on an axis are numbered `cell` and `cell + 1`, whichever is nearer.
  const upX = flipUp(left, PRIME_X);
  const upY = flipUp(top, PRIME_Y);
  const upZ = flipUp(front, PRIME_Z);
  const second = v128.xor(first, keyOf(v128.and(upX, belowX), v128.and(upY, belowY), v128.and(upZ, belowZ)));
  v128.store(slotOf(0), first, KEY);
  v128.store(slotOf(1), v128.xor(first, toNeighbour), KEY);
  v128.store(slotOf(2), second, KEY);
  v128.store(slotOf(3), v128.xor(second, byAxis(secondX, secondY, upX, upY, upZ)), KEY);
}

/** Adds a lattice's nearest point, and its neighbour, which is `gap` away on the axis that joins them. */
@inline function addPair(
  sum: v128, corner: i32, falloff: v128, gap: v128, dx: v128, dy: v128, dz: v128, forWarp: bool,
): v128 {
  const withNearest = addCorner(sum, corner, falloff, dot3(slotOf(corner) + GRADIENT, dx, dy, dz), forWarp);
  const next = corner + 1;
  const nextX = add(dx, placeOf(next, 0));
  const nextY = add(dy, placeOf(next, 1));
  const slope = dot3(slotOf(next) + GRADIENT, nextX, nextY, add(dz, placeOf(next, 2)));
  return addCorner(withNearest, next, sub(add(falloff, splat(1)), add(gap, gap)), slope, forWarp);
}

@inline export function measureCorners3(at: i32, verify: bool, forWarp: bool): bool {
  const dx = offsetAlong(0, v128.load(at, LATTICE));
  const dy = offsetAlong(1, v128.load(at, LATTICE + AXIS));
  const dz = offsetAlong(2, v128.load(at, LATTICE + 2 * AXIS));
  const sideX = placeOf(2, 0);
  const sideY = placeOf(2, 1);
  const sideZ = placeOf(2, 2);
  const towardX = mul(sideX, dx);
  const towardY = mul(sideY, dy);
  const towardZ = mul(sideZ, dz);
  const restX = add(splat(0.5), towardX);
  const restY = add(splat(0.5), towardY);
  const restZ = add(splat(0.5), towardZ);
  const leastToward = f32x4.pmin(towardX, f32x4.pmin(towardY, towardZ));
  const mostRest = f32x4.pmax(restX, f32x4.pmax(restY, restZ));
  if (verify) {
    // Asked this way round, the NaN of a forgotten cell is outside.
    const inside = v128.and(f32x4.gt(leastToward, splat(MARGIN - 0.5)), f32x4.lt(mostRest, splat(0.5 - MARGIN)));
    const part = partLabel(
      isSmallest(towardX, towardY, towardZ), f32x4.le(towardY, towardZ),
      isLargest(restX, restY, restZ), f32x4.ge(restY, restZ),
    );
    if (hasLeft(v128.not(inside), part)) return false;
  }
  const falloff = sub(sub(splat(0.6), mul(dx, dx)), add(mul(dy, dy), mul(dz, dz)));
  const secondFalloff = add(falloff, sub(sub(splat(0.75), restX), add(restY, restZ)));
  const secondX = mul(sideX, restX);
  const secondY = mul(sideY, restY);
  const secondZ = mul(sideZ, restZ);
  const sum = addPair(splat(0), 0, falloff, add(leastToward, splat(1)), dx, dy, dz, forWarp);
  // A store here keeps V8 from loading both pairs first, and spilling them.
  v128.store(SUM, sum);
  v128.store(SUM, addPair(sum, 2, secondFalloff, sub(splat(1), mostRest), secondX, secondY, secondZ, forWarp));
  return true;
}
