// SPEC.md, "Kernel slopes": Perlin and value noise. A slope is collapsed as the value is, but with the weights of
// its own axis tilted. As in perlin-line.ts, keys along y and weights along z are read at `column & lanes`.
import { term } from "../field/fractal";
import { addTo, component, dot, lowHalf, pair, pairOfHighs, round, splat, splatWord, times, word } from "../lanes";
import { ARRAY, FRACTIONS, VECTOR, X, Y, Z } from "../memory";
import { paddedBytes, tile } from "../tile";
import {
  BLEND,
  HIGH_KEYS,
  join,
  JOIN_HIGH,
  JOIN_LOW,
  LOW_KEYS,
  opposites,
  setJoins,
  setSpans,
  SLOPES,
  weighTo,
} from "./fade";
import { gradients2 } from "./gradient";
import { edgeValues, END_PICKS, ends3, pickEdges3 } from "./perlin-line";
import { sink } from "./slope";

/** From each of an axis's four arrays of weights to the same for `tilt`. */
const TILTED: usize = 4 * ARRAY;

/** For the front and the back edge: the pairs of its two gradients' x, y and z. */
const EDGES: usize = END_PICKS + 4 * ARRAY;
const EDGE: usize = 3 * ARRAY;
/** The low and the high row: each for the value, for the slope along x, and for that along z. */
const LOW_ROWS: usize = EDGES + 2 * EDGE;
const HIGH_ROWS: usize = LOW_ROWS + 3 * ARRAY;

function setTilts(table: usize, bytes: usize, axis: usize): void {
  setSpans(table, bytes, axis, false);
  let at = table;
  do {
    const fraction = v128.load(at, FRACTIONS);
    const centred = i32x4.sub(fraction, splat(0x8000));
    const hump = i32x4.sub(splat(0x8000), times(centred, centred, 15));
    const steepness = round(i32x4.mul(round(i32x4.mul(hump, hump), 15), splat(30720)), 15);
    const halfFade = i32x4.shr_u(lowHalf(i16x8.neg(i32x4.shr_u(v128.load(at, BLEND), 16))), 1);
    const sum = i32x4.add(halfFade, round(i32x4.mul(fraction, steepness), 16));
    v128.store(at, opposites(steepness), TILTED + BLEND);
    v128.store(at, pair(i32x4.sub(sum, splat(0x4000)), i32x4.sub(steepness, sum)), TILTED + SLOPES);
  } while ((at += VECTOR) < table + bytes);
  if (table == X) return;
  setJoins(table, bytes);
  setJoins(table + TILTED, bytes);
}

function setAllTilts(x: usize, y: usize, z: usize, bytesY: usize, bytesZ: usize): void {
  setTilts(X, tile.rowBytes, x);
  setTilts(Y, bytesY, y);
  if (tile.is3d) setTilts(Z, bytesZ, z);
}

/** Value noise puts its values in place of x, and has no y or z. In 2D there is only the front edge. */
function findEdges(keys: usize, lanes: usize, isValue: bool): void {
  const is3d = tile.is3d;
  if (is3d && !isValue) pickEdges3(keys, lanes);
  for (let side: usize = 0; side <= <usize>is3d; side++) {
    const edge = EDGES + side * EDGE;
    const bytes = tile.rowBytes;
    let i: usize = 0;
    do {
      let key = v128.load(keys + (i & lanes));
      if (isValue) {
        if (is3d) key = v128.xor(key, v128.load(side * ARRAY + (i & lanes), Z + LOW_KEYS));
        storeEdge(edge + i, edgeValues(key, i), splat(0), splat(0));
      } else if (is3d) {
        const picks = END_PICKS + side * 2 * ARRAY + i;
        const a = ends3(picks);
        const b = ends3(picks + 4);
        const c = ends3(picks + 8);
        const d = ends3(picks + 12);
        storeEdge(edge + i, component(0, a, b, c, d), component(1, a, b, c, d), component(2, a, b, c, d));
      } else {
        const left = gradients2(v128.xor(key, v128.load(i, X + LOW_KEYS)));
        const right = gradients2(v128.xor(key, v128.load(i, X + HIGH_KEYS)));
        storeEdge(edge + i, pair(left, right), pairOfHighs(left, right), left);
      }
    } while ((i += VECTOR) < bytes);
  }
}

@inline
function storeEdge(at: usize, x: v128, y: v128, z: v128): void {
  v128.store(at, x);
  v128.store(at, y, ARRAY);
  v128.store(at, z, 2 * ARRAY);
}

/** `tiltX` and `tiltZ` are TILTED or 0. A tilt rounds away one bit more. */
function collapse(row: usize, tiltX: usize, tiltZ: usize, lanes: usize, isValue: bool): void {
  const heights = X + tiltX + (isValue ? BLEND : SLOPES);
  const bitsX = 15 + <i32>(tiltX != 0);
  const bitsZ = 15 + <i32>(tiltZ != 0);
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    const heightWeights = v128.load(heights + i);
    const blend = v128.load(tiltX + i, X + BLEND);
    let height = weighTo(v128.load(i, EDGES), heightWeights, bitsX);
    let slope = weighTo(v128.load(i, EDGES + ARRAY), blend, bitsX);
    if (tile.is3d) {
      const z = tiltZ + (i & lanes);
      const front = pair(height, weighTo(v128.load(i, EDGES + 2 * ARRAY), blend, bitsX));
      const backHeight = weighTo(v128.load(i, EDGES + EDGE), heightWeights, bitsX);
      const back = pair(backHeight, weighTo(v128.load(i, EDGES + EDGE + 2 * ARRAY), blend, bitsX));
      height = join(front, back, v128.load(z, Z + JOIN_LOW), v128.load(z, Z + JOIN_HIGH), bitsZ);
      const slopes = pair(slope, weighTo(v128.load(i, EDGES + EDGE + ARRAY), blend, bitsX));
      slope = weighTo(slopes, v128.load(z, Z + BLEND), bitsZ);
    }
    v128.store(row + i, pair(height, slope));
  } while ((i += VECTOR) < bytes);
}

