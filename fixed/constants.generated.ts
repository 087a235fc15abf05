// Generated from fixed/generator/ by `npm run generate`. Do not edit.

// The multipliers of mix(), found by Chris Wellons's hash prospector, and 2^32 / the golden ratio
export const MIX_FIRST = 2146121005; // 0x7feb352d
export const MIX_SECOND = -2073254261; // 0x846ca68b
export const GOLDEN = -1640531527; // 0x9e3779b9

// Odd multipliers that spread each axis's cell numbers
export const MULTIPLIER_X = -1640531535; // 0x9e3779b1
export const MULTIPLIER_Y = -2048144777; // 0x85ebca77
export const MULTIPLIER_Z = -1028477379; // 0xc2b2ae3d

// The first 96 fraction bits of pi, which set the bare kernels' axes apart
export const SALT_X = 608135816; // 0x243f6a88
export const SALT_Y = -2052912941; // 0x85a308d3
export const SALT_Z = 320440878; // 0x13198a2e

// Odd multipliers that finish an axis's key, and draw four numbers from a lattice point's
export const KEY_MIX = 739982445; // 0x2c1b3c6d
export const DRAW_FIRST = 668265263; // 0x27d4eb2f
export const DRAW_SECOND = 374761393; // 0x165667b1
export const DRAW_THIRD = -749064809; // 0xd35a2d97
export const DRAW_FOURTH = -1255572915; // 0xb5297a4d

// 2^14 / the simplex kernel's radius, in cells: x in 2D, y in 2D, and any axis in 3D
export const SIMPLEX2_X_SCALE = 18919;
export const SIMPLEX2_Y_SCALE = 32768;
export const SIMPLEX3_SCALE = 23170;

// Half of the last place, plus the mean that simplex noise's truncations lose
export const SIMPLEX2_ROUND = 7936;
export const SIMPLEX3_ROUND = 6144;

// 2^32 / sqrt(3): the cells of 2D simplex noise are sqrt(3) tall
export const TALL_FREQUENCY = -1815266771; // 0x93cd3a2d
