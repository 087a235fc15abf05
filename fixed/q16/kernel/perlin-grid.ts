// Perlin and value noise over a grid. A row serves every scan line of its two cells, so the inner loop
// has no hash and no table.
import { Span } from "./fade.js";
import { arrayOf, type Grid, MAX_SIDE, pinnedWords, type Surface } from "./grid.js";
import type { RowKernel } from "./perlin-point.js";

/** A column's words: the row below the scan line, and the one above. Bundlers inline an enum, but not a constant. */
enum Word {
  LowHeight,
  LowSlope,
  HighHeight,
  HighSlope,
}

const rows = /* @__PURE__ */ pinnedWords(4 * MAX_SIDE);
const columns = /* @__PURE__ */ arrayOf(MAX_SIDE, () => new Span());
const lines = /* @__PURE__ */ arrayOf(MAX_SIDE, () => new Span());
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

/** Joins the rows, for each column of two scan lines, `gap` apart, which share the loads and their bounds checks. */
function scanLines(
  out: Int32Array,
  start: number,
  gap: number,
  width: number,
  first: Span,
  second: Span,
): void {
  const words = rows();
  const { fade, rise, fall } = first;
  const { fade: nextFade, rise: nextRise, fall: nextFall } = second;
  for (let i = 0; i < width; i++) {
    const at = i << 2;
    const base = (words[at + Word.LowHeight] << 15) + 0x1000;
    const climb = words[at + Word.HighHeight] - words[at + Word.LowHeight];
    const low = words[at + Word.LowSlope];
    const high = words[at + Word.HighSlope];
    out[start + i] = (base + Math.imul(climb, fade) + Math.imul(low, rise) + Math.imul(high, fall)) >> 13;
    out[start + i + gap] =
      (base + Math.imul(climb, nextFade) + Math.imul(low, nextRise) + Math.imul(high, nextFall)) >> 13;
  }
}

export function perlinGrid(out: Surface, grid: Grid, kernel: RowKernel): void {
  const { width, height } = grid;
  for (let i = 0; i < width; i++) columns[i].set(grid.columns[i]);
  for (let j = 0; j < height; j++) lines[j].set(grid.lines[j]);
  if (grid.plane) plane.set(grid.plane);
  for (let j = 0; j < height; j++) {
    const { lowKey, highKey } = lines[j];
    if (j === 0 || lowKey !== lines[j - 1].lowKey) {
      if (j === 0 || lowKey !== lines[j - 1].highKey) pushRow(kernel, lowKey, width);
      pushRow(kernel, highKey, width);
    }
    // A scan line with no partner in its cell is paired with itself.
    const partner = j + 1 < height && lines[j + 1].lowKey === lowKey ? 1 : 0;
    scanLines(
      out.array,
      out.start + j * out.stride,
      partner * out.stride,
      width,
      lines[j],
      lines[j + partner],
    );
    j += partner;
  }
}