function computeRows(rows: usize, keys: usize, lanes: usize, isValue: bool): void {
  findEdges(keys, lanes, isValue);
  collapse(rows, 0, 0, lanes, isValue);
  collapse(rows + ARRAY, TILTED, 0, lanes, isValue);
  if (tile.is3d) collapse(rows + 2 * ARRAY, 0, TILTED, lanes, isValue);
}

/** The part of `joinAll` for z. In one loop with the rest, it would leave V8 short of registers. */
@inline
function joinZ(start: usize, lowRow: usize, highRow: usize, y: usize, isGrid: bool): void {
  let low = v128.load32_splat(y, JOIN_LOW);
  let high = v128.load32_splat(y, JOIN_HIGH);
  const slopes = sink.slopes + 2 * sink.step + start;
  const gain = splatWord(sink.gains, 2);
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    if (!isGrid) {
      low = v128.load(y + i, JOIN_LOW);
      high = v128.load(y + i, JOIN_HIGH);
    }
    addTo(slopes + i, i32x4.mul(join(v128.load(lowRow + i), v128.load(highRow + i), low, high, 15), gain));
  } while ((i += VECTOR) < bytes);
}

/** Joins the rows along y, with the weights at `y`. `isGrid` is a constant: whether one set serves the whole line. */
@inline
function joinAll(start: usize, lowRows: usize, highRows: usize, y: usize, isGrid: bool): void {
  let low = v128.load32_splat(y, JOIN_LOW);
  let high = v128.load32_splat(y, JOIN_HIGH);
  let tiltedLow = v128.load32_splat(y, TILTED + JOIN_LOW);
  let tiltedHigh = v128.load32_splat(y, TILTED + JOIN_HIGH);
  const values = sink.values + start;
  const slopesX = sink.slopes + start;
  const slopesY = slopesX + sink.step;
  const weight = v128.load32_splat(sink.weight);
  const gainX = splatWord(sink.gains, 0);
  // Negated to fit the high half, where `dot` takes a sum's top bits without a shift.
  const gainY = splat(-word(sink.gains, 1) << 16);
  const bytes = tile.rowBytes;
  let i: usize = 0;
  do {
    if (!isGrid) {
      low = v128.load(y + i, JOIN_LOW);
      high = v128.load(y + i, JOIN_HIGH);
      tiltedLow = v128.load(y + i, TILTED + JOIN_LOW);
      tiltedHigh = v128.load(y + i, TILTED + JOIN_HIGH);
    }
    const a = lowRows + i;
    const b = highRows + i;
    const lowRow = v128.load(a);
    const highRow = v128.load(b);
    addTo(values + i, term(join(lowRow, highRow, low, high, 13), weight));
    const tilt = i32x4.sub(i32x4.sub(splat(0x8000), dot(lowRow, tiltedLow)), dot(highRow, tiltedHigh));
    v128.store(slopesY + i, i32x4.sub(v128.load(slopesY + i), dot(tilt, gainY)));
    addTo(slopesX + i, i32x4.mul(join(v128.load(a, ARRAY), v128.load(b, ARRAY), low, high, 15), gainX));
  } while ((i += VECTOR) < bytes);
  if (tile.is3d) joinZ(start, lowRows + 2 * ARRAY, highRows + 2 * ARRAY, y, isGrid);
}

/** One line of points, for the sink's planes from the offset `start` on. */
export function perlinSlopeLine(start: usize, x: usize, y: usize, z: usize, isValue: bool): void {
  setAllTilts(x, y, z, tile.rowBytes, tile.rowBytes);
  computeRows(LOW_ROWS, Y + LOW_KEYS, -1, isValue);
  computeRows(HIGH_ROWS, Y + HIGH_KEYS, -1, isValue);
  joinAll(start, LOW_ROWS, HIGH_ROWS, Y, false);
}

const ROW_KEY: usize = HIGH_ROWS + 3 * ARRAY;

@inline
function computeSharedRows(rows: usize, key: i32, isValue: bool): void {
  v128.store(ROW_KEY, splat(key));
  computeRows(rows, ROW_KEY, 0, isValue);
}

export function perlinSlopeGrid(x: usize, y: usize, z: usize, isValue: bool): void {
  setAllTilts(x, y, z, paddedBytes(tile.height), VECTOR);
  // The high rows of one cell are the low rows of the next, so the two buffers swap roles.
  let lowRows = LOW_ROWS;
  let start: usize = 0;
  for (let line = Y, last = Y + (<usize>tile.height << 2); line < last; line += 4, start += tile.rowBytes) {
    const lowKey = load<i32>(line, LOW_KEYS);
    if (line == Y || lowKey != load<i32>(line - 4, LOW_KEYS)) {
      if (line != Y && lowKey == load<i32>(line - 4, HIGH_KEYS)) lowRows ^= LOW_ROWS ^ HIGH_ROWS;
      else computeSharedRows(lowRows, lowKey, isValue);
      computeSharedRows(lowRows ^ LOW_ROWS ^ HIGH_ROWS, load<i32>(line, HIGH_KEYS), isValue);
    }
    joinAll(start, lowRows, lowRows ^ LOW_ROWS ^ HIGH_ROWS, line, true);
  }
}
