// SPEC.md, "Simplex": two lattices, the cells' corners and their centres, of which two points each can count.
import {
  GOLDEN,
  SIMPLEX2_ROUND,
  SIMPLEX2_X_SCALE,
  SIMPLEX2_Y_SCALE,
  SIMPLEX3_ROUND,
  SIMPLEX3_SCALE,
} from "../../constants.generated.js";
import { GRADIENTS2, SIMPLEX3_GRADIENTS } from "../tables.generated.js";
import type { Axis } from "./axis.js";
import { gradient2, gradient3 } from "./gradient.js";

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

function point2(key: number, x: number, y: number): number {
  const falloff = 0x7fff - square(x) - square(y);
  if (falloff <= 0) return 0;
  const at = gradient2(key);
  const ramp = Math.imul(GRADIENTS2[at], x) + Math.imul(GRADIENTS2[at + 1], y);
  return contribution(falloff, ramp | 0);
}

function point3(key: number, x: number, y: number, z: number): number {
  const falloff = 0x7fff - square(x) - square(y) - square(z);
  if (falloff <= 0) return 0;
  const g = SIMPLEX3_GRADIENTS;
  const at = gradient3(key);
  const ramp = Math.imul(g[at], x) + Math.imul(g[at + 1], y) + Math.imul(g[at + 2], z);
  return contribution(falloff, ramp | 0);
}

const alongX = /* @__PURE__ */ new Neighbours();
const alongY = /* @__PURE__ */ new Neighbours();
const alongZ = /* @__PURE__ */ new Neighbours();

function lattice2(axisX: Axis, axisY: Axis, lattice: number): number {
  const x = alongX.set(axisX, lattice, SIMPLEX2_X_SCALE);
  const y = alongY.set(axisY, lattice, SIMPLEX2_Y_SCALE);
  const row = y.nearKey ^ latticeKey(lattice);
  return point2(row ^ x.nearKey, x.near, y.near) + point2(row ^ x.farKey, x.far, y.near);
}

function lattice3(axisX: Axis, axisY: Axis, axisZ: Axis, lattice: number): number {
  const x = alongX.set(axisX, lattice, SIMPLEX3_SCALE);
  const y = alongY.set(axisY, lattice, SIMPLEX3_SCALE);
  const z = alongZ.set(axisZ, lattice, SIMPLEX3_SCALE);
  const key = x.nearKey ^ y.nearKey ^ z.nearKey ^ latticeKey(lattice);
  const nearest = point3(key, x.near, y.near, z.near);
  const sizeX = Math.abs(x.near);
  const sizeY = Math.abs(y.near);
  const sizeZ = Math.abs(z.near);
  if (sizeX >= sizeY && sizeX >= sizeZ)
    return nearest + point3(key ^ x.nearKey ^ x.farKey, x.far, y.near, z.near);
  if (sizeY >= sizeZ) return nearest + point3(key ^ y.nearKey ^ y.farKey, x.near, y.far, z.near);
  return nearest + point3(key ^ z.nearKey ^ z.farKey, x.near, y.near, z.far);
}

/** `y` is the octave's tall axis. */
export function simplex2Point(x: Axis, y: Axis): number {
  return (lattice2(x, y, CORNERS) + lattice2(x, y, CENTRES) + SIMPLEX2_ROUND) >> 10;
}

export function simplex3Point(x: Axis, y: Axis, z: Axis): number {
  return (lattice3(x, y, z, CORNERS) + lattice3(x, y, z, CENTRES) + SIMPLEX3_ROUND) >> 10;
}
