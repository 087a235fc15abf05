// One sample, by the fastest means: wasm where it loads, and JS otherwise, or to explain an error.
import { Fractal } from "./codes.js";
import { readPosition } from "./domain.js";
import { sampleNoise } from "./fractal.js";
import type { Point } from "./kernels/arithmetic.js";
import type { NoisePlan } from "./plan.js";
import { warpPosition } from "./warp.js";
import { loadFloatWasm } from "./wasm.js";

/** Leaves out the plan's warp. NaN where the position is not defined, or wasm does not load. */
function sampleInWasm(plan: NoisePlan, x: number, y: number, z: number): number {
  const passes = loadFloatWasm()?.passes;
  if (!passes) return Number.NaN;
  const { dimensions, type, seed, transform, frequency, radius, distance, result, fractal } = plan;
  if (fractal === Fractal.None) {
    return passes.samplePlain(
      x,
      y,
      z,
      dimensions,
      type,
      seed,
      transform,
      frequency,
      radius,
      distance,
      result,
    );
  }
  return passes.sampleFractal(
    x,
    y,
    z,
    dimensions,
    type,
    seed,
    transform,
    frequency,
    radius,
    distance,
    result,
    fractal,
    plan.octaves,
    plan.amplitude,
    plan.lacunarity,
    plan.gain,
    plan.weightedStrength,
    plan.pingPongStrength,
    plan.ceiling,
  );
}

/** Samples a plan without level of detail at a checked position. */
export function samplePosition(plan: NoisePlan, position: Point): number {
  const from = plan.warp && loadFloatWasm() ? warpPosition(plan.warp, position) : position;
  const value = sampleInWasm(plan, from[0], from[1], from[2]);
  return Number.isNaN(value) ? sampleNoise(plan, position) : value;
}

/** The same for a caller's arguments. Wasm refuses bad numbers by itself, so only their type is checked first. */
export function sampleAt(plan: NoisePlan, x: number, y: number, z: number = 0): number {
  if (!plan.warp && typeof x === "number" && typeof y === "number" && typeof z === "number") {
    const value = sampleInWasm(plan, x, y, z);
    if (!Number.isNaN(value)) return value;
  }
  return samplePosition(plan, readPosition(x, y, z));
}
