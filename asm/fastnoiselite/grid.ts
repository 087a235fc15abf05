// Lays a block of a region out as batches, and puts their results back in order.
//
// A batch goes down one strip of four columns, up the next, and so on. Along a row, each vector would be
// four steps from the last; this way it is one, and fewer vectors find a lane in a new lattice cell.
import { AXIS, POSITIONS } from "./memory";

export const BLOCK_WIDTH: i32 = 512;
export const BLOCK_HEIGHT: i32 = 16;

// The host writes each column's x, and each row's y and z.
export const COLUMN_X: usize = memory.data(4 * BLOCK_WIDTH, 64);
export const ROW_Y: usize = memory.data(4 * BLOCK_HEIGHT, 64);
export const ROW_Z: usize = memory.data(4 * BLOCK_HEIGHT, 64);

/** The results of a block, x fastest, for each of up to three channels. */
export const CHANNEL: i32 = 4 * BLOCK_WIDTH * BLOCK_HEIGHT;
export const BLOCK: usize = memory.data(3 * CHANNEL, 64);

/** Where a row of a strip lies in the batch, in bytes. */
@inline function slotOf(strip: i32, row: i32, height: i32): i32 {
  return 16 * (strip * height + select(height - 1 - row, row, strip & 1));
}

/** In bytes. The last strip overlaps the one before it rather than overhang the block. */
@inline function columnOf(strip: i32, width: i32): i32 {
  return 4 * max(0, min(4 * strip, width - 4));
}

/** Gives POSITIONS the y and z of `strips` strips, which serve every batch of the block. */
export function placeRows(strips: i32, height: i32): void {
  for (let row = 0; row < height; row++) {
    const y = v128.load32_splat(4 * row, ROW_Y);
    const z = v128.load32_splat(4 * row, ROW_Z);
    for (let strip = 0; strip < strips; strip++) {
      const at = slotOf(strip, row, height);
      v128.store(at, y, POSITIONS + AXIS);
      v128.store(at, z, POSITIONS + 2 * AXIS);
    }
  }
}

/** Gives POSITIONS the x of `strips` strips from strip `first` on. */
export function placeColumns(first: i32, strips: i32, width: i32, height: i32): void {
  for (let strip = 0; strip < strips; strip++) {
    const x = v128.load(columnOf(first + strip, width), COLUMN_X);
    // Four rows a turn. Any excess lands on the next strip, which is yet to be written.
    for (let at = 16 * strip * height, end = at + 16 * height; at < end; at += 64) {
      v128.store(at, x, POSITIONS);
      v128.store(at, x, POSITIONS + 16);
      v128.store(at, x, POSITIONS + 32);
      v128.store(at, x, POSITIONS + 48);
    }
  }
}

/** Moves those strips' results to `to`. A block narrower than a strip overhangs into rows not yet written. */
export function collect(first: i32, strips: i32, width: i32, height: i32, from: usize, to: usize): void {
  let strip = 0;
  // Four strips at a time make a whole cache line of each row.
  for (; strip + 4 <= strips && 4 * (first + strip + 4) <= width; strip += 4) {
    let down = from + slotOf(strip, 0, height);
    let up = from + slotOf(strip + 1, 0, height);
    let target = to + 16 * (first + strip);
    for (let row = 0; row < height; row++, down += 16, up -= 16, target += 4 * width) {
      v128.store(target, v128.load(down));
      v128.store(target, v128.load(up), 16);
      v128.store(target, v128.load(down + 32 * height), 32);
      v128.store(target, v128.load(up + 32 * height), 48);
    }
  }
  for (; strip < strips; strip++) {
    const target = to + columnOf(first + strip, width);
    for (let row = 0; row < height; row++) {
      v128.store(target + 4 * width * row, v128.load(from + slotOf(strip, row, height)));
    }
  }
}
