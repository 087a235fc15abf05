// The 3D half of simplex-corners.ts. Corners 0 and 2, the nearest point of each lattice, hold throughout an
// eighth of a cell. Their neighbours, corners 1 and 3, change twice as often, so they are found separately.
import { add, choose, mul, nearestCell, splat, sub } from "./arithmetic";
import { nearestLabel, offsetAlong, rememberOrigin } from "./cell";
import { dot3, moved, PRIME_X, PRIME_Y, PRIME_Z, primed } from "./hash";
import { AXIS, LATTICE } from "./memory";
import { addCorner, GRADIENT, KEY, placeOf, SUM, setPlace, slotOf } from "./simplex-corners";

/** What `measureCorners3` found. */
export enum Corners {
  Measured,
  OtherNeighbours,
  OtherNearest,
}

/** Further than this from a face of its eighth of a cell, no rounding can put a position in another. */
const MARGIN: f32 = 1e-6;

/** Per lattice and axis, the bits of a key that change with a step to the neighbour on that axis. */
const FLIPS: usize = memory.data(6 * 16, 16);

/** Per lattice, the `axisLabel` of its neighbour. */
const AXES: usize = memory.data(2 * 16, 16);

@inline function sideOf(axis: i32): v128 {
  return placeOf(2, axis);
}

@inline function offsetOf(axis: i32, at: i32): v128 {
  return offsetAlong(axis, v128.load(at + axis * AXIS, LATTICE));
}

/** Enters the nearest cell and its side on one axis, and folds the axis into the keys. */
@inline function enterAxis(axis: i32, at: i32, prime: i32): void {
  const x = v128.load(at + axis * AXIS, LATTICE);
  const below = f32x4.le(sub(splat(-1), sub(x, nearestLabel(x))), splat(-1));
  rememberOrigin(axis, nearestLabel(x));
  setPlace(2, axis, v128.or(i32x4.shl(below, 31), splat(1)));
  const plane = primed(nearestCell(x), prime);
  const above = moved(plane, 1, prime);
  // The second lattice's two planes are numbered `cell` and `cell + 1`, whichever is nearer.
  const second = choose(below, above, plane);
  v128.store(FLIPS + 16 * axis, v128.xor(plane, choose(below, above, i32x4.sub(plane, i32x4.splat(prime)))));
  v128.store(FLIPS + 16 * axis, v128.xor(plane, above), 48);
  v128.store(slotOf(0), axis == 0 ? plane : v128.xor(plane, v128.load(slotOf(0), KEY)), KEY);
  v128.store(slotOf(2), axis == 0 ? second : v128.xor(second, v128.load(slotOf(2), KEY)), KEY);
}

@inline export function findNearest(at: i32): void {
  enterAxis(0, at, PRIME_X);
  enterAxis(1, at, PRIME_Y);
  enterAxis(2, at, PRIME_Z);
}

@inline function isLargest(a: v128, b: v128, c: v128): v128 {
  return f32x4.ge(a, f32x4.pmax(b, c));
}

@inline function isSmallest(a: v128, b: v128, c: v128): v128 {
  return f32x4.le(a, f32x4.pmin(b, c));
}

@inline function axisLabel(alongX: v128, yOverZ: v128): v128 {
  return i16x8.shuffle(alongX, v128.or(alongX, yOverZ), 0, 9, 2, 11, 4, 13, 6, 15);
}

/** Not 0 where the neighbour is on another axis than it was. Out of reach, that does not matter yet. */
@inline function isStale(lattice: i32, falloff: v128, alongX: v128, yOverZ: v128): v128 {
  const same = i32x4.eq(axisLabel(alongX, yOverZ), v128.load(AXES + 16 * lattice));
  return v128.andnot(f32x4.pmax(splat(0), falloff), same);
}

/** Steps from the corner before along x in the lanes of `alongX`, else along y in those of `yOverZ`, else along z. */
@inline function findNeighbour(corner: i32, x: v128, y: v128, z: v128, alongX: v128, yOverZ: v128): void {
  setPlace(corner, 0, v128.and(x, alongX));
  setPlace(corner, 1, v128.and(y, v128.andnot(yOverZ, alongX)));
  setPlace(corner, 2, v128.andnot(z, v128.or(alongX, yOverZ)));
  v128.store(AXES + 16 * (corner >> 1), axisLabel(alongX, yOverZ));
  const flips = FLIPS + 48 * (corner >> 1);
  const flip = choose(alongX, v128.load(flips), choose(yOverZ, v128.load(flips, 16), v128.load(flips, 32)));
  v128.store(slotOf(corner), v128.xor(v128.load(slotOf(corner - 1), KEY), flip), KEY);
}

