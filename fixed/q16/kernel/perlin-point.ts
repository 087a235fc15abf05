// SPEC.md, "Perlin" and "Value". Both collapse x and z into two rows, and then join the rows along y.
// A row is one int32: its height in the low half and its slope along y in the high half.
import { DRAW_FIRST } from "../../constants.generated.js";
import { GRADIENTS2, PERLIN3_GRADIENTS } from "../tables.generated.js";
import type { Axis } from "./axis.js";
import { Span } from "./fade.js";
import { gradient2, gradient3 } from "./gradient.js";

/** Computes the row whose key along y is `key`. */
export type RowKernel = (key: number, x: Span, z: Span) => number;

export function round15(sum: number): number {
  return (sum + 0x4000) >> 15;
}

function packRow(height: number, slope: number): number {
  return (slope << 16) | (height & 0xffff);
}

export function perlinRow2(key: number, x: Span): number {
  const g = GRADIENTS2;
  const left = gradient2(key ^ x.lowKey);
  const right = gradient2(key ^ x.highKey);
  return packRow(round15(x.joinSlopes(g[left], g[right])), x.blend(g[left + 1], g[right + 1]));
}

export function perlinRow3(key: number, x: Span, z: Span): number {
  const g = PERLIN3_GRADIENTS;
  const frontLeft = gradient3(key ^ z.lowKey ^ x.lowKey);
  const frontRight = gradient3(key ^ z.lowKey ^ x.highKey);
  const backLeft = gradient3(key ^ z.highKey ^ x.lowKey);
  const backRight = gradient3(key ^ z.highKey ^ x.highKey);
  const height = z.join(
    round15(x.joinSlopes(g[frontLeft], g[frontRight])),
    x.blend(g[frontLeft + 2], g[frontRight + 2]),
    round15(x.joinSlopes(g[backLeft], g[backRight])),
    x.blend(g[backLeft + 2], g[backRight + 2]),
  );
  const slope = z.blend(
    x.blend(g[frontLeft + 1], g[frontRight + 1]),
    x.blend(g[backLeft + 1], g[backRight + 1]),
  );
  return packRow(round15(height), slope);
}

/** Odd, so that the values are symmetric about 0. */
export function pointValue(key: number): number {
  return (Math.imul(key, DRAW_FIRST) >> 17) | 1;
}

function valueEdge(key: number, x: Span): number {
  return x.blend(pointValue(key ^ x.lowKey), pointValue(key ^ x.highKey));
}

export function valueRow2(key: number, x: Span): number {
  return packRow(valueEdge(key, x), 0);
}

export function valueRow3(key: number, x: Span, z: Span): number {
  return packRow(z.blend(valueEdge(key ^ z.lowKey, x), valueEdge(key ^ z.highKey, x)), 0);
}

/** The Q16 sample between two rows. Heights and slopes are half scale in Q15, hence the shift of 13. */
function joinRows(low: number, high: number, y: Span): number {
  return (y.join((low << 16) >> 16, low >> 16, (high << 16) >> 16, high >> 16) + 0x1000) >> 13;
}

const spanX = /* @__PURE__ */ new Span();
const spanY = /* @__PURE__ */ new Span();
const spanZ = /* @__PURE__ */ new Span();

export function perlin2Point(x: Axis, y: Axis): number {
  spanX.set(x);
  const { lowKey, highKey } = spanY.set(y);
  return joinRows(perlinRow2(lowKey, spanX), perlinRow2(highKey, spanX), spanY);
}

export function perlin3Point(x: Axis, y: Axis, z: Axis): number {
  spanX.set(x);
  spanZ.set(z);
  const { lowKey, highKey } = spanY.set(y);
  return joinRows(perlinRow3(lowKey, spanX, spanZ), perlinRow3(highKey, spanX, spanZ), spanY);
}

export function value2Point(x: Axis, y: Axis): number {
  spanX.set(x);
  const { lowKey, highKey } = spanY.set(y);
  return joinRows(valueRow2(lowKey, spanX), valueRow2(highKey, spanX), spanY);
}

export function value3Point(x: Axis, y: Axis, z: Axis): number {
  spanX.set(x);
  spanZ.set(z);
  const { lowKey, highKey } = spanY.set(y);
  return joinRows(valueRow3(lowKey, spanX, spanZ), valueRow3(highKey, spanX, spanZ), spanY);
}
