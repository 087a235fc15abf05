// The module's memory. Only a plan too large for PLANS makes it grow, which JavaScript does itself.
import { MAX_REGISTERS } from "./layout.generated";

export const VECTOR: usize = 16;

/** The most columns, scan lines or scattered points that an axis holds. */
export const MAX_PLACES: i32 = 512;
/** An axis is a table of arrays, one int32 per place. The padding spreads them over the cache's sets. */
export const ARRAY: usize = <usize>MAX_PLACES * 4 + 64;
const AXIS_TABLE: usize = 32 * ARRAY + 256;

// The arrays that every axis starts with. Each kernel names its own from KERNEL_ARRAYS on.
/** Words that say where the axis's positions are: see kernel/axis.ts. */
export const SOURCES: usize = 0;
/** Whole parts that a `wrap` has reduced. */
export const REDUCED: usize = ARRAY;
/** Cells and fractions before a warp. */
export const UNWARPED: usize = 2 * ARRAY;
export const CELLS: usize = 4 * ARRAY;
export const FRACTIONS: usize = 5 * ARRAY;
export const KERNEL_ARRAYS: usize = 6 * ARRAY;

// Each module's tables lie below this; tools/build-wasm.ts says where.
export const X: usize = 8192;
export const Y: usize = X + AXIS_TABLE;
export const Z: usize = Y + AXIS_TABLE;
/** What a kernel keeps from one scan line to the next. */
export const ROWS: usize = Z + AXIS_TABLE;

/** The most samples in a tile, its rows padded to whole vectors. */
export const TILE_SAMPLES: i32 = 16384;
export const TILE: usize = <usize>TILE_SAMPLES * 4 + 320;

// A field's planes. Those of three are for x, y and z.
export const NOISE: usize = ROWS + AXIS_TABLE;
export const SUMS: usize = NOISE + TILE;
export const RIDGES: usize = SUMS + TILE;
export const WARPS: usize = RIDGES + TILE;
export const NOISE_SLOPES: usize = WARPS + 3 * TILE;
export const RIDGE_SLOPES: usize = NOISE_SLOPES + 3 * TILE;
/** Two planes for kernel/patch.ts. */
export const PATCH: usize = RIDGE_SLOPES + 3 * TILE;
/** Six for kernel/simplex-strips.ts. */
export const SHELVES: usize = PATCH + 2 * TILE;

/** The tile's x, y and z. JavaScript puts scattered points here. */
export const POINTS: usize = SHELVES + 6 * TILE;
/** A plane for each word of an operation's operands, in case it must be spread. */
export const SPARES: usize = POINTS + 3 * TILE;

/** For each register of each file: where it is, and its shape. */
export const HANDLES: usize = SPARES + 6 * TILE;
export const MAX_HANDLES: i32 = 4 * MAX_REGISTERS;
export const REGISTERS: usize = HANDLES + <usize>MAX_HANDLES * 4;
export const REGISTER_BYTES: i32 = 3 << 20;

/** How `startBox` wants a box cut into blocks, as int32. */
export const CUT: usize = REGISTERS + <usize>REGISTER_BYTES;

/**
 * Where samples wait to be copied out. It starts in the middle of a page: large typed arrays start 16 bytes into
 * one, and on AMD's Zen 3 a copy from just below that is ten times slower.
 */
export const BLOCK: usize = ((CUT + 4096) & ~4095) + 2048;
export const BLOCK_SAMPLES: i32 = 1 << 20;

/** Where JavaScript keeps plans, up to the end of the memory. */
export const PLANS: usize = BLOCK + <usize>BLOCK_SAMPLES * 4 + 2048;
