// Simplex noise over a grid. For each column, a strip holds what one lattice point contributes before y is
// known. A scan line sums four strips in 2D and six in 3D, which serve until it passes into another row.
import { SIMPLEX2_ROUND, SIMPLEX3_ROUND } from "../constants.generated";
import { dot, evenLanes, lowHalf, oddLanes, pairOfHighs, splat } from "../lanes";
import { ARRAY, ROWS, VECTOR, X, Y, Z } from "../memory";
import { SIMPLEX3_GRADIENTS } from "../tables.generated";
import { paddedBytes, tile } from "../tile";
import { drawFirst } from "./axis";
import { gradients2, gradients3 } from "./gradient";
import {
  CENTRES,
  contribution,
  CORNERS,
  doubled,
  FAR,
  KEYS,
  NEAR,
  raised,
  setAllNeighbours,
  square,
} from "./simplex-line";

// A strip's arrays: the falloff and the ramp without their y terms, and the gradient's y in both halves.
const FALLOFFS: usize = 0;
const RAMPS: usize = ARRAY;
const SLOPES: usize = 2 * ARRAY;
const STRIP: usize = 3 * ARRAY;
/** In the padding after a strip: the key and z offset of its row, as one int64. */
const TAG: usize = STRIP - 8;
/** No offset is this large, so a strip with this tag is computed again. */
const STALE: i64 = i64.MAX_VALUE;

// Each lattice has a main row, the nearest in y and z, with strips for the near and the far point along x.
// In 3D it also has a side row, which is far in y or in z, and of which only the near point can count.
const MAIN_NEAR: usize = 0;
const MAIN_FAR: usize = STRIP;
const SIDE: usize = 2 * STRIP;
const CORNER_STRIPS: usize = ROWS;
const CENTRE_STRIPS: usize = ROWS + 3 * STRIP;

/** In 2D, the falloffs of both far points. */
const FAR_FALLOFFS: usize = CORNER_STRIPS + MAIN_FAR + FALLOFFS;

@inline
function falloffX(offsets: usize): v128 {
  return raised(i32x4.sub(splat(0x7fff), square(v128.load(offsets))));
}

/** In 2D these are the same for every row. */
function computeFalloffs2(): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    v128.store(i, falloffX(i + X + CORNERS + NEAR), CORNER_STRIPS + MAIN_NEAR + FALLOFFS);
    v128.store(i, falloffX(i + X + CENTRES + NEAR), CENTRE_STRIPS + MAIN_NEAR + FALLOFFS);
    v128.store(i, pairOfHighs(falloffX(i + X + CORNERS + FAR), falloffX(i + X + CENTRES + FAR)), FAR_FALLOFFS);
  } while ((i += VECTOR) < bytes);
}

/** `columns` is one of X's arrays of offsets. */
function computeStrip2(strip: usize, columns: usize, rowKey: i32): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const x = v128.load(columns + i);
    const gradient = gradients2(v128.xor(v128.load(columns + i, KEYS), splat(rowKey)));
    v128.store(strip + i, doubled(dot(gradient, lowHalf(x))), RAMPS);
    v128.store(strip + i, pairOfHighs(gradient, gradient), SLOPES);
  } while ((i += VECTOR) < bytes);
}

