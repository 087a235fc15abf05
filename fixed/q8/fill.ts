// Rows and grids of 2D Perlin: what the 65816 routines in retro/kernels compute.
import { checkPermutation, checkWhole } from "./check.js";
import { perlin2 } from "./perlin2.js";

/** `width` samples along x. Positions are 8.8, and wrap at 16 bits. */
export interface Row {
  x: number;
  y: number;
  /** From 0 to 65535. */
  width: number;
  /** From one sample to the next, from 0 to 65535: 32 gives 8 samples a cell. */
  step: number;
}

/** `height` rows, `step` apart. */
export interface Grid extends Row {
  /** From 0 to 65535. */
  height: number;
}

/** Checks a fill's arguments, and writes `valueAt` each point of the grid. `type` is what `out` must be. */
export function fillWith<Out extends Int16Array | Uint8Array>(
  out: Out,
  type: Out[typeof Symbol.toStringTag],
  { x, y, width, height, step }: Grid,
  valueAt: (x: number, y: number) => number,
): Out {
  // By its tag, because `instanceof` fails on an array from another realm.
  if (out?.[Symbol.toStringTag] !== type)
    throw new TypeError(`out must be ${type === "Int16Array" ? "an" : "a"} ${type}`);
  checkWhole("x", x, -0x80000000, 0x7fffffff);
  checkWhole("y", y, -0x80000000, 0x7fffffff);
  checkWhole("width", width, 0, 0xffff);
  checkWhole("height", height, 0, 0xffff);
  checkWhole("step", step, 0, 0xffff);
  if (out.length < width * height) {
    throw new RangeError(`out holds ${out.length} samples, but ${width}×${height} needs ${width * height}`);
  }
  for (let j = 0, index = 0; j < height; j++) {
    const rowY = (y + Math.imul(j, step)) & 0xffff;
    for (let i = 0; i < width; i++) out[index++] = valueAt((x + Math.imul(i, step)) & 0xffff, rowY);
  }
  return out;
}

/** Writes `perlin2` at each point of a grid to `out[i + width * j]`, and returns `out`. */
export function fillGrid(perm: Uint8Array, out: Int16Array, grid: Grid): Int16Array {
  checkPermutation(perm);
  return fillWith(out, "Int16Array", grid, (x, y) => perlin2(perm, x, y));
}

/** Writes `perlin2` at each point of a row to `out[i]`, and returns `out`. */
export function fillRow(perm: Uint8Array, out: Int16Array, row: Row): Int16Array {
  return fillGrid(perm, out, { ...row, height: 1 });
}
