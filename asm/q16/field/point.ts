// A field at one position: SPEC.md, "Fields", step by step. z is ignored in 2D.
import { placeOf } from "../kernel/axis-point";
import { cellularPoint } from "../kernel/cellular-point";
import { perlin2Point, perlin3Point, value2Point, value3Point } from "../kernel/perlin-point";
import { simplex2Point, simplex3Point } from "../kernel/simplex-point";
import { follow, splat, splatWord, word } from "../lanes";
import {
  FIELD_BIAS,
  FIELD_CURVE,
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
  OCTAVE_TALL_Y,
  OCTAVE_WEIGHT,
  OCTAVE_X,
  OCTAVE_Y,
  OCTAVE_Z,
  TYPE_PERLIN,
  TYPE_SIMPLEX,
  TYPE_VALUE,
} from "../layout.generated";
import { applyCurve } from "./curve";
import { FULL_RIDGE, nextRidge, settle, shape, term } from "./fractal";
import { octaveAt } from "./tile";

function octavePoint2(field: usize, octave: usize, x: i32, y: i32, dx: i32, dy: i32): i32 {
  const type = word(field, FIELD_TYPE);
  const axisX = octave + OCTAVE_X * 4;
  const axisY = octave + (type == TYPE_SIMPLEX ? OCTAVE_TALL_Y * 4 : OCTAVE_Y * 4);
  const atX = placeOf(axisX, word(field, FIELD_WRAP), x, dx);
  const atY = placeOf(axisY, word(field, FIELD_WRAP + 1), y, dy);
  if (type == TYPE_SIMPLEX) return simplex2Point(axisX, axisY, atX, atY);
  if (type == TYPE_PERLIN) return perlin2Point(axisX, axisY, atX, atY);
  return type == TYPE_VALUE ? value2Point(axisX, axisY, atX, atY) : cellularPoint(field, octave, false, atX, atY, 0);
}

function octavePoint3(field: usize, octave: usize, x: i32, y: i32, z: i32, dx: i32, dy: i32, dz: i32): i32 {
  const type = word(field, FIELD_TYPE);
  const axisX = octave + OCTAVE_X * 4;
  const axisY = octave + OCTAVE_Y * 4;
  const axisZ = octave + OCTAVE_Z * 4;
  const atX = placeOf(axisX, word(field, FIELD_WRAP), x, dx);
  const atY = placeOf(axisY, word(field, FIELD_WRAP + 1), y, dy);
  const atZ = placeOf(axisZ, word(field, FIELD_WRAP + 2), z, dz);
  if (type == TYPE_SIMPLEX) return simplex3Point(axisX, axisY, axisZ, atX, atY, atZ);
  if (type == TYPE_PERLIN) return perlin3Point(axisX, axisY, axisZ, atX, atY, atZ);
  return type == TYPE_VALUE
    ? value3Point(axisX, axisY, axisZ, atX, atY, atZ)
    : cellularPoint(field, octave, true, atX, atY, atZ);
}

/** The short way to a sample, for the field that `soleKernel` found. */
export function kernelPoint2(field: usize, x: i32, y: i32): i32 {
  return inline.always(octavePoint2(field, octaveAt(field, 0), x, y, 0, 0));
}

export function kernelPoint3(field: usize, x: i32, y: i32, z: i32): i32 {
  return inline.always(octavePoint3(field, octaveAt(field, 0), x, y, z, 0, 0, 0));
}

export function fieldPoint(plan: usize, field: usize, is3d: bool, x: i32, y: i32, z: i32): i32 {
  const isWarped = word(field, FIELD_WARP) != 0;
  const dx = isWarped ? fieldPoint(plan, follow(plan, field, FIELD_WARP), is3d, x, y, z) : 0;
  const dy = isWarped ? fieldPoint(plan, follow(plan, field, FIELD_WARP + 1), is3d, x, y, z) : 0;
  const dz = isWarped && is3d ? fieldPoint(plan, follow(plan, field, FIELD_WARP + 2), is3d, x, y, z) : 0;
  const fractal = word(field, FIELD_FRACTAL);
  let sum = splat(0);
  let ridge = splat(FULL_RIDGE);
  for (let k = 0, octaves = word(field, FIELD_OCTAVE_COUNT); k < octaves; k++) {
    const octave = octaveAt(field, k);
    const noise = is3d ? octavePoint3(field, octave, x, y, z, dx, dy, dz) : octavePoint2(field, octave, x, y, dx, dy);
    const shaped = shape(fractal, splat(noise), splatWord(field, FIELD_STRENGTH), ridge);
    sum = i32x4.add(sum, term(shaped, splatWord(octave, OCTAVE_WEIGHT)));
    if (fractal == FRACTAL_RIDGED) {
      ridge = nextRidge(shaped);
      sum = i32x4.add(sum, i32x4.mul(ridge, splatWord(octave, OCTAVE_CARRY + <i32>is3d)));
    }
  }
  const value = settle(
    sum,
    splatWord(field, FIELD_BIAS + <i32>is3d),
    splatWord(field, FIELD_MIN),
    splatWord(field, FIELD_MAX),
  );
  const points = word(field, FIELD_CURVE_POINTS);
  return i32x4.extract_lane(points == 0 ? value : applyCurve(follow(plan, field, FIELD_CURVE), points, value), 0);
}
