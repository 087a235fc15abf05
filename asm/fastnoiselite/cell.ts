// Neighbouring points mostly share their lattice cell. So a kernel hashes and looks up a cell's corners
// into CORNERS only when some lane has left the cell that it was in, and otherwise just does arithmetic.
import { add, awayFromZero, floorCell, splat, sub, toFloat } from "./arithmetic";

/** A label for each lane's cell that is cheaper to compute than the cell: one per axis, and one to spare. */
const LABELS: usize = memory.data(64, 16);
/** Per axis, the cell as a float. */
const ORIGINS: usize = memory.data(48, 16);

/** What CORNERS was looked up for. No kernel is 0. */
const SEEDS: usize = memory.data(16, 16);
let owner: i32 = 0;
let ownerRadius: f32 = 0;

/** Call before a kernel. CORNERS is kept from the last call only if that had the same arguments. */
@inline export function claimCorners(kernel: i32, laneSeeds: v128, radius: f32): void {
  if (kernel == owner && radius == ownerRadius && !v128.any_true(v128.xor(laneSeeds, seeds()))) return;
  owner = kernel;
  ownerRadius = radius;
  v128.store(SEEDS, laneSeeds);
  // No position is in this cell.
  rememberLabel(0, splat(NaN));
  rememberOrigin(0, splat(NaN));
}

@inline export function seeds(): v128 {
  return v128.load(SEEDS);
}

/** Between -1 and 0 this is -0, unlike the +0 of the cell above. Adding 0 puts -0 itself in that one. */
@inline export function floorLabel(x: v128): v128 {
  return f32x4.trunc(add(x, splat(0)));
}

/** The nearest cell, as a float. */
@inline export function nearestLabel(x: v128): v128 {
  return f32x4.trunc(awayFromZero(x));
}

@inline function difference(index: i32, label: v128): v128 {
  return v128.xor(label, v128.load(LABELS + 16 * index));
}

@inline export function isNewCell2(x: v128, y: v128): bool {
  return v128.any_true(v128.or(difference(0, x), difference(1, y)));
}

@inline export function isNewCell3(x: v128, y: v128, z: v128): bool {
  return v128.any_true(v128.or(v128.or(difference(0, x), difference(1, y)), difference(2, z)));
}

/** For kernels whose corners also depend on the `part` of the cell. */
@inline export function isNewPart3(x: v128, y: v128, z: v128, part: v128): bool {
  const flat = v128.or(difference(0, x), difference(1, y));
  return v128.any_true(v128.or(flat, v128.or(difference(2, z), difference(3, part))));
}

/** Packs four vectors of masks or small integers into one label. */
@inline export function partLabel(a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
}

@inline export function rememberLabel(index: i32, label: v128): void {
  v128.store(LABELS + 16 * index, label);
}

@inline export function rememberOrigin(axis: i32, origin: v128): void {
  v128.store(ORIGINS + 16 * axis, origin);
}

/** Remembers the cell below `x` on one axis, and returns it. */
@inline export function enterCell(axis: i32, x: v128): v128 {
  const cell = floorCell(x);
  rememberLabel(axis, floorLabel(x));
  rememberOrigin(axis, toFloat(cell));
  return cell;
}

/** The offset of `x` in the cell last entered. */
@inline export function offsetAlong(axis: i32, x: v128): v128 {
  return sub(x, v128.load(ORIGINS + 16 * axis));
}

/** The offset of `x` in its cell, for kernels that need it to tell which part of the cell they are in. */
@inline export function offsetInCell(x: v128): v128 {
  return sub(x, sub(floorLabel(x), v128.and(f32x4.lt(x, splat(0)), splat(1))));
}
