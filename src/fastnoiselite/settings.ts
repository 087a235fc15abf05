// FastNoiseLite's settings, under its own names and with its own defaults.

import { INT32_MAX, INT32_MIN } from "../regions/region.js";
import type { AnyCase, ChoiceSetting, GroupSetting, NumberSetting } from "../settings/description.js";
import { type Layer, layersSetting, type ResolvedLayerOf } from "../settings/layers.js";
import { resolve } from "../settings/resolve.js";

export const NOISE_TYPES = [
  "OpenSimplex2",
  "OpenSimplex2S",
  "Cellular",
  "Perlin",
  "ValueCubic",
  "Value",
] as const;
export const ROTATIONS = ["None", "ImproveXYPlanes", "ImproveXZPlanes"] as const;
const NOISE_FRACTALS = ["FBm", "Ridged", "PingPong"] as const;
const WARP_FRACTALS = ["DomainWarpProgressive", "DomainWarpIndependent"] as const;
export const FRACTAL_TYPES = ["None", ...NOISE_FRACTALS, ...WARP_FRACTALS] as const;
export const DISTANCE_FUNCTIONS = ["Euclidean", "EuclideanSq", "Manhattan", "Hybrid"] as const;
export const RETURN_TYPES = [
  "CellValue",
  "Distance",
  "Distance2",
  "Distance2Add",
  "Distance2Sub",
  "Distance2Mul",
  "Distance2Div",
] as const;
export const WARP_TYPES = ["OpenSimplex2", "OpenSimplex2Reduced", "BasicGrid"] as const;

/** The settings that FastNoiseLite's `DomainWarp` reads, with every default filled in. */
export interface ResolvedFastWarp {
  /** An int32. Default 1337. */
  seed: number;
  /** Lattice cells per world unit in the first octave. Default 0.01. */
  frequency: number;
  /** Turns the 3D lattice so that slices along two axes look better. Default `"None"`. */
  rotationType3D: (typeof ROTATIONS)[number];
  /** Default `"None"`. A warp's fractal counts as `"None"` for noise, and the other way round. */
  fractalType: (typeof FRACTAL_TYPES)[number];
  /** 0 to 256. Default 3. */
  octaves: number;
  /** Each octave's frequency relative to the one before. Default 2. */
  lacunarity: number;
  /** Each octave's amplitude relative to the one before. Default 0.5. */
  gain: number;
  /** Default `"OpenSimplex2"`. */
  domainWarpType: (typeof WARP_TYPES)[number];
  /** The largest displacement, in world units. Default 1. */
  domainWarpAmp: number;
}

/** All of FastNoiseLite's settings with every default filled in, as `toJSON` returns them. */
export interface ResolvedFastNoise extends ResolvedFastWarp {
  /** Default `"OpenSimplex2"`. */
  noiseType: (typeof NOISE_TYPES)[number];
  /** How much a low octave mutes those after it. Default 0. */
  weightedStrength: number;
  /** Default 2. */
  pingPongStrength: number;
  /** Default `"EuclideanSq"`. */
  cellularDistanceFunction: (typeof DISTANCE_FUNCTIONS)[number];
  /** Default `"Distance"`. */
  cellularReturnType: (typeof RETURN_TYPES)[number];
  /** Default 1. */
  cellularJitter: number;
  /** Displaces every position first, like `DomainWarp` on a second FastNoiseLite before `GetNoise`. */
  warp?: ResolvedFastWarp;
}

type Given<Resolved> = {
  [Key in keyof Resolved]?: Resolved[Key] extends string ? AnyCase<Resolved[Key]> : Resolved[Key];
};

/** The `warp` setting. */
export type FastWarpSettings = Given<ResolvedFastWarp>;

/** What `createFastNoise` takes. Keys and names of choices may be in any letter case. */
export interface FastNoiseSettings extends Given<Omit<ResolvedFastNoise, "warp">> {
  /** Displaces every position first, like `DomainWarp` on a second FastNoiseLite before `GetNoise`. */
  warp?: FastWarpSettings | null;
}

/** What `createFastNoiseStack` takes. */
export interface FastNoiseStackSettings {
  /** An int32 that moves every seed in the stack. The default, 0, leaves each as it is written. */
  seed?: number;
  /** 1 to 64 layers, each with a name of its own, applied in order. */
  layers: readonly Layer<FastNoiseSettings, number>[];
}

