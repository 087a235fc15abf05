import { type Axis, locate, type Place, TALL_Y } from "./axes.js";
import { type Cellular, cellular } from "./cellular.js";
import { within } from "./operators.js";
import { perlin, value } from "./perlin.js";
import { simplex } from "./simplex.js";

const KERNELS = { perlin, simplex, value, cellular };

/** Which kernel to run. Only cellular noise reads the rest. */
export interface Kind extends Cellular {
  type: keyof typeof KERNELS;
}

/** Where a position of two or three coordinates lies on an octave's lattice. */
export function placesOf(type: Kind["type"], axes: Axis[], position: bigint[], warp: bigint[] = []): Place[] {
  const used = type === "simplex" && position.length === 2 ? [axes[0], axes[TALL_Y]] : axes;
  return position.map((coordinate, axis) => locate(used[axis], coordinate, warp[axis] ?? 0n));
}

/** One octave's noise, Q16. */
export function runKernel(kind: Kind, axes: Axis[], position: bigint[], warp: bigint[] = []): bigint {
  return within(KERNELS[kind.type](placesOf(kind.type, axes, position, warp), kind), -65535n, 65535n);
}
