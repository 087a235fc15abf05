// Generated from fixed/generator/ by `npm run generate`. Do not edit.

export const CONSTANTS: string = /* wgsl */ `
// The multipliers of mix(), found by Chris Wellons's hash prospector, and 2^32 / the golden ratio
const FIXNOISE_MIX_FIRST = 0x7feb352du;
const FIXNOISE_MIX_SECOND = 0x846ca68bu;
const FIXNOISE_GOLDEN = 0x9e3779b9u;

// Odd multipliers that spread each axis's cell numbers
const FIXNOISE_MULTIPLIER_X = 0x9e3779b1u;
const FIXNOISE_MULTIPLIER_Y = 0x85ebca77u;
const FIXNOISE_MULTIPLIER_Z = 0xc2b2ae3du;

// The first 96 fraction bits of pi, which set the bare kernels' axes apart
const FIXNOISE_SALT_X = 0x243f6a88u;
const FIXNOISE_SALT_Y = 0x85a308d3u;
const FIXNOISE_SALT_Z = 0x13198a2eu;

// Odd multipliers that finish an axis's key, and draw four numbers from a lattice point's
const FIXNOISE_KEY_MIX = 0x2c1b3c6du;
const FIXNOISE_DRAW_FIRST = 0x27d4eb2fu;
const FIXNOISE_DRAW_SECOND = 0x165667b1u;
const FIXNOISE_DRAW_THIRD = 0xd35a2d97u;
const FIXNOISE_DRAW_FOURTH = 0xb5297a4du;

// 2^14 / the simplex kernel's radius, in cells: x in 2D, y in 2D, and any axis in 3D
const FIXNOISE_SIMPLEX2_X_SCALE = 18919;
const FIXNOISE_SIMPLEX2_Y_SCALE = 32768;
const FIXNOISE_SIMPLEX3_SCALE = 23170;

// Half of the last place, plus the mean that simplex noise's truncations lose
const FIXNOISE_SIMPLEX2_ROUND = 7936;
const FIXNOISE_SIMPLEX3_ROUND = 6144;

// 2^32 / sqrt(3): the cells of 2D simplex noise are sqrt(3) tall
const FIXNOISE_TALL_FREQUENCY = 0x93cd3a2du;

// A plan starts with "FXNP" and its version; the rest are its limits
const FIXNOISE_MAGIC = 0x504e5846u;
const FIXNOISE_VERSION = 1;
const FIXNOISE_MAX_LAYERS = 64;
const FIXNOISE_MAX_OCTAVES = 24;
const FIXNOISE_MAX_CURVE_POINTS = 256;

// Words of the header, which the layers follow
const FIXNOISE_PLAN_MAGIC = 0;
const FIXNOISE_PLAN_VERSION = 1;
const FIXNOISE_PLAN_LENGTH = 2;
const FIXNOISE_PLAN_MIN = 3;
const FIXNOISE_PLAN_MAX = 4;
const FIXNOISE_PLAN_LAYER_COUNT = 5;
const FIXNOISE_PLAN_LAYERS = 6;

// Words of a layer
const FIXNOISE_LAYER_FIELD = 0;
const FIXNOISE_LAYER_MASK = 1;
const FIXNOISE_LAYER_AMPLITUDE = 2;
const FIXNOISE_LAYER_OFFSET = 3;
const FIXNOISE_LAYER_BLEND = 4;
const FIXNOISE_LAYER_FACTOR = 5;
const FIXNOISE_LAYER_WORDS = 6;

// Words of a field, which its octaves follow. WRAP and WARP are for x, y, z; BIAS for 2D, 3D
const FIXNOISE_FIELD_TYPE = 0;
const FIXNOISE_FIELD_FRACTAL = 1;
const FIXNOISE_FIELD_DISTANCE = 2;
const FIXNOISE_FIELD_RESULT = 3;
const FIXNOISE_FIELD_JITTER = 4;
const FIXNOISE_FIELD_STRENGTH = 5;
const FIXNOISE_FIELD_WRAP = 6;
const FIXNOISE_FIELD_WARP = 9;
const FIXNOISE_FIELD_BIAS = 12;
const FIXNOISE_FIELD_MIN = 14;
const FIXNOISE_FIELD_MAX = 15;
const FIXNOISE_FIELD_CURVE = 16;
const FIXNOISE_FIELD_CURVE_POINTS = 17;
const FIXNOISE_FIELD_OCTAVE_COUNT = 18;
const FIXNOISE_FIELD_OCTAVES = 19;

// Words of an octave. CARRY is for 2D, 3D. TALL_Y is the y axis of 2D simplex noise
const FIXNOISE_OCTAVE_WEIGHT = 0;
const FIXNOISE_OCTAVE_CARRY = 1;
const FIXNOISE_OCTAVE_X = 3;
const FIXNOISE_OCTAVE_Y = 10;
const FIXNOISE_OCTAVE_Z = 17;
const FIXNOISE_OCTAVE_TALL_Y = 24;
const FIXNOISE_OCTAVE_WORDS = 31;

// Words of an axis
const FIXNOISE_AXIS_HIGH = 0;
const FIXNOISE_AXIS_LOW = 1;
const FIXNOISE_AXIS_OFFSET = 2;
const FIXNOISE_AXIS_PERIOD = 3;
const FIXNOISE_AXIS_MULTIPLIER = 4;
const FIXNOISE_AXIS_SEED = 5;
const FIXNOISE_AXIS_REACH = 6;
const FIXNOISE_AXIS_WORDS = 7;

// Words of a curve's point
const FIXNOISE_POINT_INPUT = 0;
const FIXNOISE_POINT_OUTPUT = 1;
const FIXNOISE_POINT_SLOPE = 2;
const FIXNOISE_POINT_WORDS = 3;

// Noise types
const FIXNOISE_TYPE_PERLIN = 0;
const FIXNOISE_TYPE_SIMPLEX = 1;
const FIXNOISE_TYPE_VALUE = 2;
const FIXNOISE_TYPE_CELLULAR = 3;

// Fractals
const FIXNOISE_FRACTAL_FBM = 0;
const FIXNOISE_FRACTAL_TURBULENCE = 1;
const FIXNOISE_FRACTAL_RIDGED = 2;
const FIXNOISE_FRACTAL_PINGPONG = 3;

// Cellular distances
const FIXNOISE_DISTANCE_EUCLIDEAN = 0;
const FIXNOISE_DISTANCE_SQUARED = 1;
const FIXNOISE_DISTANCE_MANHATTAN = 2;

// Cellular results
const FIXNOISE_RESULT_CELL = 0;
const FIXNOISE_RESULT_NEAREST = 1;
const FIXNOISE_RESULT_SECOND = 2;
const FIXNOISE_RESULT_DIFFERENCE = 3;

// Blends
const FIXNOISE_BLEND_ADD = 0;
const FIXNOISE_BLEND_SUBTRACT = 1;
const FIXNOISE_BLEND_MULTIPLY = 2;
const FIXNOISE_BLEND_MIN = 3;
const FIXNOISE_BLEND_MAX = 4;
const FIXNOISE_BLEND_REPLACE = 5;
`;
