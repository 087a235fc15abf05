// Piecewise-linear curves: a field's own, and those of the CURVE operation.
import { mulInRange } from "../arithmetic";
import { choose, follow, gather, oddLanes, splat, splatWord, word } from "../lanes";
import {
  FIELD_CURVE,
  FIELD_CURVE_POINTS,
  KNOT_HIGH,
  KNOT_INPUT,
  KNOT_LOW,
  KNOT_OUTPUT,
  KNOT_WORDS,
  KNOTS_COUNT,
  KNOTS_FIRST,
  POINT_INPUT,
  POINT_OUTPUT,
  POINT_SLOPE,
  POINT_WORDS,
} from "../layout.generated";
import { VECTOR } from "../memory";

/** The offset of the last record whose first word is at most `value`. Each lane runs its own binary search. */
@inline
function findRecord(first: usize, count: i32, words: i32, value: v128): v128 {
  let found = splat(0);
  for (let left = count; left > 1; left -= left >> 1) {
    const middle = i32x4.add(found, splat((left >> 1) * words * 4));
    found = choose(i32x4.gt_s(gather(first, middle), value), found, middle);
  }
  return found;
}

/** Takes `bytes` of values through the field's curve, in place. Unless `slopes` is 0, it gets the curve's slopes. */
export function applyCurve(values: usize, slopes: usize, bytes: usize, plan: usize, field: usize): void {
  const first = follow(plan, field, FIELD_CURVE);
  let i: usize = 0;
  do {
    const input = v128.load(values + i);
    const value = i32x4.max_s(input, splatWord(first, POINT_INPUT));
    const point = findRecord(first, word(field, FIELD_CURVE_POINTS), POINT_WORDS, value);
    const slope = gather(first + POINT_SLOPE * 4, point);
    const climb = mulInRange(i32x4.sub(value, gather(first + POINT_INPUT * 4, point)), slope);
    v128.store(values + i, i32x4.add(gather(first + POINT_OUTPUT * 4, point), climb));
    if (slopes != 0) v128.store(slopes + i, v128.and(slope, i32x4.eq(input, value)));
  } while ((i += VECTOR) < bytes);
}

export function applyKnots(out: usize, inputs: usize, bytes: usize, knots: usize): void {
  const first = knots + KNOTS_FIRST * 4;
  let i: usize = 0;
  do {
    const value = i32x4.max_s(v128.load(inputs + i), splatWord(first, KNOT_INPUT));
    const knot = findRecord(first, word(knots, KNOTS_COUNT), KNOT_WORDS, value);
    const run = i32x4.sub(value, gather(first + KNOT_INPUT * 4, knot));
    const low = gather(first + KNOT_LOW * 4, knot);
    const carry = oddLanes(i64x2.extmul_low_i32x4_u(run, low), i64x2.extmul_high_i32x4_u(run, low));
    const climb = i32x4.add(i32x4.mul(run, gather(first + KNOT_HIGH * 4, knot)), carry);
    v128.store(out + i, i32x4.add(gather(first + KNOT_OUTPUT * 4, knot), climb));
  } while ((i += VECTOR) < bytes);
}
