// SPEC.md, "Fields" and "Programs": a field's curve, and the knots of CURVE.
import type { Writer } from "../writer.js";

/** Finds the last of some records whose input, its first word, is at most v, in the same steps for every v. */
function search(writer: Writer): string {
  return writer.declare(
    "search",
    /* wgsl */ `(first: i32, count: i32, words: i32, v: i32) -> i32 {
  var found = first;
  for (var left = count; left > 1; left -= left >> 1) {
    let middle = found + (left >> 1) * words;
    found = select(found, middle, ${writer.word("middle")} <= v);
  }
  return found;
}`,
  );
}

/** Declares `(field, value) -> vec2i`: the value through the field's curve, and the curve's slope there. */
export function applyCurve(writer: Writer): string {
  const point = (word: string): string => writer.word(`point + FIXNOISE_POINT_${word}`);
  return writer.declare(
    "apply_curve",
    /* wgsl */ `(field: i32, value: i32) -> vec2i {
  let first = ${writer.word("field + FIXNOISE_FIELD_CURVE")};
  if first == 0 { return vec2i(value, 65536); }
  let count = ${writer.word("field + FIXNOISE_FIELD_CURVE_POINTS")};
  let v = max(value, ${writer.word("first + FIXNOISE_POINT_INPUT")});
  let point = ${search(writer)}(first, count, FIXNOISE_POINT_WORDS, v);
  let slope = ${point("SLOPE")};
  let rise = fixnoise_mul(v - ${point("INPUT")}, slope);
  return vec2i(fixnoise_add(${point("OUTPUT")}, rise), select(slope, 0, value < v));
}`,
  );
}

/** Declares `(knots, value) -> i32`. */
export function applyKnots(writer: Writer): string {
  const knot = (word: string): string => writer.word(`knot + FIXNOISE_KNOT_${word}`);
  return writer.declare(
    "apply_knots",
    /* wgsl */ `(knots: i32, value: i32) -> i32 {
  let first = knots + FIXNOISE_KNOTS_FIRST;
  let count = ${writer.word("knots + FIXNOISE_KNOTS_COUNT")};
  let v = max(value, ${writer.word("first + FIXNOISE_KNOT_INPUT")});
  let knot = ${search(writer)}(first, count, FIXNOISE_KNOT_WORDS, v);
  let run = u32(v) - u32(${knot("INPUT")});
  let rise = run * u32(${knot("HIGH")}) + fixnoise_multiply_high(run, u32(${knot("LOW")}));
  return i32(u32(${knot("OUTPUT")}) + rise);
}`,
  );
}
