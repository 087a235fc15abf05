// The kernels for one sample, with a lattice point in each lane. Four samples' worth of set-up would cost
// more than the sample. A place is an int64: the wrapped cell above a 16-bit fraction.
import { drawFirst, key, modulo, wrap } from "./axis";
import { GOLDEN, SIMPLEX2_ROUND, SIMPLEX2_X_SCALE, SIMPLEX3_ROUND, SIMPLEX3_SCALE } from "./constants.generated";
import { blendWeights, fade, slopeWeights, weigh } from "./fade";
import { gradients2, gradients3 } from "./gradient";
import { dot, lowHalf, pair, round, splat, splatWord, word } from "./lanes";
import {
  AXIS_HIGH,
  AXIS_LOW,
  AXIS_MULTIPLIER,
  AXIS_OFFSET,
  AXIS_PERIOD,
  AXIS_REACH,
  AXIS_SEED,
} from "./layout.generated";
import { pointValues } from "./perlin";
import { point2, point3, square } from "./simplex";
import { PERLIN3_GRADIENTS } from "./tables.generated";

@inline
function locate(axis: usize, coordinate: i32, displacement: i32): i64 {
  const low = (<i64>coordinate * <i64>load<u32>(axis, AXIS_LOW * 4)) >> 32;
  const shift = (<i64>(displacement >> 1) * <i64>word(axis, AXIS_REACH)) >> 15;
  return <i64>coordinate * <i64>word(axis, AXIS_HIGH) + <i64>word(axis, AXIS_OFFSET) + low + shift;
}

/** `worldPeriod` is the field's `wrap` along this axis. */
@inline
export function placeOf(axis: usize, worldPeriod: i32, coordinate: i32, displacement: i32): i64 {
  if (worldPeriod == 0) return locate(axis, coordinate, displacement);
  const place = locate(axis, modulo(coordinate, worldPeriod), displacement);
  const period = word(axis, AXIS_PERIOD);
  return period == 0 ? place : (<i64>modulo(<i32>(place >> 16), period) << 16) | (place & 0xffff);
}

/** The keys of the cells that lie −1, 0 or 1 steps on. */
@inline
function keysAt(axis: usize, place: i64, steps: v128): v128 {
  let cells = i32x4.add(splat(<i32>(place >> 16)), steps);
  if (word(axis, AXIS_PERIOD) != 0) cells = wrap(cells, splatWord(axis, AXIS_PERIOD));
  return key(cells, splatWord(axis, AXIS_MULTIPLIER), splatWord(axis, AXIS_SEED));
}

/** The keys of a square's corners, x-fastest. */
@inline
function squareKeys(x: usize, y: usize, atX: i64, atY: i64): v128 {
  return v128.xor(keysAt(x, atX, i32x4(0, 1, 0, 1)), keysAt(y, atY, i32x4(0, 0, 1, 1)));
}

/** Those of x, y and z in lanes 0 to 2, so that one fade serves all three. */
@inline
function fractionsOf(atX: i64, atY: i64, atZ: i64): v128 {
  const packed = (atX & 0xffff) | ((atY & 0xffff) << 16) | (atZ << 32);
  return i32x4.extend_low_i16x8_u(i64x2.splat(packed));
}

/** Joins the rows (height, slope, height, slope) along y. */
@inline
function joinRows(rows: v128, blend: v128, slopes: v128): i32 {
  const pairs = i8x16.shuffle(rows, rows, 0, 1, 8, 9, 4, 5, 12, 13, 0, 1, 8, 9, 4, 5, 12, 13);
  const weights = i32x4.shuffle(blend, slopes, 0, 4, 1, 5);
  const products = dot(pairs, weights);
  return (0x1000 - i32x4.extract_lane(products, 2) - i32x4.extract_lane(products, 3)) >> 13;
}

@inline
export function perlinAt2(x: usize, y: usize, atX: i64, atY: i64): i32 {
  const fractions = fractionsOf(atX, atY, 0);
  const faded = fade(fractions);
  const blend = blendWeights(faded);
  const slopes = slopeWeights(fractions, faded);
  const gradients = gradients2(squareKeys(x, y, atX, atY));
  const edges = i16x8.shuffle(gradients, gradients, 0, 2, 1, 3, 4, 6, 5, 7);
  const weights = i32x4.shuffle(slopes, blend, 0, 4, 1, 5);
  return joinRows(weigh(edges, i32x4.shuffle(weights, weights, 0, 1, 0, 1)), blend, slopes);
}

