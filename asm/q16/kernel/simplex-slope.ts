// SPEC.md, "Kernel slopes": simplex noise.
import { SIMPLEX2_ROUND, SIMPLEX3_ROUND } from "../constants.generated";
import { term } from "../field/fractal";
import {
  addTo,
  dot,
  evenLanes,
  fillPlane,
  halves,
  highHalf,
  oddLanes,
  pair,
  pairOfHighs,
  round,
  splat,
  splatWord,
} from "../lanes";
import { ARRAY, ROWS, VECTOR, X, Y, Z } from "../memory";
import { SIMPLEX3_GRADIENTS } from "../tables.generated";
import { tile } from "../tile";
import { drawFirst } from "./axis";
import { gradients2, gradients3 } from "./gradient";
import {
  byColumn,
  CENTRE_STRIP,
  CORNER_STRIP,
  falloffAt,
  FAR_STRIP,
  GRADIENTS_Y,
  PAIRS_X,
  PAIRS_Z,
  rampAt,
  SIDE,
  startStrips,
  twice,
  updateMainStrips3,
  updateSideStrip,
  updateStrips2,
} from "./simplex-grid";
import {
  CENTRES,
  contribution,
  CORNERS,
  doubled,
  FAR,
  farWhere,
  KEYS,
  NEAR,
  raised,
  setAllNeighbours,
  square,
} from "./simplex-line";
import { sink, sinkSlope, sinkValue } from "./slope";

/** A point's `cube` and −`pull`, as a pair. With the pair of a gradient and an offset, `dot` makes its slope. */
@inline
function slopeWeightsOf(t: v128, ramp: v128): v128 {
  const squared = highHalf(dot(t, t));
  return i16x8.mul(pairOfHighs(dot(squared, t), dot(squared, ramp)), splat((-6 << 16) | 1));
}

/** What the points of a line add up to, before it is rounded: the value, and the slopes along x, y and z. */
const TOTALS: usize = ROWS + 26 * ARRAY;

/** Rounds the totals into the sink's planes, from the offset `start` on. */
function sinkTotals(start: usize): void {
  const rounding = splat(tile.is3d ? SIMPLEX3_ROUND : SIMPLEX2_ROUND);
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    sinkValue(start + i, i32x4.shr_s(i32x4.add(v128.load(i, TOTALS), rounding), 10));
    sinkSlope(start + i, 0, round(v128.load(i, TOTALS + ARRAY), 14));
    sinkSlope(start + i, 1, round(v128.load(i, TOTALS + 2 * ARRAY), 14));
    if (tile.is3d) sinkSlope(start + i, 2, round(v128.load(i, TOTALS + 3 * ARRAY), 14));
  } while ((i += VECTOR) < bytes);
}

