// Twin of src/fastnoiselite/layers.ts.
import { Blend } from "../../src/fastnoiselite/codes";
import { add, choose, clamp, lerp, mul, scale, splat, sub } from "./arithmetic";
import { gather3 } from "./hash";
import { CURVE, MASK, RESULT } from "./memory";

const LIMIT: f32 = 32768;
const SEGMENT: usize = memory.data(48, 16);

/** Maps a buffer through the `points` points in CURVE, each an input, an output, a slope and a gap. */
export function applyCurve(count: i32, from: usize, to: usize, points: i32): void {
  const lowest = load<f32>(CURVE);
  const highest = load<f32>(CURVE + 16 * (points - 1));
  let at = 0;
  do {
    const x = clamp(v128.load(from + at), lowest, highest);
    let segment = i32x4.splat(0);
    for (let point = 1; point < points; point++) {
      segment = i32x4.sub(segment, f32x4.ge(x, v128.load32_splat(CURVE + 16 * point)));
    }
    gather3(SEGMENT, CURVE, i32x4.shl(segment, 4));
    v128.store(to + at, add(v128.load(SEGMENT, 16), mul(sub(x, v128.load(SEGMENT)), v128.load(SEGMENT, 32))));
  } while ((at += 16) < 4 * count);
}

@inline function combine(blend: Blend, result: v128, value: v128): v128 {
  if (blend == Blend.Add) return add(result, value);
  if (blend == Blend.Subtract) return sub(result, value);
  if (blend == Blend.Multiply) return mul(result, value);
  if (blend == Blend.Min) return f32x4.min(result, value);
  return blend == Blend.Max ? f32x4.max(result, value) : value;
}

export function startStack(count: i32): void {
  memory.fill(RESULT, 0, 4 * count);
}

/** Blends the buffer `noise` into RESULT, through MASK if `masked`. */
export function blendLayer(
  count: i32, noise: usize, blend: Blend, amplitude: f32, offset: f32, factor: f32, masked: bool,
): void {
  let at = 0;
  do {
    const result = v128.load(at, RESULT);
    const value = clamp(add(scale(v128.load(noise + at), amplitude), splat(offset)), -LIMIT, LIMIT);
    const blended = clamp(combine(blend, result, value), -LIMIT, LIMIT);
    const weight = masked ? scale(clamp(v128.load(at, MASK), 0, 1), factor) : splat(factor);
    v128.store(at, choose(f32x4.eq(weight, splat(1)), blended, lerp(result, blended, weight)), RESULT);
  } while ((at += 16) < 4 * count);
}
