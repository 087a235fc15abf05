// SPEC.md, "8.8 fBm fills": what retro/kernels/fbm.s computes.
import { checkPermutation, checkWhole } from "./check.js";
import { fbm, MAX_OCTAVES } from "./fbm.js";
import { fillWith, type Grid } from "./fill.js";
import { wrappedPerlin2 } from "./perlin2.js";

/** A grid of `fbmPerlin2`. */
export interface FbmGrid extends Grid {
  /** From 1 to 7. */
  octaves: number;
  /** The period along x, in cells of the first octave: a power of two up to 256, which 0 and the default stand for. */
  wrapX?: number;
  /** The same along y. */
  wrapY?: number;
}

/** A tile's number is a byte. */
export const MAX_THRESHOLDS = 255;

function checkPeriod(name: string, cells: number): void {
  checkWhole(name, cells, 0, 256);
  if (cells & (cells - 1)) throw new RangeError(`${name} must be 0 or a power of two, not ${cells}`);
}

/** The grid's field, as a function of an 8.8 position. */
export function fbmField(
  perm: Uint8Array,
  { octaves, wrapX = 0, wrapY = 0 }: Pick<FbmGrid, "octaves" | "wrapX" | "wrapY">,
): (x: number, y: number) => number {
  checkPermutation(perm);
  checkWhole("octaves", octaves, 1, MAX_OCTAVES);
  checkPeriod("wrapX", wrapX);
  checkPeriod("wrapY", wrapY);
  const kernel = (perm: Uint8Array, x: number, y: number, _z: number, octave: number): number =>
    wrappedPerlin2(perm, x, y, ((wrapX << octave) - 1) & 255, ((wrapY << octave) - 1) & 255);
  return (x, y) => fbm(kernel, perm, x, y, 0, octaves);
}

/** How many of the rising `thresholds` are at or below `value`. */
export function tileOf(value: number, thresholds: ArrayLike<number>): number {
  let tile = 0;
  while (tile < thresholds.length && thresholds[tile] <= value) tile++;
  return tile;
}

/** Writes `fbmPerlin2` at each point of a grid to `out[i + width * j]`, and returns `out`. */
export function fillFbm(perm: Uint8Array, out: Int16Array, grid: FbmGrid): Int16Array {
  return fillWith(out, "Int16Array", grid, fbmField(perm, grid));
}

/**
 * As `fillFbm`, but writes how many of the `thresholds` are at or below each sample. They are 1 to 255 values in
 * 8.8, from −256 to 256, that never fall.
 */
export function fillTiles(
  perm: Uint8Array,
  out: Uint8Array,
  grid: FbmGrid,
  thresholds: ArrayLike<number>,
): Uint8Array {
  checkWhole("thresholds.length", thresholds?.length, 1, MAX_THRESHOLDS);
  for (let i = 0; i < thresholds.length; i++) {
    checkWhole(`thresholds[${i}]`, thresholds[i], i > 0 ? thresholds[i - 1] : -256, 256);
  }
  const valueAt = fbmField(perm, grid);
  return fillWith(out, "Uint8Array", grid, (x, y) => tileOf(valueAt(x, y), thresholds));
}
