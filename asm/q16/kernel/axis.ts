// SPEC.md, "Axes". `axis` is the address of a plan's axis, and `table` is X, Y or Z.
import { DRAW_FIRST, KEY_MIX } from "../constants.generated";
import { lowHalf, splat, splatWord, word } from "../lanes";
import { AXIS_HIGH, AXIS_LOW, AXIS_OFFSET, AXIS_PERIOD, AXIS_REACH } from "../layout.generated";
import { ARRAY, CELLS, COORDINATES, FRACTIONS, REDUCED, UNWARPED, VECTOR } from "../memory";

/** `cell` mod `period`, for a cell less than one period outside it. A period of 0 changes nothing. */
@inline
export function wrapOnce(cell: v128, period: v128): v128 {
  const positive = i32x4.min_u(cell, i32x4.add(cell, period));
  return i32x4.min_u(positive, i32x4.sub(positive, period));
}

/** The key of a cell that is already wrapped. */
@inline
export function key(cell: v128, multiplier: v128, seed: v128): v128 {
  const spread = i32x4.add(i32x4.mul(cell, multiplier), seed);
  return i32x4.mul(v128.xor(spread, i32x4.shr_u(spread, 15)), splat(KEY_MIX));
}

@inline
export function drawFirst(pointKey: v128): v128 {
  return i32x4.mul(pointKey, splat(DRAW_FIRST));
}

/** `value` mod `period`, never negative. */
@inline
export function wrap(value: i32, period: i32): i32 {
  if (<u32>value < <u32>period) return value;
  const remainder = value % period;
  return remainder + (period & (remainder >> 31));
}

/** Brings the table's coordinates into a period. Wasm has no vector division, and this runs once per place. */
export function reduce(table: usize, bytes: usize, period: i32): void {
  for (let at = table; at < table + bytes; at += 4) {
    store<i32>(at, wrap(load<i32>(at, COORDINATES), period), REDUCED);
  }
}

/**
 * Writes cells to `to` and fractions to the array after it. It is long multiplication in base 2^16, with the
 * coordinate's top digit signed. No partial sum leaves 32 bits.
 */
export function locate(to: usize, coordinates: usize, bytes: usize, axis: usize): void {
  const low = word(axis, AXIS_LOW);
  const high = word(axis, AXIS_HIGH);
  const digit0 = splat(low & 0xffff);
  const digit1 = splat(low >>> 16);
  const digit2 = splat(high & 0xffff);
  const digit3 = splat(high >>> 16);
  const offset = splatWord(axis, AXIS_OFFSET);
  const period = splatWord(axis, AXIS_PERIOD);
  let i: usize = 0;
  do {
    const coordinate = v128.load(coordinates + i);
    const top = i32x4.shr_s(coordinate, 16);
    const bottom = lowHalf(coordinate);
    const first = i32x4.add(i32x4.mul(top, digit0), i32x4.shr_u(i32x4.mul(bottom, digit0), 16));
    const firstCarry = i32x4.shr_u(i32x4.add(i32x4.mul(bottom, digit1), lowHalf(first)), 16);
    const second = i32x4.add(i32x4.add(i32x4.mul(top, digit1), i32x4.shr_s(first, 16)), firstCarry);
    const sum = i32x4.add(i32x4.add(i32x4.mul(bottom, digit2), offset), lowHalf(second));
    const whole = i32x4.add(i32x4.mul(top, digit2), i32x4.mul(coordinate, digit3));
    const cell = i32x4.add(whole, i32x4.add(i32x4.shr_s(second, 16), i32x4.shr_u(sum, 16)));
    v128.store(to + i, wrapOnce(cell, period));
    v128.store(to + i, lowHalf(sum), ARRAY);
  } while ((i += VECTOR) < bytes);
}

/** Moves the table's unwarped places by the displacements. With `place` ≥ 0 all start from that one. */
export function displace(table: usize, place: i32, displacements: usize, bytes: usize, axis: usize): void {
  const reach = word(axis, AXIS_REACH);
  const reachHigh = splat(reach >> 15);
  const reachLow = splat(reach & 0x7fff);
  const period = splatWord(axis, AXIS_PERIOD);
  const shared = table + (<usize>max(place, 0) << 2);
  let cell = v128.load32_splat(shared, UNWARPED);
  let fraction = v128.load32_splat(shared, UNWARPED + ARRAY);
  let i: usize = 0;
  do {
    if (place < 0) {
      cell = v128.load(table + i, UNWARPED);
      fraction = v128.load(table + i, UNWARPED + ARRAY);
    }
    const half = i32x4.shr_s(v128.load(displacements + i), 1);
    const shift = i32x4.add(i32x4.mul(half, reachHigh), i32x4.shr_s(i32x4.mul(half, reachLow), 15));
    const sum = i32x4.add(fraction, lowHalf(shift));
    const cells = i32x4.add(i32x4.shr_s(shift, 16), i32x4.shr_u(sum, 16));
    v128.store(table + i, wrapOnce(i32x4.add(cell, cells), period), CELLS);
    v128.store(table + i, lowHalf(sum), FRACTIONS);
  } while ((i += VECTOR) < bytes);
}
