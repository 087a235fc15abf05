// What a designer asks of a tile map: the values that it really spans, and each tile's share.
import { tileOf } from "../../fixed/q8/fill-fbm.js";

export class Survey {
  readonly #thresholds: readonly number[];
  readonly #counts: number[];
  #total = 0;
  /** The least and the greatest value so far, in 8.8. */
  readonly span: [min: number, max: number] = [Infinity, -Infinity];

  /** `thresholds` are in 8.8. */
  constructor(thresholds: readonly number[]) {
    this.#thresholds = thresholds;
    this.#counts = Array(thresholds.length + 1).fill(0);
  }

  add(values: Int16Array): this {
    for (const value of values) {
      this.#counts[tileOf(value, this.#thresholds)]++;
      this.span[0] = Math.min(this.span[0], value);
      this.span[1] = Math.max(this.span[1], value);
    }
    this.#total += values.length;
    return this;
  }

  /** By tile number, from 0 to 1. */
  get shares(): number[] {
    return this.#counts.map((count) => count / this.#total);
  }
}
