import { type AnyNoise, isFloat, type Sampled } from "../recipes/any-noise.js";
import { type Block, blockAt, blockRegion, floatBlockRegion } from "../regions/blocks.js";
import { type CheckedRegion, type Region, readFloatRegion, readRegion } from "../regions/region.js";

/** A part of a fill: `count` samples that belong at `start`. */
export interface Piece {
  region: Region;
  start: number;
  count: number;
}

/** Checks a region by the rules of this generator's kind. */
export function boxOf(noise: Sampled, region: Region): CheckedRegion {
  return isFloat(noise) ? readFloatRegion(region) : readRegion(region);
}

function regionOf(noise: Sampled, box: CheckedRegion, block: Block): Region {
  return isFloat(noise) ? floatBlockRegion(box, block) : blockRegion(box, block);
}

/**
 * Pieces in order, whose fills together equal the whole region's. Each has at most `size.samples`, which may
 * change between one and the next.
 */
export function* pieces(noise: Sampled, region: Region, size: { samples: number }): Generator<Piece, void> {
  const box = boxOf(noise, region);
  for (let start = 0; start < box.count; ) {
    const block = blockAt(box, start, size.samples);
    yield { region: regionOf(noise, box, block), start, count: block.count };
    start += block.count;
  }
}

/** The corners of a box that is not empty, each as a region of one sample. */
export function corners(noise: AnyNoise, box: CheckedRegion): Region[] {
  const { width, height, depth } = box;
  return Array.from({ length: 2 ** box.dimensions }, (_, corner) => {
    const column = corner & 1 ? width - 1 : 0;
    const row = corner & 2 ? height - 1 : 0;
    const slice = corner & 4 ? depth - 1 : 0;
    return regionOf(noise, box, { start: 0, count: 1, column, row, slice, width: 1, height: 1, depth: 1 });
  });
}
