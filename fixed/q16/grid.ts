// What the grid kernels fill: one plane of samples, whose columns and scan lines are placed once each.
import { Axis } from "./axis.js";

/** The largest grid. Constants of hot loops are enums, because bundlers inline those wherever they are used. */
export enum Most {
  Columns = 128,
  Lines = 128,
}

export function arrayOf<T>(length: number, create: () => T): T[] {
  return Array.from({ length }, create);
}

export class Grid {
  width: number = 0;
  height: number = 0;
  columns: Axis[] = arrayOf(Most.Columns, () => new Axis());
  lines: Axis[] = arrayOf(Most.Lines, () => new Axis());
  /** Undefined in 2D. */
  plane: Axis | undefined = undefined;
}

/** Where a grid's samples go: scan line j starts at `array[start + j * stride]`. */
export interface Surface {
  array: Int32Array;
  start: number;
  stride: number;
}

/** Room for the largest grid. */
export function createSurface(): Surface {
  return { array: new Int32Array(Most.Columns * Most.Lines), start: 0, stride: Most.Columns };
}

/**
 * A scratch array behind a function. V8 then compiles its address and length into the loops that use it, which
 * it will not do for a module's constant once a bundler has made that a `var`.
 */
export function pinnedWords(length: number): () => Int32Array {
  const words = new Int32Array(length);
  return () => words;
}
