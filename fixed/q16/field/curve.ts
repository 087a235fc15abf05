// SPEC.md, "Fields": piecewise-linear curves.
import { mul } from "../arithmetic.js";
import { POINT_INPUT, POINT_OUTPUT, POINT_SLOPE, POINT_WORDS } from "../layout.generated.js";

/** Applies the curve whose `count` points start at `words[first]`. */
export function applyCurve(words: Int32Array, first: number, count: number, input: number): number {
  const value = Math.max(input, words[first + POINT_INPUT]);
  let point = first;
  for (let left = count; left > 1; left -= left >> 1) {
    const middle = point + (left >> 1) * POINT_WORDS;
    if (words[middle + POINT_INPUT] <= value) point = middle;
  }
  return words[point + POINT_OUTPUT] + mul(value - words[point + POINT_INPUT], words[point + POINT_SLOPE]);
}
