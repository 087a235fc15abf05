// What a layer is, whichever kind of noise it holds:
//   value  = curve(noise) · amplitude + offset
//   result = lerp(result, blend(result, value), factor · mask)

import { MAX_CURVE_POINTS, MAX_LAYERS } from "../../fixed/limits.js";
import type { AnyCase, GroupSetting, ListSetting, NumberSetting, Setting } from "./description.js";
import { childPath, fail, show } from "./errors.js";

export const BLENDS = ["add", "subtract", "multiply", "min", "max", "replace", "lerp"] as const;

/** How a layer's value meets the result of the layers before it. */
export type Blend = (typeof BLENDS)[number];

/** One layer of a stack of `Noise` settings. */
export interface Layer<Noise, Seed> {
  /** Unique in its stack. In an integer stack the layer's seed derives from it, so a new name is a new pattern. */
  name: string;
  /** The layer's noise. Its seed is mixed with the stack's and the layer's. */
  noise: Noise;
  /** Picks another pattern for this layer alone. Default 0. */
  seed?: Seed;
  /** 2 to 256 points `[in, out]`, with rising inputs, joined by straight lines. Applied before `amplitude`. */
  curve?: readonly (readonly number[])[] | null;
  /** Multiplies the noise: −256 to 256. Default 1. */
  amplitude?: number;
  /** Added after `amplitude`: −256 to 256. Default 0. */
  offset?: number;
  /** Default `"add"`. The first layer starts the result, whatever its blend. */
  blend?: AnyCase<Blend>;
  /** How much of the blend is applied: 0 to 1. Default 1, or 0.5 for a later layer's `lerp` without a mask. */
  factor?: number;
  /** Where the layer applies: not at all at the bottom of this noise's range, and fully at the top. */
  mask?: Noise | null;
  /** Maps the mask's noise to 0…1 in place of its range. */
  maskCurve?: readonly (readonly number[])[] | null;
  /** Level of detail may skip the layer at a step larger than this. By default its wavelength. */
  featureSize?: number;
}

/** A `Layer` with every default filled in, except `featureSize`, which follows the noise while absent. */
export interface ResolvedLayerOf<Noise, Seed> {
  name: string;
  noise: Noise;
  seed: Seed;
  curve?: [number, number][];
  amplitude: number;
  offset: number;
  blend: Blend;
  factor: number;
  mask?: Noise;
  maskCurve?: [number, number][];
  featureSize?: number;
}

/** Inputs closer than one step of 16.16 could round to the same number. */
const MIN_CURVE_RUN = 1 / 65536;

const LEVEL: NumberSetting = { kind: "number", min: -256, max: 256, usual: [-2, 2], help: "A noise value" };

export const CURVE: ListSetting = {
  kind: "list",
  min: 2,
  max: MAX_CURVE_POINTS,
  item: { kind: "list", min: 2, max: 2, item: LEVEL, help: "A point: [in, out]" },
  help: "Reshapes the noise: points joined by straight lines",
  finish(points: [number, number][], path: string): void {
    for (let i = 1; i < points.length; i++) {
      const [before, input] = [points[i - 1][0], points[i][0]];
      if (input - before >= MIN_CURVE_RUN) continue;
      fail(
        RangeError,
        `${path}[${i}][0]`,
        `must be at least 1/65536 above the input before it, ${before}; got ${input}`,
      );
    }
  },
};

function checkMaskCurve(layer: ResolvedLayerOf<unknown, unknown>, path: string): void {
  if (layer.maskCurve && !layer.mask) fail(TypeError, childPath(path, "maskCurve"), "needs a mask");
}

function refuseDuplicateNames(layers: { name: string }[], path: string): void {
  const names = layers.map((layer) => layer.name);
  for (const [i, name] of names.entries()) {
    const first = names.indexOf(name);
    if (first < i)
      fail(RangeError, `${path}[${i}].name`, `must be unique; ${show(name)} also names ${path}[${first}]`);
  }
}

function finishLayers(layers: ResolvedLayerOf<unknown, unknown>[], path: string): void {
  refuseDuplicateNames(layers, path);
  // The first layer has nothing to meet halfway.
  for (const [i, layer] of layers.entries())
    layer.factor ??= i > 0 && layer.blend === "lerp" && !layer.mask ? 0.5 : 1;
}

/** Describes a stack's `layers`, given how that stack describes a noise and a layer's seed. */
export function layersSetting(noise: GroupSetting, seed: Setting): ListSetting {
  const members: GroupSetting["members"] = {
    name: {
      kind: "name",
      required: true,
      help: "Unique in the stack; in an integer stack, part of the seed",
    },
    noise: { ...noise, required: true },
    seed: { ...seed, default: 0, help: "Picks another pattern for this layer alone" },
    curve: CURVE,
    amplitude: { ...LEVEL, default: 1, help: "Multiplies the noise, after its curve" },
    offset: { ...LEVEL, default: 0, help: "Added after the amplitude" },
    blend: { kind: "choice", values: BLENDS, default: "add", help: "How the layer meets those before it" },
    mask: { ...noise, help: "A noise that says where the layer applies" },
    maskCurve: { ...CURVE, help: "Maps the mask to 0…1 in place of its range" },
    featureSize: {
      kind: "number",
      min: 0,
      aboveMin: true,
      max: 0x80000000,
      usual: [1, 4096],
      help: "Level of detail may skip the layer at a larger step; by default its wavelength",
    },
    // Last, so that a derived default lands in the same place as a given value.
    factor: {
      kind: "number",
      min: 0,
      max: 1,
      help: "How much of the blend is applied: 1, or 0.5 for lerp without a mask",
    },
  };
  return {
    kind: "list",
    min: 1,
    max: MAX_LAYERS,
    required: true,
    item: { kind: "group", members, finish: checkMaskCurve, help: "One layer" },
    finish: finishLayers,
    help: "Layers, applied in order",
  };
}

/** Whether resolved settings are a stack's, where they may be a noise's, as those of a world's field may. */
export function hasLayers<Settings extends object>(
  settings: Settings,
): settings is Extract<Settings, { layers: unknown }> {
  return "layers" in settings;
}