/** One line of points, for the sink's planes from the offset `start` on. */
export function simplexSlopeLine(start: usize, x: usize, y: usize, z: usize): void {
  const is3d = tile.is3d;
  const bytes = tile.rowBytes;
  setAllNeighbours(x, y, z, bytes, bytes);
  for (let k: usize = 0; k < 4; k++) fillPlane(TOTALS + k * ARRAY, bytes, 0);
  for (let point: usize = 0; point < 4; point++) {
    const lattice = point < 2 ? CORNERS : CENTRES;
    const side = point & 1 ? FAR : NEAR;
    if (is3d && side == FAR) turnFar(lattice);
    let i: usize = 0;
    do {
      const at = lattice + side + i;
      const atY = is3d ? at : lattice + i;
      const offsetX = v128.load(at, X);
      const offsetY = v128.load(atY, Y);
      const key = v128.xor(v128.load(at, X + KEYS), v128.load(atY, Y + KEYS));
      let falloff = i32x4.sub(i32x4.sub(splat(0x7fff), square(offsetX)), square(offsetY));
      let gradient: v128;
      let pairZ = splat(0);
      let ramp = splat(0);
      if (is3d) {
        const offsetZ = v128.load(at, Z);
        const drawn = drawFirst(v128.xor(key, v128.load(at, Z + KEYS)));
        const lower = gradients3(SIMPLEX3_GRADIENTS, drawn, false);
        const upper = gradients3(SIMPLEX3_GRADIENTS, drawn, true);
        gradient = evenLanes(lower, upper);
        pairZ = pair(oddLanes(lower, upper), offsetZ);
        ramp = dot(oddLanes(lower, upper), offsetZ);
        falloff = i32x4.sub(falloff, square(offsetZ));
      } else {
        gradient = gradients2(key);
      }
      const offsets = pair(offsetX, offsetY);
      const t = raised(falloff);
      ramp = doubled(i32x4.add(ramp, dot(gradient, offsets)));
      const weights = slopeWeightsOf(t, ramp);
      addTo(TOTALS + i, contribution(t, ramp));
      addTo(TOTALS + ARRAY + i, dot(weights, pair(gradient, offsets)));
      addTo(TOTALS + 2 * ARRAY + i, dot(weights, pairOfHighs(gradient, offsets)));
      if (is3d) addTo(TOTALS + 3 * ARRAY + i, dot(weights, pairZ));
    } while ((i += VECTOR) < bytes);
  }
  sinkTotals(start);
}

/** Makes a lattice's FAR arrays those of its far point: far along the axis with the largest offset, and else near. */
function turnFar(lattice: usize): void {
  let at = lattice;
  do {
    const sizeXY = i32x4.max_s(i32x4.abs(v128.load(at, X + NEAR)), i32x4.abs(v128.load(at, Y + NEAR)));
    const largest = i32x4.max_s(sizeXY, i32x4.abs(v128.load(at, Z + NEAR)));
    for (let axis = at + X; axis <= at + Z; axis += Y - X) {
      const isFar = i32x4.eq(i32x4.abs(v128.load(axis, NEAR)), largest);
      v128.store(axis, farWhere(axis, isFar), FAR);
      v128.store(axis, farWhere(axis + KEYS, isFar), FAR + KEYS);
    }
  } while ((at += VECTOR) < lattice + tile.rowBytes);
}

