// Small operations on four int32 lanes. A "pair" is two int16 in one lane, as `dot` multiplies them.
import { VECTOR } from "./memory";

@inline
export function splat(value: i32): v128 {
  return i32x4.splat(value);
}

/** The word at `index` of the plan's record at `record`. */
@inline
export function word(record: usize, index: i32): i32 {
  return load<i32>(record + (<usize>index << 2));
}

@inline
export function splatWord(record: usize, index: i32): v128 {
  return v128.load32_splat(record + (<usize>index << 2));
}

/** The address of the record whose index is the word `index` of `record`. */
@inline
export function follow(plan: usize, record: usize, index: i32): usize {
  return plan + (<usize>word(record, index) << 2);
}

/** low·low + high·high of two pairs. */
@inline
export function dot(a: v128, b: v128): v128 {
  return i32x4.dot_i16x8_s(a, b);
}

/** The low halves of `low` with the high halves of `high`. */
@inline
export function halves(low: v128, high: v128): v128 {
  return i16x8.shuffle(low, high, 0, 9, 2, 11, 4, 13, 6, 15);
}

/** The low halves of both, as pairs. */
@inline
export function pair(low: v128, high: v128): v128 {
  return halves(low, i32x4.shl(high, 16));
}

/** The high halves of both, as pairs. */
@inline
export function pairOfHighs(low: v128, high: v128): v128 {
  return halves(i32x4.shr_u(low, 16), high);
}

@inline
export function lowHalf(value: v128): v128 {
  return halves(value, splat(0));
}

@inline
export function highHalf(value: v128): v128 {
  return halves(splat(0), value);
}

/** To nearest, ties towards +∞. */
@inline
export function round(value: v128, bits: i32): v128 {
  return i32x4.shr_s(i32x4.add(value, splat(1 << (bits - 1))), bits);
}

/** a·b >> bits, for a product that fits a uint32. */
@inline
export function times(a: v128, b: v128, bits: i32): v128 {
  return i32x4.shr_u(i32x4.mul(a, b), bits);
}

@inline
export function clamp(value: v128, min: v128, max: v128): v128 {
  return i32x4.min_s(i32x4.max_s(value, min), max);
}

/** The int32 at each of four byte offsets from `table`. */
@inline
export function gather(table: usize, offsets: v128): v128 {
  let words = v128.load32_zero(table + <usize>i32x4.extract_lane(offsets, 0));
  words = v128.load32_lane(table + <usize>i32x4.extract_lane(offsets, 1), words, 1);
  words = v128.load32_lane(table + <usize>i32x4.extract_lane(offsets, 2), words, 2);
  return v128.load32_lane(table + <usize>i32x4.extract_lane(offsets, 3), words, 3);
}

/** `yes` in the lanes where `mask` is all ones, and otherwise `no`. */
@inline
export function choose(mask: v128, yes: v128, no: v128): v128 {
  return v128.bitselect(yes, no, mask);
}

/** Negated in the lanes where `mask` is all ones. */
@inline
export function negateWhere(mask: v128, value: v128): v128 {
  return i32x4.sub(v128.xor(value, mask), mask);
}

/** All ones in the negative lanes. */
@inline
export function signs(value: v128): v128 {
  return i32x4.shr_s(value, 31);
}

/** The high words of the signed products. */
@inline
export function multiplyHigh(a: v128, b: v128): v128 {
  return oddLanes(i64x2.extmul_low_i32x4_s(a, b), i64x2.extmul_high_i32x4_s(a, b));
}

@inline
export function evenLanes(a: v128, b: v128): v128 {
  return i32x4.shuffle(a, b, 0, 2, 4, 6);
}

@inline
export function oddLanes(a: v128, b: v128): v128 {
  return i32x4.shuffle(a, b, 1, 3, 5, 7);
}

/**
 * Writes `lines` rows of `bytes`, `stride` apart. What it reads moves on by `lineStep` for each row, and by
 * `columnStep` for each vector. If that is 0, one word fills the row.
 */
export function copyRows(
  to: usize, stride: usize, from: usize, lineStep: usize, columnStep: usize, bytes: usize, lines: i32,
): void {
  do {
    let i: usize = 0;
    if (columnStep == 0) {
      const value = v128.load32_splat(from);
      do v128.store(to + i, value);
      while ((i += VECTOR) < bytes);
    } else {
      do v128.store(to + i, v128.load(from + i));
      while ((i += VECTOR) < bytes);
    }
    to += stride;
    from += lineStep;
  } while (--lines > 0);
}

@inline
export function addTo(at: usize, value: v128): void {
  v128.store(at, i32x4.add(v128.load(at), value));
}

export function fillPlane(to: usize, bytes: usize, value: i32): void {
  const end = to + bytes;
  do v128.store(to, splat(value));
  while ((to += VECTOR) < end);
}

/** Lane `lane` of each of four vectors. V8 shares the first step between the lanes that are asked for. */
@inline
export function component(lane: i32, a: v128, b: v128, c: v128, d: v128): v128 {
  const first = lane < 2 ? i32x4.shuffle(a, b, 0, 4, 1, 5) : i32x4.shuffle(a, b, 2, 6, 3, 7);
  const second = lane < 2 ? i32x4.shuffle(c, d, 0, 4, 1, 5) : i32x4.shuffle(c, d, 2, 6, 3, 7);
  return (lane & 1) == 0 ? i64x2.shuffle(first, second, 0, 2) : i64x2.shuffle(first, second, 1, 3);
}

/** The high halves, in both halves. As a shuffle, this would take V8 two steps. */
@inline
export function highHalves(value: v128): v128 {
  return i8x16.swizzle(value, i32x4(0x03020302, 0x07060706, 0x0b0a0b0a, 0x0f0e0f0e));
}
