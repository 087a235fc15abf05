import { abs, floorSqrt, INT32_MAX, INT32_MIN, roundWide, sat } from "./operators.js";

export const ONE = 65536n;

export const mul = (a: bigint, b: bigint) => sat(roundWide(a * b, 16n));
export const lerp = (a: bigint, b: bigint, t: bigint) => sat(a + roundWide((b - a) * t, 16n));
export const sqrt = (a: bigint) => (a < 0n ? 0n : floorSqrt(ONE * a));
export const fromInt = (n: bigint) => sat(ONE * n);
export const toInt = (a: bigint) => a >> 16n;
export const toFloat = (a: bigint) => Number(a) / 65536;

export function div(a: bigint, b: bigint): bigint {
  if (a === 0n) return 0n;
  if (b === 0n) return a > 0n ? INT32_MAX : INT32_MIN;
  const magnitude = (2n * ONE * abs(a) + abs(b)) / (2n * abs(b));
  return sat(a < 0n === b < 0n ? magnitude : -magnitude);
}

export function fromFloat(x: number): bigint {
  if (Number.isNaN(x)) throw new RangeError("NaN has no 16.16 value");
  if (Math.abs(x) > 65536) return x > 0 ? INT32_MAX : INT32_MIN;
  // Scaling by 2¹⁷ and flooring are exact, where adding 0.5 to a double is not.
  return sat(roundWide(BigInt(Math.floor(131072 * x)), 1n));
}
