// Simplex noise over a grid. For each column, a strip holds what one lattice point contributes before y is
// known. A scan line sums four strips in 2D and five in 3D, which serve until it passes into another row.
import { SIMPLEX2_ROUND, SIMPLEX3_ROUND } from "../constants.generated";
import { choose, dot, evenLanes, lowHalf, oddLanes, pair, pairOfHighs, splat } from "../lanes";
import { ARRAY, ROWS, VECTOR, X, Y, Z } from "../memory";
import { SIMPLEX3_GRADIENTS } from "../tables.generated";
import { paddedBytes, tile } from "../tile";
import { drawFirst } from "./axis";
import { gradients2, gradients3 } from "./gradient";
import { CENTRES, contribution, CORNERS, doubled, FAR, KEYS, NEAR, raised, setAllNeighbours, square } from "./simplex";

// A strip's arrays: the falloff and the ramp without their y terms, and the gradient's y in both halves.
export const FALLOFFS: usize = 0;
const RAMPS: usize = ARRAY;
export const GRADIENTS_Y: usize = 2 * ARRAY;
/** For slopes: the pairs of the gradient and the offset along x, and along z. */
export const PAIRS_X: usize = 3 * ARRAY;
export const PAIRS_Z: usize = 4 * ARRAY;
const STRIP: usize = 5 * ARRAY;
/** In the padding after a strip: the key and z offset of its row, as one int64. */
const TAG: usize = STRIP - 8;
/** No offset is this large, so a strip with this tag is computed again. */
const STALE: i64 = i64.MAX_VALUE;

// Each lattice has a main row, the nearest in y and z, with a near and a far point along x.
export const CORNER_STRIP: usize = ROWS;
export const CENTRE_STRIP: usize = ROWS + STRIP;
/** In 3D the two far points are too far apart along x for both to count, so each column keeps the one that can. */
export const FAR_STRIP: usize = ROWS + 2 * STRIP;
/**
 * From a lattice's strip to its second. In 2D that is the far point's. In 3D it is the near point's of the side row,
 * which is far in y or in z.
 */
export const SIDE: usize = 3 * STRIP;
/** In 2D, the falloffs of both far points, as a pair. */
const FAR_FALLOFFS: usize = FAR_STRIP + FALLOFFS;

/** X's offsets and keys for FAR_STRIP, and all ones in the columns where that holds a centre. */
const FARS: usize = X + CENTRES + 4 * ARRAY;
export const IS_CENTRE: usize = FARS + 2 * ARRAY;

function chooseFars(): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const corner = v128.load(i, X + CORNERS + FAR);
    const centre = v128.load(i, X + CENTRES + FAR);
    const isCentre = i32x4.lt_s(i32x4.abs(centre), i32x4.abs(corner));
    const keys = choose(isCentre, v128.load(i, X + CENTRES + FAR + KEYS), v128.load(i, X + CORNERS + FAR + KEYS));
    v128.store(i, choose(isCentre, centre, corner), FARS);
    v128.store(i, keys, FARS + KEYS);
    v128.store(i, isCentre, IS_CENTRE);
  } while ((i += VECTOR) < bytes);
}

/** `corner`, or `centre` in the columns whose far point is one. */
@inline
export function byColumn(i: usize, corner: v128, centre: v128): v128 {
  return v128.xor(corner, v128.and(v128.xor(corner, centre), v128.load(i, IS_CENTRE)));
}

@inline
function falloffX(offsets: usize): v128 {
  return raised(i32x4.sub(splat(0x7fff), square(v128.load(offsets))));
}

/** In 2D these are the same for every row. */
function computeFalloffs2(): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const corner = falloffX(i + X + CORNERS + FAR);
    const centre = falloffX(i + X + CENTRES + FAR);
    v128.store(i, falloffX(i + X + CORNERS + NEAR), CORNER_STRIP + FALLOFFS);
    v128.store(i, falloffX(i + X + CENTRES + NEAR), CENTRE_STRIP + FALLOFFS);
    v128.store(i, corner, CORNER_STRIP + SIDE + FALLOFFS);
    v128.store(i, centre, CENTRE_STRIP + SIDE + FALLOFFS);
    v128.store(i, pairOfHighs(corner, centre), FAR_FALLOFFS);
  } while ((i += VECTOR) < bytes);
}

