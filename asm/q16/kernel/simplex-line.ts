// SPEC.md, "Simplex": two lattices, the cells' corners and their centres, of which two points each can count.
import {
  GOLDEN,
  SIMPLEX2_ROUND,
  SIMPLEX2_X_SCALE,
  SIMPLEX2_Y_SCALE,
  SIMPLEX3_ROUND,
  SIMPLEX3_SCALE,
} from "../constants.generated";
import { dot, evenLanes, highHalf, oddLanes, pair, round, splat, splatWord } from "../lanes";
import { AXIS_MULTIPLIER, AXIS_PERIOD, AXIS_SEED } from "../layout.generated";
import { ARRAY, CELLS, FRACTIONS, KERNEL_ARRAYS, VECTOR, X, Y, Z } from "../memory";
import { SIMPLEX3_GRADIENTS } from "../tables.generated";
import { tile } from "../tile";
import { drawFirst, key, wrapOnce } from "./axis";
import { gradients2, gradients3 } from "./gradient";

// Each lattice has four arrays: the nearest lattice plane along the axis, and the next on the sample's side.
// Offsets are Q15 radii.
export const CORNERS: usize = KERNEL_ARRAYS;
export const CENTRES: usize = CORNERS + 4 * ARRAY;
export const NEAR: usize = 0;
export const FAR: usize = 2 * ARRAY;
/** From an array of offsets to that of their keys. */
export const KEYS: usize = ARRAY;

/** `salt` goes into the centres' keys, on one axis only. */
function setNeighbours(table: usize, bytes: usize, axis: usize, scale: i32, salt: i32): void {
  const period = splatWord(axis, AXIS_PERIOD);
  const multiplier = splatWord(axis, AXIS_MULTIPLIER);
  const seed = splatWord(axis, AXIS_SEED);
  const halfCell = splat(scale);
  const wholeCell = splat(scale << 1);
  let at = table;
  do {
    const cell = v128.load(at, CELLS);
    const fraction = v128.load(at, FRACTIONS);
    const isUpper = i32x4.shr_s(i32x4.shl(fraction, 16), 31);
    const here = key(cell, multiplier, seed);
    const next = key(wrapOnce(i32x4.add(cell, splat(1)), period), multiplier, seed);
    const previous = key(wrapOnce(i32x4.sub(cell, splat(1)), period), multiplier, seed);
    const swap = v128.and(v128.xor(here, next), isUpper);
    v128.store(at, v128.xor(here, swap), CORNERS + NEAR + KEYS);
    v128.store(at, v128.xor(next, swap), CORNERS + FAR + KEYS);
    v128.store(at, v128.xor(here, splat(salt)), CENTRES + NEAR + KEYS);
    v128.store(at, v128.xor(v128.bitselect(next, previous, isUpper), splat(salt)), CENTRES + FAR + KEYS);
    // Half a cell is a whole number of Q15 radii, so one rounding serves all four offsets.
    const centre = round(i32x4.mul(i32x4.sub(fraction, splat(0x8000)), halfCell), 15);
    const upperCell = v128.and(wholeCell, isUpper);
    const corner = i32x4.sub(i32x4.add(centre, halfCell), upperCell);
    const across = i32x4.sub(wholeCell, i32x4.add(upperCell, upperCell));
    v128.store(at, corner, CORNERS + NEAR);
    v128.store(at, i32x4.sub(corner, across), CORNERS + FAR);
    v128.store(at, centre, CENTRES + NEAR);
    v128.store(at, i32x4.add(centre, across), CENTRES + FAR);
  } while ((at += VECTOR) < table + bytes);
}

export function setAllNeighbours(x: usize, y: usize, z: usize, bytesY: usize, bytesZ: usize): void {
  const is3d = tile.is3d;
  if (!tile.isNextPlane) {
    setNeighbours(X, tile.rowBytes, x, is3d ? SIMPLEX3_SCALE : SIMPLEX2_X_SCALE, 0);
    setNeighbours(Y, bytesY, y, is3d ? SIMPLEX3_SCALE : SIMPLEX2_Y_SCALE, GOLDEN);
  }
  if (is3d) setNeighbours(Z, bytesZ, z, SIMPLEX3_SCALE, 0);
}

@inline
export function square(offset: v128): v128 {
  return i32x4.shr_u(i32x4.mul(offset, offset), 15);
}

/** A falloff as `contribution` takes it: at least 0, and in the high half. */
@inline
export function raised(falloff: v128): v128 {
  return i32x4.shl(i32x4.max_s(falloff, splat(0)), 16);
}

