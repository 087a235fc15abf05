// SPEC.md, "Simplex": two lattices, the cells' corners and their centres, of which two points each can count.
import {
  GOLDEN,
  SIMPLEX2_ROUND,
  SIMPLEX2_X_SCALE,
  SIMPLEX3_ROUND,
  SIMPLEX3_SCALE,
} from "../../constants.generated.js";
import type { Axis } from "./axis.js";
import { flatX, flatY, gradient2, gradient3, simplexX, simplexY, simplexZ } from "./gradient.js";

/** Added to a fraction, these put the lattice's points in the middle of the cells. */
export const CORNERS = 0x8000;
export const CENTRES = 0;

/** The nearest lattice plane along one axis, and the next on the sample's side. Offsets are Q15 radii. */
export class Neighbours {
  nearKey: number = 0;
  near: number = 0;
  farKey: number = 0;
  far: number = 0;

  set(axis: Axis, lattice: number, scale: number): Neighbours {
    const shifted = axis.fraction + lattice;
    const offset = (shifted & 0xffff) - 0x8000;
    const side = (offset >> 31) | 1;
    this.nearKey = axis.key(shifted >> 16);
    this.farKey = axis.key((shifted >> 16) + side);
    this.near = (Math.imul(offset, scale) + 0x4000) >> 15;
    this.far = this.near - Math.imul(side, scale << 1);
    return this;
  }
}

/** What a lattice adds to its points' keys. */
export function latticeKey(lattice: number): number {
  return lattice === CENTRES ? GOLDEN : 0;
}

/** At most 46340², which just fits. */
export function square(offset: number): number {
  return Math.imul(offset, offset) >> 15;
}

/** t³ · ramp in Q28, for a falloff t ≥ 0 in Q15 and a ramp in Q30. */
function contribution(t: number, ramp: number): number {
  return Math.imul(Math.imul(t, t) >> 16, Math.imul(t, (ramp + 0x4000) >> 15) >> 16);
}

// The point kernels take each axis's fraction, and the keys of the cell before, its own and the next. They spell
// out what `Neighbours` does, because an engine inlines only so much. A mask is −1 or 0, and chooses without a branch.

/** `y` is the octave's tall axis, along which the cell before never counts. */
export function simplex2Point(
  x: number,
  xBefore: number,
  x0: number,
  x1: number,
  y: number,
  y0: number,
  y1: number,
): number {
  const gx = flatX();
  const gy = flatY();
  const isUpperX = (x << 16) >> 31;
  let sum = SIMPLEX2_ROUND;
  let row = y0 ^ ((y0 ^ y1) & ((y << 16) >> 31));
  let nearKey = x0 ^ ((x0 ^ x1) & isUpperX);
  let farKey = nearKey ^ x0 ^ x1;
  for (let lattice = CORNERS; ; lattice = CENTRES) {
    const offset = (x ^ lattice) - 0x8000;
    const near = (Math.imul(offset, SIMPLEX2_X_SCALE) + 0x4000) >> 15;
    const far = near - Math.imul((offset >> 31) | 1, SIMPLEX2_X_SCALE << 1);
    // SIMPLEX2_Y_SCALE is 1.
    const down = (y ^ lattice) - 0x8000;
    const reach = 0x7fff - square(down);
    const nearFalloff = reach - square(near);
    const farFalloff = reach - square(far);
    const a = gradient2(row ^ nearKey);
    const b = gradient2(row ^ farKey);
    sum += contribution(
      nearFalloff & ~(nearFalloff >> 31),
      (Math.imul(gx[a], near) + Math.imul(gy[a], down)) | 0,
    );
    sum += contribution(
      farFalloff & ~(farFalloff >> 31),
      (Math.imul(gx[b], far) + Math.imul(gy[b], down)) | 0,
    );
    if (lattice === CENTRES) return sum >> 10;
    row = y0 ^ GOLDEN;
    nearKey = x0;
    farKey = xBefore ^ ((xBefore ^ x1) & isUpperX);
  }
}

// biome-ignore format: a line for each axis
export function simplex3Point(
  x: number, xBefore: number, x0: number, x1: number,
  y: number, yBefore: number, y0: number, y1: number,
  z: number, zBefore: number, z0: number, z1: number,
): number {
  const gx = simplexX();
  const gy = simplexY();
  const gz = simplexZ();
  const isUpperX = (x << 16) >> 31;
  const isUpperY = (y << 16) >> 31;
  const isUpperZ = (z << 16) >> 31;
  let sum = SIMPLEX3_ROUND;
  let key = x0 ^ y0 ^ z0 ^ ((x0 ^ x1) & isUpperX) ^ ((y0 ^ y1) & isUpperY) ^ ((z0 ^ z1) & isUpperZ);
  for (let lattice = CORNERS; lattice >= CENTRES; lattice -= CORNERS, key = x0 ^ y0 ^ z0 ^ GOLDEN) {
    let dx = (Math.imul((x ^ lattice) - 0x8000, SIMPLEX3_SCALE) + 0x4000) >> 15;
    let dy = (Math.imul((y ^ lattice) - 0x8000, SIMPLEX3_SCALE) + 0x4000) >> 15;
    let dz = (Math.imul((z ^ lattice) - 0x8000, SIMPLEX3_SCALE) + 0x4000) >> 15;
    const falloff = 0x7fff - square(dx) - square(dy) - square(dz);
    // The neighbour is further still.
    if (falloff <= 0) continue;
    const a = gradient3(key);
    sum += contribution(falloff, (Math.imul(gx[a], dx) + Math.imul(gy[a], dy) + Math.imul(gz[a], dz)) | 0);

    const sizeX = Math.abs(dx);
    const sizeY = Math.abs(dy);
    const size = Math.max(sizeX, sizeY, Math.abs(dz));
    const next = falloff + square(size) - square((SIMPLEX3_SCALE << 1) - size);
    if (next <= 0) continue;
    // A corner's neighbour is always across the cell, and a centre's may be in the cell before.
    if (size === sizeX) {
      key ^= x0 ^ ((lattice | isUpperX) !== 0 ? x1 : xBefore);
      dx += dx < 0 ? SIMPLEX3_SCALE << 1 : -SIMPLEX3_SCALE << 1;
    } else if (size === sizeY) {
      key ^= y0 ^ ((lattice | isUpperY) !== 0 ? y1 : yBefore);
      dy += dy < 0 ? SIMPLEX3_SCALE << 1 : -SIMPLEX3_SCALE << 1;
    } else {
      key ^= z0 ^ ((lattice | isUpperZ) !== 0 ? z1 : zBefore);
      dz += dz < 0 ? SIMPLEX3_SCALE << 1 : -SIMPLEX3_SCALE << 1;
    }
    const b = gradient3(key);
    sum += contribution(next, (Math.imul(gx[b], dx) + Math.imul(gy[b], dy) + Math.imul(gz[b], dz)) | 0);
  }
  return sum >> 10;
}
