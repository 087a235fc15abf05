// The module's whole memory. It never grows after start-up, so JavaScript's views of it stay valid.

export const VECTOR: usize = 16;

/** The most columns, scan lines or scattered points that an axis holds. */
export const MAX_PLACES: i32 = 512;
/** An axis is a table of arrays, one int32 per place. The padding spreads them over the cache's sets. */
export const ARRAY: usize = <usize>MAX_PLACES * 4 + 64;
const AXIS_TABLE: usize = 28 * ARRAY;

// The arrays that every axis starts with. Each kernel names its own from KERNEL_ARRAYS on.
export const COORDINATES: usize = 0;
export const REDUCED: usize = ARRAY;
/** Cells and fractions before a warp. */
export const UNWARPED: usize = 2 * ARRAY;
export const CELLS: usize = 4 * ARRAY;
export const FRACTIONS: usize = 5 * ARRAY;
export const KERNEL_ARRAYS: usize = 6 * ARRAY;

// The gradient tables lie below this.
export const X: usize = 8192;
export const Y: usize = X + AXIS_TABLE;
export const Z: usize = Y + AXIS_TABLE;
/** What a kernel keeps from one scan line to the next. */
export const ROWS: usize = Z + AXIS_TABLE;

/** Samples in a tile, its rows padded to whole vectors. */
export const TILE_SAMPLES: i32 = 16384;
const TILE: usize = <usize>TILE_SAMPLES * 4 + 320;

export const NOISE: usize = ROWS + AXIS_TABLE;
export const SUMS: usize = NOISE + TILE;
export const RIDGES: usize = SUMS + TILE;
export const WARP_X: usize = RIDGES + TILE;
export const WARP_Y: usize = WARP_X + TILE;
export const WARP_Z: usize = WARP_Y + TILE;
export const VALUES: usize = WARP_Z + TILE;
export const MASKS: usize = VALUES + TILE;
export const RESULTS: usize = MASKS + TILE;

/** Where JavaScript keeps plans. The largest possible one takes 1.2 MB. */
export const PLANS: usize = RESULTS + TILE;
export const PLANS_END: usize = PLANS + (2 << 20);

/**
 * Where samples wait to be copied out. The last vector of a block may spill past it. It starts in the middle of
 * a page: large typed arrays start 16 bytes into one, and on AMD's Zen 3 a copy from just below that is ten
 * times slower.
 */
export const BLOCK: usize = ((PLANS_END + 4095) & ~4095) + 2048;
export const BLOCK_SAMPLES: i32 = 1 << 20;

memory.grow(<i32>((BLOCK + <usize>BLOCK_SAMPLES * 4 + 8192) >> 16));
