// FastNoiseLite's GetNoise, one position at a time.
import { Fractal } from "./codes.js";
import { isOnLattice, refuseLattice, refuseOverflow } from "./domain.js";
import { lerp, type Point } from "./kernels/arithmetic.js";
import { transform } from "./kernels/transform.js";
import type { NoisePlan } from "./plan.js";
import { warpPosition } from "./warp.js";

const f = Math.fround;

const lattice: Point = new Float32Array(3);

/** A triangle wave for positive `t`, and a sawtooth from -2 to 0 for negative. */
function pingPong(t: number): number {
  const rest = t - 2 * Math.trunc(t * 0.5);
  return rest < 1 ? rest : 2 - rest;
}

/** An octave's noise as its fractal folds it. */
export function fold({ fractal, pingPongStrength }: NoisePlan, noise: number): number {
  if (fractal === Fractal.Ridged) return Math.abs(noise);
  return fractal === Fractal.PingPong ? pingPong(f(f(noise + 1) * pingPongStrength)) : noise;
}

/** What a folded octave adds to the sum, per unit of amplitude. */
export function termOf({ fractal }: NoisePlan, folded: number): number {
  if (fractal === Fractal.Ridged) return f(1 - f(2 * folded));
  return fractal === Fractal.PingPong ? 2 * f(folded - 0.5) : folded;
}

/** What a folded octave multiplies the next one's amplitude by, before the gain. */
export function weightOf({ fractal, ceiling, weightedStrength }: NoisePlan, folded: number): number {
  let level = folded;
  if (fractal === Fractal.Ridged) level = f(1 - folded);
  else if (fractal !== Fractal.PingPong) level = Math.min(f(folded + 1), ceiling) * 0.5;
  return lerp(1, level, weightedStrength);
}

function scaleInto(to: Point, from: Point, factor: number): void {
  to[0] = from[0] * factor;
  to[1] = from[1] * factor;
  to[2] = from[2] * factor;
}

function sumOctaves(plan: NoisePlan, position: Point): number {
  const { octaves, standIn } = plan;
  let { amplitude } = plan;
  let sum = 0;
  for (let octave = 0; octave < octaves; octave++) {
    if (standIn && octave === octaves - 1) {
      sum = f(sum + f(amplitude * standIn.before));
      amplitude = f(amplitude * standIn.fade);
    }
    if (!isOnLattice(lattice)) refuseLattice("noise", plan, position, octave);
    const folded = fold(plan, plan.kernel((plan.seed + octave) | 0, lattice, plan));
    sum = f(sum + f(termOf(plan, folded) * amplitude));
    amplitude = f(f(amplitude * weightOf(plan, folded)) * plan.gain);
    scaleInto(lattice, lattice, plan.lacunarity);
  }
  if (standIn) sum = f(sum + f(amplitude * standIn.after));
  return Number.isFinite(sum) ? sum : refuseOverflow("noise", plan, position);
}

export function sampleNoise(plan: NoisePlan, position: Point): number {
  scaleInto(lattice, plan.warp ? warpPosition(plan.warp, position) : position, plan.frequency);
  transform(plan.transform, lattice);
  if (plan.fractal !== Fractal.None) return sumOctaves(plan, position);
  if (!isOnLattice(lattice)) refuseLattice("noise", plan, position, 0);
  return plan.kernel(plan.seed, lattice, plan);
}
