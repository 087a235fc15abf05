import type { Region } from "../../regions/region.js";

/** What `quantile` and `scatter` need of a generator. */
export interface GameSource {
  /** The period along each axis: 0 or absent for an endless one. */
  wrap: readonly number[];
  /** An int32 seed from the world's seed and a canonical seed of the caller's. */
  deriveSeed(seed: number | string): number;
  sample(x: number, y: number, z?: number): number;
  samplePoints(out: Int32Array, xs: Int32Array, ys: Int32Array, zs?: Int32Array): Int32Array;
  create(region: Region): Int32Array;
}
