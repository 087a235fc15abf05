// The three things that a fill can compute, behind one interface.

import { layersBatch, noiseBatch, warpBatch } from "./batch.js";
import { isSurelyDefined, warpedReach } from "./bounds.js";
import { sampleNoise } from "./fractal.js";
import type { Point } from "./kernels/arithmetic.js";
import { type LayerPlan, sampleLayers } from "./layers.js";
import type { NoisePlan, WarpPlan } from "./plan.js";
import { warpPosition } from "./warp.js";
import type { Wasm } from "./wasm.js";

export interface Evaluator {
  /** Floats per position. */
  readonly channels: number;
  /** Writes them from `out[at]` on, or throws where FastNoiseLite is undefined. */
  one(position: Point, out: Float32Array, at: number): void;
  /** Evaluates the first `count` POSITIONS, and returns the address of the first channel. */
  batch(wasm: Wasm, count: number): number;
  /** True only if `one` cannot throw for coordinates up to `reach` in size. */
  isSurelyDefined(reach: number): boolean;
}

export function noiseEvaluator(plan: NoisePlan): Evaluator {
  return {
    channels: 1,
    one(position, out, at) {
      out[at] = sampleNoise(plan, position);
    },
    batch: (wasm, count) => noiseBatch(wasm, count, plan),
    isSurelyDefined: (reach) => isSurelyDefined(plan, reach),
  };
}

export function layersEvaluator(layers: readonly LayerPlan[]): Evaluator {
  return {
    channels: 1,
    one(position, out, at) {
      out[at] = sampleLayers(layers, position, sampleNoise);
    },
    batch: (wasm, count) => layersBatch(wasm, count, layers),
    isSurelyDefined: (reach) =>
      layers.every(
        ({ noise, mask }) => isSurelyDefined(noise, reach) && (!mask || isSurelyDefined(mask.noise, reach)),
      ),
  };
}

export function warpEvaluator(plan: WarpPlan): Evaluator {
  return {
    channels: plan.dimensions,
    one(position, out, at) {
      const warped = warpPosition(plan, position);
      for (let axis = 0; axis < plan.dimensions; axis++) out[at + axis] = warped[axis];
    },
    batch: (wasm, count) => warpBatch(wasm, count, plan),
    isSurelyDefined: (reach) => warpedReach(plan, reach) < Infinity,
  };
}