/** The edge between two points: (height, slopeY, slopeZ, 0). */
@inline
function edge3(drawn: v128, isUpper: bool, weights: v128): v128 {
  const gradients = gradients3(PERLIN3_GRADIENTS, drawn, isUpper);
  return weigh(i16x8.shuffle(gradients, gradients, 0, 4, 1, 5, 2, 6, 3, 7), weights);
}

@inline
export function perlinAt3(x: usize, y: usize, z: usize, atX: i64, atY: i64, atZ: i64): i32 {
  const fractions = fractionsOf(atX, atY, atZ);
  const faded = fade(fractions);
  const blend = blendWeights(faded);
  const slopes = slopeWeights(fractions, faded);
  const corners = squareKeys(x, y, atX, atY);
  const keysZ = keysAt(z, atZ, i32x4(0, 1, 0, 1));
  const front = drawFirst(v128.xor(corners, i32x4.shuffle(keysZ, keysZ, 0, 0, 0, 0)));
  const back = drawFirst(v128.xor(corners, i32x4.shuffle(keysZ, keysZ, 1, 1, 1, 1)));
  const mixed = i32x4.shuffle(slopes, blend, 0, 4, 1, 5);
  const weights = i32x4.shuffle(mixed, mixed, 0, 1, 1, 1);
  // Each row as pairs of front and back: heights, slopes along y, slopes along z, zeros.
  const low = pair(edge3(front, false, weights), edge3(back, false, weights));
  const high = pair(edge3(front, true, weights), edge3(back, true, weights));
  const ramps = dot(i64x2.shuffle(low, high, 1, 3), i32x4.shuffle(slopes, slopes, 2, 2, 2, 2));
  const blended = dot(i64x2.shuffle(low, high, 0, 2), i32x4.shuffle(blend, blend, 2, 2, 2, 2));
  return joinRows(i32x4.shr_s(i32x4.sub(i32x4.sub(splat(0x4000), ramps), blended), 15), blend, slopes);
}

/** Joins the rows whose heights are in lanes 0 and 2. */
@inline
function joinHeights(rows: v128, blend: v128): i32 {
  const heights = i8x16.shuffle(rows, rows, 0, 1, 8, 9, 0, 1, 8, 9, 0, 1, 8, 9, 0, 1, 8, 9);
  return (0x1000 - i32x4.extract_lane(dot(heights, blend), 1)) >> 13;
}

@inline
export function valueAt2(x: usize, y: usize, atX: i64, atY: i64): i32 {
  const blend = blendWeights(fade(fractionsOf(atX, atY, 0)));
  const drawn = drawFirst(squareKeys(x, y, atX, atY));
  const edges = pointValues(drawn, i64x2.shr_u(drawn, 32));
  return joinHeights(weigh(edges, i32x4.shuffle(blend, blend, 0, 0, 0, 0)), blend);
}

@inline
export function valueAt3(x: usize, y: usize, z: usize, atX: i64, atY: i64, atZ: i64): i32 {
  const blend = blendWeights(fade(fractionsOf(atX, atY, atZ)));
  const rows = v128.xor(keysAt(z, atZ, i32x4(0, 1, 0, 1)), keysAt(y, atY, i32x4(0, 0, 1, 1)));
  const keysX = keysAt(x, atX, i32x4(0, 1, 0, 1));
  const left = drawFirst(v128.xor(rows, i32x4.shuffle(keysX, keysX, 0, 0, 0, 0)));
  const right = drawFirst(v128.xor(rows, i32x4.shuffle(keysX, keysX, 1, 1, 1, 1)));
  const edges = weigh(pointValues(left, right), i32x4.shuffle(blend, blend, 0, 0, 0, 0));
  const acrossZ = pair(edges, i64x2.shr_u(edges, 32));
  return joinHeights(weigh(acrossZ, i32x4.shuffle(blend, blend, 2, 2, 2, 2)), blend);
}

// Simplex lanes are the corners' near and far point, and then the centres'.

