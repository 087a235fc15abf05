// Perlin and value noise over a grid. A row serves every scan line of its two cells, so the inner loop
// has no hash and no table.
import { Span } from "./fade.js";
import { arrayOf, type Grid, MAX_COLUMNS, type Surface } from "./grid.js";
import type { RowKernel } from "./perlin.js";

const columns = /* @__PURE__ */ arrayOf(MAX_COLUMNS, () => new Span());
const line = /* @__PURE__ */ new Span();
const plane = /* @__PURE__ */ new Span();
const lowRow = /* @__PURE__ */ new Int32Array(MAX_COLUMNS);
const highRow = /* @__PURE__ */ new Int32Array(MAX_COLUMNS);

function computeRow(row: Int32Array, kernel: RowKernel, key: number, width: number): void {
  for (let i = 0; i < width; i++) row[i] = kernel(key, columns[i], plane);
}

/** `joinRows` for each column, with the weights in registers. */
function scanLine(out: Int32Array, start: number, width: number, lows: Int32Array, highs: Int32Array): void {
  const { fade, rise, fall } = line;
  const rest = 0x8000 - fade;
  for (let i = 0; i < width; i++) {
    const low = lows[i];
    const high = highs[i];
    const heights = Math.imul((low << 16) >> 16, rest) + Math.imul((high << 16) >> 16, fade);
    out[start + i] = (heights + Math.imul(low >> 16, rise) + Math.imul(high >> 16, fall) + 0x1000) >> 13;
  }
}

export function perlinGrid(out: Surface, grid: Grid, kernel: RowKernel): void {
  const { width, height } = grid;
  for (let i = 0; i < width; i++) columns[i].set(grid.columns[i]);
  if (grid.plane) plane.set(grid.plane);
  for (let j = 0; j < height; j++) {
    const { lowKey, highKey } = line;
    line.set(grid.lines[j]);
    if (j > 0 && line.lowKey === highKey) lowRow.set(highRow);
    else if (j === 0 || line.lowKey !== lowKey) computeRow(lowRow, kernel, line.lowKey, width);
    if (j === 0 || line.highKey !== highKey) computeRow(highRow, kernel, line.highKey, width);
    scanLine(out.array, out.start + j * out.stride, width, lowRow, highRow);
  }
}
