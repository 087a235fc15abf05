// SPEC.md, "Output formats". Each converts `count` samples in place. Every float operation here is exact
// or correctly rounded, and none is part of a kernel.
import { clamp, evenLanes, splat } from "../lanes";
import { VECTOR } from "../memory";

export function toFloats(samples: usize, count: i32): void {
  const end = samples + (<usize>count << 2);
  let at = samples;
  do {
    v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(v128.load(at)), f32x4.splat(1.0 / 65536)));
  } while ((at += VECTOR) < end);
}

/** 2^52: a double this large has the whole part of what was added to it in its low word. */
const WHOLE: f64 = 4503599627370496.0;

/** ⌊65536·above / span⌋ for the two low lanes. The half of 1 / span outweighs the error of `scale`. */
@inline
function quotients(above: v128, scale: v128, nudge: v128): v128 {
  const scaled = f64x2.add(f64x2.mul(f64x2.convert_low_i32x4_u(above), scale), nudge);
  return f64x2.add(scaled, f64x2.splat(WHOLE));
}

/** Packs levels into 16 bits each, XORed with `flip`, or their top bytes into 8. */
export function toLevels(samples: usize, count: i32, min: i32, max: i32, isByte: bool, flip: i32): void {
  const span = <f64>(max == min ? 1 : <u32>(max - min));
  const scale = f64x2.splat(65536.0 / span);
  // Less a half, so that rounding to nearest rounds down.
  const nudge = f64x2.splat(0.5 / span - 0.5);
  for (let i: usize = 0; i < <usize>count; i += 4) {
    const above = i32x4.sub(clamp(v128.load(samples + (i << 2)), splat(min), splat(max)), splat(min));
    const upper = i32x4.shuffle(above, above, 2, 3, 2, 3);
    const wide = evenLanes(quotients(above, scale, nudge), quotients(upper, scale, nudge));
    const levels = i16x8.narrow_i32x4_u(wide, wide);
    if (isByte) {
      const tops = i16x8.shr_u(levels, 8);
      v128.store32_lane(samples + i, i8x16.narrow_i16x8_u(tops, tops), 0);
    } else {
      v128.store64_lane(samples + (i << 1), v128.xor(levels, i16x8.splat(<i16>flip)), 0);
    }
  }
}