/** Fractions, moved so that each lattice's points lie in the middle of the cells. */
@inline
function shifted(place: i64): v128 {
  return i32x4.add(splat(<i32>place & 0xffff), i32x4(0x8000, 0x8000, 0, 0));
}

/** From the nearest point, Q16 cells. */
@inline
function nearOffsets(moved: v128): v128 {
  return i32x4.sub(lowHalf(moved), splat(0x8000));
}

/** −1 or 1 towards the sample's side in the lanes that are far, and otherwise 0. */
@inline
function sides(offsets: v128, isFar: v128): v128 {
  return v128.and(v128.or(i32x4.shr_s(offsets, 31), splat(1)), isFar);
}

@inline
function simplexKeys(axis: usize, place: i64, moved: v128, side: v128): v128 {
  return keysAt(axis, place, i32x4.add(i32x4.shr_u(moved, 16), side));
}

@inline
function scaled(offsets: v128, side: v128, scale: i32): v128 {
  return round(i32x4.mul(i32x4.sub(offsets, i32x4.shl(side, 16)), splat(scale)), 15);
}

@inline
function total(contributions: v128, rounding: i32): i32 {
  const halves = i32x4.add(contributions, i32x4.shuffle(contributions, contributions, 2, 3, 2, 3));
  return (i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1) + rounding) >> 10;
}

@inline
export function simplexAt2(x: usize, y: usize, atX: i64, atY: i64): i32 {
  // Along x it is quicker to take the points on the left and on the right than to find the near one.
  const movedX = i32x4.add(splat(<i32>atX & 0xffff), i32x4(0, 0x10000, -0x8000, 0x8000));
  const toRight = 0x4000 - (SIMPLEX2_X_SCALE << 16);
  const offsetsX = i32x4.add(
    i32x4.mul(lowHalf(movedX), splat(SIMPLEX2_X_SCALE)),
    i32x4(0x4000, toRight, 0x4000, toRight),
  );
  const movedY = shifted(atY);
  const offsetsY = nearOffsets(movedY);
  const rows = v128.xor(keysAt(y, atY, i32x4.shr_u(movedY, 16)), i32x4(0, 0, GOLDEN, GOLDEN));
  const keys = v128.xor(keysAt(x, atX, i32x4.shr_s(movedX, 16)), rows);
  const falloffY = i32x4.sub(splat(0x7fff), square(offsetsY));
  return total(point2(keys, i32x4.shr_s(offsetsX, 15), offsetsY, falloffY), SIMPLEX2_ROUND);
}

@inline
export function simplexAt3(x: usize, y: usize, z: usize, atX: i64, atY: i64, atZ: i64): i32 {
  const movedX = shifted(atX);
  const movedY = shifted(atY);
  const movedZ = shifted(atZ);
  const offsetsX = nearOffsets(movedX);
  const offsetsY = nearOffsets(movedY);
  const offsetsZ = nearOffsets(movedZ);
  // No size equals that of a near lane, which is −1. Where two axes tie, both turn far, out of reach.
  const sizes = i32x4.max_s(i32x4.max_s(i32x4.abs(offsetsX), i32x4.abs(offsetsY)), i32x4.abs(offsetsZ));
  const largest = v128.or(sizes, i32x4(-1, 0, -1, 0));
  const sideX = sides(offsetsX, i32x4.eq(i32x4.abs(offsetsX), largest));
  const sideY = sides(offsetsY, i32x4.eq(i32x4.abs(offsetsY), largest));
  const sideZ = sides(offsetsZ, i32x4.eq(i32x4.abs(offsetsZ), largest));
  const keysXY = v128.xor(simplexKeys(x, atX, movedX, sideX), simplexKeys(y, atY, movedY, sideY));
  const keys = v128.xor(v128.xor(keysXY, simplexKeys(z, atZ, movedZ, sideZ)), i32x4(0, 0, GOLDEN, GOLDEN));
  const contributions = point3(
    keys,
    scaled(offsetsX, sideX, SIMPLEX3_SCALE),
    scaled(offsetsY, sideY, SIMPLEX3_SCALE),
    scaled(offsetsZ, sideZ, SIMPLEX3_SCALE),
  );
  return total(contributions, SIMPLEX3_ROUND);
}
