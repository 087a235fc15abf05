// Twin of src/fastnoiselite/kernels/simplex-corners.ts. Both searches write every corner's falloff and
// offset to CORNERS. They write its key, and return true, only if some lane's corners have changed.
import { add, choose, falloff2, mul, nearestCell, scale, splat, sub } from "./arithmetic";
import { enterCell, floorLabel, isNewCell3, isNewPart3, nearestLabel, offsetInCell, partLabel, rememberLabel } from "./cell";
import { moved, PRIME_X, PRIME_Y, PRIME_Z, primed } from "./hash";
import { AXIS, CORNERS, LATTICE } from "./memory";
import { UNSKEW } from "./transform";

// A corner's fields. The last two are for the caller's lookups.
export const FALLOFF: i32 = 0;
export const DX: i32 = 16;
export const DY: i32 = 32;
export const DZ: i32 = 48;
export const KEY: i32 = 64;
export const GRADIENT: i32 = 80;
export const DIRECTION: i32 = 128;
export const CORNER: i32 = 176;

export const DIAGONAL: f32 = <f32>1 - <f32>2 * UNSKEW;
const FAR_SLOPE: f32 = <f32>2 * DIAGONAL * (<f32>1 / UNSKEW - <f32>2);
const FAR_BASE: f32 = <f32>-2 * DIAGONAL * DIAGONAL;

/** From a triangle's first corner to its middle one. */
const TO_MIDDLE: usize = CORNERS + 4 * CORNER;

@inline export function slotOf(corner: i32): usize {
  return CORNERS + corner * CORNER;
}

@inline export function farFalloff(nearFalloff: v128, unskew: v128): v128 {
  return add(scale(unskew, FAR_SLOPE), add(splat(FAR_BASE), nearFalloff));
}

@inline function writeCorner2(corner: i32, falloff: v128, dx: v128, dy: v128): void {
  v128.store(slotOf(corner), falloff, FALLOFF);
  v128.store(slotOf(corner), dx, DX);
  v128.store(slotOf(corner), dy, DY);
}

@inline function enterTriangle(x: v128, y: v128, stepY: v128): void {
  const left = primed(enterCell(0, x), PRIME_X);
  const top = primed(enterCell(1, y), PRIME_Y);
  const right = moved(left, 1, PRIME_X);
  const bottom = moved(top, 1, PRIME_Y);
  rememberLabel(2, stepY);
  v128.store(slotOf(0), v128.xor(left, top), KEY);
  v128.store(slotOf(1), choose(stepY, v128.xor(left, bottom), v128.xor(right, top)), KEY);
  v128.store(slotOf(2), v128.xor(right, bottom), KEY);
  v128.store(TO_MIDDLE, sub(splat(UNSKEW), v128.andnot(splat(1), stepY)));
  v128.store(TO_MIDDLE, sub(splat(UNSKEW), v128.and(splat(1), stepY)), 16);
}

@inline export function findCorners2(at: i32): bool {
  const x = v128.load(at, LATTICE);
  const y = v128.load(at, LATTICE + AXIS);
  const skewedX = offsetInCell(x);
  const skewedY = offsetInCell(y);
  const unskew = scale(add(skewedX, skewedY), UNSKEW);
  const dx = sub(skewedX, unskew);
  const dy = sub(skewedY, unskew);
  const near = falloff2(0.5, dx, dy);
  writeCorner2(0, near, dx, dy);
  writeCorner2(2, farFalloff(near, unskew), sub(dx, splat(DIAGONAL)), sub(dy, splat(DIAGONAL)));

  const stepY = f32x4.gt(dy, dx);
  const changed = isNewCell3(floorLabel(x), floorLabel(y), stepY);
  if (changed) enterTriangle(x, y, stepY);
  const middleX = add(dx, v128.load(TO_MIDDLE));
  const middleY = add(dy, v128.load(TO_MIDDLE, 16));
  writeCorner2(1, falloff2(0.5, middleX, middleY), middleX, middleY);
  return changed;
}

@inline function writeCorner3(corner: i32, falloff: v128, dx: v128, dy: v128, dz: v128): void {
  writeCorner2(corner, falloff, dx, dy);
  v128.store(slotOf(corner), dz, DZ);
}

