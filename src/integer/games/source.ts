import type { Region } from "../../regions/region.js";

/** A generator whose samples are chances, from 0 to 65536. */
export type Density = Pick<GameSource, "sample">;

/** What `quantile` and `scatter` need of a generator. */
export interface GameSource {
  /** The period along each axis: 0 or absent for an endless one. */
  wrap: readonly number[];
  /** 3 if it needs z. */
  fewestDimensions: 2 | 3;
  /** Another field of the same world, by name. */
  sibling?(name: string): Density;
  /** An int32 seed from the world's seed and a canonical seed of the caller's. */
  deriveSeed(seed: number | string): number;
  sample(x: number, y: number, z?: number): number;
  samplePoints(out: Int32Array, xs: Int32Array, ys: Int32Array, zs?: Int32Array): Int32Array;
  create(region: Region): Int32Array;
}
