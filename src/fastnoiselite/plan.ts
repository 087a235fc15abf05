// Settings, rounded to float32 and specialised for 2D or 3D: what both back ends evaluate.
import { CellularResult, Distance, Fractal, NoiseType, Transform, WarpType } from "./codes.js";
import type { Point } from "./kernels/arithmetic.js";
import { type CellularPlan, cellular2, cellular3, JITTER_RADIUS } from "./kernels/cellular.js";
import { openSimplex2, openSimplex3 } from "./kernels/open-simplex2.js";
import { smoothSimplex2, smoothSimplex3 } from "./kernels/open-simplex2s.js";
import { perlin2, perlin3 } from "./kernels/perlin.js";
import { value2, value3 } from "./kernels/value.js";
import { valueCubic2, valueCubic3 } from "./kernels/value-cubic.js";
import { gridWarp2, gridWarp3 } from "./kernels/warp-grid.js";
import { simplexWarp2, simplexWarp3 } from "./kernels/warp-simplex.js";
import type { ResolvedFastNoise, ResolvedFastWarp } from "./settings.js";

const f = Math.fround;

export type Dimensions = 2 | 3;

const KERNELS = {
  OpenSimplex2: { 2: openSimplex2, 3: openSimplex3 },
  OpenSimplex2S: { 2: smoothSimplex2, 3: smoothSimplex3 },
  Cellular: { 2: cellular2, 3: cellular3 },
  Perlin: { 2: perlin2, 3: perlin3 },
  ValueCubic: { 2: valueCubic2, 3: valueCubic3 },
  Value: { 2: value2, 3: value3 },
};
const SIMPLEX_WARPS = { 2: simplexWarp2, 3: simplexWarp3 };
const GRID_WARPS = { 2: gridWarp2, 3: gridWarp3 };

/** What brings each warp's largest push to about 1. */
const WARP_SCALES = {
  OpenSimplex2: { 2: f(38.283687591552734), 3: f(32.69428253173828) },
  OpenSimplex2Reduced: { 2: 16, 3: f(7.71604938271605) },
  BasicGrid: { 2: 1, 3: 1 },
};

/** What a noise and a warp have in common. */
export interface OctavePlan {
  readonly dimensions: Dimensions;
  /** Of the first octave. Each later one adds 1. */
  readonly seed: number;
  readonly transform: Transform;
  readonly frequency: number;
  /** 1 without a fractal. */
  readonly octaves: number;
  readonly lacunarity: number;
  readonly gain: number;
  /** Of the first octave. */
  readonly amplitude: number;
}

export interface WarpPlan extends OctavePlan {
  readonly type: WarpType;
  readonly kernel: (seed: number, point: Point, push: Point, reduced: boolean) => void;
  readonly scale: number;
  /** Each octave starts from where the one before left the position. */
  readonly progressive: boolean;
  /** How much of the last octave level of detail keeps. */
  readonly fade: number;
}

/** What stands in for the octaves that level of detail leaves out, per unit of the amplitude at that stage. */
export interface StandIn {
  /** How much of the last evaluated octave is kept. */
  readonly fade: number;
  /** Added before that octave, for the part of it and of its followers that is not kept. */
  readonly before: number;
  /** Added after it, for its followers. */
  readonly after: number;
}

export interface NoisePlan extends OctavePlan, CellularPlan {
  readonly type: NoiseType;
  readonly kernel: (seed: number, point: Point, plan: CellularPlan) => number;
  readonly fractal: Fractal;
  readonly weightedStrength: number;
  readonly pingPongStrength: number;
  /** FBm weights by `min(noise + 1, ceiling)`: FastNoiseLite clamps in 2D only. */
  readonly ceiling: number;
  readonly warp: WarpPlan | undefined;
  readonly standIn: StandIn | undefined;
}

function transformOf(settings: ResolvedFastWarp, isSimplex: boolean, dimensions: Dimensions): Transform {
  if (dimensions === 2) return isSimplex ? Transform.Skew : Transform.None;
  if (settings.rotationType3D !== "None") return Transform[settings.rotationType3D];
  return isSimplex ? Transform.Rotate : Transform.None;
}

/** 1 over the sum of the octaves' amplitudes, taken as positive. */
function fractalBounding({ gain, octaves }: ResolvedFastWarp): number {
  const ratio = Math.abs(f(gain));
  let total = 1;
  for (let octave = 1, amplitude = ratio; octave < octaves; octave++, amplitude = f(amplitude * ratio)) {
    total = f(total + amplitude);
  }
  return f(1 / total);
}

/** `reseed` is added to the seed. */
export function planWarp(settings: ResolvedFastWarp, dimensions: Dimensions, reseed: number = 0): WarpPlan {
  const { domainWarpType, fractalType } = settings;
  const isSimplex = domainWarpType !== "BasicGrid";
  const progressive = fractalType === "DomainWarpProgressive";
  return {
    dimensions,
    seed: (settings.seed + reseed) | 0,
    transform: transformOf(settings, isSimplex, dimensions),
    frequency: f(settings.frequency),
    octaves: progressive || fractalType === "DomainWarpIndependent" ? settings.octaves : 1,
    lacunarity: f(settings.lacunarity),
    gain: f(settings.gain),
    // Bounded even without a fractal, as in FastNoiseLite.
    amplitude: f(f(settings.domainWarpAmp) * fractalBounding(settings)),
    type: WarpType[domainWarpType],
    kernel: (isSimplex ? SIMPLEX_WARPS : GRID_WARPS)[dimensions],
    scale: WARP_SCALES[domainWarpType][dimensions],
    progressive,
    fade: 1,
  };
}

/** `reseed` is added to the seeds of the noise and of its warp. */
export function planNoise(
  settings: ResolvedFastNoise,
  dimensions: Dimensions,
  reseed: number = 0,
): NoisePlan {
  const { noiseType, fractalType } = settings;
  const isFractal = fractalType === "FBm" || fractalType === "Ridged" || fractalType === "PingPong";
  return {
    dimensions,
    seed: (settings.seed + reseed) | 0,
    transform: transformOf(
      settings,
      noiseType === "OpenSimplex2" || noiseType === "OpenSimplex2S",
      dimensions,
    ),
    frequency: f(settings.frequency),
    octaves: isFractal ? settings.octaves : 1,
    lacunarity: f(settings.lacunarity),
    gain: f(settings.gain),
    amplitude: isFractal ? fractalBounding(settings) : 1,
    distance: Distance[settings.cellularDistanceFunction],
    result: CellularResult[settings.cellularReturnType],
    radius: f(JITTER_RADIUS[dimensions] * f(settings.cellularJitter)),
    type: NoiseType[noiseType],
    kernel: KERNELS[noiseType][dimensions],
    fractal: isFractal ? Fractal[fractalType] : Fractal.None,
    weightedStrength: f(settings.weightedStrength),
    pingPongStrength: f(settings.pingPongStrength),
    ceiling: dimensions === 2 ? 2 : Infinity,
    warp: settings.warp && planWarp(settings.warp, dimensions, reseed),
    standIn: undefined,
  };
}
