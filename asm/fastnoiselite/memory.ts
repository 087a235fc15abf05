// The module works in passes over a batch of points, four at a time. src/fastnoiselite/batch.ts strings the
// passes together. Lanes past the end of a batch hold stale numbers, which no pass can trap on.
// A batch is never empty. Its loops test at the end, because only then does V8 hoist vector constants.

export const BATCH_SIZE: i32 = 512;

/** From a point's x to its y, and on to its z. The slack takes unrolled loops' overshoot. */
export const AXIS: i32 = 4 * BATCH_SIZE + 64;

// Points: all the x, then all the y, then all the z.
export const POSITIONS: usize = memory.data(3 * AXIS, 64);
export const WARPED: usize = memory.data(3 * AXIS, 64);
/** A warp's position after its transform, and before its frequency. */
export const TURNED: usize = memory.data(3 * AXIS, 64);
/** What every kernel reads. */
export const LATTICE: usize = memory.data(3 * AXIS, 64);

// One float a point.
/** What every noise kernel writes. */
export const OCTAVE: usize = memory.data(AXIS, 64);
export const AMPLITUDE: usize = memory.data(AXIS, 64);
export const VALUE: usize = memory.data(AXIS, 64);
export const MASK: usize = memory.data(AXIS, 64);
export const RESULT: usize = memory.data(AXIS, 64);

// The host copies these in, so that the package holds each table once.
export const GRADIENTS_2D: usize = memory.data(4 * 256, 64);
export const GRADIENTS_3D: usize = memory.data(4 * 256, 64);
export const DIRECTIONS_2D: usize = memory.data(4 * 512, 64);
export const DIRECTIONS_3D: usize = memory.data(4 * 1024, 64);
export const CURVE: usize = memory.data(16 * 256, 64);

/** What a kernel knows about the lattice points around each lane: at most 27 points of 4 vectors. */
export const CORNERS: usize = memory.data(27 * 64, 64);