/** A Q30 ramp as `contribution` takes it: rounded to Q15, in the high half. */
@inline
export function doubled(ramp: v128): v128 {
  return i32x4.add(i32x4.add(ramp, ramp), splat(0x8000));
}

/**
 * t³ · ramp in Q28. As t's low half is 0, `dot` multiplies high halves alone, which is the spec's `>> 16`
 * for free. Offsets too large for an int16 only occur where t is 0.
 */
@inline
export function contribution(t: v128, ramp: v128): v128 {
  return dot(highHalf(dot(t, t)), dot(t, ramp));
}

@inline
export function point2(pointKey: v128, x: v128, y: v128, falloffY: v128): v128 {
  const ramp = dot(gradients2(pointKey), pair(x, y));
  return contribution(raised(i32x4.sub(falloffY, square(x))), doubled(ramp));
}

@inline
export function point3(pointKey: v128, x: v128, y: v128, z: v128): v128 {
  const drawn = drawFirst(pointKey);
  const lower = gradients3(SIMPLEX3_GRADIENTS, drawn, false);
  const upper = gradients3(SIMPLEX3_GRADIENTS, drawn, true);
  const ramp = i32x4.add(dot(evenLanes(lower, upper), pair(x, y)), dot(oddLanes(lower, upper), z));
  const falloff = i32x4.sub(i32x4.sub(splat(0x7fff), square(x)), i32x4.add(square(y), square(z)));
  return contribution(raised(falloff), doubled(ramp));
}

/** `at` is a lattice's offset in an axis's table, plus a column's. */
@inline
function lattice2(at: usize): v128 {
  const y = v128.load(at, Y + NEAR);
  const row = v128.load(at, Y + NEAR + KEYS);
  const falloffY = i32x4.sub(splat(0x7fff), square(y));
  const near = point2(v128.xor(row, v128.load(at, X + NEAR + KEYS)), v128.load(at, X + NEAR), y, falloffY);
  return i32x4.add(near, point2(v128.xor(row, v128.load(at, X + FAR + KEYS)), v128.load(at, X + FAR), y, falloffY));
}

@inline
export function farWhere(at: usize, isFar: v128): v128 {
  return v128.bitselect(v128.load(at, FAR), v128.load(at, NEAR), isFar);
}

@inline
function lattice3(at: usize): v128 {
  const x = v128.load(at, X + NEAR);
  const y = v128.load(at, Y + NEAR);
  const z = v128.load(at, Z + NEAR);
  const keyXY = v128.xor(v128.load(at, X + NEAR + KEYS), v128.load(at, Y + NEAR + KEYS));
  const nearest = point3(v128.xor(keyXY, v128.load(at, Z + NEAR + KEYS)), x, y, z);
  const largest = i32x4.max_s(i32x4.max_s(i32x4.abs(x), i32x4.abs(y)), i32x4.abs(z));
  // Where two axes tie, both turn far. No such point is within reach, and neither is the spec's.
  const farX = i32x4.eq(i32x4.abs(x), largest);
  const farY = i32x4.eq(i32x4.abs(y), largest);
  const farZ = i32x4.eq(i32x4.abs(z), largest);
  const farKeyXY = v128.xor(farWhere(at + X + KEYS, farX), farWhere(at + Y + KEYS, farY));
  const farKey = v128.xor(farKeyXY, farWhere(at + Z + KEYS, farZ));
  return i32x4.add(nearest, point3(farKey, farWhere(at + X, farX), farWhere(at + Y, farY), farWhere(at + Z, farZ)));
}

/** One line of points, each with its own place in X, Y and Z. */
export function simplexLine(out: usize, x: usize, y: usize, z: usize): void {
  const bytes = tile.rowBytes;
  setAllNeighbours(x, y, z, bytes, bytes);
  if (!tile.is3d) {
    let i: usize = 0;
    do {
      const sum = i32x4.add(lattice2(CORNERS + i), lattice2(CENTRES + i));
      v128.store(out + i, i32x4.shr_s(i32x4.add(sum, splat(SIMPLEX2_ROUND)), 10));
    } while ((i += VECTOR) < bytes);
    return;
  }
  let i: usize = 0;
  do {
    let sum = splat(SIMPLEX3_ROUND);
    for (let lattice = CORNERS; lattice <= CENTRES; lattice += CENTRES - CORNERS) {
      sum = i32x4.add(sum, lattice3(lattice + i));
    }
    v128.store(out + i, i32x4.shr_s(sum, 10));
  } while ((i += VECTOR) < bytes);
}
