// Exact 64-bit steps for the spec's _(wide)_ formulas, from 32-bit products and quotients. Every word is a
// uint32, which may be held as the int32 with the same bits.

/** The top 32 bits of a · b. `Math.imul` gives the rest. */
export function multiplyHigh(a: number, b: number): number {
  const middle = (Math.imul(a >>> 16, b & 0xffff) + (Math.imul(a & 0xffff, b & 0xffff) >>> 16)) | 0;
  const crossed = (Math.imul(a & 0xffff, b >>> 16) + (middle & 0xffff)) | 0;
  return (Math.imul(a >>> 16, b >>> 16) + (middle >>> 16) + (crossed >>> 16)) | 0;
}

/** The same for two int32. */
export function signedHigh(a: number, b: number): number {
  return (multiplyHigh(a, b) - ((a >> 31) & b) - ((b >> 31) & a)) | 0;
}

/** 1 if adding `term` carried out of 32 bits to give `sum`, otherwise 0. */
export function carry(sum: number, term: number): number {
  return +(sum >>> 0 < term >>> 0);
}

/**
 * One 16-bit digit of a long division, as in Knuth's algorithm D: ⌊(top · 2¹⁶ + next) / divisor⌋, at most 65535.
 * The divisor's top bit is set, so a guess from its top half is at most 2 too large.
 */
function quotientDigit(top: number, next: number, divisor: number): number {
  const half = divisor >>> 16;
  let digit = Math.min(((top >>> 0) / half) >>> 0, 0xffff);
  let rest = (top - Math.imul(digit, half)) | 0;
  while (rest <= 0xffff && Math.imul(digit, divisor & 0xffff) >>> 0 > ((rest << 16) | next) >>> 0) {
    digit--;
    rest += half;
  }
  return digit;
}

/** a · b / divisor, to nearest with ties up. It is 2³² − 1 if that does not fit, or if the divisor is 0. */
export function nearestQuotient(a: number, b: number, divisor: number): number {
  const low = (Math.imul(a, b) + (divisor >>> 1)) | 0;
  const high = (multiplyHigh(a, b) + carry(low, divisor >>> 1)) | 0;
  if (high >>> 0 >= divisor >>> 0) return -1;
  const shift = Math.clz32(divisor);
  const scaled = divisor << shift;
  const top = (high << shift) | ((low >>> 1) >>> (31 - shift));
  const next = (low << shift) >>> 16;
  const first = quotientDigit(top, next, scaled);
  const rest = (((top << 16) | next) - Math.imul(first, scaled)) | 0;
  return (first << 16) | quotientDigit(rest, (low << shift) & 0xffff, scaled);
}

/**
 * The square root of `high · 2³² + low`, rounded down, by Zimmermann's method: the top word gives the first 16
 * bits of the root, and one division gives the rest, or one more.
 */
export function squareRoot(high: number, low: number): number {
  if ((high | low) === 0) return 0;
  const upper = high === 0 ? low : high;
  const lower = high === 0 ? 0 : low;
  const shift = Math.clz32(upper) & 30;
  const top = (upper << shift) | ((lower >>> 1) >>> (31 - shift));
  const bottom = lower << shift;

  // This line is within 3% of the root, so two of Newton's steps leave it at most 1 too large.
  let first = 22487 + (Math.imul(top >>> 17, 44974) >>> 15);
  first = (first + (((top >>> 0) / first) >>> 0)) >> 1;
  first = (first + (((top >>> 0) / first) >>> 0)) >> 1;
  first += (top - Math.imul(first, first)) >> 31;

  const halved = ((top - Math.imul(first, first)) << 15) | (bottom >>> 17);
  const second = Math.min(((halved >>> 0) / first) >>> 0, 0xffff);
  const rest = ((halved - Math.imul(second, first)) << 1) | ((bottom >>> 16) & 1);
  const square = Math.imul(second, second);
  const borrow = (rest - (square >>> 16) + (((bottom & 0xffff) - (square & 0xffff)) >> 31)) >> 31;
  return ((first << 16) + second + borrow) >>> ((shift >> 1) + (high === 0 ? 16 : 0));
}

/** The 64-bit number `high:low`, saturated to an int32. */
export function narrow(low: number, high: number): number {
  return high === low >> 31 ? low : (high >> 31) ^ 0x7fffffff;
}

/** a · b / 2^shift for two int32, to nearest with ties up, saturated. `shift` is 1 to 62. */
export function rescale(a: number, b: number, shift: number): number {
  // Shifts count modulo 32, so this is half of the last place in whichever word that lies.
  const half = 1 << (shift - 1);
  const top = signedHigh(a, b);
  if (shift > 32) return (top + half) >> shift;
  const low = (Math.imul(a, b) + half) | 0;
  const high = (top + carry(low, half)) | 0;
  return shift === 32 ? high : narrow((high << (32 - shift)) | (low >>> shift), high >> shift);
}

/** √(a² + b² + c²), rounded down, for operands of at most 2³¹. */
export function length(a: number, b: number, c: number): number {
  let low = (Math.imul(a, a) + Math.imul(b, b)) | 0;
  let high = (multiplyHigh(a, a) + multiplyHigh(b, b) + carry(low, Math.imul(b, b))) | 0;
  if (c !== 0) {
    low = (low + Math.imul(c, c)) | 0;
    high = (high + multiplyHigh(c, c) + carry(low, Math.imul(c, c))) | 0;
  }
  return squareRoot(high, low);
}
