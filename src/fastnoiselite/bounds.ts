// What a plan can reach, by interval arithmetic: its range, and whether a whole fill is sure to be defined.
import { fail } from "../settings/errors.js";
import { CellularResult, Distance, Fractal, NoiseType, Transform } from "./codes.js";
import { LATTICE_LIMIT } from "./domain.js";
import { termOf, weightOf } from "./fractal.js";
import { FAR } from "./kernels/cellular.js";
import { MAX_STRETCH } from "./kernels/transform.js";
import type { NoisePlan, OctavePlan, WarpPlan } from "./plan.js";

export type Interval = readonly [min: number, max: number];

/** Up to here every cell is a float32. Beyond, an offset in a cell can be 2, and the kernels overshoot. */
const EXACT_CELLS = 2 ** 24;
/** More than any kernel overshoots by. The worst is 3D Perlin, whose fade reaches 32 on each axis. */
const OVERSHOOT = 2 ** 24;
/** Covers the rounding of 256 octaves. */
const SLACK = 1.001;
const SAFE_FLOAT = 1e37;

export function hull(...values: number[]): Interval {
  return [Math.min(...values), Math.max(...values)];
}

export function product([a, b]: Interval, [c, d]: Interval): Interval {
  return hull(a * c, a * d, b * c, b * d);
}

/** The furthest that the nearest and the second nearest feature point can be. */
function furthestPoints({ distance, dimensions, radius }: NoisePlan): [number, number] {
  const root = dimensions === 2 ? Math.SQRT2 : 1.7320508075688772;
  const stray = Math.abs(radius);
  // To the nearest and second nearest centre of a cell, and from there to its point.
  const straight = [root / 2 + stray, 1 + stray];
  const manhattan = dimensions / 2 + stray * root;
  const [nearest, second] = straight.map((length) => {
    if (distance === Distance.Euclidean) return length;
    if (distance === Distance.EuclideanSq) return length * length;
    return distance === Distance.Manhattan ? manhattan : manhattan + length * length;
  });
  return [Math.min(nearest, FAR), Math.min(second, FAR)];
}

/** Whether one octave is a distance, rather than symmetric about 0. */
export function isDistance({ type, result }: NoisePlan): boolean {
  return type === NoiseType.Cellular && result !== CellularResult.CellValue;
}

function kernelRange(plan: NoisePlan): Interval {
  if (!isDistance(plan)) return [-1, 1];
  const [nearest, second] = furthestPoints(plan);
  switch (plan.result) {
    case CellularResult.Distance:
      return [-1, nearest - 1];
    case CellularResult.Distance2Add:
      return [-1, (nearest + second) / 2 - 1];
    case CellularResult.Distance2Mul:
      return [-1, (nearest * second) / 2 - 1];
    case CellularResult.Distance2Div:
      return [-1, 0];
    default:
      return [-1, second - 1];
  }
}

function foldedRange({ fractal, pingPongStrength }: NoisePlan, [min, max]: Interval): Interval {
  if (fractal === Fractal.Ridged) return [0, Math.max(-min, max)];
  if (fractal !== Fractal.PingPong) return [min, max];
  const [low, high] = product([min + 1, max + 1], [pingPongStrength, pingPongStrength]);
  return [Math.max(-2, Math.min(0, low)), Math.min(1, Math.max(0, high))];
}

/** The ranges of an octave's term and weight. Both are monotonic in the folded noise. */
function octaveRanges(plan: NoisePlan, noise: Interval): [term: Interval, weight: Interval] {
  const [low, high] = foldedRange(plan, noise);
  return [hull(termOf(plan, low), termOf(plan, high)), hull(weightOf(plan, low), weightOf(plan, high))];
}

/** Holds every value, give or take rounding, while lattice coordinates are below 2²⁴. */
export function noiseRange(plan: NoisePlan): Interval {
  const [term, weight] = octaveRanges(plan, kernelRange(plan));
  const ratio = product(weight, [plan.gain, plan.gain]);
  let sum: Interval = [0, 0];
  for (let octave = 0; octave < plan.octaves; octave++) {
    const followers = product(ratio, sum);
    sum = [term[0] + followers[0], term[1] + followers[1]];
  }
  const range = product(sum, [plan.amplitude, plan.amplitude]);
  if (range.every(Number.isFinite)) return range;
  fail(
    RangeError,
    "octaves",
    `must be fewer, as this gain and weightedStrength overflow; got ${plan.octaves}`,
  );
}

function magnitude([min, max]: Interval): number {
  return Math.max(1, -min, max);
}

function stretchOf({ transform }: OctavePlan): number {
  return SLACK * (transform === Transform.None ? 1 : MAX_STRETCH);
}

/** How far out a warp can leave positions that start within `reach`; Infinity unless it is sure to be defined. */
export function warpedReach(plan: WarpPlan, reach: number): number {
  let warped = reach;
  let frequency = Math.abs(plan.frequency);
  let strength = Math.abs(plan.amplitude * plan.scale);
  for (let octave = 0; octave < plan.octaves; octave++) {
    const lattice = (plan.progressive ? warped : reach) * stretchOf(plan) * frequency;
    warped += SLACK * strength * (lattice < EXACT_CELLS ? 1 : OVERSHOOT);
    if (!(lattice < LATTICE_LIMIT && Math.max(warped, frequency) < SAFE_FLOAT)) return Infinity;
    frequency *= Math.abs(plan.lacunarity);
    strength *= Math.abs(plan.gain);
  }
  return warped;
}

/** True only if no position with coordinates up to `reach` in size can throw. */
export function isSurelyDefined(plan: NoisePlan, reach: number): boolean {
  let lattice =
    (plan.warp ? warpedReach(plan.warp, reach) : reach) * Math.abs(plan.frequency) * stretchOf(plan);
  if (plan.fractal === Fractal.None) return lattice < LATTICE_LIMIT;
  const usual = magnitude(kernelRange(plan));
  const { standIn } = plan;
  const standInSize = standIn ? Math.abs(standIn.before) + Math.abs(standIn.after) : 0;
  let amplitude = plan.amplitude;
  for (let octave = 0; octave < plan.octaves; octave++) {
    const peak = lattice < EXACT_CELLS ? usual : usual * OVERSHOOT;
    const [term, weight] = octaveRanges(plan, [-peak, peak]);
    amplitude *= SLACK * magnitude(weight) * Math.max(1, Math.abs(plan.gain));
    const largest = Math.max(
      plan.octaves * amplitude * (magnitude(term) + standInSize),
      peak * Math.abs(plan.pingPongStrength),
    );
    if (!(lattice < LATTICE_LIMIT && largest < SAFE_FLOAT)) return false;
    lattice *= Math.abs(plan.lacunarity);
  }
  return Number.isFinite(lattice + standInSize);
}
