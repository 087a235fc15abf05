// SPEC.md, "Perlin" and "Value". Both collapse x and z into two rows of (height, slope along y) pairs, and
// then join the rows along y.
//
// A row's y keys and z weights are read at `column & lanes`. `lanes` is all ones for points, which each have
// their own, and 0 for a grid, whose columns share one vector.
import { evenLanes, lowHalf, oddLanes, pair, pairOfHighs, splat } from "../lanes";
import { ARRAY, ROWS, VECTOR, X, Y, Z } from "../memory";
import { PERLIN3_GRADIENTS } from "../tables.generated";
import { tile } from "../tile";
import { drawFirst } from "./axis";
import { BLEND, HIGH_KEYS, join, JOIN_HIGH, JOIN_LOW, LOW_KEYS, setSpans, SLOPES, weigh } from "./fade";
import { gradients2, gradients3 } from "./gradient";

export const LOW_ROW: usize = ROWS;
export const HIGH_ROW: usize = ROWS + ARRAY;
/** Two more arrays for the edges at the front of the cell, while those at the back are computed. */
const FRONT: usize = ROWS + 2 * ARRAY;

function perlinRow2(row: usize, keys: usize, lanes: usize): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const key = v128.load(keys + (i & lanes));
    const left = gradients2(v128.xor(key, v128.load(i, X + LOW_KEYS)));
    const right = gradients2(v128.xor(key, v128.load(i, X + HIGH_KEYS)));
    const height = weigh(pair(left, right), v128.load(i, X + SLOPES));
    v128.store(row + i, pair(height, weigh(pairOfHighs(left, right), v128.load(i, X + BLEND))));
  } while ((i += VECTOR) < bytes);
}

/** The edges at the front or the back of the cells. The second call joins them into the row. */
function perlinEdges3(row: usize, keys: usize, lanes: usize, isBack: bool): void {
  const keysZ = Z + (isBack ? HIGH_KEYS : LOW_KEYS);
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const shared = i & lanes;
    const key = v128.xor(v128.load(keys + shared), v128.load(keysZ + shared));
    const leftDrawn = drawFirst(v128.xor(key, v128.load(i, X + LOW_KEYS)));
    const rightDrawn = drawFirst(v128.xor(key, v128.load(i, X + HIGH_KEYS)));
    const leftLower = gradients3(PERLIN3_GRADIENTS, leftDrawn, false);
    const leftUpper = gradients3(PERLIN3_GRADIENTS, leftDrawn, true);
    const rightLower = gradients3(PERLIN3_GRADIENTS, rightDrawn, false);
    const rightUpper = gradients3(PERLIN3_GRADIENTS, rightDrawn, true);
    const leftXY = evenLanes(leftLower, leftUpper);
    const rightXY = evenLanes(rightLower, rightUpper);
    const blendX = v128.load(i, X + BLEND);
    const height = weigh(pair(leftXY, rightXY), v128.load(i, X + SLOPES));
    const slopeY = weigh(pairOfHighs(leftXY, rightXY), blendX);
    const slopeZ = weigh(pair(oddLanes(leftLower, leftUpper), oddLanes(rightLower, rightUpper)), blendX);
    const ramp = pair(height, slopeZ);
    if (isBack) {
      const front = v128.load(i, FRONT);
      const joined = join(front, ramp, v128.load(shared, Z + JOIN_LOW), v128.load(shared, Z + JOIN_HIGH), 15);
      const slope = weigh(pair(v128.load(i, FRONT + ARRAY), slopeY), v128.load(shared, Z + BLEND));
      v128.store(row + i, pair(joined, slope));
    } else {
      v128.store(i, ramp, FRONT);
      v128.store(i, slopeY, FRONT + ARRAY);
    }
  } while ((i += VECTOR) < bytes);
}

/** Pairs of the values of two points, from their first draws. */
@inline
export function pointValues(left: v128, right: v128): v128 {
  return v128.or(i16x8.shr_s(pairOfHighs(left, right), 1), splat(0x10001));
}

@inline
function valueEdge(key: v128, column: usize): v128 {
  const left = drawFirst(v128.xor(key, v128.load(column, X + LOW_KEYS)));
  const right = drawFirst(v128.xor(key, v128.load(column, X + HIGH_KEYS)));
  return weigh(pointValues(left, right), v128.load(column, X + BLEND));
}

function valueRow2(row: usize, keys: usize, lanes: usize): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    v128.store(row + i, lowHalf(valueEdge(v128.load(keys + (i & lanes)), i)));
  } while ((i += VECTOR) < bytes);
}

function valueRow3(row: usize, keys: usize, lanes: usize): void {
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const shared = i & lanes;
    const key = v128.load(keys + shared);
    const front = valueEdge(v128.xor(key, v128.load(shared, Z + LOW_KEYS)), i);
    const back = valueEdge(v128.xor(key, v128.load(shared, Z + HIGH_KEYS)), i);
    v128.store(row + i, lowHalf(weigh(pair(front, back), v128.load(shared, Z + BLEND))));
  } while ((i += VECTOR) < bytes);
}

export function computeRow(row: usize, keys: usize, lanes: usize, isValue: bool): void {
  if (!tile.is3d) {
    if (isValue) valueRow2(row, keys, lanes);
    else perlinRow2(row, keys, lanes);
  } else if (isValue) {
    valueRow3(row, keys, lanes);
  } else {
    perlinEdges3(row, keys, lanes, false);
    perlinEdges3(row, keys, lanes, true);
  }
}

/** One line of points, each with its own place in X, Y and Z. */
export function perlinLine(out: usize, x: usize, y: usize, z: usize, isValue: bool): void {
  const bytes = tile.rowBytes;
  setSpans(X, bytes, x);
  setSpans(Y, bytes, y);
  if (tile.is3d) setSpans(Z, bytes, z);
  computeRow(LOW_ROW, Y + LOW_KEYS, -1, isValue);
  computeRow(HIGH_ROW, Y + HIGH_KEYS, -1, isValue);
  let i: usize = 0;
  do {
    const low = v128.load(i, LOW_ROW);
    v128.store(out + i, join(low, v128.load(i, HIGH_ROW), v128.load(i, Y + JOIN_LOW), v128.load(i, Y + JOIN_HIGH), 13));
  } while ((i += VECTOR) < bytes);
}
