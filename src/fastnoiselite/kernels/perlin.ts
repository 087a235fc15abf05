import { floorCell, lerp, offsetIn, type Point, quintic } from "./arithmetic.js";
import { gradientDot2, gradientDot3, gradientHash, PRIME_X, PRIME_Y, PRIME_Z } from "./hash.js";

const f = Math.fround;

const SCALE_2D = f(1.4247691104677813);
const SCALE_3D = f(0.9649214148521423);

export function perlin2(seed: number, point: Point): number {
  const cellX = floorCell(point[0]);
  const cellY = floorCell(point[1]);
  const dx = offsetIn(cellX, point[0]);
  const dy = offsetIn(cellY, point[1]);
  const fadeX = quintic(dx);
  const left = Math.imul(cellX, PRIME_X);
  let low = 0;
  let high = 0;
  for (let j = 0; j < 2; j++) {
    const row = seed ^ Math.imul(cellY + j, PRIME_Y);
    const rowDy = f(dy - j);
    low = high;
    high = lerp(
      gradientDot2(gradientHash(row ^ left), dx, rowDy),
      gradientDot2(gradientHash(row ^ (left + PRIME_X)), f(dx - 1), rowDy),
      fadeX,
    );
  }
  return f(lerp(low, high, quintic(dy)) * SCALE_2D);
}

/** The cell's four edges along x, each blended to one value. */
const edges = new Float64Array(4);

export function perlin3(seed: number, point: Point): number {
  const cellX = floorCell(point[0]);
  const cellY = floorCell(point[1]);
  const cellZ = floorCell(point[2]);
  const dx = offsetIn(cellX, point[0]);
  const dy = offsetIn(cellY, point[1]);
  const dz = offsetIn(cellZ, point[2]);
  const fadeX = quintic(dx);
  const left = Math.imul(cellX, PRIME_X);
  for (let edge = 0; edge < 4; edge++) {
    const j = edge & 1;
    const k = edge >> 1;
    const row = seed ^ Math.imul(cellY + j, PRIME_Y) ^ Math.imul(cellZ + k, PRIME_Z);
    const rowDy = f(dy - j);
    const rowDz = f(dz - k);
    edges[edge] = lerp(
      gradientDot3(gradientHash(row ^ left), dx, rowDy, rowDz),
      gradientDot3(gradientHash(row ^ (left + PRIME_X)), f(dx - 1), rowDy, rowDz),
      fadeX,
    );
  }
  const fadeY = quintic(dy);
  return f(lerp(lerp(edges[0], edges[1], fadeY), lerp(edges[2], edges[3], fadeY), quintic(dz)) * SCALE_3D);
}
