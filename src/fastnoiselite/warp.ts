// FastNoiseLite's DomainWarp, one position at a time.
import { WarpType } from "./codes.js";
import { isOnLattice, refuseLattice, refuseOverflow } from "./domain.js";
import type { Point } from "./kernels/arithmetic.js";
import { transform } from "./kernels/transform.js";
import type { WarpPlan } from "./plan.js";

const f = Math.fround;

const warped: Point = new Float32Array(3);
const turned: Point = new Float32Array(3);
const lattice: Point = new Float32Array(3);
const push: Point = new Float32Array(3);

/** The displaced position. The next call overwrites it. */
export function warpPosition(plan: WarpPlan, position: Point): Point {
  let { amplitude, frequency } = plan;
  for (let axis = 0; axis < 3; axis++) warped[axis] = position[axis];
  for (let octave = 0; octave < plan.octaves; octave++) {
    // Unlike noise, a warp is turned first and scaled after.
    if (octave === 0 || plan.progressive) {
      for (let axis = 0; axis < 3; axis++) turned[axis] = warped[axis];
      transform(plan.transform, turned);
    }
    for (let axis = 0; axis < 3; axis++) lattice[axis] = turned[axis] * frequency;
    if (!isOnLattice(lattice)) refuseLattice("warp", plan, position, octave);
    plan.kernel((plan.seed + octave) | 0, lattice, push, plan.type === WarpType.OpenSimplex2Reduced);
    if (octave === plan.octaves - 1) amplitude = f(amplitude * plan.fade);
    const strength = f(amplitude * plan.scale);
    for (let axis = 0; axis < plan.dimensions; axis++) {
      warped[axis] += f(push[axis] * strength);
      if (!Number.isFinite(warped[axis])) refuseOverflow("warp", plan, position);
    }
    amplitude = f(amplitude * plan.gain);
    frequency = f(frequency * plan.lacunarity);
  }
  return warped;
}
