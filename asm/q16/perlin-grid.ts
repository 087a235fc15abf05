// Perlin and value noise over a grid. A row serves every scan line of its two cells, so the inner loop
// has no hash and no table: it is two dot products.
import { HIGH_KEYS, JOIN_HIGH, JOIN_LOW, join, LOW_KEYS, setSpans } from "./fade";
import { term } from "./fractal";
import { splat } from "./lanes";
import { ARRAY, ROWS, VECTOR, X, Y, Z } from "./memory";
import { computeRow, HIGH_ROW, LOW_ROW } from "./perlin";
import { paddedBytes, tile } from "./tile";

/** In place of a weight. */
export const OVERWRITE: i32 = -1;

const SHARED_KEY: usize = ROWS + 4 * ARRAY;

function computeSharedRow(row: usize, key: i32, isValue: bool): void {
  v128.store(SHARED_KEY, splat(key));
  computeRow(row, SHARED_KEY, 0, isValue);
}

@inline
function storeAt(out: usize, i: usize, offset: usize, first: v128, second: v128, isAdding: bool, weight: i32): void {
  const noise = join(v128.load(i + offset, LOW_ROW), v128.load(i + offset, HIGH_ROW), first, second, 13);
  const at = out + i + offset;
  v128.store(at, isAdding ? i32x4.add(v128.load(at), term(noise, splat(weight))) : noise);
}

/** The scan lines from `line` up to `end`, which lie between the same two rows. `isAdding` is a constant. */
@inline
function scanLines(out: usize, stride: usize, line: usize, end: usize, isSwapped: bool, isAdding: bool, weight: i32): void {
  const bytes = tile.rowBytes;
  const unrolled = bytes & ~(4 * VECTOR - 1);
  do {
    const first = v128.load32_splat(line + (isSwapped ? JOIN_HIGH : JOIN_LOW));
    const second = v128.load32_splat(line + (isSwapped ? JOIN_LOW : JOIN_HIGH));
    let i: usize = 0;
    if (unrolled != 0) {
      do {
        storeAt(out, i, 0, first, second, isAdding, weight);
        storeAt(out, i, VECTOR, first, second, isAdding, weight);
        storeAt(out, i, 2 * VECTOR, first, second, isAdding, weight);
        storeAt(out, i, 3 * VECTOR, first, second, isAdding, weight);
      } while ((i += 4 * VECTOR) < unrolled);
    }
    for (; i < bytes; i += VECTOR) storeAt(out, i, 0, first, second, isAdding, weight);
    out += stride;
  } while ((line += 4) < end);
}

/** The kernel costs no more than a pass over its results, so given a `weight` it adds its terms to `out` itself. */
export function perlinGrid(out: usize, stride: usize, x: usize, y: usize, z: usize, isValue: bool, weight: i32): void {
  if (!tile.isNextPlane) {
    setSpans(X, tile.rowBytes, x);
    setSpans(Y, paddedBytes(tile.height), y);
  }
  if (tile.is3d) setSpans(Z, VECTOR, z);
  const last = Y + (<usize>tile.height << 2);
  // The high row of one cell is the low row of the next, so the two buffers swap roles.
  let isSwapped = false;
  let heldKey = 0;
  for (let line = Y; line < last; ) {
    const lowKey = load<i32>(line, LOW_KEYS);
    const highKey = load<i32>(line, HIGH_KEYS);
    if (line != Y && lowKey == heldKey) isSwapped = !isSwapped;
    else computeSharedRow(isSwapped ? HIGH_ROW : LOW_ROW, lowKey, isValue);
    computeSharedRow(isSwapped ? LOW_ROW : HIGH_ROW, highKey, isValue);
    heldKey = highKey;
    let end = line + 4;
    while (end < last && load<i32>(end, LOW_KEYS) == lowKey) end += 4;
    if (weight == OVERWRITE) scanLines(out, stride, line, end, isSwapped, false, 0);
    else scanLines(out, stride, line, end, isSwapped, true, weight);
    out += stride * ((end - line) >> 2);
    line = end;
  }
}
