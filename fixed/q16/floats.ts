// SPEC.md, "Arithmetic": the two conversions that touch a float. Every step is exact.

/** The nearest 16.16 value, with ties towards +∞, saturated. NaN is a RangeError. */
export function fromFloat(value: number): number {
  const scaled = value * 0x10000;
  if (Number.isNaN(scaled)) throw new RangeError(`q16.fromFloat needs a number; got ${value}`);
  // Adding 0.5 first would round up the double just below a tie.
  const floor = Math.floor(scaled);
  return Math.max(-0x80000000, Math.min(scaled - floor < 0.5 ? floor : floor + 1, 0x7fffffff)) | 0;
}

/** The number that a 16.16 value stands for, exactly. */
export function toFloat(a: number): number {
  return (a | 0) / 0x10000;
}
