// Perlin and value noise over a grid. A row serves every scan line of its two cells, so the inner loop
// has no hash and no table.
import { Span } from "./fade.js";
import { arrayOf, type Grid, MAX_COLUMNS, pinnedWords, type Surface } from "./grid.js";
import type { RowKernel } from "./perlin.js";

// Each column has four words: the height and slope of the row below the scan line, and of the one above.
const LOW_ROW = 0;
const HIGH_ROW = 2;

const rows = /* @__PURE__ */ pinnedWords(4 * MAX_COLUMNS);
const columns = /* @__PURE__ */ arrayOf(MAX_COLUMNS, () => new Span());
const line = /* @__PURE__ */ new Span();
const plane = /* @__PURE__ */ new Span();

/** Moves the high row down, and computes a new one. */
function pushRow(kernel: RowKernel, key: number, width: number): void {
  const words = rows();
  for (let i = 0, at = 0; i < width; i++, at += 4) {
    const row = kernel(key, columns[i], plane);
    words[at + LOW_ROW] = words[at + HIGH_ROW];
    words[at + LOW_ROW + 1] = words[at + HIGH_ROW + 1];
    words[at + HIGH_ROW] = (row << 16) >> 16;
    words[at + HIGH_ROW + 1] = row >> 16;
  }
}

/** `joinRows` for each column. The mask changes nothing, but shows the engine that no index is out of bounds. */
function scanLine(out: Int32Array, start: number, width: number): void {
  const words = rows();
  const { fade, rise, fall } = line;
  for (let i = 0; i < width; i++) {
    const at = (i & (MAX_COLUMNS - 1)) << 2;
    const low = words[at + LOW_ROW];
    const height = (low << 15) + Math.imul(words[at + HIGH_ROW] - low, fade);
    const ramps = Math.imul(words[at + LOW_ROW + 1], rise) + Math.imul(words[at + HIGH_ROW + 1], fall);
    out[start + i] = (height + ramps + 0x1000) >> 13;
  }
}

export function perlinGrid(out: Surface, grid: Grid, kernel: RowKernel): void {
  const { width, height } = grid;
  for (let i = 0; i < width; i++) columns[i].set(grid.columns[i]);
  if (grid.plane) plane.set(grid.plane);
  for (let j = 0; j < height; j++) {
    const { lowKey, highKey } = line;
    line.set(grid.lines[j]);
    if (j === 0 || line.lowKey !== lowKey) {
      if (j === 0 || line.lowKey !== highKey) pushRow(kernel, line.lowKey, width);
      pushRow(kernel, line.highKey, width);
    }
    scanLine(out.array, out.start + j * out.stride, width);
  }
}
