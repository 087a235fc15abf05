// Splitting a region into pieces that can be filled one by one, or side by side.
import type { CheckedRegion, Region } from "./region.js";

/** A box within a region whose samples are consecutive in that region's output. */
export interface Block {
  /** Where the samples go: from `start`, `count` of them. */
  start: number;
  count: number;
  /** The first sample's index along x, y and z. */
  column: number;
  row: number;
  slice: number;
  width: number;
  height: number;
  depth: number;
}

/** Blocks of at most `maxSamples`, in output order: whole slices if they fit, else whole rows, else parts of a row. */
export function* blocks(box: CheckedRegion, maxSamples: number): Generator<Block, void> {
  if (box.count === 0) return;
  const columns = Math.min(box.width, maxSamples);
  const rows = Math.max(1, Math.floor(maxSamples / box.width));
  const slices = Math.max(1, Math.floor(rows / box.height));
  let start = 0;
  for (let slice = 0; slice < box.depth; slice += slices) {
    for (let row = 0; row < box.height; row += rows) {
      for (let column = 0; column < box.width; column += columns) {
        const width = Math.min(columns, box.width - column);
        const height = Math.min(rows, box.height - row);
        const depth = Math.min(slices, box.depth - slice);
        const count = width * height * depth;
        yield { start, count, column, row, slice, width, height, depth };
        start += count;
      }
    }
  }
}

/** A block of an integer region, as a region of its own. */
export function blockRegion(box: CheckedRegion, { column, row, slice, width, height, depth }: Block): Region {
  const { step } = box;
  const flat = { x: box.x + column * step, y: box.y + row * step, width, height, step };
  return box.dimensions === 2 ? flat : { ...flat, z: box.z + slice * step, depth };
}

/** A block of a float region, as a region whose positions round exactly as the whole one's do. */
export function floatBlockRegion(
  box: CheckedRegion,
  { column, row, slice, width, height, depth }: Block,
): Region {
  const skip = [box.skipX + column, box.skipY + row, box.skipZ + slice] as const;
  const flat = { x: box.x, y: box.y, width, height, step: box.step, skip };
  return box.dimensions === 2 ? flat : { ...flat, z: box.z, depth };
}
