// SPEC.md, "Layers".
import { add, lerp, mul, mulInRange, ONE, sub } from "../arithmetic";
import { clamp, follow, splat, splatWord, word } from "../lanes";
import {
  BLEND_ADD,
  BLEND_MAX,
  BLEND_MIN,
  BLEND_MULTIPLY,
  BLEND_REPLACE,
  BLEND_SUBTRACT,
  FIELD_CURVE_POINTS,
  FIELD_MAX,
  FIELD_MIN,
  LAYER_AMPLITUDE,
  LAYER_BLEND,
  LAYER_FACTOR,
  LAYER_FIELD,
  LAYER_MASK,
  LAYER_OFFSET,
  LAYER_WORDS,
  PLAN_LAYERS,
} from "../layout.generated";
import { MASKS, RESULTS, VALUES, VECTOR } from "../memory";
import { tile, tileBytes } from "../tile";

/** Fields and offsets lie within ±256, so up to this amplitude a layer's value cannot saturate. */
const SAFE_AMPLITUDE: i32 = 126 * ONE;

/** In whole units: the bound of a result that may have saturated. */
const UNBOUNDED: i32 = 0x8000;
/** In whole units: the bound of any field's value. */
export const FIELD_BOUND: i32 = 256;

@inline
function wholeUnits(value: i32): i32 {
  return (abs(value) + ONE - 1) >> 16;
}

@inline
function sizeOf(field: usize): i32 {
  if (word(field, FIELD_CURVE_POINTS) != 0) return FIELD_BOUND;
  return wholeUnits(max(-word(field, FIELD_MIN), word(field, FIELD_MAX)));
}

@inline
function blend(kind: i32, result: v128, value: v128): v128 {
  if (kind == BLEND_ADD) return add(result, value);
  if (kind == BLEND_REPLACE) return value;
  if (kind == BLEND_SUBTRACT) return sub(result, value);
  if (kind == BLEND_MULTIPLY) return mul(result, value);
  return kind == BLEND_MIN ? i32x4.min_s(result, value) : i32x4.max_s(result, value);
}

/** The commonest layer, in one short loop: a field within ±2, scaled and added, where nothing can saturate. */
function addLayer(out: usize, stride: usize, layer: usize): void {
  const bytes = tile.rowBytes;
  const amplitude = word(layer, LAYER_AMPLITUDE);
  const amplitudeHigh = splat(amplitude >> 14);
  const amplitudeLow = splat(amplitude & 0x3fff);
  // The product is summed in Q18, so the offset and the rounding can join it in one step.
  const offset = splat((word(layer, LAYER_OFFSET) << 2) + 2);
  const end = tileBytes();
  let i: usize = 0;
  do {
    const rowEnd = i + bytes;
    const to = out - i;
    do {
      const field = v128.load(i, VALUES);
      const low = i32x4.shr_s(i32x4.mul(field, amplitudeLow), 14);
      const value = i32x4.shr_s(i32x4.add(i32x4.add(i32x4.mul(field, amplitudeHigh), offset), low), 2);
      v128.store(to + i, i32x4.add(v128.load(i, RESULTS), value));
    } while ((i += VECTOR) < rowEnd);
    out += stride;
  } while (i < end);
}

/** Turns the field's values in VALUES into the layer's. */
function scaleValues(layer: usize): void {
  const amplitude = splatWord(layer, LAYER_AMPLITUDE);
  const offset = splatWord(layer, LAYER_OFFSET);
  const end = VALUES + tileBytes();
  let at = VALUES;
  if (abs(word(layer, LAYER_AMPLITUDE)) <= SAFE_AMPLITUDE) {
    do v128.store(at, i32x4.add(mulInRange(v128.load(at), amplitude), offset));
    while ((at += VECTOR) < end);
  } else {
    do v128.store(at, add(mul(v128.load(at), amplitude), offset));
    while ((at += VECTOR) < end);
  }
}

/** `kind` is a constant at each use, which leaves the loop without a branch. */
@inline
function blendEach(kind: i32): void {
  const end = tileBytes();
  let i: usize = 0;
  do v128.store(i, blend(kind, v128.load(i, RESULTS), v128.load(i, VALUES)), VALUES);
  while ((i += VECTOR) < end);
}