/** `columns` is one of X's arrays of offsets. */
function computeStrip2(strip: usize, columns: usize, rowKey: i32, isSloped: bool): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const x = v128.load(columns + i);
    const gradient = gradients2(v128.xor(v128.load(columns + i, KEYS), splat(rowKey)));
    v128.store(strip + i, doubled(dot(gradient, lowHalf(x))), RAMPS);
    v128.store(strip + i, pairOfHighs(gradient, gradient), GRADIENTS_Y);
    if (isSloped) v128.store(strip + i, pair(gradient, x), PAIRS_X);
  } while ((i += VECTOR) < bytes);
}

/** The row's key and z offset are given twice, for `byColumn`. */
function computeStrip3(strip: usize, columns: usize, cornerKey: i32, centreKey: i32, cornerZ: i32, centreZ: i32): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const x = v128.load(columns + i);
    const z = byColumn(i, splat(cornerZ), splat(centreZ));
    const rowKey = byColumn(i, splat(cornerKey), splat(centreKey));
    const drawn = drawFirst(v128.xor(v128.load(columns + i, KEYS), rowKey));
    const lower = gradients3(SIMPLEX3_GRADIENTS, drawn, false);
    const upper = gradients3(SIMPLEX3_GRADIENTS, drawn, true);
    const gradientXY = evenLanes(lower, upper);
    const gradientZ = oddLanes(lower, upper);
    v128.store(strip + i, raised(i32x4.sub(i32x4.sub(splat(0x7fff), square(z)), square(x))), FALLOFFS);
    v128.store(strip + i, doubled(i32x4.add(dot(gradientXY, lowHalf(x)), dot(gradientZ, z))), RAMPS);
    v128.store(strip + i, pairOfHighs(gradientXY, gradientXY), GRADIENTS_Y);
    v128.store(strip + i, pair(gradientXY, x), PAIRS_X);
    v128.store(strip + i, pair(gradientZ, z), PAIRS_Z);
  } while ((i += VECTOR) < bytes);
}

/** Whether the strip holds another row than this one. Either way it is then tagged as holding this one. */
@inline
function retag(strip: usize, rowKey: i32, z: i32): bool {
  const tag = (<i64>z << 32) | <i64>(<u32>rowKey);
  const isStale = load<i64>(strip, TAG) != tag;
  store<i64>(strip, tag, TAG);
  return isStale;
}

/** Brings a lattice's strips to a scan line. */
@inline
export function updateStrips2(strip: usize, lattice: usize, line: usize, isSloped: bool): void {
  const rowKey = load<i32>(line + lattice, NEAR + KEYS);
  if (retag(strip, rowKey, 0)) {
    computeStrip2(strip, X + lattice + NEAR, rowKey, isSloped);
    computeStrip2(strip + SIDE, X + lattice + FAR, rowKey, isSloped);
  }
}

function updateNearStrip(strip: usize, lattice: usize, rowKey: i32, z: i32): void {
  if (retag(strip, rowKey, z)) computeStrip3(strip, X + lattice + NEAR, rowKey, rowKey, z, z);
}

@inline
export function updateMainStrips3(line: usize): void {
  const cornerKey = load<i32>(line, CORNERS + NEAR + KEYS) ^ load<i32>(Z + CORNERS + NEAR + KEYS);
  const centreKey = load<i32>(line, CENTRES + NEAR + KEYS) ^ load<i32>(Z + CENTRES + NEAR + KEYS);
  if (retag(FAR_STRIP, cornerKey, centreKey) || line == Y) {
    const cornerZ = load<i32>(Z + CORNERS + NEAR);
    const centreZ = load<i32>(Z + CENTRES + NEAR);
    computeStrip3(FAR_STRIP, FARS, cornerKey, centreKey, cornerZ, centreZ);
    updateNearStrip(CORNER_STRIP, CORNERS, cornerKey, cornerZ);
    updateNearStrip(CENTRE_STRIP, CENTRES, centreKey, centreZ);
  }
}

/** Brings a lattice's side strip to a scan line, and returns the line's y offset from that row. */
@inline
export function updateSideStrip(strip: usize, lattice: usize, line: usize): i32 {
  const isFarInY = abs(load<i32>(line + lattice, NEAR)) >= abs(load<i32>(Z + lattice, NEAR));
  const y = line + lattice + (isFarInY ? FAR : NEAR);
  const z = Z + lattice + (isFarInY ? NEAR : FAR);
  const rowKey = load<i32>(y, KEYS) ^ load<i32>(z, KEYS);
  const offsetZ = load<i32>(z);
  if (retag(strip + SIDE, rowKey, offsetZ)) {
    computeStrip3(strip + SIDE, X + lattice + NEAR, rowKey, rowKey, offsetZ, offsetZ);
  }
  return load<i32>(y);
}

