// SPEC.md, "Kernel slopes": simplex noise.
import { SIMPLEX2_X_SCALE, SIMPLEX2_Y_SCALE, SIMPLEX3_SCALE } from "../../constants.generated.js";
import { GRADIENTS2, SIMPLEX3_GRADIENTS } from "../tables.generated.js";
import type { Axis } from "./axis.js";
import { gradient2, gradient3 } from "./gradient.js";
import { round15 } from "./perlin-point.js";
import { CENTRES, CORNERS, latticeKey, Neighbours, square } from "./simplex-point.js";

const alongX = /* @__PURE__ */ new Neighbours();
const alongY = /* @__PURE__ */ new Neighbours();
const alongZ = /* @__PURE__ */ new Neighbours();

/** Adds one point's share to each sum, Q28. `z` is 0 in 2D. */
function addPoint(sums: Int32Array, is3d: boolean, key: number, x: number, y: number, z: number): void {
  const falloff = 0x7fff - square(x) - square(y) - square(z);
  if (falloff <= 0) return;
  const g = is3d ? SIMPLEX3_GRADIENTS : GRADIENTS2;
  const at = is3d ? gradient3(key) : gradient2(key);
  const gradientZ = is3d ? g[at + 2] : 0;
  const ramp = round15(Math.imul(g[at], x) + Math.imul(g[at + 1], y) + Math.imul(gradientZ, z));
  const squared = Math.imul(falloff, falloff) >> 16;
  const cube = Math.imul(squared, falloff) >> 16;
  const pull = Math.imul(6, Math.imul(squared, ramp) >> 16);
  sums[0] += Math.imul(cube, g[at]) - Math.imul(pull, x);
  sums[1] += Math.imul(cube, g[at + 1]) - Math.imul(pull, y);
  sums[2] += Math.imul(cube, gradientZ) - Math.imul(pull, z);
}

/** The nearest point and its neighbour along each axis, of which at most one can count. */
function addLattice(
  sums: Int32Array,
  axisX: Axis,
  axisY: Axis,
  axisZ: Axis | undefined,
  lattice: number,
): void {
  const is3d = axisZ !== undefined;
  const x = alongX.set(axisX, lattice, is3d ? SIMPLEX3_SCALE : SIMPLEX2_X_SCALE);
  const y = alongY.set(axisY, lattice, is3d ? SIMPLEX3_SCALE : SIMPLEX2_Y_SCALE);
  const z = axisZ && alongZ.set(axisZ, lattice, SIMPLEX3_SCALE);
  const key = x.nearKey ^ y.nearKey ^ (z?.nearKey ?? 0) ^ latticeKey(lattice);
  addPoint(sums, is3d, key, x.near, y.near, z?.near ?? 0);
  addPoint(sums, is3d, key ^ x.nearKey ^ x.farKey, x.far, y.near, z?.near ?? 0);
  if (!z) return;
  addPoint(sums, true, key ^ y.nearKey ^ y.farKey, x.near, y.far, z.near);
  addPoint(sums, true, key ^ z.nearKey ^ z.farKey, x.near, y.near, z.far);
}

/** Writes the slope along each axis, Q12. In 2D, `y` is the tall axis and `z` is undefined. */
export function simplexSlopePoint(slopes: Int32Array, x: Axis, y: Axis, z: Axis | undefined): void {
  slopes[0] = slopes[1] = slopes[2] = 0;
  addLattice(slopes, x, y, z, CORNERS);
  addLattice(slopes, x, y, z, CENTRES);
  for (let axis = 0; axis < 3; axis++) slopes[axis] = (slopes[axis] + 0x2000) >> 14;
}
