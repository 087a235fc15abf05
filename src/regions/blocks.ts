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

/** The largest block of at most `maxSamples` that begins at sample `start`: whole slices, whole rows or part of a row. */
export function blockAt(box: CheckedRegion, start: number, maxSamples: number): Block {
  const column = start % box.width;
  const rowsBefore = (start - column) / box.width;
  const row = rowsBefore % box.height;
  const slice = (rowsBefore - row) / box.height;
  const rows = column === 0 ? Math.floor(maxSamples / box.width) : 0;
  const slices = row === 0 ? Math.floor(rows / box.height) : 0;
  const width = Math.min(maxSamples, box.width - column);
  const height = Math.min(rows || 1, box.height - row);
  const depth = Math.min(slices || 1, box.depth - slice);
  return { start, count: width * height * depth, column, row, slice, width, height, depth };
}

/** Blocks of at most `maxSamples`, in output order. */
export function* blocks(box: CheckedRegion, maxSamples: number): Generator<Block, void> {
  for (let start = 0; start < box.count; ) {
    const block = blockAt(box, start, maxSamples);
    yield block;
    start += block.count;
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