/** A y offset in both halves. One that does not fit is out of reach, and so is the nearest that does. */
@inline
export function twice(y: i32): v128 {
  const lanes = splat(y);
  return i16x8.narrow_i32x4_s(lanes, lanes);
}

/** A strip's falloff for `contribution`. The high half of twice y² is the spec's y² >> 15. */
@inline
export function falloffAt(at: usize, y: v128): v128 {
  return i16x8.sub_sat_u(v128.load(at, FALLOFFS), dot(y, y));
}

@inline
export function rampAt(at: usize, y: v128): v128 {
  return i32x4.add(v128.load(at, RAMPS), dot(v128.load(at, GRADIENTS_Y), y));
}

@inline
function stripAt(at: usize, y: v128): v128 {
  return contribution(falloffAt(at, y), rampAt(at, y));
}

/** In 2D the two far points are two radii apart. Only one can count, so they share a lane, a half each. */
@inline
function farPairAt(column: usize, cornerY: v128, centreY: v128): v128 {
  const squares = pairOfHighs(dot(cornerY, cornerY), dot(centreY, centreY));
  const ramps = pairOfHighs(rampAt(column + CORNER_STRIP + SIDE, cornerY), rampAt(column + CENTRE_STRIP + SIDE, centreY));
  return contribution(i16x8.sub_sat_u(v128.load(column, FAR_FALLOFFS), squares), ramps);
}

// The stores of partial sums are there for V8. Without them it loads every strip first, and runs out of registers.

function scanLines2(out: usize, stride: usize): void {
  const bytes = tile.rowBytes;
  for (let line = Y, last = Y + (<usize>tile.height << 2); line < last; line += 4, out += stride) {
    updateStrips2(CORNER_STRIP, CORNERS, line, false);
    updateStrips2(CENTRE_STRIP, CENTRES, line, false);
    const corner = v128.load16_splat(line, CORNERS + NEAR);
    const centre = v128.load16_splat(line, CENTRES + NEAR);
    let i: usize = 0;
    do {
      const near = i32x4.add(stripAt(i + CORNER_STRIP, corner), stripAt(i + CENTRE_STRIP, centre));
      const sum = i32x4.add(near, splat(SIMPLEX2_ROUND));
      v128.store(out + i, sum);
      v128.store(out + i, i32x4.shr_s(i32x4.add(sum, farPairAt(i, corner, centre)), 10));
    } while ((i += VECTOR) < bytes);
  }
}

function scanLines3(out: usize, stride: usize): void {
  const bytes = tile.rowBytes;
  for (let line = Y, last = Y + (<usize>tile.height << 2); line < last; line += 4, out += stride) {
    updateMainStrips3(line);
    const cornerSideY = updateSideStrip(CORNER_STRIP, CORNERS, line);
    const centreSide = twice(updateSideStrip(CENTRE_STRIP, CENTRES, line));
    const cornerSide = twice(cornerSideY);
    const corner = v128.load16_splat(line, CORNERS + NEAR);
    const centre = v128.load16_splat(line, CENTRES + NEAR);
    let i: usize = 0;
    do {
      let sum = i32x4.add(stripAt(i + CORNER_STRIP, corner), stripAt(i + CENTRE_STRIP, centre));
      v128.store(out + i, sum);
      sum = i32x4.add(sum, stripAt(i + FAR_STRIP, byColumn(i, corner, centre)));
      v128.store(out + i, sum);
      sum = i32x4.add(sum, stripAt(i + CORNER_STRIP + SIDE, cornerSide));
      sum = i32x4.add(sum, stripAt(i + CENTRE_STRIP + SIDE, centreSide));
      v128.store(out + i, i32x4.shr_s(i32x4.add(sum, splat(SIMPLEX3_ROUND)), 10));
    } while ((i += VECTOR) < bytes);
  }
}

export function startStrips(x: usize, y: usize, z: usize): void {
  setAllNeighbours(x, y, z, paddedBytes(tile.height), VECTOR);
  if (!tile.is3d) computeFalloffs2();
  else if (!tile.isNextPlane) chooseFars();
  for (let strip = ROWS; strip < ROWS + 5 * STRIP; strip += STRIP) store<i64>(strip, STALE, TAG);
}

export function simplexGrid(out: usize, stride: usize, x: usize, y: usize, z: usize): void {
  startStrips(x, y, z);
  if (tile.is3d) scanLines3(out, stride);
  else scanLines2(out, stride);
}
