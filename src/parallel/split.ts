import { type Block, blockRegion, blocks, floatBlockRegion } from "../policy/blocks.js";
import { type Box, type Region, readFloatRegion, readRegion } from "../policy/region.js";
import { type AnyNoise, isFloat } from "../worlds/any-noise.js";

/** A part of a fill: `count` samples that belong at `start`. */
export interface Piece {
  region: Region;
  start: number;
  count: number;
}

/** Checks a region by the rules of this generator's kind. */
export function boxOf(noise: AnyNoise, region: Region): Box {
  return isFloat(noise) ? readFloatRegion(region) : readRegion(region);
}

function regionOf(noise: AnyNoise, box: Box, block: Block): Region {
  return isFloat(noise) ? floatBlockRegion(box, block) : blockRegion(box, block);
}

/** Pieces of at most `maxSamples`, in order, whose fills together equal the whole region's. */
export function* pieces(noise: AnyNoise, region: Region, maxSamples: number): Generator<Piece, void> {
  const box = boxOf(noise, region);
  for (const block of blocks(box, maxSamples)) {
    yield { region: regionOf(noise, box, block), start: block.start, count: block.count };
  }
}

/** The first and the last sample of a box that is not empty, each as a region. */
export function ends(noise: AnyNoise, box: Box): Region[] {
  const first: Block = { start: 0, count: 1, column: 0, row: 0, slice: 0, width: 1, height: 1, depth: 1 };
  const last = {
    ...first,
    start: box.count - 1,
    column: box.width - 1,
    row: box.height - 1,
    slice: box.depth - 1,
  };
  return [first, last].map((block) => regionOf(noise, box, block));
}
