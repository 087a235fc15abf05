// SPEC.md, "Fade". Weights are negated, because an int16 holds −32768 but not 32768.
import { dot, halves, pair, pairOfHighs, splat, splatWord, times, word } from "../lanes";
import { AXIS_MULTIPLIER, AXIS_PERIOD, AXIS_SEED } from "../layout.generated";
import { ARRAY, CELLS, FRACTIONS, KERNEL_ARRAYS, VECTOR } from "../memory";
import { finishKey, spreadOn } from "./axis";

export const LOW_KEYS: usize = KERNEL_ARRAYS;
export const HIGH_KEYS: usize = LOW_KEYS + ARRAY;
/** −(1 − v, v), for blending a pair. */
export const BLEND: usize = HIGH_KEYS + ARRAY;
/** −(rise, fall), for joining a pair of slopes. */
export const SLOPES: usize = BLEND + ARRAY;
/** −(1 − v, rise) and −(v, fall), for joining two pairs of height and slope. */
export const JOIN_LOW: usize = SLOPES + ARRAY;
export const JOIN_HIGH: usize = JOIN_LOW + ARRAY;

/** Each rounding takes the constant that follows it along. */
@inline
export function fade(fraction: v128): v128 {
  const centred = i32x4.sub(fraction, splat(0x8000));
  const squareQ18 = times(centred, centred, 14);
  const innerQ13 = i32x4.sub(splat(40960), times(squareQ18, splat(3), 4));
  const outerQ15 = i32x4.shr_u(i32x4.sub(splat((61440 << 16) + 0x7fff), i32x4.mul(innerQ13, squareQ18)), 16);
  return i32x4.shr_u(i32x4.add(i32x4.mul(centred, outerQ15), splat((0x4000 << 16) + 0x8000)), 16);
}

/** The pair (value, −value), for a value from 0 to 32768. */
@inline
export function opposites(value: v128): v128 {
  return i32x4.mul(value, splat(1 - 0x10000));
}

@inline
export function blendWeights(faded: v128): v128 {
  return v128.xor(opposites(faded), splat(0x8000));
}

@inline
export function slopeWeights(fraction: v128, faded: v128): v128 {
  const product = i32x4.shr_u(i32x4.add(i32x4.mul(fraction, faded), splat(0x8000)), 16);
  return i16x8.sub(opposites(product), halves(i32x4.shr_u(fraction, 1), opposites(faded)));
}

/** Value noise has no slopes to weigh. */
@inline
function storeWeights(at: usize, isValue: bool): void {
  const fraction = v128.load(at, FRACTIONS);
  const faded = fade(fraction);
  v128.store(at, blendWeights(faded), BLEND);
  if (!isValue) v128.store(at, slopeWeights(fraction, faded), SLOPES);
}

/** Fills the first four arrays above from the table's cells and fractions. */
export function setSpans(table: usize, bytes: usize, axis: usize, isValue: bool): void {
  const hasPeriod = word(axis, AXIS_PERIOD) != 0;
  if (hasPeriod || isValue) setEachSpan(table, bytes, axis, isValue, hasPeriod);
  else setEachSpan(table, bytes, axis, false, false);
}

@inline
function setEachSpan(table: usize, bytes: usize, axis: usize, isValue: bool, hasPeriod: bool): void {
  const multiplier = splatWord(axis, AXIS_MULTIPLIER);
  const seed = splatWord(axis, AXIS_SEED);
  let at = table;
  do {
    storeWeights(at, isValue);
    const cell = v128.load(at, CELLS);
    const spread = i32x4.add(i32x4.mul(cell, multiplier), seed);
    v128.store(at, finishKey(spread), LOW_KEYS);
    v128.store(at, finishKey(hasPeriod ? spreadOn(axis, cell, splat(1)) : i32x4.add(spread, multiplier)), HIGH_KEYS);
  } while ((at += VECTOR) < table + bytes);
}

/** Fills only BLEND and SLOPES. */
export function setWeights(table: usize, bytes: usize, isValue: bool): void {
  let at = table;
  do storeWeights(at, isValue);
  while ((at += VECTOR) < table + bytes);
}

/** Fills the last two from those. */
export function setJoins(table: usize, bytes: usize): void {
  let at = table;
  do {
    const blend = v128.load(at, BLEND);
    const slopes = v128.load(at, SLOPES);
    v128.store(at, pair(blend, slopes), JOIN_LOW);
    v128.store(at, pairOfHighs(blend, slopes), JOIN_HIGH);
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

/** Two sums of `weigh`, as a pair. */
@inline
export function weighBoth(low: v128, lowWeights: v128, high: v128, highWeights: v128): v128 {
  const sum = i32x4.sub(splat(0x4000), dot(high, highWeights));
  return halves(weigh(low, lowWeights), i32x4.add(sum, sum));
}

/** Joins two pairs of height and slope, and rounds away `bits` bits. */
@inline
export function join(low: v128, high: v128, lowWeights: v128, highWeights: v128, bits: i32): v128 {
  return i32x4.shr_s(i32x4.sub(i32x4.sub(splat(1 << (bits - 1)), dot(low, lowWeights)), dot(high, highWeights)), bits);
}