function computeStrip3(strip: usize, columns: usize, rowKey: i32, z: i32): void {
  const falloffZ = splat(0x7fff - squared(z));
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const x = v128.load(columns + i);
    const drawn = drawFirst(v128.xor(v128.load(columns + i, KEYS), splat(rowKey)));
    const lower = gradients3(SIMPLEX3_GRADIENTS, drawn, false);
    const upper = gradients3(SIMPLEX3_GRADIENTS, drawn, true);
    const gradientXY = evenLanes(lower, upper);
    v128.store(strip + i, raised(i32x4.sub(falloffZ, square(x))), FALLOFFS);
    v128.store(
      strip + i,
      doubled(i32x4.add(dot(gradientXY, lowHalf(x)), dot(oddLanes(lower, upper), splat(z)))),
      RAMPS,
    );
    v128.store(strip + i, pairOfHighs(gradientXY, gradientXY), SLOPES);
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

@inline
function squared(offset: i32): i32 {
  return (offset * offset) >> 15;
}

@inline
function rampAt(at: usize, y: i32): v128 {
  return i32x4.add(v128.load(at, RAMPS), dot(v128.load(at, SLOPES), i16x8.splat(<i16>y)));
}

@inline
function stripAt(at: usize, y: i32): v128 {
  return contribution(i16x8.sub_sat_u(v128.load(at, FALLOFFS), splat(squared(y) << 16)), rampAt(at, y));
}

/** In 2D the two far points are two radii apart. Only one can count, so they share a lane, a half each. */
@inline
function farPairAt(column: usize, cornerY: i32, centreY: i32): v128 {
  const t = i16x8.sub_sat_u(v128.load(column, FAR_FALLOFFS), splat((squared(centreY) << 16) | squared(cornerY)));
  const corner = rampAt(column + CORNER_STRIPS + MAIN_FAR, cornerY);
  return contribution(t, pairOfHighs(corner, rampAt(column + CENTRE_STRIPS + MAIN_FAR, centreY)));
}

@inline
function mainRowAt(strips: usize, column: usize, y: i32): v128 {
  return i32x4.add(stripAt(column + strips + MAIN_NEAR, y), stripAt(column + strips + MAIN_FAR, y));
}

/** Brings a lattice's strips to a scan line, and returns the line's y offset. */
@inline
function updateMainRow2(strips: usize, lattice: usize, line: usize): i32 {
  const rowKey = load<i32>(line + lattice, NEAR + KEYS);
  if (retag(strips, rowKey, 0)) {
    computeStrip2(strips + MAIN_NEAR, X + lattice + NEAR, rowKey);
    computeStrip2(strips + MAIN_FAR, X + lattice + FAR, rowKey);
  }
  return load<i32>(line + lattice, NEAR);
}

@inline
function updateMainRow3(strips: usize, lattice: usize, line: usize): i32 {
  const rowKey = load<i32>(line + lattice, NEAR + KEYS) ^ load<i32>(Z + lattice, NEAR + KEYS);
  if (retag(strips, rowKey, 0)) {
    computeStrip3(strips + MAIN_NEAR, X + lattice + NEAR, rowKey, load<i32>(Z + lattice, NEAR));
    computeStrip3(strips + MAIN_FAR, X + lattice + FAR, rowKey, load<i32>(Z + lattice, NEAR));
  }
  return load<i32>(line + lattice, NEAR);
}

@inline
function updateSideRow(strips: usize, lattice: usize, line: usize): i32 {
  const isFarInY = abs(load<i32>(line + lattice, NEAR)) >= abs(load<i32>(Z + lattice, NEAR));
  const y = line + lattice + (isFarInY ? FAR : NEAR);
  const z = Z + lattice + (isFarInY ? NEAR : FAR);
  const rowKey = load<i32>(y, KEYS) ^ load<i32>(z, KEYS);
  if (retag(strips + SIDE, rowKey, load<i32>(z))) {
    computeStrip3(strips + SIDE, X + lattice + NEAR, rowKey, load<i32>(z));
  }
  return load<i32>(y);
}

// The stores of partial sums are there for V8. Without them it loads every strip first, and runs out of registers.

function scanLines2(out: usize, stride: usize): void {
  computeFalloffs2();
  const bytes = tile.rowBytes;
  for (let line = Y, last = Y + (<usize>tile.height << 2); line < last; line += 4, out += stride) {
    const corner = updateMainRow2(CORNER_STRIPS, CORNERS, line);
    const centre = updateMainRow2(CENTRE_STRIPS, CENTRES, line);
    let i: usize = 0;
    do {
      const nearCorner = stripAt(i + CORNER_STRIPS + MAIN_NEAR, corner);
      const sum = i32x4.add(
        i32x4.add(nearCorner, stripAt(i + CENTRE_STRIPS + MAIN_NEAR, centre)),
        splat(SIMPLEX2_ROUND),
      );
      v128.store(out + i, sum);
      v128.store(out + i, i32x4.shr_s(i32x4.add(sum, farPairAt(i, corner, centre)), 10));
    } while ((i += VECTOR) < bytes);
  }
}

function scanLines3(out: usize, stride: usize): void {
  const bytes = tile.rowBytes;
  for (let line = Y, last = Y + (<usize>tile.height << 2); line < last; line += 4, out += stride) {
    const corner = updateMainRow3(CORNER_STRIPS, CORNERS, line);
    const centre = updateMainRow3(CENTRE_STRIPS, CENTRES, line);
    const cornerSide = updateSideRow(CORNER_STRIPS, CORNERS, line);
    const centreSide = updateSideRow(CENTRE_STRIPS, CENTRES, line);
    let i: usize = 0;
    do {
      let sum = mainRowAt(CORNER_STRIPS, i, corner);
      v128.store(out + i, sum);
      sum = i32x4.add(sum, mainRowAt(CENTRE_STRIPS, i, centre));
      v128.store(out + i, sum);
      sum = i32x4.add(sum, stripAt(i + CORNER_STRIPS + SIDE, cornerSide));
      sum = i32x4.add(sum, stripAt(i + CENTRE_STRIPS + SIDE, centreSide));
      v128.store(out + i, i32x4.shr_s(i32x4.add(sum, splat(SIMPLEX3_ROUND)), 10));
    } while ((i += VECTOR) < bytes);
  }
}

export function simplexGrid(out: usize, stride: usize, x: usize, y: usize, z: usize): void {
  setAllNeighbours(x, y, z, paddedBytes(tile.height), VECTOR);
  for (let strip = ROWS; strip < ROWS + 6 * STRIP; strip += STRIP) store<i64>(strip, STALE, TAG);
  if (tile.is3d) scanLines3(out, stride);
  else scanLines2(out, stride);
}
