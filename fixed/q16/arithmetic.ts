// SPEC.md, "Arithmetic". Operands are int32 in 16.16, and results saturate.

/** 1.0 in 16.16. */
export const ONE: number = 0x10000;

const MAX = 0x7fffffff;
const MIN = -0x80000000;

/** `whole + fraction / 65536` in 16.16, saturated. `fraction` is 0 to 65535. */
function saturated(whole: number, fraction: number): number {
  return whole > 0x7fff ? MAX : whole < -0x8000 ? MIN : (whole << 16) | fraction;
}

/** a + b, saturated. */
export function add(a: number, b: number): number {
  const sum = (a + b) | 0;
  return ((a ^ sum) & (b ^ sum)) < 0 ? (a >> 31) ^ MAX : sum;
}

/** a − b, saturated. */
export function sub(a: number, b: number): number {
  const difference = (a - b) | 0;
  return ((a ^ b) & (a ^ difference)) < 0 ? (a >> 31) ^ MAX : difference;
}

/**
 * `base + a·b / 65536`, rounded and saturated, for a 33-bit `a` given as two halves.
 *
 *                   [ aLow·bLow ]     only its rounded top half is kept
 *            [ aHigh·bLow ]           with aHigh in 17 bits this is taken in two steps
 *            [ aLow·bHigh ]
 *     [ aHigh·bHigh ]
 *     |    whole    | frac |
 */
function multiplyAdd(base: number, aHigh: number, aLow: number, b: number): number {
  const bHigh = b >> 16;
  const bLow = b & 0xffff;
  const top = Math.imul(aHigh, bHigh);
  // The other terms add up to less than 2^18, so beyond this the result saturates whatever they are.
  if (top > 0x40000 || top < -0x40000 || (aHigh === -0x10000 && bHigh === -0x8000)) {
    return (aHigh ^ bHigh) < 0 ? MIN : MAX;
  }
  const halved = Math.imul(aHigh >> 1, bLow);
  const crossed = Math.imul(aLow, bHigh);
  const odd = -(aHigh & 1) & bLow;
  const rounded = (Math.imul(aLow, bLow) + 0x8000) >>> 16;
  const low = (base & 0xffff) + ((halved & 0x7fff) << 1) + odd + (crossed & 0xffff) + rounded;
  return saturated((base >> 16) + top + (halved >> 15) + (crossed >> 16) + (low >> 16), low & 0xffff);
}

/** a · b, to nearest with ties towards +∞, saturated. */
export function mul(a: number, b: number): number {
  return multiplyAdd(0, a >> 16, a & 0xffff, b);
}

/** a + (b − a) · t, rounded like `mul` and saturated. t = 0 gives a, and t = `ONE` gives b. */
export function lerp(a: number, b: number, t: number): number {
  const low = (b & 0xffff) - (a & 0xffff);
  return multiplyAdd(a, (b >> 16) - (a >> 16) + (low >> 16), low & 0xffff, t);
}

/** Whether a < b, reading both as uint32. */
function below(a: number, b: number): boolean {
  return (a ^ MIN) < (b ^ MIN);
}

/** a / b, to nearest with ties away from zero, saturated. Dividing by 0 saturates by a's sign; 0 / 0 is 0. */
export function div(a: number, b: number): number {
  if ((a | 0) === 0) return 0;
  const negative = (a ^ b) < 0;
  const divisor = b < 0 ? -b | 0 : b | 0;
  let dividend = a < 0 ? -a | 0 : a | 0;
  // Long division of magnitudes, at most 2^31 each. The quotient's first 17 bits must be 0 for it to fit.
  let remainder = dividend >>> 15;
  if (!below(remainder, divisor)) return negative ? MIN : MAX;
  dividend <<= 17;
  let doubled = 0;
  for (let bit = 0; bit < 32; bit++) {
    remainder = (remainder << 1) | (dividend >>> 31);
    dividend <<= 1;
    doubled <<= 1;
    if (!below(remainder, divisor)) {
      remainder = (remainder - divisor) | 0;
      doubled |= 1;
    }
  }
  const quotient = ((doubled >>> 1) + (doubled & 1)) | 0;
  return negative ? -quotient | 0 : quotient < 0 ? MAX : quotient;
}

/** The square root of `value · 4^(bits − 16)`, rounded down, for a uint32 value and at most 24 bits. */
export function rootBits(value: number, bits: number): number {
  let root = 0;
  let remainder = 0;
  for (let rest = value, bit = 0; bit < bits; bit++, rest <<= 2) {
    remainder = (remainder << 2) | (rest >>> 30);
    const trial = (root << 2) | 1;
    const fits = (trial - remainder - 1) >> 31;
    remainder -= trial & fits;
    root = (root << 1) - fits;
  }
  return root;
}

/** The square root, rounded down. It is 0 for a negative number. */
export function sqrt(a: number): number {
  return a > 0 ? rootBits(a, 24) : 0;
}

/** A whole number in 16.16, saturated. */
export function fromInt(whole: number): number {
  return saturated(whole, 0);
}

/** The whole part, rounded down. */
export function toInt(a: number): number {
  return a >> 16;
}
