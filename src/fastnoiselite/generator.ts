import { checkFillOptions } from "../regions/options.js";
import { type Region, readFloatRegion } from "../regions/region.js";
import type { IfMisspelt, Refusal } from "../settings/spelling.js";
import { noiseRange } from "./bounds.js";
import { wavelengthsOf, withDetail } from "./detail.js";
import { readPosition } from "./domain.js";
import { layersEvaluator, noiseEvaluator, warpEvaluator } from "./evaluator.js";
import {
  BACKEND_KEYS,
  checkOutput,
  createField,
  type FastBackendOptions,
  type FastNoiseField,
} from "./field.js";
import { checkBox, fillBox } from "./fill.js";
import { layersRange, layerWithDetail, planLayers, sampleLayers } from "./layers.js";
import { type Dimensions, planNoise, planWarp } from "./plan.js";
import { sampleAt, samplePosition } from "./sample.js";
import {
  type FastNoiseSettings,
  type FastNoiseStackSettings,
  type ResolvedFastNoise,
  type ResolvedFastNoiseStack,
  resolveFastNoise,
  resolveFastNoiseStack,
} from "./settings.js";
import { warpPosition } from "./warp.js";
import { loadFloatWasm } from "./wasm.js";

/** An immutable noise whose values are FastNoiseLite's, bit for bit. */
export interface FastNoise extends FastNoiseField<ResolvedFastNoise> {
  /** Where `DomainWarp` moves a position: by the `warp` setting if there is one, else by the noise's own. */
  warp(x: number, y: number): [x: number, y: number];
  warp(x: number, y: number, z: number): [x: number, y: number, z: number];
  warp(x: number, y: number, z?: number): number[];
  /** Fills `out` with what `warp` gives for each position of a region, two or three floats each, and returns it. */
  fillWarp<Out extends Float32Array>(out: Out, region: Region, options?: FastBackendOptions): Out;
}

/** An immutable stack of FastNoiseLite layers. */
export type FastNoiseStack = FastNoiseField<ResolvedFastNoiseStack>;

/** A misspelt choice is a compile error. */
export function createFastNoise<const Given>(
  given: Given,
  ...only: IfMisspelt<Given, FastNoiseSettings>
): Refusal<Given, FastNoiseSettings>;
/** Makes a noise from FastNoiseLite's settings. Bad settings throw a TypeError or a RangeError. */
export function createFastNoise(given?: FastNoiseSettings): FastNoise;
export function createFastNoise(given?: FastNoiseSettings): FastNoise {
  const settings = resolveFastNoise(given);
  const flat = planNoise(settings, 2);
  const solid = planNoise(settings, 3);
  const planOf = (dimensions: Dimensions) => (dimensions === 2 ? flat : solid);
  const warps = { 2: flat.warp ?? planWarp(settings, 2), 3: solid.warp ?? planWarp(settings, 3) };

  function warp(x: number, y: number, z?: number): number[] {
    const warped = warpPosition(warps[z === undefined ? 2 : 3], readPosition(x, y, z));
    return z === undefined ? [warped[0], warped[1]] : [warped[0], warped[1], warped[2]];
  }

  return Object.freeze<FastNoise>({
    ...createField({
      kind: "fastnoise",
      settings,
      sample: (x, y, z) => sampleAt(z === undefined ? flat : solid, x, y, z),
      outlines: [{ name: "noise", wavelengths: wavelengthsOf(flat) }],
      range: (dimensions) => noiseRange(planOf(dimensions)),
      evaluator: (dimensions) => noiseEvaluator(planOf(dimensions)),
      coarseEvaluator: (dimensions, [detail], view) =>
        noiseEvaluator(withDetail(planOf(dimensions), detail, view)),
    }),
    warp: warp as FastNoise["warp"],
    fillWarp(out, region, options) {
      const box = readFloatRegion(region);
      checkOutput(out, box.count * box.dimensions);
      checkFillOptions(options, BACKEND_KEYS);
      const evaluator = warpEvaluator(warps[box.dimensions]);
      checkBox(evaluator, box);
      fillBox(loadFloatWasm(options?.backend), evaluator, box, out);
      return out;
    },
  });
}

/** A misspelt choice is a compile error. */
export function createFastNoiseStack<const Given>(
  given: Given,
  ...only: IfMisspelt<Given, FastNoiseStackSettings>
): Refusal<Given, FastNoiseStackSettings>;
/** Makes a stack of FastNoiseLite layers, with the blends, masks and curves of `createStack`. */
export function createFastNoiseStack(given: FastNoiseStackSettings): FastNoiseStack;
export function createFastNoiseStack(given: FastNoiseStackSettings): FastNoiseStack {
  const settings = resolveFastNoiseStack(given);
  const plans = { 2: planLayers(settings, 2), 3: planLayers(settings, 3) };
  const outlines = plans[2].map(({ noise, mask }, i) => ({
    name: settings.layers[i].name,
    featureSize: settings.layers[i].featureSize,
    wavelengths: wavelengthsOf(noise),
    maskWavelengths: mask && wavelengthsOf(mask.noise),
  }));
  return Object.freeze(
    createField({
      kind: "fastnoise stack",
      settings,
      sample: (x, y, z) =>
        sampleLayers(plans[z === undefined ? 2 : 3], readPosition(x, y, z), samplePosition),
      outlines,
      range: (dimensions) => layersRange(plans[dimensions]),
      evaluator: (dimensions) => layersEvaluator(plans[dimensions]),
      coarseEvaluator: (dimensions, details, view) =>
        layersEvaluator(plans[dimensions].map((layer, i) => layerWithDetail(layer, details[i], view))),
    }),
  );
}
