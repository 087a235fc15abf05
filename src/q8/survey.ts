// What a designer asks of a tile map: the values that it really spans, and each tile's share.
import { tileOf } from "../../fixed/q8/fill-fbm.js";

export interface Survey {
  /** The least and the greatest value, in 8.8. */
  span: [min: number, max: number];
  /** By tile number, from 0 to 1. */
  shares: number[];
}

/** `values` is not empty, and `thresholds` are in 8.8. */
export function survey(values: Int16Array, thresholds: readonly number[]): Survey {
  const counts = Array<number>(thresholds.length + 1).fill(0);
  let min = values[0];
  let max = min;
  for (const value of values) {
    counts[tileOf(value, thresholds)]++;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  return { span: [min, max], shares: counts.map((count) => count / values.length) };
}