/** A float stack's settings with every default filled in, as `toJSON` returns them. */
export interface ResolvedFastNoiseStack {
  seed: number;
  layers: ResolvedLayerOf<ResolvedFastNoise, number>[];
}

const MAX_OCTAVES = 256;
/** FastNoiseLite sets no limits, and takes negative numbers. This one keeps each setting a finite float32. */
const MAX_NUMBER = 1e38;

function number(initial: number, usual: [number, number], help: string): NumberSetting {
  return { kind: "number", min: -MAX_NUMBER, max: MAX_NUMBER, usual, default: initial, help };
}

function choice(values: readonly string[], initial: string, help: string): ChoiceSetting {
  return { kind: "choice", values, default: initial, help };
}

const SEED: NumberSetting = {
  kind: "integer",
  min: INT32_MIN,
  max: INT32_MAX,
  usual: [0, 9999],
  help: "An int32",
};
const FOR_FRACTALS = ["fractalType", ...FRACTAL_TYPES.slice(1)] as const;
const FOR_CELLULAR = ["noiseType", "Cellular"] as const;

const SHARED_FIELDS = {
  seed: { ...SEED, default: 1337 },
  frequency: number(0.01, [1 / 4096, 0.5], "Lattice cells per world unit in the first octave"),
  rotationType3D: choice(ROTATIONS, "None", "Turns the 3D lattice to improve slices"),
  fractalType: choice(FRACTAL_TYPES, "None", "How octaves are combined"),
  octaves: {
    kind: "integer",
    min: 0,
    max: MAX_OCTAVES,
    usual: [1, 12],
    default: 3,
    when: FOR_FRACTALS,
    help: "How many ever finer copies are combined",
  },
  lacunarity: {
    ...number(2, [1, 4], "Each octave's frequency relative to the one before"),
    when: FOR_FRACTALS,
  },
  gain: { ...number(0.5, [0, 1], "Each octave's amplitude relative to the one before"), when: FOR_FRACTALS },
} satisfies GroupSetting["members"];

const WARP_FIELDS = {
  domainWarpType: choice(WARP_TYPES, "OpenSimplex2", "Kind of warp"),
  domainWarpAmp: number(1, [0, 200], "The warp's largest displacement, in world units"),
};

export const FAST_NOISE: GroupSetting = {
  kind: "group",
  help: "One FastNoiseLite noise",
  members: {
    noiseType: choice(NOISE_TYPES, "OpenSimplex2", "Kind of noise"),
    ...SHARED_FIELDS,
    weightedStrength: {
      ...number(0, [0, 1], "How much a low octave mutes those after it"),
      when: ["fractalType", ...NOISE_FRACTALS],
    },
    pingPongStrength: {
      ...number(2, [0, 8], "How often PingPong folds each octave"),
      when: ["fractalType", "PingPong"],
    },
    cellularDistanceFunction: {
      ...choice(DISTANCE_FUNCTIONS, "EuclideanSq", "How cellular noise measures distance"),
      when: FOR_CELLULAR,
    },
    cellularReturnType: {
      ...choice(RETURN_TYPES, "Distance", "What cellular noise returns"),
      when: FOR_CELLULAR,
    },
    cellularJitter: {
      ...number(1, [0, 1], "How far cellular noise's points stray from a grid"),
      when: FOR_CELLULAR,
    },
    ...WARP_FIELDS,
    warp: {
      kind: "group",
      help: "Displaces positions before the noise is sampled",
      members: { ...WARP_FIELDS, ...SHARED_FIELDS },
    },
  },
};

export const FAST_NOISE_STACK: GroupSetting = {
  kind: "group",
  help: "A stack of FastNoiseLite layers",
  members: {
    seed: { ...SEED, default: 0, help: "Moves every seed in the stack; 0 leaves them as written" },
    layers: layersSetting(FAST_NOISE, SEED),
  },
};

export function resolveFastNoise(settings: unknown = {}): ResolvedFastNoise {
  return resolve(FAST_NOISE, settings) as ResolvedFastNoise;
}

export function resolveFastNoiseStack(settings: unknown): ResolvedFastNoiseStack {
  return resolve(FAST_NOISE_STACK, settings) as ResolvedFastNoiseStack;
}