/** Blends VALUES with RESULTS, into VALUES. */
function blendValues(kind: i32): void {
  if (kind == BLEND_ADD) blendEach(BLEND_ADD);
  else if (kind == BLEND_SUBTRACT) blendEach(BLEND_SUBTRACT);
  else if (kind == BLEND_MULTIPLY) blendEach(BLEND_MULTIPLY);
  else if (kind == BLEND_MIN) blendEach(BLEND_MIN);
  else if (kind == BLEND_MAX) blendEach(BLEND_MAX);
}

/** Takes VALUES back towards RESULTS, by the layer's factor and mask. */
function shareValues(layer: usize): void {
  const factor = splatWord(layer, LAYER_FACTOR);
  const unmasked = splat(word(layer, LAYER_MASK) == 0 ? ONE : 0);
  const end = tileBytes();
  let i: usize = 0;
  do {
    const share = mulInRange(clamp(v128.load(i, MASKS), unmasked, splat(ONE)), factor);
    v128.store(i, lerp(v128.load(i, RESULTS), v128.load(i, VALUES), share), VALUES);
  } while ((i += VECTOR) < end);
}

function copyValues(out: usize, stride: usize): void {
  const bytes = tile.rowBytes;
  for (let row = VALUES, end = VALUES + tileBytes(); row < end; row += bytes, out += stride) {
    let i: usize = 0;
    do v128.store(out + i, v128.load(row + i));
    while ((i += VECTOR) < bytes);
  }
}

/**
 * Writes the results after one more layer, from RESULTS, VALUES and MASKS. `out` may be RESULTS.
 * No result so far is further from 0 than `bound`, in whole units; the same is returned for the new ones.
 */
export function applyLayer(out: usize, stride: usize, plan: usize, layer: usize, bound: i32): i32 {
  const kind = word(layer, LAYER_BLEND);
  const isWhole = word(layer, LAYER_MASK) == 0 && word(layer, LAYER_FACTOR) == ONE;
  const size = sizeOf(follow(plan, layer, LAYER_FIELD));
  const valueBound = size * wholeUnits(word(layer, LAYER_AMPLITUDE)) + wholeUnits(word(layer, LAYER_OFFSET));
  const newBound = kind == BLEND_MULTIPLY ? UNBOUNDED : min(bound + valueBound, UNBOUNDED);
  // The first layer replaces 0, which is the same as adding to it.
  const isSum = kind == BLEND_ADD || (kind == BLEND_REPLACE && layer == layerAt(plan, 0));
  if (isWhole && isSum && size <= 2 && newBound < UNBOUNDED) {
    addLayer(out, stride, layer);
  } else {
    if (word(layer, LAYER_AMPLITUDE) != ONE || word(layer, LAYER_OFFSET) != 0) scaleValues(layer);
    blendValues(kind);
    if (!isWhole) shareValues(layer);
    copyValues(out, stride);
  }
  return newBound;
}

/** One sample's result after one more layer. `mask` is ONE without one. */
@inline
export function sampleLayer(layer: usize, result: v128, field: v128, mask: v128): v128 {
  const value = add(mul(field, splatWord(layer, LAYER_AMPLITUDE)), splatWord(layer, LAYER_OFFSET));
  const share = mulInRange(clamp(mask, splat(0), splat(ONE)), splatWord(layer, LAYER_FACTOR));
  return lerp(result, blend(word(layer, LAYER_BLEND), result, value), share);
}

/** Whether the layer's result is simply its field's value. */
@inline
export function isBareField(layer: usize): bool {
  return (
    word(layer, LAYER_BLEND) == BLEND_REPLACE &&
    word(layer, LAYER_AMPLITUDE) == ONE &&
    word(layer, LAYER_FACTOR) == ONE &&
    (word(layer, LAYER_OFFSET) | word(layer, LAYER_MASK)) == 0
  );
}

@inline
export function layerAt(plan: usize, k: i32): usize {
  return plan + (<usize>(PLAN_LAYERS + k * LAYER_WORDS) << 2);
}
