// Twin of src/fastnoiselite/kernels/hash.ts. Wasm has no gather, so a lookup loads each lane's table entry
// whole, and transposes the entries into a slot of memory: the four x, then the four y, then the four z.
import { add, mul, scale, toFloat } from "./arithmetic";
import { DIRECTIONS_2D, DIRECTIONS_3D, GRADIENTS_2D, GRADIENTS_3D } from "./memory";

export const PRIME_X: i32 = 501125321;
export const PRIME_Y: i32 = 1136930381;
export const PRIME_Z: i32 = 1720413743;
export const SECOND_LATTICE: i32 = 1293373;

@inline export function primed(cell: v128, prime: i32): v128 {
  return i32x4.mul(cell, i32x4.splat(prime));
}

/** A primed coordinate, or a cell with a `prime` of 1, moved by whole cells. */
@inline export function moved(coordinate: v128, cells: i32, prime: i32): v128 {
  return cells == 0 ? coordinate : i32x4.add(coordinate, i32x4.splat(cells * prime));
}

@inline export function keyOf(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

@inline export function hash(key: v128): v128 {
  return i32x4.mul(key, i32x4.splat(0x27d4eb2d));
}

@inline export function toUnit(bits: v128): v128 {
  return scale(toFloat(bits), 1.0 / 2147483648.0);
}

@inline export function valueAt(key: v128): v128 {
  const mixed = hash(key);
  const square = i32x4.mul(mixed, mixed);
  return toUnit(v128.xor(square, i32x4.shl(square, 19)));
}

@inline export function gradientHash(key: v128): v128 {
  const mixed = hash(key);
  return v128.xor(mixed, i32x4.shr_s(mixed, 15));
}

@inline function gather2(slot: usize, table: usize, offsets: v128): void {
  const first = v128.load64_zero(table + i32x4.extract_lane(offsets, 0));
  const low = v128.load64_lane(table + i32x4.extract_lane(offsets, 1), first, 1);
  const third = v128.load64_zero(table + i32x4.extract_lane(offsets, 2));
  const high = v128.load64_lane(table + i32x4.extract_lane(offsets, 3), third, 1);
  v128.store(slot, v128.shuffle<f32>(low, high, 0, 2, 4, 6));
  v128.store(slot, v128.shuffle<f32>(low, high, 1, 3, 5, 7), 16);
}

@inline export function gather3(slot: usize, table: usize, offsets: v128): void {
  const a = v128.load(table + i32x4.extract_lane(offsets, 0));
  const b = v128.load(table + i32x4.extract_lane(offsets, 1));
  const c = v128.load(table + i32x4.extract_lane(offsets, 2));
  const d = v128.load(table + i32x4.extract_lane(offsets, 3));
  const lowXY = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
  const highXY = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
  const lowZ = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
  const highZ = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
  v128.store(slot, v128.shuffle<f64>(lowXY, highXY, 0, 2));
  v128.store(slot, v128.shuffle<f64>(lowXY, highXY, 1, 3), 16);
  v128.store(slot, v128.shuffle<f64>(lowZ, highZ, 0, 2), 32);
}

@inline function byteOffsets(bits: v128, mask: i32): v128 {
  return i32x4.shl(v128.and(bits, i32x4.splat(mask)), 2);
}

@inline export function fetchGradient2(slot: usize, bits: v128): void {
  gather2(slot, GRADIENTS_2D, byteOffsets(bits, 127 << 1));
}

@inline export function fetchGradient3(slot: usize, bits: v128): void {
  gather3(slot, GRADIENTS_3D, byteOffsets(bits, 63 << 2));
}

@inline export function fetchDirection2(slot: usize, bits: v128): void {
  gather2(slot, DIRECTIONS_2D, byteOffsets(bits, 255 << 1));
}

@inline export function fetchDirection3(slot: usize, bits: v128): void {
  gather3(slot, DIRECTIONS_3D, byteOffsets(bits, 255 << 2));
}

@inline export function dot2(slot: usize, dx: v128, dy: v128): v128 {
  return add(mul(dx, v128.load(slot)), mul(dy, v128.load(slot, 16)));
}

@inline export function dot3(slot: usize, dx: v128, dy: v128, dz: v128): v128 {
  return add(dot2(slot, dx, dy), mul(dz, v128.load(slot, 32)));
}
