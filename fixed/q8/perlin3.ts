// SPEC.md, "8.8 Perlin 3D".
import { checkPermutation } from "./check.js";
import { blend } from "./scale.js";

/** The offset along one of a cube's twelve edge directions, in Q12, times 15/16 so that the peak is under 1. */
function corner(hash: number, dx: number, dy: number, dz: number): number {
  // A third of the hashes for each plane: xy, xz, yz.
  const first = hash < 168 ? dx : dy;
  const second = hash < 84 ? dy : dz;
  const dot = (hash & 1 ? -first : first) + (hash & 2 ? -second : second);
  return (dot << 4) - dot;
}

/** One edge of the cell, at `dx` and `dy` from that edge, blended along z. */
function edge(perm: Uint8Array, row: number, z: number, dx: number, dy: number): number {
  const hash = perm[row & 255] + (z >> 8);
  const fz = z & 255;
  return blend(corner(perm[hash & 255], dx, dy, fz), corner(perm[(hash + 1) & 255], dx, dy, fz - 256), fz);
}

/** One face of the cell, at `dx` from that face, blended along z and then y. */
function face(perm: Uint8Array, column: number, y: number, z: number, dx: number): number {
  const hash = perm[column & 255] + (y >> 8);
  const fy = y & 255;
  return blend(edge(perm, hash, z, dx, fy), edge(perm, hash + 1, z, dx, fy - 256), fy);
}

/** Perlin noise in 3D, from −256 to 256. Coordinates are 8.8 and wrap at 16 bits. */
export function perlin3(perm: Uint8Array, x: number, y: number, z: number): number {
  checkPermutation(perm);
  const fx = x & 255;
  const left = face(perm, x >> 8, y, z, fx);
  const right = face(perm, (x >> 8) + 1, y, z, fx - 256);
  return (blend(left, right, fx) + 8) >> 4;
}
