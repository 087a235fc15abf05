// Perlin and value noise over a grid. A row serves every scan line of its two cells, so the inner loop
// has no hash and no table.
import { Span } from "./fade.js";
import { arrayOf, type Grid, MAX_SIDE, pinnedWords, type Surface } from "./grid.js";
import type { RowKernel } from "./perlin.js";

/** A column's words: the row below the scan line, and the one above. Bundlers inline an enum, but not a constant. */
enum Word {
  LowHeight,
  LowSlope,
  HighHeight,
  HighSlope,
}

const rows = /* @__PURE__ */ pinnedWords(4 * MAX_SIDE);
const columns = /* @__PURE__ */ arrayOf(MAX_SIDE, () => new Span());
const line = /* @__PURE__ */ new Span();
const plane = /* @__PURE__ */ new Span();

/** Moves the high row down, and computes a new one. */
function pushRow(kernel: RowKernel, key: number, width: number): void {
  const words = rows();
  for (let i = 0, at = 0; i < width; i++, at += 4) {
    const row = kernel(key, columns[i], plane);
    words[at + Word.LowHeight] = words[at + Word.HighHeight];
    words[at + Word.LowSlope] = words[at + Word.HighSlope];
    words[at + Word.HighHeight] = (row << 16) >> 16;
    words[at + Word.HighSlope] = row >> 16;
  }
}

/** `joinRows` for each column. */
function scanLine(out: Int32Array, start: number, width: number): void {
  const words = rows();
  const { fade, rise, fall } = line;
  for (let i = 0; i < width; i++) {
    const at = i << 2;
    const low = words[at + Word.LowHeight];
    const height = (low << 15) + Math.imul(words[at + Word.HighHeight] - low, fade);
    const ramps = Math.imul(words[at + Word.LowSlope], rise) + Math.imul(words[at + Word.HighSlope], fall);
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
