// SPEC.md, "Programs": the operations that read or write a position, which is 64 bits of Q16.
import { type Coordinate, wrapWide } from "../field/place.js";
import * as L from "../layout.generated.js";
import { carry, multiplyHigh, narrow } from "../wide.js";

function addTo(out: Int32Array, at: number, word: number): void {
  for (let i = at, rest = word; i < 4 && rest !== 0; i++) {
    out[i] += rest;
    rest = carry(out[i], rest);
  }
}

function addProduct(out: Int32Array, at: number, a: number, b: number): void {
  addTo(out, at, Math.imul(a, b));
  addTo(out, at + 1, multiplyHigh(a, b));
}

/** Read as unsigned, a negative factor adds 2^64 times the other, which this takes off again. */
function borrow(out: Int32Array, other: Coordinate): void {
  out[3] -= other.high + carry(out[2], other.low);
  out[2] -= other.low;
}

/** round(a·b, 48), from the four words of the product. */
function scale(out: Int32Array, a: Coordinate, b: Coordinate): void {
  out[0] = out[2] = out[3] = 0;
  out[1] = 0x8000;
  addProduct(out, 0, a.low, b.low);
  addProduct(out, 1, a.low, b.high);
  addProduct(out, 1, a.high, b.low);
  addProduct(out, 2, a.high, b.high);
  if (a.high < 0) borrow(out, b);
  if (b.high < 0) borrow(out, a);
  out[0] = (out[1] >>> 16) | (out[2] << 16);
  out[1] = (out[2] >>> 16) | (out[3] << 16);
}

function put(out: Int32Array, low: number, high: number): void {
  out[0] = low;
  out[1] = high;
}

/** Writes the result's words to `out`, which has room for four. An operand of one word stands as a whole number. */
export function runPosition(
  out: Int32Array,
  code: number,
  a: Coordinate,
  b: Coordinate,
  c: Coordinate,
  data: number,
): void {
  const chosen = a.whole() !== 0 ? b : c;
  if (code === L.OP_POSITION) put(out, a.low, a.high);
  else if (code === L.OP_WIDEN) put(out, a.whole(), a.whole() >> 31);
  else if (code === L.OP_NARROW) out[0] = narrow(a.low, a.high);
  else if (code === L.OP_WIDE_ADD) put(out, a.low + b.low, a.high + b.high + carry(a.low + b.low, b.low));
  else if (code === L.OP_WIDE_SUB) put(out, a.low - b.low, a.high - b.high - carry(a.low, b.low));
  else if (code === L.OP_WIDE_SCALE) scale(out, a, b);
  else if (code === L.OP_WIDE_FLOOR) put(out, a.low & ~0xffff, a.high);
  else if (code === L.OP_WIDE_SELECT) put(out, chosen.low, chosen.high);
  else {
    const whole = wrapWide(a.low, a.high, data);
    put(out, (whole << 16) | (a.low & 0xffff), whole >> 16);
  }
}
