// Generated from fixed/generator/ by `npm run generate`. Do not edit.

// A plan starts with "FXNP" and its version; the rest are its limits
export const MAGIC = 1347311686; // 0x504e5846
export const VERSION = 1;
export const MAX_LAYERS = 64;
export const MAX_OCTAVES = 24;
export const MAX_CURVE_POINTS = 256;

// Words of the header, which the layers follow
export const PLAN_MAGIC = 0;
export const PLAN_VERSION = 1;
export const PLAN_LENGTH = 2;
export const PLAN_MIN = 3;
export const PLAN_MAX = 4;
export const PLAN_LAYER_COUNT = 5;
export const PLAN_LAYERS = 6;

// Words of a layer
export const LAYER_FIELD = 0;
export const LAYER_MASK = 1;
export const LAYER_AMPLITUDE = 2;
export const LAYER_OFFSET = 3;
export const LAYER_BLEND = 4;
export const LAYER_FACTOR = 5;
export const LAYER_WORDS = 6;

// Words of a field, which its octaves follow. WRAP and WARP are for x, y, z; BIAS for 2D, 3D
export const FIELD_TYPE = 0;
export const FIELD_FRACTAL = 1;
export const FIELD_DISTANCE = 2;
export const FIELD_RESULT = 3;
export const FIELD_JITTER = 4;
export const FIELD_STRENGTH = 5;
export const FIELD_WRAP = 6;
export const FIELD_WARP = 9;
export const FIELD_BIAS = 12;
export const FIELD_MIN = 14;
export const FIELD_MAX = 15;
export const FIELD_CURVE = 16;
export const FIELD_CURVE_POINTS = 17;
export const FIELD_OCTAVE_COUNT = 18;
export const FIELD_OCTAVES = 19;

// Words of an octave. CARRY is for 2D, 3D. TALL_Y is the y axis of 2D simplex noise
export const OCTAVE_WEIGHT = 0;
export const OCTAVE_CARRY = 1;
export const OCTAVE_X = 3;
export const OCTAVE_Y = 10;
export const OCTAVE_Z = 17;
export const OCTAVE_TALL_Y = 24;
export const OCTAVE_WORDS = 31;

// Words of an axis
export const AXIS_HIGH = 0;
export const AXIS_LOW = 1;
export const AXIS_OFFSET = 2;
export const AXIS_PERIOD = 3;
export const AXIS_MULTIPLIER = 4;
export const AXIS_SEED = 5;
export const AXIS_REACH = 6;
export const AXIS_WORDS = 7;

// Words of a curve's point
export const POINT_INPUT = 0;
export const POINT_OUTPUT = 1;
export const POINT_SLOPE = 2;
export const POINT_WORDS = 3;

// Noise types
export const TYPE_PERLIN = 0;
export const TYPE_SIMPLEX = 1;
export const TYPE_VALUE = 2;
export const TYPE_CELLULAR = 3;

// Fractals
export const FRACTAL_FBM = 0;
export const FRACTAL_TURBULENCE = 1;
export const FRACTAL_RIDGED = 2;
export const FRACTAL_PINGPONG = 3;

// Cellular distances
export const DISTANCE_EUCLIDEAN = 0;
export const DISTANCE_SQUARED = 1;
export const DISTANCE_MANHATTAN = 2;

// Cellular results
export const RESULT_CELL = 0;
export const RESULT_NEAREST = 1;
export const RESULT_SECOND = 2;
export const RESULT_DIFFERENCE = 3;

// Blends
export const BLEND_ADD = 0;
export const BLEND_SUBTRACT = 1;
export const BLEND_MULTIPLY = 2;
export const BLEND_MIN = 3;
export const BLEND_MAX = 4;
export const BLEND_REPLACE = 5;
