// A plan over one tile: SPEC.md, "Fields" and "Layers", each step taken for the whole tile while it is in
// the cache. Only the last step writes to `out`, whose rows are `stride` bytes apart.
import { isBareKernel } from "../field/fractal";
import { fieldTile } from "../field/tile";
import { follow, word } from "../lanes";
import { FIELD_WARP, LAYER_FIELD, LAYER_MASK, PLAN_LAYER_COUNT } from "../layout.generated";
import { MASKS, RESULTS, VALUES } from "../memory";
import { tile, tileBytes } from "../tile";
import { applyLayer, FIELD_BOUND, isBareField, layerAt } from "./mix";

export function runTile(out: usize, stride: usize, plan: usize): void {
  const bytes = tile.rowBytes;
  const last = word(plan, PLAN_LAYER_COUNT) - 1;
  let bound = FIELD_BOUND;
  for (let k = 0; k <= last; k++) {
    const layer = layerAt(plan, k);
    const to = k == last ? out : RESULTS;
    const toStride = k == last ? stride : bytes;
    if (isBareField(layer)) {
      fieldTile(to, toStride, plan, follow(plan, layer, LAYER_FIELD));
      continue;
    }
    if (k == 0) memory.fill(RESULTS, 0, tileBytes());
    fieldTile(VALUES, bytes, plan, follow(plan, layer, LAYER_FIELD));
    if (word(layer, LAYER_MASK) != 0) fieldTile(MASKS, bytes, plan, follow(plan, layer, LAYER_MASK));
    bound = applyLayer(to, toStride, plan, layer, bound);
  }
}

/** The plan's field if the whole plan is one unwarped kernel, and otherwise 0. */
export function soleKernel(plan: usize): usize {
  const layer = layerAt(plan, 0);
  const field = follow(plan, layer, LAYER_FIELD);
  const isBare = word(plan, PLAN_LAYER_COUNT) == 1 && isBareField(layer) && isBareKernel(field);
  return isBare && word(field, FIELD_WARP) == 0 ? field : 0;
}
