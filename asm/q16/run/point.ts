// A plan at one position. z is ignored in 2D.
import { ONE } from "../arithmetic";
import { fieldPoint } from "../field/point";
import { follow, splat, word } from "../lanes";
import { LAYER_FIELD, LAYER_MASK, PLAN_LAYER_COUNT } from "../layout.generated";
import { isBareField, layerAt, sampleLayer } from "./mix";

export function runPoint(plan: usize, is3d: bool, x: i32, y: i32, z: i32): i32 {
  let result = 0;
  for (let k = 0, layers = word(plan, PLAN_LAYER_COUNT); k < layers; k++) {
    const layer = layerAt(plan, k);
    const value = fieldPoint(plan, follow(plan, layer, LAYER_FIELD), is3d, x, y, z);
    if (isBareField(layer)) {
      result = value;
      continue;
    }
    const isMasked = word(layer, LAYER_MASK) != 0;
    const mask = isMasked ? fieldPoint(plan, follow(plan, layer, LAYER_MASK), is3d, x, y, z) : ONE;
    result = i32x4.extract_lane(sampleLayer(layer, splat(result), splat(value), splat(mask)), 0);
  }
  return result;
}
