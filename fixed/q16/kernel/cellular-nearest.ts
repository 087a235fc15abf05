// The commonest case of cellular-point.ts, which also is the bare kernels': the nearest point's squared distance,
// at full jitter. Each point then lies within its own cell, so a cell is as near as its nearest border.
import { DRAW_FIRST, DRAW_SECOND, DRAW_THIRD } from "../../constants.generated.js";
import type { Axis } from "./axis.js";

/** Beyond the furthest that the point of the sample's own cell can be. Measures are Q26. */
const BEYOND = 3 * 0x2000 * 0x2000 + 1;

/** The measure of the nearest point. `z` is undefined in 2D. */
export function nearestSquare(x: Axis, y: Axis, z: Axis | undefined): number {
  // Along each axis: the step towards the nearer border, and the Q13 offset to the middle of the sample's cell.
  const stepX = ((x.fraction >> 14) & 2) - 1;
  const stepY = ((y.fraction >> 14) & 2) - 1;
  const stepZ = z ? ((z.fraction >> 14) & 2) - 1 : 0;
  const ownX = 0x1000 - (x.fraction >> 3);
  const ownY = 0x1000 - (y.fraction >> 3);
  const ownZ = z ? 0x1000 - (z.fraction >> 3) : 0;
  const nextX = ownX + (stepX << 13);
  const ownKey = x.key(0);
  const nextKey = x.key(stepX);
  const borderX = 0x1000 - Math.abs(ownX);
  const borderY = 0x1000 - Math.abs(ownY);
  const borderZ = 0x1000 - Math.abs(ownZ);
  const acrossX = Math.imul(0x2000 - borderX, 0x2000 - borderX);
  const lifts = z ? -1 : 0;
  let nearest = BEYOND;
  // Cells go 0, 1, −1, 2, −2 steps. The gaps to them are 0, b, 1 − b, 1 + b, 2 − b, for a border b away.
  for (let k = 0, gapZ = 0; ; k = k > 0 ? -k | 0 : 1 - k) {
    const cellsZ = Math.imul(k, stepZ);
    const boundZ = Math.imul(gapZ, gapZ);
    if (boundZ >= nearest) return nearest;
    const keyZ = z ? z.key(cellsZ) : 0;
    const offsetZ = ownZ + (cellsZ << 13);
    for (let j = 0, gapY = 0; ; j = j > 0 ? -j : 1 - j) {
      const bound = (boundZ + Math.imul(gapY, gapY)) | 0;
      if (bound >= nearest) break;
      const cellsY = Math.imul(j, stepY);
      const row = keyZ ^ y.key(cellsY);
      const offsetY = ownY + (cellsY << 13);
      const own = measureOf(row ^ ownKey, ownX, offsetY, offsetZ, lifts) - nearest;
      nearest += own & (own >> 31);
      const next = measureOf(row ^ nextKey, nextX, offsetY, offsetZ, lifts) - nearest;
      nearest += next & (next >> 31);
      if (bound + acrossX < nearest) nearest = further(x, row, offsetY, offsetZ, lifts, bound, nearest);
      gapY = j > 0 ? (j << 13) - borderY : borderY - (j << 13);
    }
    if (!z) return nearest;
    gapZ = k > 0 ? (k << 13) - borderZ : borderZ - (k << 13);
  }
}

/** `lifts` is −1 in 3D, and 0 in 2D. */
function measureOf(key: number, x: number, y: number, z: number, lifts: number): number {
  const dx = x + (Math.imul(key, DRAW_FIRST) >> 19);
  const dy = y + (Math.imul(key, DRAW_SECOND) >> 19);
  const dz = z + ((Math.imul(key, DRAW_THIRD) >> 19) & lifts);
  return (Math.imul(dx, dx) + Math.imul(dy, dy) + Math.imul(dz, dz)) | 0;
}

/** Goes on along a row, beyond its first two cells. */
function further(
  x: Axis,
  row: number,
  y: number,
  z: number,
  lifts: number,
  bound: number,
  best: number,
): number {
  const step = ((x.fraction >> 14) & 2) - 1;
  let nearest = best;
  for (let i = -1; ; i = i > 0 ? -i : 1 - i) {
    const cells = Math.imul(i, step);
    const offset = (cells << 13) + 0x1000 - (x.fraction >> 3);
    const gap = Math.abs(offset) - 0x1000;
    if (bound + Math.imul(gap, gap) >= nearest) return nearest;
    nearest = Math.min(nearest, measureOf(row ^ x.key(cells), offset, y, z, lifts));
  }
}
