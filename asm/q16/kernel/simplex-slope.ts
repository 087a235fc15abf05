// SPEC.md, "Kernel slopes": simplex noise.
import { SIMPLEX2_ROUND, SIMPLEX2_X_SCALE, SIMPLEX3_ROUND } from "../constants.generated";
import { term } from "../field/fractal";
import {
  addTo,
  dot,
  evenLanes,
  halves,
  highHalf,
  oddLanes,
  pair,
  pairOfHighs,
  round,
  splat,
  splatWord,
} from "../lanes";
import { ARRAY, FRACTIONS, ROWS, VECTOR, X, Y } from "../memory";
import { tile } from "../tile";
import { picked2, pickedSimplex3 } from "./gradient";
import { centreOffset, CENTRES, contribution, CORNERS, doubled, FAR, NEAR } from "./simplex";
import {
  CENTRE_STRIP,
  CORNER_STRIP,
  falloffAt,
  FAR_FALLOFFS,
  FAR_STRIP,
  farFalloffs,
  farRamps,
  GRADIENTS,
  rampAt,
  startStrips2,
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
import {
  byColumn,
  CENTRE_ROW,
  CORNER_ROW,
  CORNER_SIDE_ROW,
  falloff3At,
  FAR_ROW,
  GRADIENT_YZ,
  offsetsOf,
  PAIR_X,
  ramp3At,
  squaresOf,
  startStrips3,
  stripOf,
  updateStrips3,
} from "./simplex-strips";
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

// Over a 2D grid, a corner and a centre make a pair: the near ones, and the far ones. These arrays hold their offsets
// along x, and their gradients' x and y.
const NEAR_PAIRS: usize = FAR_FALLOFFS + ARRAY;
const FAR_PAIRS: usize = NEAR_PAIRS + 3 * ARRAY;

/** `strips` and `side` are 0 for the near points. */
function pairUp(pairs: usize, strips: usize, side: usize): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const corner = v128.load(strips + i, CORNER_STRIP + GRADIENTS);
    const centre = v128.load(strips + i, CENTRE_STRIP + GRADIENTS);
    v128.store(pairs + i, pair(v128.load(side + i, X + CORNERS), v128.load(side + i, X + CENTRES)));
    v128.store(pairs + i, pair(corner, centre), ARRAY);
    v128.store(pairs + i, pairOfHighs(corner, centre), 2 * ARRAY);
  } while ((i += VECTOR) < bytes);
}

/** Two points' slopes along an axis, from the pairs of their `cube`, −`pull`, gradients and offsets. */
@inline
function pairSlope(cubes: v128, pulls: v128, gradients: v128, offsets: v128): v128 {
  return i32x4.add(dot(cubes, gradients), dot(pulls, offsets));
}

@inline
function highHalves(value: v128): v128 {
  return i16x8.shuffle(value, value, 1, 1, 3, 3, 5, 5, 7, 7);
}

/** Where a scan line keeps the near points' sums: the value, and the slopes along x and y. */
const NEAR_SUMS: usize = FAR_PAIRS + 3 * ARRAY;

function scanNear(corner: v128, centre: v128): void {
  const offsetsY = halves(corner, centre);
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const cornerT = falloffAt(i + CORNER_STRIP, corner);
    const centreT = falloffAt(i + CENTRE_STRIP, centre);
    const cornerRamp = rampAt(i + CORNER_STRIP, corner);
    const centreRamp = rampAt(i + CENTRE_STRIP, centre);
    const cornerSquare = highHalf(dot(cornerT, cornerT));
    const centreSquare = highHalf(dot(centreT, centreT));
    v128.store(i, i32x4.add(contribution(cornerT, cornerRamp), contribution(centreT, centreRamp)), NEAR_SUMS);
    const cubes = pairOfHighs(dot(cornerSquare, cornerT), dot(centreSquare, centreT));
    const pulls = i16x8.mul(pairOfHighs(dot(cornerSquare, cornerRamp), dot(centreSquare, centreRamp)), i16x8.splat(-6));
    v128.store(i, pairSlope(cubes, pulls, v128.load(i, NEAR_PAIRS + ARRAY), v128.load(i, NEAR_PAIRS)), NEAR_SUMS + ARRAY);
    v128.store(i, pairSlope(cubes, pulls, v128.load(i, NEAR_PAIRS + 2 * ARRAY), offsetsY), NEAR_SUMS + 2 * ARRAY);
  } while ((i += VECTOR) < bytes);
}

function scanFar(start: usize, corner: v128, centre: v128): void {
  const offsetsY = halves(corner, centre);
  const values = sink.values + start;
  const slopesX = sink.slopes + start;
  const slopesY = slopesX + sink.step;
  const weight = v128.load32_splat(sink.weight);
  const gainX = splatWord(sink.gains, 0);
  const gainY = splatWord(sink.gains, 1);
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const t = farFalloffs(i, corner, centre);
    const ramps = farRamps(i, corner, centre);
    const sum = i32x4.add(i32x4.add(contribution(t, ramps), v128.load(i, NEAR_SUMS)), splat(SIMPLEX2_ROUND));
    addTo(values + i, term(i32x4.shr_s(sum, 10), weight));
    // Whatever is worked out for the point that counts goes back to its half.
    const isIdle = i16x8.eq(t, splat(0));
    const squares = v128.andnot(highHalves(dot(t, t)), isIdle);
    const cubes = v128.andnot(highHalves(dot(squares, t)), isIdle);
    const pulls = i16x8.mul(v128.andnot(highHalves(dot(squares, ramps)), isIdle), i16x8.splat(-6));
    const x = pairSlope(cubes, pulls, v128.load(i, FAR_PAIRS + ARRAY), v128.load(i, FAR_PAIRS));
    addTo(slopesX + i, i32x4.mul(round(i32x4.add(x, v128.load(i, NEAR_SUMS + ARRAY)), 14), gainX));
    const y = pairSlope(cubes, pulls, v128.load(i, FAR_PAIRS + 2 * ARRAY), offsetsY);
    addTo(slopesY + i, i32x4.mul(round(i32x4.add(y, v128.load(i, NEAR_SUMS + 2 * ARRAY)), 14), gainY));
  } while ((i += VECTOR) < bytes);
}

