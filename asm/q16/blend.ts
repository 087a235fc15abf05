// SPEC.md, "Layers".
import { add, lerp, mul, mulInRange, ONE, sub } from "./arithmetic";
import { clamp, splat, splatWord, word } from "./lanes";
import {
  BLEND_ADD,
  BLEND_MIN,
  BLEND_MULTIPLY,
  BLEND_REPLACE,
  BLEND_SUBTRACT,
  LAYER_AMPLITUDE,
  LAYER_BLEND,
  LAYER_FACTOR,
  LAYER_MASK,
  LAYER_OFFSET,
  LAYER_WORDS,
  PLAN_LAYERS,
} from "./layout.generated";
import { MASKS, RESULTS, VALUES, VECTOR } from "./memory";
import { tile, tileBytes } from "./tile";

/** Fields and offsets lie within ±256, so up to this amplitude a layer's value cannot saturate. */
const SAFE_AMPLITUDE: i32 = 126 * ONE;

@inline
function blend(kind: i32, result: v128, value: v128): v128 {
  if (kind == BLEND_ADD) return add(result, value);
  if (kind == BLEND_REPLACE) return value;
  if (kind == BLEND_SUBTRACT) return sub(result, value);
  if (kind == BLEND_MULTIPLY) return mul(result, value);
  return kind == BLEND_MIN ? i32x4.min_s(result, value) : i32x4.max_s(result, value);
}

/** Writes the results after one more layer, from RESULTS, VALUES and MASKS. `out` may be RESULTS. */
export function applyLayer(out: usize, stride: usize, layer: usize): void {
  const bytes = tile.rowBytes;
  const kind = word(layer, LAYER_BLEND);
  const amplitude = splatWord(layer, LAYER_AMPLITUDE);
  const offset = splatWord(layer, LAYER_OFFSET);
  const factor = splatWord(layer, LAYER_FACTOR);
  const isSafe = abs(word(layer, LAYER_AMPLITUDE)) <= SAFE_AMPLITUDE;
  const isMasked = word(layer, LAYER_MASK) != 0;
  const isPartial = isMasked || word(layer, LAYER_FACTOR) != ONE;
  for (let start: usize = 0, end = tileBytes(); start < end; start += bytes, out += stride) {
    for (let i = start, to = out; i < start + bytes; i += VECTOR, to += VECTOR) {
      const field = v128.load(i, VALUES);
      const result = v128.load(i, RESULTS);
      const value = isSafe ? i32x4.add(mulInRange(field, amplitude), offset) : add(mul(field, amplitude), offset);
      let blended = blend(kind, result, value);
      if (isPartial) {
        const share = isMasked ? mulInRange(clamp(v128.load(i, MASKS), splat(0), splat(ONE)), factor) : factor;
        blended = lerp(result, blended, share);
      }
      v128.store(to, blended);
    }
  }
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
