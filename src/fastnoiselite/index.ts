// fixnoise/fastnoiselite: FastNoiseLite's exact values, in bulk.
export type { ChunkOptions } from "../regions/chunk.js";
export type { Description, LayerDetail, OctaveDetail } from "../regions/lod.js";
export type { Backend, LodOptions } from "../regions/options.js";
export type { Region } from "../regions/region.js";
export { FastNoiseLite, FastNoiseLite as default, type WarpVector } from "./drop-in.js";
export type { FastBackendOptions, FastFillOptions, FastNoiseField } from "./field.js";
export { createFastNoise, createFastNoiseStack, type FastNoise, type FastNoiseStack } from "./generator.js";
export type {
  FastNoiseSettings,
  FastNoiseStackSettings,
  FastWarpSettings,
  ResolvedFastNoise,
  ResolvedFastNoiseStack,
  ResolvedFastWarp,
} from "./settings.js";
