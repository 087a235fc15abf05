// SPEC.md, "Kernel slopes": simplex noise over a grid.
import { SIMPLEX2_ROUND, SIMPLEX3_ROUND } from "../constants.generated";
import { term } from "../field/fractal";
import { addTo, dot, halves, highHalves, pair, pairOfHighs, round, splat, splatWord } from "../lanes";
import { ARRAY, ROWS, VECTOR, X, Y } from "../memory";
import { tile } from "../tile";
import { CENTRES, contribution, CORNERS, FAR, NEAR } from "./simplex";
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
import { cubesOf, pairSlope, pullsOf, slopeWeightsOf } from "./simplex-slope";
import {
  byColumn,
  CENTRE_ROW,
  CENTRE_SIDE_ROW,
  CORNER_ROW,
  CORNER_SIDE_ROW,
  falloff3At,
  FAR_ROW,
  GRADIENT_YZ,
  isInReach,
  offsetsOf,
  PAIR_X,
  ramp3At,
  squaresOf,
  startStrips3,
  stripOf,
  updateStrips3,
} from "./simplex-strips";
import { sink, sinkSlope, sinkValue } from "./slope";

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
    v128.store(i, i32x4.add(contribution(cornerT, cornerRamp), contribution(centreT, centreRamp)), NEAR_SUMS);
    const cubes = cubesOf(cornerT, centreT);
    const pulls = pullsOf(cornerT, cornerRamp, centreT, centreRamp);
    const offsetsX = v128.load(i, NEAR_PAIRS);
    v128.store(i, pairSlope(cubes, pulls, v128.load(i, NEAR_PAIRS + ARRAY), offsetsX), NEAR_SUMS + ARRAY);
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
    const counts = i16x8.gt_s(t, splat(0));
    const squares = v128.and(highHalves(dot(t, t)), counts);
    const cubes = v128.and(highHalves(dot(squares, t)), counts);
    const pulls = i16x8.mul(v128.and(highHalves(dot(squares, ramps)), counts), i16x8.splat(-6));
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
    const isNewCorner = updateStrips2(CORNER_STRIP, CORNERS, line, true);
    if (updateStrips2(CENTRE_STRIP, CENTRES, line, true) || isNewCorner) {
      pairUp(NEAR_PAIRS, 0, NEAR);
      pairUp(FAR_PAIRS, FAR_STRIP, FAR);
    }
    const corner = v128.load16_splat(line, CORNERS + NEAR);
    const centre = v128.load16_splat(line, CENTRES + NEAR);
    scanNear(corner, centre);
    scanFar(start, corner, centre);
  }
}

/** Where a scan line of a 3D grid keeps its sums so far: the value, and the slopes along x, y and z. */
const LINE_SUMS: usize = ROWS;

function scanMainRows(line: usize): void {
  const corner = offsetsOf(line, CORNER_ROW);
  const centre = offsetsOf(line, CENTRE_ROW);
  const cornerSquares = squaresOf(line, CORNER_ROW);
  const centreSquares = squaresOf(line, CENTRE_ROW);
  let sums = LINE_SUMS;
  const end = sums + tile.rowBytes;
  let cornerAt = stripOf(CORNER_ROW);
  let centreAt = stripOf(CENTRE_ROW);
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

function scanSideRow(line: usize, row: usize): void {
  const offsets = offsetsOf(line, row);
  const squares = squaresOf(line, row);
  let at = stripOf(row);
  let sums = LINE_SUMS;
  const end = sums + tile.rowBytes;
  do {
    const t = falloff3At(at, squares);
    const ramp = ramp3At(at, offsets);
    const weights = slopeWeightsOf(t, ramp);
    addTo(sums, contribution(t, ramp));
    addTo(sums + ARRAY, slopeAt(0, at, weights, offsets));
    addTo(sums + 2 * ARRAY, slopeAt(1, at, weights, offsets));
    addTo(sums + 3 * ARRAY, slopeAt(2, at, weights, offsets));
    at += 4 * VECTOR;
  } while ((sums += VECTOR) < end);
}

/** The far strip's part of the value or of a slope, with that of the others. */
@inline
function withRows(i: usize, sum: usize, far: v128): v128 {
  return i32x4.add(v128.load(i + sum * ARRAY, LINE_SUMS), far);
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
    scanMainRows(line);
    if (isInReach(line, CORNER_SIDE_ROW)) scanSideRow(line, CORNER_SIDE_ROW);
    if (isInReach(line, CENTRE_SIDE_ROW)) scanSideRow(line, CENTRE_SIDE_ROW);
    scanFarRow(start, line);
  }
}
