// Twin of src/fastnoiselite/kernels/simplex-corners.ts. Each corner is five vectors in CORNERS.
import { add, choose, falloff2, floorCell, fourthPower, mul, nearestCell, offsetIn, scale, splat, sub, toFloat } from "./arithmetic";
import { keyOf, moved, PRIME_X, PRIME_Y, PRIME_Z, primed } from "./hash";
import { AXIS, CORNERS, LATTICE } from "./memory";
import { UNSKEW } from "./transform";

export const CORNER: i32 = 80;
// A corner's fields. The weight is 0 out of reach, so that adding its term changes nothing.
export const WEIGHT: i32 = 0;
export const DX: i32 = 16;
export const DY: i32 = 32;
export const DZ: i32 = 48;
export const KEY: i32 = 64;

export const DIAGONAL: f32 = <f32>1 - <f32>2 * UNSKEW;
const FAR_SLOPE: f32 = <f32>2 * DIAGONAL * (<f32>1 / UNSKEW - <f32>2);
const FAR_BASE: f32 = <f32>-2 * DIAGONAL * DIAGONAL;

@inline export function farFalloff(nearFalloff: v128, unskew: v128): v128 {
  return add(scale(unskew, FAR_SLOPE), add(splat(FAR_BASE), nearFalloff));
}

/** The offset from the triangle's middle corner on one axis; `stays` where that corner shares the cell's plane. */
@inline export function middleOffset(offset: v128, stays: v128): v128 {
  return add(offset, sub(splat(UNSKEW), v128.andnot(splat(1), stays)));
}

@inline function writeCorner(corner: i32, key: v128, falloff: v128, dx: v128, dy: v128): void {
  const slot = CORNERS + corner * CORNER;
  v128.store(slot, fourthPower(f32x4.pmax(falloff, splat(0))), WEIGHT);
  v128.store(slot, dx, DX);
  v128.store(slot, dy, DY);
  v128.store(slot, key, KEY);
}

/** Writes the first, last and middle corners: the order in which the warp, the only caller, sums them. */
@inline export function findCorners2(at: i32): void {
  const x = v128.load(at, LATTICE);
  const y = v128.load(at, LATTICE + AXIS);
  const cellX = floorCell(x);
  const cellY = floorCell(y);
  const skewedX = offsetIn(cellX, x);
  const skewedY = offsetIn(cellY, y);
  const unskew = scale(add(skewedX, skewedY), UNSKEW);
  const dx = sub(skewedX, unskew);
  const dy = sub(skewedY, unskew);
  const left = primed(cellX, PRIME_X);
  const top = primed(cellY, PRIME_Y);
  const right = moved(left, 1, PRIME_X);
  const bottom = moved(top, 1, PRIME_Y);
  const near = falloff2(0.5, dx, dy);
  writeCorner(0, v128.xor(left, top), near, dx, dy);
  writeCorner(1, v128.xor(right, bottom), farFalloff(near, unskew), sub(dx, splat(DIAGONAL)), sub(dy, splat(DIAGONAL)));

  const stepY = f32x4.gt(dy, dx);
  const middleX = middleOffset(dx, stepY);
  const middleY = middleOffset(dy, v128.not(stepY));
  const key = choose(stepY, v128.xor(left, bottom), v128.xor(right, top));
  writeCorner(2, key, falloff2(0.5, middleX, middleY), middleX, middleY);
}

/** All bits set where the side is -1. */
@inline function isBelow(offset: v128): v128 {
  return f32x4.le(sub(splat(-1), offset), splat(-1));
}

@inline function sideOf(below: v128): v128 {
  return toFloat(v128.or(below, i32x4.splat(1)));
}

