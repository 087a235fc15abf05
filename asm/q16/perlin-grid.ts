// Perlin and value noise over a grid. A row serves every scan line of its two cells, so the inner loop
// has no hash and no table: it is two dot products.
import { HIGH_KEYS, JOIN_HIGH, JOIN_LOW, join, LOW_KEYS, setSpans } from "./fade";
import { splat } from "./lanes";
import { ARRAY, ROWS, VECTOR, X, Y, Z } from "./memory";
import { computeRow, HIGH_ROW, LOW_ROW } from "./perlin";
import { paddedBytes, tile } from "./tile";

const SHARED_KEY: usize = ROWS + 4 * ARRAY;

function computeSharedRow(row: usize, key: i32, isValue: bool): void {
  v128.store(SHARED_KEY, splat(key));
  computeRow(row, SHARED_KEY, 0, isValue);
}

/** The scan lines from `line` up to `end`, which lie between the same two rows. */
function scanLines(out: usize, stride: usize, line: usize, end: usize, firstWeights: usize, secondWeights: usize): void {
  const bytes = tile.rowBytes;
  const unrolled = bytes & ~(4 * VECTOR - 1);
  for (; line < end; line += 4, out += stride) {
    const first = v128.load32_splat(line + firstWeights);
    const second = v128.load32_splat(line + secondWeights);
    let i: usize = 0;
    for (; i < unrolled; i += 4 * VECTOR) {
      const to = out + i;
      v128.store(to, join(v128.load(i, LOW_ROW), v128.load(i, HIGH_ROW), first, second, 13));
      v128.store(to, join(v128.load(i, LOW_ROW + 16), v128.load(i, HIGH_ROW + 16), first, second, 13), 16);
      v128.store(to, join(v128.load(i, LOW_ROW + 32), v128.load(i, HIGH_ROW + 32), first, second, 13), 32);
      v128.store(to, join(v128.load(i, LOW_ROW + 48), v128.load(i, HIGH_ROW + 48), first, second, 13), 48);
    }
    for (; i < bytes; i += VECTOR) {
      v128.store(out + i, join(v128.load(i, LOW_ROW), v128.load(i, HIGH_ROW), first, second, 13));
    }
  }
}

export function perlinGrid(out: usize, stride: usize, x: usize, y: usize, z: usize, isValue: bool): void {
  setSpans(X, tile.rowBytes, x);
  setSpans(Y, paddedBytes(tile.height), y);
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
    scanLines(out, stride, line, end, isSwapped ? JOIN_HIGH : JOIN_LOW, isSwapped ? JOIN_LOW : JOIN_HIGH);
    out += stride * ((end - line) >> 2);
    line = end;
  }
}
