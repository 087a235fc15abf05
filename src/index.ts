// fixnoise: 16.16 noise that is the same, bit for bit, wherever it runs.
export { type CrcInput, crc32 } from "../fixed/crc32.js";
export { hash } from "../fixed/hash.js";
/** Bare 16.16 kernels and arithmetic, as in `fixnoise/q16`. */
export * as q16 from "../fixed/q16/index.js";
export type { OutputArray } from "./backends/output.js";
export { createNoise, createStack } from "./create.js";
export type { QuantileOptions } from "./games/quantile.js";
export type { ScatterOptions, ScatterPoint } from "./games/scatter.js";
export { type SelfTestResult, selfTest } from "./gate/self-test.js";
export type { Noise, PlanOptions } from "./noise.js";
export type { ChunkOptions } from "./policy/chunk.js";
export type { Blend } from "./policy/layers.js";
export type { Description, LayerDetail, OctaveDetail } from "./policy/lod.js";
export type { Backend, FillOptions, LodOptions } from "./policy/options.js";
export type { Region } from "./policy/region.js";
export type {
  CellularDistance,
  CellularResult,
  Fractal,
  NoiseSettings,
  NoiseType,
  ResolvedNoise,
  WarpSettings,
} from "./settings/noise.js";
export type { LayerSettings, ResolvedLayer, ResolvedStack, StackSettings } from "./settings/stack.js";