function simplexSlopeGrid2(x: usize, y: usize): void {
  startStrips2(x, y);
  let start: usize = 0;
  for (let line = Y, last = Y + (<usize>tile.height << 2); line < last; line += 4, start += tile.rowBytes) {
    if (<i32>updateStrips2(CORNER_STRIP, CORNERS, line) | <i32>updateStrips2(CENTRE_STRIP, CENTRES, line)) {
      pairUp(NEAR_PAIRS, 0, NEAR);
      pairUp(FAR_PAIRS, FAR_STRIP, FAR);
    }
    const corner = v128.load16_splat(line, CORNERS + NEAR);
    const centre = v128.load16_splat(line, CENTRES + NEAR);
    scanNear(corner, centre);
    scanFar(start, corner, centre);
  }
}

/** Where a scan line of a 3D grid keeps the sums of its main rows, and then of its side rows: value, x, y and z. */
const MAIN_SUMS: usize = ROWS;
const SIDE_SUMS: usize = ROWS + 4 * ARRAY;

/** A corner's and a centre's row. */
function scanRows(sums: usize, line: usize, row: usize): void {
  const corner = offsetsOf(line, row);
  const centre = offsetsOf(line, row + 1);
  const cornerSquares = squaresOf(line, row);
  const centreSquares = squaresOf(line, row + 1);
  const end = sums + tile.rowBytes;
  let cornerAt = stripOf(row);
  let centreAt = stripOf(row + 1);
  do {
    const cornerT = falloff3At(cornerAt, cornerSquares);
    const centreT = falloff3At(centreAt, centreSquares);
    const cornerRamp = ramp3At(cornerAt, corner);
    const centreRamp = ramp3At(centreAt, centre);
    v128.store(sums, i32x4.add(contribution(cornerT, cornerRamp), contribution(centreT, centreRamp)));
    const one = slopeWeightsOf(cornerT, cornerRamp);
    const other = slopeWeightsOf(centreT, centreRamp);
    v128.store(sums, i32x4.add(slopeAt(0, cornerAt, one, corner), slopeAt(0, centreAt, other, centre)), ARRAY);
    v128.store(sums, i32x4.add(slopeAt(1, cornerAt, one, corner), slopeAt(1, centreAt, other, centre)), 2 * ARRAY);
    v128.store(sums, i32x4.add(slopeAt(2, cornerAt, one, corner), slopeAt(2, centreAt, other, centre)), 3 * ARRAY);
    cornerAt += 4 * VECTOR;
    centreAt += 4 * VECTOR;
  } while ((sums += VECTOR) < end);
}

/** One strip's slope along an axis. */
@inline
function slopeAt(axis: i32, at: usize, weights: v128, offsets: v128): v128 {
  if (axis == 0) return dot(weights, v128.load(at, PAIR_X));
  const gradient = v128.load(at, GRADIENT_YZ);
  return dot(weights, axis == 1 ? pair(gradient, offsets) : pairOfHighs(gradient, offsets));
}

/** The far strip's part of the value or of a slope, with those of the other four. */
@inline
function withRows(i: usize, sum: usize, far: v128): v128 {
  return i32x4.add(i32x4.add(v128.load(i + sum * ARRAY, MAIN_SUMS), v128.load(i + sum * ARRAY, SIDE_SUMS)), far);
}

function scanFarRow(start: usize, line: usize): void {
  const corner = offsetsOf(line, CORNER_ROW);
  const centre = offsetsOf(line, CENTRE_ROW);
  const cornerSquares = squaresOf(line, CORNER_ROW);
  const centreSquares = squaresOf(line, CENTRE_ROW);
  const bytes = tile.rowBytes;
  let at = stripOf(FAR_ROW);
  let i: usize = 0;
  do {
    const offsets = byColumn(i, corner, centre);
    const t = falloff3At(at, byColumn(i, cornerSquares, centreSquares));
    const ramp = ramp3At(at, offsets);
    sinkValue(start + i, i32x4.shr_s(i32x4.add(withRows(i, 0, contribution(t, ramp)), splat(SIMPLEX3_ROUND)), 10));
    const weights = slopeWeightsOf(t, ramp);
    sinkSlope(start + i, 0, round(withRows(i, 1, slopeAt(0, at, weights, offsets)), 14));
    sinkSlope(start + i, 1, round(withRows(i, 2, slopeAt(1, at, weights, offsets)), 14));
    sinkSlope(start + i, 2, round(withRows(i, 3, slopeAt(2, at, weights, offsets)), 14));
    at += 4 * VECTOR;
  } while ((i += VECTOR) < bytes);
}

export function simplexSlopeGrid(x: usize, y: usize, z: usize): void {
  if (!tile.is3d) {
    simplexSlopeGrid2(x, y);
    return;
  }
  startStrips3(x, y, z);
  let start: usize = 0;
  for (let line = Y, last = Y + (<usize>tile.height << 2); line < last; line += 4, start += tile.rowBytes) {
    updateStrips3(line);
    scanRows(MAIN_SUMS, line, CORNER_ROW);
    scanRows(SIDE_SUMS, line, CORNER_SIDE_ROW);
    scanFarRow(start, line);
  }
}
