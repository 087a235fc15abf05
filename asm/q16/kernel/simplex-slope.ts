// SPEC.md, "Kernel slopes": simplex noise.
import { SIMPLEX2_ROUND, SIMPLEX2_X_SCALE, SIMPLEX3_ROUND } from "../constants.generated";
import { term } from "../field/fractal";
import { addTo, dot, evenLanes, halves, highHalf, oddLanes, pair, pairOfHighs, splat, splatWord } from "../lanes";
import { FRACTIONS, VECTOR, X, Y } from "../memory";
import { tile } from "../tile";
import { picked2, pickedSimplex3 } from "./gradient";
import { centreOffset, CENTRES, contribution, CORNERS, doubled, NEAR } from "./simplex";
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
  falloff2,
  OFFSETS_XY,
  OFFSETS_Z,
  offsetX2,
  offsetY2,
  pickPoints2,
  pickPoints3,
  PICKS,
  POINT,
  POINT_FALLOFFS,
  ramp3,
} from "./simplex-line";
import { sink, sinkSlope, sinkValue } from "./slope";

/** A point's `cube` and −`pull`, as a pair. With the pair of a gradient and an offset, `dot` makes its slope. */
@inline
function slopeWeightsOf(t: v128, ramp: v128): v128 {
  const squared = highHalf(dot(t, t));
  return i16x8.mul(pairOfHighs(dot(squared, t), dot(squared, ramp)), splat((-6 << 16) | 1));
}

/** One line of points, for the sink's planes from the offset `start` on. */
export function simplexSlopeLine(start: usize, x: usize, y: usize, z: usize): void {
  const is3d = tile.is3d;
  if (is3d) pickPoints3(x, y, z);
  else pickPoints2(x, y);
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const fractionX = v128.load(i, X + FRACTIONS);
    const centre = centreOffset(fractionX, SIMPLEX2_X_SCALE);
    let sum = splat(is3d ? SIMPLEX3_ROUND : SIMPLEX2_ROUND);
    let sumX = splat(0x2000);
    let sumY = sumX;
    let sumZ = sumX;
    let point: usize = 0;
    do {
      const at = i + point * POINT;
      let gradient: v128, offsets: v128, t: v128, ramp: v128;
      let pairZ = sumZ;
      if (is3d) {
        const lower = pickedSimplex3(PICKS + at);
        const upper = pickedSimplex3(PICKS + at + 8);
        gradient = evenLanes(lower, upper);
        offsets = v128.load(at, OFFSETS_XY);
        t = v128.load(at, POINT_FALLOFFS);
        ramp = ramp3(at, gradient, oddLanes(lower, upper));
        pairZ = pair(oddLanes(lower, upper), v128.load(at, OFFSETS_Z));
      } else {
        const offsetX = offsetX2(point, centre, fractionX);
        const offsetY = offsetY2(point, v128.load(i, Y + FRACTIONS));
        gradient = picked2(PICKS + at);
        offsets = halves(offsetX, offsetY);
        t = falloff2(offsetX, offsetY);
        ramp = doubled(dot(gradient, offsets));
      }
      const weights = slopeWeightsOf(t, ramp);
      sum = i32x4.add(sum, contribution(t, ramp));
      sumX = i32x4.add(sumX, dot(weights, pair(gradient, offsets)));
      sumY = i32x4.add(sumY, dot(weights, pairOfHighs(gradient, offsets)));
      if (is3d) sumZ = i32x4.add(sumZ, dot(weights, pairZ));
    } while (++point < 4);
    sinkValue(start + i, i32x4.shr_s(sum, 10));
    sinkSlope(start + i, 0, i32x4.shr_s(sumX, 14));
    sinkSlope(start + i, 1, i32x4.shr_s(sumY, 14));
    if (is3d) sinkSlope(start + i, 2, i32x4.shr_s(sumZ, 14));
  } while ((i += VECTOR) < bytes);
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
