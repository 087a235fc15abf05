// The wasm passes, strung together over one batch of points. The loops mirror warp.ts, fractal.ts and
// layers.ts. They check nothing, because fill.ts has done that.
import { Fractal, Transform } from "./codes.js";
import type { Curve, LayerPlan } from "./layers.js";
import type { NoisePlan, WarpPlan } from "./plan.js";
import type { Wasm } from "./wasm.js";

const f = Math.fround;

/** Warps POSITIONS into WARPED, whose address it returns. */
export function warpBatch(wasm: Wasm, count: number, plan: WarpPlan): number {
  const { passes, WARPED, TURNED } = wasm;
  const { dimensions, type } = plan;
  let { amplitude, frequency } = plan;
  passes.transform(count, dimensions, Transform.None, 1, wasm.POSITIONS, WARPED);
  for (let octave = 0; octave < plan.octaves; octave++) {
    if (octave === 0 || plan.progressive)
      passes.transform(count, dimensions, plan.transform, 1, WARPED, TURNED);
    passes.transform(count, dimensions, Transform.None, frequency, TURNED, wasm.LATTICE);
    if (octave === plan.octaves - 1) amplitude = f(amplitude * plan.fade);
    passes.warp(count, dimensions, type, plan.seed + octave, amplitude * plan.scale);
    amplitude = f(amplitude * plan.gain);
    frequency = f(frequency * plan.lacunarity);
  }
  return WARPED;
}

/** Evaluates a noise at POSITIONS, and returns where the values are: in `sum`, or in OCTAVE without a fractal. */
export function noiseBatch(wasm: Wasm, count: number, plan: NoisePlan, sum: number = wasm.VALUE): number {
  const { passes, LATTICE } = wasm;
  const { dimensions, type, fractal, octaves, standIn, radius, distance, result } = plan;
  const positions = plan.warp ? warpBatch(wasm, count, plan.warp) : wasm.POSITIONS;
  passes.transform(count, dimensions, plan.transform, plan.frequency, positions, LATTICE);
  if (fractal === Fractal.None) {
    passes.noise(count, dimensions, type, plan.seed, radius, distance, result);
    return wasm.OCTAVE;
  }
  passes.startFractal(count, sum, plan.amplitude);
  for (let octave = 0; octave < octaves; octave++) {
    if (standIn && octave === octaves - 1) passes.addMean(count, sum, standIn.before, standIn.fade);
    if (octave > 0) passes.transform(count, dimensions, Transform.None, plan.lacunarity, LATTICE, LATTICE);
    passes.noise(count, dimensions, type, plan.seed + octave, radius, distance, result);
    passes.addOctave(
      count,
      sum,
      fractal,
      plan.gain,
      plan.weightedStrength,
      plan.pingPongStrength,
      plan.ceiling,
    );
  }
  if (standIn) passes.addMean(count, sum, standIn.after, 0);
  return sum;
}

function curvedBatch(
  wasm: Wasm,
  count: number,
  plan: NoisePlan,
  curve: Curve | undefined,
  to: number,
): number {
  const values = noiseBatch(wasm, count, plan, to);
  if (!curve) return values;
  wasm.floats.set(curve, wasm.CURVE / 4);
  wasm.passes.applyCurve(count, values, to, curve.length / 4);
  return to;
}

/** Evaluates a stack at POSITIONS into RESULT, whose address it returns. */
export function layersBatch(wasm: Wasm, count: number, layers: readonly LayerPlan[]): number {
  wasm.passes.startStack(count);
  for (const { noise, curve, amplitude, offset, blend, factor, mask } of layers) {
    if (mask) curvedBatch(wasm, count, mask.noise, mask.curve, wasm.MASK);
    const values = curvedBatch(wasm, count, noise, curve, wasm.VALUE);
    wasm.passes.blendLayer(count, values, blend, amplitude, offset, factor, mask ? 1 : 0);
  }
  return wasm.RESULT;
}
