// SPEC.md, "Fade". Weights are negated, because an int16 holds −32768 but not 32768.
import { dot, pair, pairOfHighs, round, splat, splatWord } from "../lanes";
import { AXIS_MULTIPLIER, AXIS_PERIOD, AXIS_SEED } from "../layout.generated";
import { ARRAY, CELLS, FRACTIONS, KERNEL_ARRAYS, VECTOR } from "../memory";
import { key, wrapOnce } from "./axis";

export const LOW_KEYS: usize = KERNEL_ARRAYS;
export const HIGH_KEYS: usize = LOW_KEYS + ARRAY;
/** −(1 − v, v), for blending a pair. */
export const BLEND: usize = HIGH_KEYS + ARRAY;
/** −(rise, fall), for joining a pair of slopes. */
export const SLOPES: usize = BLEND + ARRAY;
/** −(1 − v, rise) and −(v, fall), for joining two pairs of height and slope. */
export const JOIN_LOW: usize = SLOPES + ARRAY;
export const JOIN_HIGH: usize = JOIN_LOW + ARRAY;

@inline
export function fade(fraction: v128): v128 {
  const centred = i32x4.sub(fraction, splat(0x8000));
  const squareQ18 = i32x4.shr_s(i32x4.mul(centred, centred), 14);
  const tripled = i32x4.add(i32x4.add(squareQ18, squareQ18), squareQ18);
  const innerQ13 = i32x4.sub(splat(40960), i32x4.shr_s(tripled, 4));
  const outerQ15 = i32x4.sub(splat(61440), round(i32x4.mul(innerQ13, squareQ18), 16));
  return i32x4.add(splat(0x4000), round(i32x4.mul(centred, outerQ15), 16));
}

@inline
export function blendWeights(faded: v128): v128 {
  return pair(i32x4.sub(faded, splat(0x8000)), i32x4.neg(faded));
}

@inline
export function slopeWeights(fraction: v128, faded: v128): v128 {
  const product = i32x4.shr_u(i32x4.add(i32x4.mul(fraction, faded), splat(0x8000)), 16);
  return pair(i32x4.sub(product, i32x4.shr_u(fraction, 1)), i32x4.sub(faded, product));
}

@inline
export function storeWeights(at: usize, blend: v128, slopes: v128): void {
  v128.store(at, blend, BLEND);
  v128.store(at, slopes, SLOPES);
  v128.store(at, pair(blend, slopes), JOIN_LOW);
  v128.store(at, pairOfHighs(blend, slopes), JOIN_HIGH);
}

/** Fills the arrays above from the table's cells and fractions. */
export function setSpans(table: usize, bytes: usize, axis: usize): void {
  const period = splatWord(axis, AXIS_PERIOD);
  const multiplier = splatWord(axis, AXIS_MULTIPLIER);
  const seed = splatWord(axis, AXIS_SEED);
  let at = table;
  do {
    const cell = v128.load(at, CELLS);
    v128.store(at, key(cell, multiplier, seed), LOW_KEYS);
    v128.store(at, key(wrapOnce(i32x4.add(cell, splat(1)), period), multiplier, seed), HIGH_KEYS);
    const fraction = v128.load(at, FRACTIONS);
    const faded = fade(fraction);
    storeWeights(at, blendWeights(faded), slopeWeights(fraction, faded));
  } while ((at += VECTOR) < table + bytes);
}

/** A pair's sum under negated weights, with `bits` bits rounded away. */
@inline
export function weighTo(values: v128, weights: v128, bits: i32): v128 {
  return i32x4.shr_s(i32x4.sub(splat(1 << (bits - 1)), dot(values, weights)), bits);
}

/** The same, back to the pair's scale. */
@inline
export function weigh(values: v128, weights: v128): v128 {
  return weighTo(values, weights, 15);
}

/** Joins two pairs of height and slope, and rounds away `bits` bits. */
@inline
export function join(low: v128, high: v128, lowWeights: v128, highWeights: v128, bits: i32): v128 {
  return i32x4.shr_s(i32x4.sub(i32x4.sub(splat(1 << (bits - 1)), dot(low, lowWeights)), dot(high, highWeights)), bits);
}
