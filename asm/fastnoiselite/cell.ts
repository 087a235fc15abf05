// Neighbouring points mostly share their lattice cell. So a kernel hashes and looks up a cell's corners
// into CORNERS only when some lane has left the cell that it was in, and otherwise just does arithmetic.
import { add, awayFromZero, floorCell, splat, sub, toFloat } from "./arithmetic";

/** Per axis: a label for each lane's cell that is cheaper to compute than the cell, and the cell as a float. */
const LABELS: usize = memory.data(48, 16);
const ORIGINS: usize = memory.data(48, 16);

/** Makes the next point count as being in a new cell: no label has all bits set. */
@inline export function forgetCell(): void {
  v128.store(LABELS, i32x4.splat(-1));
}

/** Between -1 and 0 this is -0, unlike the +0 of the cell above. Adding 0 puts -0 itself in that one. */
@inline export function floorLabel(x: v128): v128 {
  return f32x4.trunc(add(x, splat(0)));
}

@inline export function nearestLabel(x: v128): v128 {
  return f32x4.trunc(awayFromZero(x));
}

@inline function difference(axis: i32, label: v128): v128 {
  return v128.xor(label, v128.load(LABELS + 16 * axis));
}

@inline export function isNewCell2(x: v128, y: v128): bool {
  return v128.any_true(v128.or(difference(0, x), difference(1, y)));
}

@inline export function isNewCell3(x: v128, y: v128, z: v128): bool {
  return v128.any_true(v128.or(v128.or(difference(0, x), difference(1, y)), difference(2, z)));
}

@inline export function rememberLabel(axis: i32, label: v128): void {
  v128.store(LABELS + 16 * axis, label);
}

/** Remembers the cell below `x` on one axis, and returns it. */
@inline export function enterCell(axis: i32, x: v128): v128 {
  const cell = floorCell(x);
  rememberLabel(axis, floorLabel(x));
  v128.store(ORIGINS + 16 * axis, toFloat(cell));
  return cell;
}

/** `offsetIn` the cell last entered. */
@inline export function offsetAlong(axis: i32, x: v128): v128 {
  return sub(x, v128.load(ORIGINS + 16 * axis));
}
