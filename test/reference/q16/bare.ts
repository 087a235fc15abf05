// The kernels of `fixnoise/q16`, on 16.16 lattice coordinates.
import { type Axis, MULTIPLIERS, positionOf, TALL_Y } from "./axes.js";
import { type Kind, runKernel } from "./kernels.js";
import { u32 } from "./operators.js";

const SALTS = [0x243f6a88n, 0x85a308d3n, 0x13198a2en, 0x85a308d3n];

function bareAxes(seed: bigint): Axis[] {
  return MULTIPLIERS.map((multiplier, axis) => ({
    frequency: axis === TALL_Y ? 2479700525n : 2n ** 32n,
    offset: 0n,
    period: 0n,
    multiplier,
    seed: u32(seed + SALTS[axis]),
    reach: 0n,
  }));
}

function bare(type: Kind["type"], seed: bigint, position: bigint[]): bigint {
  return runKernel(
    { type, distance: "squared", result: "nearest", jitter: 8192n },
    bareAxes(seed),
    positionOf(position),
  );
}

const flat = (type: Kind["type"]) => (seed: bigint, x: bigint, y: bigint) => bare(type, seed, [x, y]);
const solid = (type: Kind["type"]) => (seed: bigint, x: bigint, y: bigint, z: bigint) =>
  bare(type, seed, [x, y, z]);

export const perlin2 = flat("perlin");
export const perlin3 = solid("perlin");
export const simplex2 = flat("simplex");
export const simplex3 = solid("simplex");
export const value2 = flat("value");
export const value3 = solid("value");
export const cellular2 = flat("cellular");
export const cellular3 = solid("cellular");
