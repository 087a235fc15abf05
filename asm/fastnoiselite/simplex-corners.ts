// Twin of src/fastnoiselite/kernels/simplex-corners.ts, with the 3D half in simplex-corners3.ts.
//
// `findCorners` writes the keys and places of each lane's corners, whose gradients the caller then looks
// up. `measureCorners` works from those. It can first verify that they still hold, which is cheap and
// usually so: it gives up, and returns false, for a position that is not well inside the same simplex.
import { add, choose, falloff2, fourthPower, mul, scale, splat, sub } from "./arithmetic";
import { enterCell, offsetAlong } from "./cell";
import { dot2, moved, PRIME_X, PRIME_Y, primed } from "./hash";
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
/** Which triangle of its cell each lane was in. */
const PART: usize = SUM + 16;

export const DIAGONAL: f32 = <f32>1 - <f32>2 * UNSKEW;
const FAR_SLOPE: f32 = <f32>2 * DIAGONAL * (<f32>1 / UNSKEW - <f32>2);
const FAR_BASE: f32 = <f32>-2 * DIAGONAL * DIAGONAL;

@inline export function slotOf(corner: i32): usize {
  return CORNERS + corner * CORNER;
}

@inline export function placeOf(corner: i32, axis: i32): v128 {
  return v128.load(slotOf(corner) + 16 * axis, PLACE);
}

@inline export function setPlace(corner: i32, axis: i32, place: v128): void {
  v128.store(slotOf(corner) + 16 * axis, place, PLACE);
}

@inline export function addCorner(sum: v128, corner: i32, falloff: v128, slope: v128, forWarp: bool): v128 {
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
    const otherPart = v128.xor(f32x4.gt(dy, dx), v128.load(PART));
    if (v128.any_true(v128.or(v128.or(low, high), otherPart))) return false;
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
