// A field at one position: SPEC.md, "Fields", step by step. z is ignored in 2D.
import { partOf, placeOf, wrap } from "../kernel/axis-point";
import { cellularPoint } from "../kernel/cellular-point";
import { perlin2Point, perlin3Point, value2Point, value3Point } from "../kernel/perlin-point";
import { simplex2Point, simplex3Point } from "../kernel/simplex-point";
import { follow, splat, splatWord, word } from "../lanes";
import {
  FIELD_BIAS,
  FIELD_CURVE_POINTS,
  FIELD_FRACTAL,
  FIELD_MAX,
  FIELD_MIN,
  FIELD_OCTAVE_COUNT,
  FIELD_STRENGTH,
  FIELD_TYPE,
  FIELD_WARP,
  FIELD_WRAP,
  FRACTAL_RIDGED,
  OCTAVE_CARRY,
  OCTAVE_WEIGHT,
  OCTAVE_X,
  OCTAVE_Y,
  OCTAVE_Z,
  TYPE_PERLIN,
  TYPE_SIMPLEX,
  TYPE_VALUE,
} from "../layout.generated";
import { curvePoint } from "./curve";
import { FULL_RIDGE, nextRidge, settle, shape, term } from "./fractal";
import { axisYOf, octaveAt } from "./tile";

@inline
function reduced(field: usize, axis: i32, whole: i64): i64 {
  const period = word(field, FIELD_WRAP + axis);
  return period == 0 ? whole : <i64>wrap(whole, period);
}

@inline
function octavePoint2(field: usize, octave: usize, x: i64, y: i64, partX: i32, partY: i32, dx: i32, dy: i32): i32 {
  const type = word(field, FIELD_TYPE);
  const axisX = octave + OCTAVE_X * 4;
  const axisY = axisYOf(field, octave, false);
  const atX = placeOf(axisX, x, partX, dx);
  const atY = placeOf(axisY, y, partY, dy);
  if (type == TYPE_SIMPLEX) return simplex2Point(axisX, axisY, atX, atY);
  if (type == TYPE_PERLIN) return perlin2Point(axisX, axisY, atX, atY);
  return type == TYPE_VALUE ? value2Point(axisX, axisY, atX, atY) : cellularPoint(field, octave, false, atX, atY, 0);
}

@inline
function octavePoint3(field: usize, octave: usize, atX: i64, atY: i64, atZ: i64): i32 {
  const type = word(field, FIELD_TYPE);
  const x = octave + OCTAVE_X * 4;
  const y = octave + OCTAVE_Y * 4;
  const z = octave + OCTAVE_Z * 4;
  if (type == TYPE_SIMPLEX) return simplex3Point(x, y, z, atX, atY, atZ);
  if (type == TYPE_PERLIN) return perlin3Point(x, y, z, atX, atY, atZ);
  return type == TYPE_VALUE ? value3Point(x, y, z, atX, atY, atZ) : cellularPoint(field, octave, true, atX, atY, atZ);
}

/** The short way to a sample, for the field that `soleKernel` found. */
export function kernelPoint2(field: usize, x: i32, y: i32): i32 {
  return octavePoint2(field, octaveAt(field, 0), reduced(field, 0, x), reduced(field, 1, y), 0, 0, 0, 0);
}

export function kernelPoint3(field: usize, x: i32, y: i32, z: i32): i32 {
  const octave = octaveAt(field, 0);
  const atX = placeOf(octave + OCTAVE_X * 4, reduced(field, 0, x), 0, 0);
  const atY = placeOf(octave + OCTAVE_Y * 4, reduced(field, 1, y), 0, 0);
  return octavePoint3(field, octave, atX, atY, placeOf(octave + OCTAVE_Z * 4, reduced(field, 2, z), 0, 0));
}

export function fieldPoint(plan: usize, field: usize, is3d: bool, x: i64, y: i64, z: i64): i32 {
  const isWarped = word(field, FIELD_WARP) != 0;
  const dx = isWarped ? fieldPoint(plan, follow(plan, field, FIELD_WARP), is3d, x, y, z) : 0;
  const dy = isWarped ? fieldPoint(plan, follow(plan, field, FIELD_WARP + 1), is3d, x, y, z) : 0;
  const dz = isWarped && is3d ? fieldPoint(plan, follow(plan, field, FIELD_WARP + 2), is3d, x, y, z) : 0;
  const wholeX = reduced(field, 0, x >> 16);
  const wholeY = reduced(field, 1, y >> 16);
  const wholeZ = reduced(field, 2, z >> 16);
  const fractal = word(field, FIELD_FRACTAL);
  let sum = splat(0);
  let ridge = splat(FULL_RIDGE);
  for (let k = 0, octaves = word(field, FIELD_OCTAVE_COUNT); k < octaves; k++) {
    const octave = octaveAt(field, k);
    let noise: i32;
    if (is3d) {
      const atX = placeOf(octave + OCTAVE_X * 4, wholeX, partOf(x), dx);
      const atY = placeOf(octave + OCTAVE_Y * 4, wholeY, partOf(y), dy);
      noise = octavePoint3(field, octave, atX, atY, placeOf(octave + OCTAVE_Z * 4, wholeZ, partOf(z), dz));
    } else {
      noise = octavePoint2(field, octave, wholeX, wholeY, partOf(x), partOf(y), dx, dy);
    }
    const shaped = shape(fractal, splat(noise), splatWord(field, FIELD_STRENGTH), ridge);
    sum = i32x4.add(sum, term(shaped, splatWord(octave, OCTAVE_WEIGHT)));
    if (fractal == FRACTAL_RIDGED) {
      ridge = nextRidge(shaped);
      sum = i32x4.add(sum, i32x4.mul(ridge, splatWord(octave, OCTAVE_CARRY + <i32>is3d)));
    }
  }
  const bias = splatWord(field, FIELD_BIAS + <i32>is3d);
  const value = i32x4.extract_lane(settle(sum, bias, splatWord(field, FIELD_MIN), splatWord(field, FIELD_MAX)), 0);
  return word(field, FIELD_CURVE_POINTS) == 0 ? value : curvePoint(plan, field, value);
}
