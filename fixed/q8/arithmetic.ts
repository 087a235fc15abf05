// SPEC.md, "8.8 arithmetic". Operands wrap to int16, as they would on being passed in C; results saturate.

/** 1.0 in 8.8. */
export const ONE = 256;

const MIN = -32768;
const MAX = 32767;

function int16(value: number): number {
  return (value << 16) >> 16;
}

function saturate(value: number): number {
  return value < MIN ? MIN : value > MAX ? MAX : value | 0;
}

/** a · b, rounded to nearest, ties towards +∞. */
export function mul(a: number, b: number): number {
  return saturate((Math.imul(int16(a), int16(b)) + 128) >> 8);
}

/** a / b, rounded to nearest, ties away from zero. Division by zero saturates by the sign of `a`; 0 / 0 is 0. */
export function div(a: number, b: number): number {
  const dividend = int16(a);
  const divisor = Math.abs(int16(b));
  if (divisor === 0) return saturate(dividend << 16);
  const magnitude = (((Math.abs(dividend) << 8) + (divisor >> 1)) / divisor) | 0;
  return saturate((a ^ b) & 0x8000 ? -magnitude : magnitude);
}

/** √a, rounded down; 0 for a negative `a`. */
export function sqrt(a: number): number {
  const square = int16(a) << 8;
  let root = 0;
  for (let bit = 1 << 11; bit > 0; bit >>= 1) {
    if (Math.imul(root | bit, root | bit) <= square) root |= bit;
  }
  return root;
}

/** a + (b − a) · t, rounded once to nearest, ties towards +∞. `t` may lie outside 0 to 1. */
export function lerp(a: number, b: number, t: number): number {
  // |b − a| ≤ 65535 and |t| ≤ 32768, so the product and the half fit 32 bits.
  return saturate(int16(a) + ((Math.imul(int16(b) - int16(a), int16(t)) + 128) >> 8));
}

/** A whole number as 8.8. Those outside −128 to 127 saturate. */
export function fromInt(whole: number): number {
  return saturate(saturate(whole) << 8);
}

/** The whole part of `a`, rounded down. */
export function toInt(a: number): number {
  return int16(a) >> 8;
}

/** The nearest 8.8 value, ties towards +∞, saturating. NaN is a RangeError. */
export function fromFloat(value: number): number {
  const scaled = value * ONE;
  if (Number.isNaN(scaled)) throw new RangeError(`q8.fromFloat needs a number; got ${value}`);
  // Adding a half first would round twice just below a tie.
  const down = Math.floor(scaled);
  return saturate(scaled - down >= 0.5 ? down + 1 : down);
}

/** `a` as a number: exactly a / 256. */
export function toFloat(a: number): number {
  return int16(a) / ONE;
}
