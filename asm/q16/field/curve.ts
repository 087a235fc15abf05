// SPEC.md, "Fields": piecewise-linear curves. Each lane runs its own binary search.
import { mulInRange } from "../arithmetic";
import { gather, splat, splatWord } from "../lanes";
import { POINT_INPUT, POINT_OUTPUT, POINT_SLOPE, POINT_WORDS } from "../layout.generated";

/** Applies the curve whose `count` points start at the address `first`. */
@inline
export function applyCurve(first: usize, count: i32, input: v128): v128 {
  let start = splatWord(first, POINT_INPUT);
  const value = i32x4.max_s(input, start);
  let point = splat(0);
  for (let left = count; left > 1; left -= left >> 1) {
    const middle = i32x4.add(point, splat((left >> 1) * POINT_WORDS * 4));
    const middleInput = gather(first + POINT_INPUT * 4, middle);
    const isAbove = i32x4.gt_s(middleInput, value);
    point = v128.bitselect(point, middle, isAbove);
    start = v128.bitselect(start, middleInput, isAbove);
  }
  const climb = mulInRange(i32x4.sub(value, start), gather(first + POINT_SLOPE * 4, point));
  return i32x4.add(gather(first + POINT_OUTPUT * 4, point), climb);
}