@inline export function findNeighbours(at: i32): void {
  const sideX = sideOf(0);
  const sideY = sideOf(1);
  const sideZ = sideOf(2);
  // The opposites of the TypeScript's awayX, awayY and awayZ, which saves negating them.
  const towardX = mul(sideX, offsetOf(0, at));
  const towardY = mul(sideY, offsetOf(1, at));
  const towardZ = mul(sideZ, offsetOf(2, at));
  const restY = add(splat(0.5), towardY);
  const restZ = add(splat(0.5), towardZ);
  const firstX = isSmallest(towardX, towardY, towardZ);
  const firstY = f32x4.le(towardY, towardZ);
  const secondX = isLargest(add(splat(0.5), towardX), restY, restZ);
  const secondY = f32x4.ge(restY, restZ);
  findNeighbour(1, sideX, sideY, sideZ, firstX, firstY);
  findNeighbour(3, f32x4.neg(sideX), f32x4.neg(sideY), f32x4.neg(sideZ), secondX, secondY);
}

/** The falloff of a neighbour that is `gap` away on the axis that joins it to the nearest point. */
@inline function neighbourFalloff(falloff: v128, gap: v128): v128 {
  return sub(add(falloff, splat(1)), add(gap, gap));
}

/** Adds a lattice's nearest point, and its neighbour. Storing partial sums keeps V8 from loading early and spilling. */
@inline function addPair(
  sum: v128, corner: i32, falloff: v128, nextFalloff: v128, dx: v128, dy: v128, dz: v128, forWarp: bool,
): v128 {
  const withNearest = addCorner(sum, corner, falloff, dot3(slotOf(corner) + GRADIENT, dx, dy, dz), forWarp);
  v128.store(SUM, withNearest);
  const next = corner + 1;
  const nextX = add(dx, placeOf(next, 0));
  const nextY = add(dy, placeOf(next, 1));
  const slope = dot3(slotOf(next) + GRADIENT, nextX, nextY, add(dz, placeOf(next, 2)));
  return addCorner(withNearest, next, nextFalloff, slope, forWarp);
}

@inline export function measureCorners3(at: i32, verify: bool, forWarp: bool): Corners {
  const dx = offsetOf(0, at);
  const dy = offsetOf(1, at);
  const dz = offsetOf(2, at);
  const sideX = sideOf(0);
  const sideY = sideOf(1);
  const sideZ = sideOf(2);
  const towardX = mul(sideX, dx);
  const towardY = mul(sideY, dy);
  const towardZ = mul(sideZ, dz);
  const restX = add(splat(0.5), towardX);
  const restY = add(splat(0.5), towardY);
  const restZ = add(splat(0.5), towardZ);
  const leastToward = f32x4.pmin(towardX, f32x4.pmin(towardY, towardZ));
  const mostRest = f32x4.pmax(restX, f32x4.pmax(restY, restZ));
  const falloff = sub(sub(splat(0.6), mul(dx, dx)), add(mul(dy, dy), mul(dz, dz)));
  const secondFalloff = add(falloff, sub(sub(splat(0.75), restX), add(restY, restZ)));
  const firstNext = neighbourFalloff(falloff, add(leastToward, splat(1)));
  const secondNext = neighbourFalloff(secondFalloff, sub(splat(1), mostRest));
  if (verify) {
    // Asked this way round, the NaN of a forgotten cell is outside.
    const inside = v128.and(f32x4.gt(leastToward, splat(MARGIN - 0.5)), f32x4.lt(mostRest, splat(0.5 - MARGIN)));
    if (i32x4.bitmask(inside) != 15) return Corners.OtherNearest;
    const first = isStale(0, firstNext, isSmallest(towardX, towardY, towardZ), f32x4.le(towardY, towardZ));
    const second = isStale(1, secondNext, isLargest(restX, restY, restZ), f32x4.ge(restY, restZ));
    if (v128.any_true(v128.or(first, second))) return Corners.OtherNeighbours;
  }
  const secondX = mul(sideX, restX);
  const secondY = mul(sideY, restY);
  const secondZ = mul(sideZ, restZ);
  const sum = addPair(splat(0), 0, falloff, firstNext, dx, dy, dz, forWarp);
  v128.store(SUM, sum);
  v128.store(SUM, addPair(sum, 2, secondFalloff, secondNext, secondX, secondY, secondZ, forWarp));
  return Corners.Measured;
}
