// SPEC.md, "Perlin" and "Value". Both collapse x and z into two rows, and then join the rows along y.
// A row is one int32: its height in the low half and its slope along y in the high half.
import { DRAW_FIRST } from "../../constants.generated.js";
import { fade, type Span } from "./fade.js";
import { flatX, flatY, gradient2, gradient3, perlinX, perlinY, perlinZ } from "./gradient.js";

/** Computes the row whose key along y is `key`. */
export type RowKernel = (key: number, x: Span, z: Span) => number;

export function round15(sum: number): number {
  return (sum + 0x4000) >> 15;
}

function packRow(height: number, slope: number): number {
  return (slope << 16) | (height & 0xffff);
}

export function perlinRow2(key: number, x: Span): number {
  const gx = flatX();
  const gy = flatY();
  const left = gradient2(key ^ x.lowKey);
  const right = gradient2(key ^ x.highKey);
  return packRow(round15(x.joinSlopes(gx[left], gx[right])), x.blend(gy[left], gy[right]));
}

export function perlinRow3(key: number, x: Span, z: Span): number {
  const gx = perlinX();
  const gy = perlinY();
  const gz = perlinZ();
  const frontLeft = gradient3(key ^ z.lowKey ^ x.lowKey);
  const frontRight = gradient3(key ^ z.lowKey ^ x.highKey);
  const backLeft = gradient3(key ^ z.highKey ^ x.lowKey);
  const backRight = gradient3(key ^ z.highKey ^ x.highKey);
  const height = z.join(
    round15(x.joinSlopes(gx[frontLeft], gx[frontRight])),
    x.blend(gz[frontLeft], gz[frontRight]),
    round15(x.joinSlopes(gx[backLeft], gx[backRight])),
    x.blend(gz[backLeft], gz[backRight]),
  );
  const slope = z.blend(x.blend(gy[frontLeft], gy[frontRight]), x.blend(gy[backLeft], gy[backRight]));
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

// The point kernels take each axis's fraction, and the keys of the cell's low and high side along it. They spell
// out what `Span` does, because an engine inlines only so much, and the calls would cost more than the sums.
// Heights and slopes are half scale in Q15, hence the last shift of 13.

export function perlin2Point(x: number, x0: number, x1: number, y: number, y0: number, y1: number): number {
  const gx = flatX();
  const gy = flatY();
  const fadeX = fade(x);
  const bendX = (Math.imul(x, fadeX) + 0x8000) >>> 16;
  const riseX = (x >> 1) - bendX;
  const fallX = bendX - fadeX;
  const a = gradient2(y0 ^ x0);
  const b = gradient2(y0 ^ x1);
  const c = gradient2(y1 ^ x0);
  const d = gradient2(y1 ^ x1);
  const low = (Math.imul(gx[a], riseX) + Math.imul(gx[b], fallX) + 0x4000) >> 15;
  const high = (Math.imul(gx[c], riseX) + Math.imul(gx[d], fallX) + 0x4000) >> 15;
  const lowSlope = gy[a] + ((Math.imul(gy[b] - gy[a], fadeX) + 0x4000) >> 15);
  const highSlope = gy[c] + ((Math.imul(gy[d] - gy[c], fadeX) + 0x4000) >> 15);
  return (join(y, fade(y), low, lowSlope, high, highSlope) + 0x1000) >> 13;
}

// biome-ignore format: a line for each axis
export function perlin3Point(
  x: number, x0: number, x1: number,
  y: number, y0: number, y1: number,
  z: number, z0: number, z1: number,
): number {
  const gx = perlinX();
  const gy = perlinY();
  const gz = perlinZ();
  const fadeX = fade(x);
  const restX = 0x8000 - fadeX;
  const fadeZ = fade(z);
  const bendX = (Math.imul(x, fadeX) + 0x8000) >>> 16;
  const riseX = (x >> 1) - bendX;
  const fallX = bendX - fadeX;
  let low = 0;
  let lowSlope = 0;
  for (let isHigh = false, key = y0; ; isHigh = true, key = y1) {
    const a = gradient3(key ^ z0 ^ x0);
    const b = gradient3(key ^ z0 ^ x1);
    const c = gradient3(key ^ z1 ^ x0);
    const d = gradient3(key ^ z1 ^ x1);
    const front = (Math.imul(gx[a], riseX) + Math.imul(gx[b], fallX) + 0x4000) >> 15;
    const back = (Math.imul(gx[c], riseX) + Math.imul(gx[d], fallX) + 0x4000) >> 15;
    const frontZ = (Math.imul(gz[a], restX) + Math.imul(gz[b], fadeX) + 0x4000) >> 15;
    const backZ = (Math.imul(gz[c], restX) + Math.imul(gz[d], fadeX) + 0x4000) >> 15;
    const frontY = (Math.imul(gy[a], restX) + Math.imul(gy[b], fadeX) + 0x4000) >> 15;
    const backY = (Math.imul(gy[c], restX) + Math.imul(gy[d], fadeX) + 0x4000) >> 15;
    const height = (join(z, fadeZ, front, frontZ, back, backZ) + 0x4000) >> 15;
    const slope = frontY + ((Math.imul(backY - frontY, fadeZ) + 0x4000) >> 15);
    if (isHigh) return (join(y, fade(y), low, lowSlope, height, slope) + 0x1000) >> 13;
    low = height;
    lowSlope = slope;
  }
}

export function value2Point(x: number, x0: number, x1: number, y: number, y0: number, y1: number): number {
  const fadeX = fade(x);
  const a = pointValue(y0 ^ x0);
  const c = pointValue(y1 ^ x0);
  const low = a + ((Math.imul(pointValue(y0 ^ x1) - a, fadeX) + 0x4000) >> 15);
  const high = c + ((Math.imul(pointValue(y1 ^ x1) - c, fadeX) + 0x4000) >> 15);
  return ((low << 15) + Math.imul(high - low, fade(y)) + 0x1000) >> 13;
}

// biome-ignore format: a line for each axis
export function value3Point(
  x: number, x0: number, x1: number,
  y: number, y0: number, y1: number,
  z: number, z0: number, z1: number,
): number {
  const fadeX = fade(x);
  const fadeZ = fade(z);
  const a = pointValue(y0 ^ z0 ^ x0);
  const b = pointValue(y0 ^ z1 ^ x0);
  const c = pointValue(y1 ^ z0 ^ x0);
  const d = pointValue(y1 ^ z1 ^ x0);
  const lowFront = a + ((Math.imul(pointValue(y0 ^ z0 ^ x1) - a, fadeX) + 0x4000) >> 15);
  const lowBack = b + ((Math.imul(pointValue(y0 ^ z1 ^ x1) - b, fadeX) + 0x4000) >> 15);
  const highFront = c + ((Math.imul(pointValue(y1 ^ z0 ^ x1) - c, fadeX) + 0x4000) >> 15);
  const highBack = d + ((Math.imul(pointValue(y1 ^ z1 ^ x1) - d, fadeX) + 0x4000) >> 15);
  const low = lowFront + ((Math.imul(lowBack - lowFront, fadeZ) + 0x4000) >> 15);
  const high = highFront + ((Math.imul(highBack - highFront, fadeZ) + 0x4000) >> 15);
  return ((low << 15) + Math.imul(high - low, fade(y)) + 0x1000) >> 13;
}

/** `Span.join`, at a fraction whose fade is known. */
function join(
  fraction: number,
  faded: number,
  low: number,
  lowSlope: number,
  high: number,
  highSlope: number,
): number {
  const bend = (Math.imul(fraction, faded) + 0x8000) >>> 16;
  const ramps = Math.imul(lowSlope, (fraction >> 1) - bend) + Math.imul(highSlope, bend - faded);
  return ((low << 15) + Math.imul(high - low, faded) + ramps) | 0;
}