/** Writes a lattice's nearest point and its neighbour, which lies along z in the lanes of neither mask. */
@inline function writePair(
  corner: i32, falloff: v128, dx: v128, dy: v128, dz: v128,
  sideX: v128, sideY: v128, sideZ: v128, alongX: v128, alongY: v128,
): void {
  const stepX = v128.and(sideX, alongX);
  const stepY = v128.and(sideY, alongY);
  const stepZ = v128.andnot(sideZ, v128.or(alongX, alongY));
  const nextX = add(dx, stepX);
  const nextY = add(dy, stepY);
  const nextZ = add(dz, stepZ);
  const loss = add(add(mul(stepX, nextX), mul(stepY, nextY)), mul(stepZ, nextZ));
  writeCorner3(corner, falloff, dx, dy, dz);
  writeCorner3(corner + 1, sub(add(falloff, splat(1)), add(loss, loss)), nextX, nextY, nextZ);
}

/** Folds one axis into the four keys. `along` and `secondAlong` are where each neighbour lies on this axis. */
@inline function keyAxis(axis: i32, x: v128, prime: i32, below: v128, along: v128, secondAlong: v128): void {
  rememberLabel(axis, v128.xor(nearestLabel(x), below));
  const first = primed(nearestCell(x), prime);
  const second = i32x4.add(first, v128.and(below, i32x4.splat(prime)));
  const step = i32x4.sub(v128.and(below, i32x4.splat(2 * prime)), i32x4.splat(prime));
  foldKey(0, axis, first);
  foldKey(1, axis, i32x4.add(first, v128.and(step, along)));
  foldKey(2, axis, second);
  foldKey(3, axis, i32x4.sub(second, v128.and(step, secondAlong)));
}

@inline function foldKey(corner: i32, axis: i32, coordinate: v128): void {
  v128.store(slotOf(corner), axis == 0 ? coordinate : v128.xor(coordinate, v128.load(slotOf(corner), KEY)), KEY);
}

/** All bits set where the side is -1. */
@inline function isBelow(offset: v128): v128 {
  return f32x4.le(sub(splat(-1), offset), splat(-1));
}

@inline function sideOf(below: v128): v128 {
  return v128.or(i32x4.shl(below, 31), splat(1));
}

@inline export function findCorners3(at: i32): bool {
  const x = v128.load(at, LATTICE);
  const y = v128.load(at, LATTICE + AXIS);
  const z = v128.load(at, LATTICE + 2 * AXIS);
  const cellX = nearestLabel(x);
  const cellY = nearestLabel(y);
  const cellZ = nearestLabel(z);
  const dx = sub(x, cellX);
  const dy = sub(y, cellY);
  const dz = sub(z, cellZ);
  const belowX = isBelow(dx);
  const belowY = isBelow(dy);
  const belowZ = isBelow(dz);
  const sideX = sideOf(belowX);
  const sideY = sideOf(belowY);
  const sideZ = sideOf(belowZ);

  // The opposites of the TypeScript's awayX, awayY and awayZ, which saves negating them.
  const towardX = mul(sideX, dx);
  const towardY = mul(sideY, dy);
  const towardZ = mul(sideZ, dz);
  const alongX = f32x4.le(towardX, f32x4.pmin(towardY, towardZ));
  const alongY = v128.andnot(f32x4.le(towardY, towardZ), alongX);
  const falloff = sub(sub(splat(0.6), mul(dx, dx)), add(mul(dy, dy), mul(dz, dz)));
  writePair(0, falloff, dx, dy, dz, sideX, sideY, sideZ, alongX, alongY);

  const restX = add(splat(0.5), towardX);
  const restY = add(splat(0.5), towardY);
  const restZ = add(splat(0.5), towardZ);
  const secondX = f32x4.ge(restX, f32x4.pmax(restY, restZ));
  const secondY = v128.andnot(f32x4.ge(restY, restZ), secondX);
  writePair(
    2, add(falloff, sub(sub(splat(0.75), restX), add(restY, restZ))),
    mul(sideX, restX), mul(sideY, restY), mul(sideZ, restZ),
    f32x4.neg(sideX), f32x4.neg(sideY), f32x4.neg(sideZ), secondX, secondY,
  );

  // A whole float's bits, inverted, are never a whole float, so one label holds the cell and the side.
  const part = partLabel(alongX, alongY, secondX, secondY);
  const changed = isNewPart3(v128.xor(cellX, belowX), v128.xor(cellY, belowY), v128.xor(cellZ, belowZ), part);
  if (changed) {
    rememberLabel(3, part);
    keyAxis(0, x, PRIME_X, belowX, alongX, secondX);
    keyAxis(1, y, PRIME_Y, belowY, alongY, secondY);
    keyAxis(2, z, PRIME_Z, belowZ, v128.not(v128.or(alongX, alongY)), v128.not(v128.or(secondX, secondY)));
  }
  return changed;
}
