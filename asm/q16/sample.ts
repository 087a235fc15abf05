// A plan at one position: SPEC.md, "Fields" and "Layers", step by step. z is ignored in 2D.
import { ONE } from "./arithmetic";
import { isBareField, layerAt, sampleLayer } from "./blend";
import { cellularPoints } from "./cellular";
import { applyCurve } from "./curve";
import { FULL_RIDGE, nextRidge, settle, shape, term } from "./fractal";
import { follow, splat, splatWord, word } from "./lanes";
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
  LAYER_FIELD,
  LAYER_MASK,
  OCTAVE_CARRY,
  OCTAVE_TALL_Y,
  OCTAVE_WEIGHT,
  OCTAVE_X,
  OCTAVE_Y,
  OCTAVE_Z,
  PLAN_LAYER_COUNT,
  TYPE_PERLIN,
  TYPE_SIMPLEX,
  TYPE_VALUE,
} from "./layout.generated";
import { CELLS, FRACTIONS, NOISE, VECTOR, X, Y, Z } from "./memory";
import { octaveAt } from "./octave";
import { perlinAt2, perlinAt3, placeOf, simplexAt2, simplexAt3, valueAt2, valueAt3 } from "./single";
import { tile } from "./tile";

@inline
function setPlace(table: usize, place: i64): void {
  v128.store(table, splat(<i32>(place >> 16)), CELLS);
  v128.store(table, splat(<i32>place & 0xffff), FRACTIONS);
}

/** The search is mostly branches, so one sample runs the fill's, as a line of one vector. */
function cellularAt(field: usize, octave: usize, is3d: bool, atX: i64, atY: i64, atZ: i64): i32 {
  tile.is3d = is3d;
  tile.isNextPlane = false;
  tile.rowBytes = VECTOR;
  setPlace(X, atX);
  setPlace(Y, atY);
  setPlace(Z, atZ);
  cellularPoints(NOISE, field, octave + OCTAVE_X * 4, octave + OCTAVE_Y * 4, octave + OCTAVE_Z * 4);
  return load<i32>(NOISE);
}

function sampleOctave2(field: usize, octave: usize, x: i32, y: i32, dx: i32, dy: i32): i32 {
  const type = word(field, FIELD_TYPE);
  const axisX = octave + OCTAVE_X * 4;
  const axisY = octave + (type == TYPE_SIMPLEX ? OCTAVE_TALL_Y * 4 : OCTAVE_Y * 4);
  const atX = placeOf(axisX, word(field, FIELD_WRAP), x, dx);
  const atY = placeOf(axisY, word(field, FIELD_WRAP + 1), y, dy);
  if (type == TYPE_SIMPLEX) return simplexAt2(axisX, axisY, atX, atY);
  if (type == TYPE_PERLIN) return perlinAt2(axisX, axisY, atX, atY);
  return type == TYPE_VALUE ? valueAt2(axisX, axisY, atX, atY) : cellularAt(field, octave, false, atX, atY, 0);
}

function sampleOctave3(field: usize, octave: usize, x: i32, y: i32, z: i32, dx: i32, dy: i32, dz: i32): i32 {
  const type = word(field, FIELD_TYPE);
  const axisX = octave + OCTAVE_X * 4;
  const axisY = octave + OCTAVE_Y * 4;
  const axisZ = octave + OCTAVE_Z * 4;
  const atX = placeOf(axisX, word(field, FIELD_WRAP), x, dx);
  const atY = placeOf(axisY, word(field, FIELD_WRAP + 1), y, dy);
  const atZ = placeOf(axisZ, word(field, FIELD_WRAP + 2), z, dz);
  if (type == TYPE_SIMPLEX) return simplexAt3(axisX, axisY, axisZ, atX, atY, atZ);
  if (type == TYPE_PERLIN) return perlinAt3(axisX, axisY, axisZ, atX, atY, atZ);
  return type == TYPE_VALUE
    ? valueAt3(axisX, axisY, axisZ, atX, atY, atZ)
    : cellularAt(field, octave, true, atX, atY, atZ);
}

/** The short way to a sample, for the field that `soleKernel` found. */
export function sampleKernel2(field: usize, x: i32, y: i32): i32 {
  return inline.always(sampleOctave2(field, octaveAt(field, 0), x, y, 0, 0));
}

export function sampleKernel3(field: usize, x: i32, y: i32, z: i32): i32 {
  return inline.always(sampleOctave3(field, octaveAt(field, 0), x, y, z, 0, 0, 0));
}

function sampleField(plan: usize, field: usize, is3d: bool, x: i32, y: i32, z: i32): i32 {
  const isWarped = word(field, FIELD_WARP) != 0;
  const dx = isWarped ? sampleField(plan, follow(plan, field, FIELD_WARP), is3d, x, y, z) : 0;
  const dy = isWarped ? sampleField(plan, follow(plan, field, FIELD_WARP + 1), is3d, x, y, z) : 0;
  const dz = isWarped && is3d ? sampleField(plan, follow(plan, field, FIELD_WARP + 2), is3d, x, y, z) : 0;
  const fractal = word(field, FIELD_FRACTAL);
  let sum = splat(0);
  let ridge = splat(FULL_RIDGE);
  for (let k = 0, octaves = word(field, FIELD_OCTAVE_COUNT); k < octaves; k++) {
    const octave = octaveAt(field, k);
    const noise = is3d ? sampleOctave3(field, octave, x, y, z, dx, dy, dz) : sampleOctave2(field, octave, x, y, dx, dy);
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

export function samplePlan(plan: usize, is3d: bool, x: i32, y: i32, z: i32): i32 {
  let result = 0;
  for (let k = 0, layers = word(plan, PLAN_LAYER_COUNT); k < layers; k++) {
    const layer = layerAt(plan, k);
    const value = sampleField(plan, follow(plan, layer, LAYER_FIELD), is3d, x, y, z);
    if (isBareField(layer)) {
      result = value;
      continue;
    }
    const isMasked = word(layer, LAYER_MASK) != 0;
    const mask = isMasked ? sampleField(plan, follow(plan, layer, LAYER_MASK), is3d, x, y, z) : ONE;
    result = i32x4.extract_lane(sampleLayer(layer, splat(result), splat(value), splat(mask)), 0);
  }
  return result;
}