/** `is3d` is a constant at each use. */
@inline
function scanSlopes(is3d: bool): void {
  const bytes = tile.rowBytes;
  const step = sink.step;
  let values = sink.values;
  let slopes = sink.slopes;
  for (let line = Y, last = Y + (<usize>tile.height << 2); line < last; line += 4) {
    let cornerSide = 0;
    let centreSide = 0;
    if (is3d) {
      updateMainStrips3(line);
      cornerSide = updateSideStrip(CORNER_STRIP, CORNERS, line);
      centreSide = updateSideStrip(CENTRE_STRIP, CENTRES, line);
    } else {
      updateStrips2(CORNER_STRIP, CORNERS, line, true);
      updateStrips2(CENTRE_STRIP, CENTRES, line, true);
    }
    const corner = v128.load16_splat(line, CORNERS + NEAR);
    const centre = v128.load16_splat(line, CENTRES + NEAR);
    let i: usize = 0;
    do {
      let sum = splat(is3d ? SIMPLEX3_ROUND : SIMPLEX2_ROUND);
      let sumX = splat(0x2000);
      let sumY = sumX;
      let sumZ = sumX;
      const y0 = corner;
      const t0 = falloffAt(i + CORNER_STRIP, y0);
      const r0 = rampAt(i + CORNER_STRIP, y0);
      const w0 = slopeWeightsOf(t0, r0);
      sum = i32x4.add(sum, contribution(t0, r0));
      sumX = i32x4.add(sumX, dot(w0, v128.load(i + CORNER_STRIP, PAIRS_X)));
      sumY = i32x4.add(sumY, dot(w0, halves(v128.load(i + CORNER_STRIP, GRADIENTS_Y), y0)));
      if (is3d) sumZ = i32x4.add(sumZ, dot(w0, v128.load(i + CORNER_STRIP, PAIRS_Z)));
      const y1 = centre;
      const t1 = falloffAt(i + CENTRE_STRIP, y1);
      const r1 = rampAt(i + CENTRE_STRIP, y1);
      const w1 = slopeWeightsOf(t1, r1);
      sum = i32x4.add(sum, contribution(t1, r1));
      sumX = i32x4.add(sumX, dot(w1, v128.load(i + CENTRE_STRIP, PAIRS_X)));
      sumY = i32x4.add(sumY, dot(w1, halves(v128.load(i + CENTRE_STRIP, GRADIENTS_Y), y1)));
      if (is3d) sumZ = i32x4.add(sumZ, dot(w1, v128.load(i + CENTRE_STRIP, PAIRS_Z)));
if (is3d) {
      const y2 = byColumn(i, corner, centre);
      const t2 = falloffAt(i + FAR_STRIP, y2);
      const r2 = rampAt(i + FAR_STRIP, y2);
      const w2 = slopeWeightsOf(t2, r2);
      sum = i32x4.add(sum, contribution(t2, r2));
      sumX = i32x4.add(sumX, dot(w2, v128.load(i + FAR_STRIP, PAIRS_X)));
      sumY = i32x4.add(sumY, dot(w2, halves(v128.load(i + FAR_STRIP, GRADIENTS_Y), y2)));
      if (is3d) sumZ = i32x4.add(sumZ, dot(w2, v128.load(i + FAR_STRIP, PAIRS_Z)));
}
      const y3 = is3d ? twice(cornerSide) : corner;
      const t3 = falloffAt(i + CORNER_STRIP + SIDE, y3);
      const r3 = rampAt(i + CORNER_STRIP + SIDE, y3);
      const w3 = slopeWeightsOf(t3, r3);
      sum = i32x4.add(sum, contribution(t3, r3));
      sumX = i32x4.add(sumX, dot(w3, v128.load(i + CORNER_STRIP + SIDE, PAIRS_X)));
      sumY = i32x4.add(sumY, dot(w3, halves(v128.load(i + CORNER_STRIP + SIDE, GRADIENTS_Y), y3)));
      if (is3d) sumZ = i32x4.add(sumZ, dot(w3, v128.load(i + CORNER_STRIP + SIDE, PAIRS_Z)));
      const y4 = is3d ? twice(centreSide) : centre;
      const t4 = falloffAt(i + CENTRE_STRIP + SIDE, y4);
      const r4 = rampAt(i + CENTRE_STRIP + SIDE, y4);
      const w4 = slopeWeightsOf(t4, r4);
      sum = i32x4.add(sum, contribution(t4, r4));
      sumX = i32x4.add(sumX, dot(w4, v128.load(i + CENTRE_STRIP + SIDE, PAIRS_X)));
      sumY = i32x4.add(sumY, dot(w4, halves(v128.load(i + CENTRE_STRIP + SIDE, GRADIENTS_Y), y4)));
      if (is3d) sumZ = i32x4.add(sumZ, dot(w4, v128.load(i + CENTRE_STRIP + SIDE, PAIRS_Z)));
      addTo(values, term(i32x4.shr_s(sum, 10), v128.load32_splat(sink.weight)));
      addTo(slopes, i32x4.mul(i32x4.shr_s(sumX, 14), splatWord(sink.gains, 0)));
      addTo(slopes + step, i32x4.mul(i32x4.shr_s(sumY, 14), splatWord(sink.gains, 1)));
      if (is3d) addTo(slopes + 2 * step, i32x4.mul(i32x4.shr_s(sumZ, 14), splatWord(sink.gains, 2)));
      values += VECTOR;
      slopes += VECTOR;
    } while ((i += VECTOR) < bytes);
  }
}

export function simplexSlopeGrid(x: usize, y: usize, z: usize): void {
  startStrips(x, y, z);
  if (tile.is3d) scanSlopes(true);
  else scanSlopes(false);
}