/** Writes one lattice's nearest point, and its neighbour, whose key differs by `flipX`, `flipY` or `flipZ`. */
@inline function writePair(
  corner: i32, falloff: v128,
  awayX: v128, awayY: v128, awayZ: v128,
  sideX: v128, sideY: v128, sideZ: v128,
  dx: v128, dy: v128, dz: v128,
  key: v128, flipX: v128, flipY: v128, flipZ: v128,
): void {
  writeCorner(corner, key, falloff, dx, dy);
  v128.store(CORNERS + corner * CORNER, dz, DZ);
  const alongX = f32x4.ge(awayX, f32x4.pmax(awayY, awayZ));
  const alongY = v128.andnot(f32x4.ge(awayY, awayZ), alongX);
  const notZ = v128.or(alongX, alongY);
  const stepX = v128.and(sideX, alongX);
  const stepY = v128.and(sideY, alongY);
  const stepZ = v128.andnot(sideZ, notZ);
  const nextX = add(dx, stepX);
  const nextY = add(dy, stepY);
  const nextZ = add(dz, stepZ);
  const loss = add(add(mul(stepX, nextX), mul(stepY, nextY)), mul(stepZ, nextZ));
  const flip = keyOf(v128.and(flipX, alongX), v128.and(flipY, alongY), v128.andnot(flipZ, notZ));
  writeCorner(corner + 1, v128.xor(key, flip), sub(add(falloff, splat(1)), add(loss, loss)), nextX, nextY);
  v128.store(CORNERS + (corner + 1) * CORNER, nextZ, DZ);
}

/** The bits of a key that change when a primed coordinate moves one cell: up where `up`, else down. */
@inline function flipBits(coordinate: v128, up: v128, prime: i32): v128 {
  const step = i32x4.sub(v128.and(up, i32x4.splat(2 * prime)), i32x4.splat(prime));
  return v128.xor(coordinate, i32x4.add(coordinate, step));
}

@inline export function findCorners3(at: i32): void {
  const x = v128.load(at, LATTICE);
  const y = v128.load(at, LATTICE + AXIS);
  const z = v128.load(at, LATTICE + 2 * AXIS);
  const cellX = nearestCell(x);
  const cellY = nearestCell(y);
  const cellZ = nearestCell(z);
  const dx = offsetIn(cellX, x);
  const dy = offsetIn(cellY, y);
  const dz = offsetIn(cellZ, z);
  const belowX = isBelow(dx);
  const belowY = isBelow(dy);
  const belowZ = isBelow(dz);
  const sideX = sideOf(belowX);
  const sideY = sideOf(belowY);
  const sideZ = sideOf(belowZ);
  const backX = f32x4.neg(sideX);
  const backY = f32x4.neg(sideY);
  const backZ = f32x4.neg(sideZ);
  const awayX = mul(backX, dx);
  const awayY = mul(backY, dy);
  const awayZ = mul(backZ, dz);
  const left = primed(cellX, PRIME_X);
  const top = primed(cellY, PRIME_Y);
  const front = primed(cellZ, PRIME_Z);
  const falloff = sub(sub(splat(0.6), mul(dx, dx)), add(mul(dy, dy), mul(dz, dz)));
  writePair(
    0, falloff, awayX, awayY, awayZ, sideX, sideY, sideZ, dx, dy, dz, keyOf(left, top, front),
    flipBits(left, belowX, PRIME_X), flipBits(top, belowY, PRIME_Y), flipBits(front, belowZ, PRIME_Z),
  );

  // The second lattice's two planes on an axis are numbered `cell` and `cell + 1`, whichever is nearer.
  const flipX = v128.xor(left, moved(left, 1, PRIME_X));
  const flipY = v128.xor(top, moved(top, 1, PRIME_Y));
  const flipZ = v128.xor(front, moved(front, 1, PRIME_Z));
  const shift = keyOf(v128.and(flipX, belowX), v128.and(flipY, belowY), v128.and(flipZ, belowZ));
  const restX = sub(splat(0.5), awayX);
  const restY = sub(splat(0.5), awayY);
  const restZ = sub(splat(0.5), awayZ);
  writePair(
    2, add(falloff, sub(sub(splat(0.75), restX), add(restY, restZ))), restX, restY, restZ, backX, backY, backZ,
    mul(sideX, restX), mul(sideY, restY), mul(sideZ, restZ), v128.xor(keyOf(left, top, front), shift),
    flipX, flipY, flipZ,
  );
}
