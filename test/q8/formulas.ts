// The real-valued noise that the 8.8 kernels approximate: the same lattice and gradients, and no rounding.
// Positions and results are in 1/256.
import { perlin2Gradient, perlin3Gradient, simplex2Gradient, simplexRowY } from "../reference/q8.js";

const perHash = (gradient, factor) =>
  Array.from({ length: 256 }, (_, hash) => gradient(BigInt(hash)).map((part) => Number(part) * factor));
const PERLIN = { 2: perHash(perlin2Gradient, 1 / 32), 3: perHash(perlin3Gradient, 15 / 16) };
const SIMPLEX = perHash(simplex2Gradient, 1 / 16);
const ROWS = Array.from({ length: 297 }, (_, j) => Number(simplexRowY(BigInt(j))));

export const quintic = (s) => s * s * s * (6 * s * s - 15 * s + 10);

export function realPerlin(perm, ...position) {
  let sum = 0;
  for (let corner = 0; corner < 1 << position.length; corner++) {
    let hash = 0;
    let weight = 1;
    const offsets = position.map((coordinate, axis) => {
      const side = (corner >> axis) & 1;
      const offset = (coordinate & 255) - 256 * side;
      const cell = (coordinate >> 8) + side;
      hash = perm[(position.length === 2 ? hash ^ cell : hash + cell) & 255];
      weight *= 1 - quintic(Math.abs(offset) / 256);
      return offset;
    });
    const gradient = PERLIN[position.length][hash];
    sum += weight * offsets.reduce((dot, offset, axis) => dot + offset * gradient[axis], 0);
  }
  return sum;
}

/** Sums more lattice points than the kernel does, so one that it wrongly leaves out shows as an error. */
export function realSimplex(perm, x, y) {
  const row = Math.floor((y * 37) / 8192);
  let sum = 0;
  for (let j = Math.max(row - 1, 0); j <= Math.min(row + 2, 296); j++) {
    for (let i = (x >> 8) - 2; i <= (x >> 8) + 2; i++) {
      const [dx, dy] = [x - 256 * i - 128 * (j & 1), y - ROWS[j]];
      const [gx, gy] = SIMPLEX[perm[(perm[(perm[(j % 296) >> 1] + (j & 1)) & 255] + i) & 255]];
      sum += Math.max(0, 1 - ((4 / 3) * (dx * dx + dy * dy)) / 65536) ** 4 * (gx * dx + gy * dy);
    }
  }
  return sum;
}

export function realFbm(kernel, perm, position, octaves) {
  let sum = 0;
  for (let octave = 0; octave < octaves; octave++) {
    sum += kernel(perm, ...position) / 2 ** octave;
    position = position.map((coordinate, axis) => (2 * coordinate + [0x3b49, 0x71a7, 0xa963][axis]) & 0xffff);
  }
  return sum / (2 - 2 ** (1 - octaves));
}
