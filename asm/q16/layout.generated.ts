// Generated from fixed/generator/ by `npm run generate`. Do not edit.

// A plan starts with "FXNP" and its version; the rest are its limits
export const MAGIC: i32 = 1347311686; // 0x504e5846
export const VERSION: i32 = 1;
export const MAX_LAYERS: i32 = 64;
export const MAX_OCTAVES: i32 = 24;
export const MAX_CURVE_POINTS: i32 = 256;

// Words of the header, which the layers follow
export const PLAN_MAGIC: i32 = 0;
export const PLAN_VERSION: i32 = 1;
export const PLAN_LENGTH: i32 = 2;
export const PLAN_MIN: i32 = 3;
export const PLAN_MAX: i32 = 4;
export const PLAN_LAYER_COUNT: i32 = 5;
export const PLAN_LAYERS: i32 = 6;

// Words of a layer
export const LAYER_FIELD: i32 = 0;
export const LAYER_MASK: i32 = 1;
export const LAYER_AMPLITUDE: i32 = 2;
export const LAYER_OFFSET: i32 = 3;
export const LAYER_BLEND: i32 = 4;
export const LAYER_FACTOR: i32 = 5;
export const LAYER_WORDS: i32 = 6;

// Words of a field, which its octaves follow. WRAP and WARP are for x, y, z; BIAS for 2D, 3D
export const FIELD_TYPE: i32 = 0;
export const FIELD_FRACTAL: i32 = 1;
export const FIELD_DISTANCE: i32 = 2;
export const FIELD_RESULT: i32 = 3;
export const FIELD_JITTER: i32 = 4;
export const FIELD_STRENGTH: i32 = 5;
export const FIELD_WRAP: i32 = 6;
export const FIELD_WARP: i32 = 9;
export const FIELD_BIAS: i32 = 12;
export const FIELD_MIN: i32 = 14;
export const FIELD_MAX: i32 = 15;
export const FIELD_CURVE: i32 = 16;
export const FIELD_CURVE_POINTS: i32 = 17;
export const FIELD_OCTAVE_COUNT: i32 = 18;
export const FIELD_OCTAVES: i32 = 19;

// Words of an octave. CARRY is for 2D, 3D. TALL_Y is the y axis of 2D simplex noise
export const OCTAVE_WEIGHT: i32 = 0;
export const OCTAVE_CARRY: i32 = 1;
export const OCTAVE_X: i32 = 3;
export const OCTAVE_Y: i32 = 10;
export const OCTAVE_Z: i32 = 17;
export const OCTAVE_TALL_Y: i32 = 24;
export const OCTAVE_WORDS: i32 = 31;

// Words of an axis
export const AXIS_HIGH: i32 = 0;
export const AXIS_LOW: i32 = 1;
export const AXIS_OFFSET: i32 = 2;
export const AXIS_PERIOD: i32 = 3;
export const AXIS_MULTIPLIER: i32 = 4;
export const AXIS_SEED: i32 = 5;
export const AXIS_REACH: i32 = 6;
export const AXIS_WORDS: i32 = 7;

// Words of a curve's point
export const POINT_INPUT: i32 = 0;
export const POINT_OUTPUT: i32 = 1;
export const POINT_SLOPE: i32 = 2;
export const POINT_WORDS: i32 = 3;

// Noise types
export const TYPE_PERLIN: i32 = 0;
export const TYPE_SIMPLEX: i32 = 1;
export const TYPE_VALUE: i32 = 2;
export const TYPE_CELLULAR: i32 = 3;

// Fractals
export const FRACTAL_FBM: i32 = 0;
export const FRACTAL_TURBULENCE: i32 = 1;
export const FRACTAL_RIDGED: i32 = 2;
export const FRACTAL_PINGPONG: i32 = 3;

// Cellular distances
export const DISTANCE_EUCLIDEAN: i32 = 0;
export const DISTANCE_SQUARED: i32 = 1;
export const DISTANCE_MANHATTAN: i32 = 2;

// Cellular results
export const RESULT_CELL: i32 = 0;
export const RESULT_NEAREST: i32 = 1;
export const RESULT_SECOND: i32 = 2;
export const RESULT_DIFFERENCE: i32 = 3;

// Blends
export const BLEND_ADD: i32 = 0;
export const BLEND_SUBTRACT: i32 = 1;
export const BLEND_MULTIPLY: i32 = 2;
export const BLEND_MIN: i32 = 3;
export const BLEND_MAX: i32 = 4;
export const BLEND_REPLACE: i32 = 5;
