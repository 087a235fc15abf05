// A plan over one tile: SPEC.md, "Fields" and "Layers", each step taken for the whole tile while it is in
// the cache. Only the last step writes to `out`, whose rows are `stride` bytes apart.
import { reduce } from "./axis";
import { applyLayer, FIELD_BOUND, isBareField, layerAt } from "./blend";
import { addOctave, finishField, isBareKernel } from "./fractal";
import { follow, word } from "./lanes";
import {
  FIELD_OCTAVE_COUNT,
  FIELD_WARP,
  FIELD_WRAP,
  LAYER_FIELD,
  LAYER_MASK,
  OCTAVE_WEIGHT,
  PLAN_LAYER_COUNT,
} from "./layout.generated";
import { MASKS, NOISE, RESULTS, SUMS, VALUES, WARP_X, WARP_Y, WARP_Z, X, Y, Z } from "./memory";
import { addsItself, fillOctave, octaveAt } from "./octave";
import { OVERWRITE } from "./perlin-grid";
import { bytesY, bytesZ, tile, tileBytes } from "./tile";

function fillField(out: usize, stride: usize, plan: usize, field: usize): void {
  const bytes = tile.rowBytes;
  if (word(field, FIELD_WARP) != 0) {
    fillField(WARP_X, bytes, plan, follow(plan, field, FIELD_WARP));
    fillField(WARP_Y, bytes, plan, follow(plan, field, FIELD_WARP + 1));
    if (tile.is3d) fillField(WARP_Z, bytes, plan, follow(plan, field, FIELD_WARP + 2));
  }
  if (word(field, FIELD_WRAP) != 0) reduce(X, bytes, word(field, FIELD_WRAP));
  if (word(field, FIELD_WRAP + 1) != 0) reduce(Y, bytesY(), word(field, FIELD_WRAP + 1));
  if (word(field, FIELD_WRAP + 2) != 0 && tile.is3d) reduce(Z, bytesZ(), word(field, FIELD_WRAP + 2));
  if (isBareKernel(field)) {
    fillOctave(out, stride, field, octaveAt(field, 0), OVERWRITE);
    return;
  }
  const octaves = word(field, FIELD_OCTAVE_COUNT);
  memory.fill(SUMS, 0, tileBytes());
  for (let k = 0; k < octaves; k++) {
    const octave = octaveAt(field, k);
    if (addsItself(field)) {
      fillOctave(SUMS, bytes, field, octave, word(octave, OCTAVE_WEIGHT));
    } else {
      fillOctave(NOISE, bytes, field, octave, OVERWRITE);
      addOctave(field, octave, k == 0);
    }
  }
  finishField(out, stride, plan, field);
}

export function fillTile(out: usize, stride: usize, plan: usize): void {
  const bytes = tile.rowBytes;
  const last = word(plan, PLAN_LAYER_COUNT) - 1;
  let bound = FIELD_BOUND;
  for (let k = 0; k <= last; k++) {
    const layer = layerAt(plan, k);
    const to = k == last ? out : RESULTS;
    const toStride = k == last ? stride : bytes;
    if (isBareField(layer)) {
      fillField(to, toStride, plan, follow(plan, layer, LAYER_FIELD));
      continue;
    }
    if (k == 0) memory.fill(RESULTS, 0, tileBytes());
    fillField(VALUES, bytes, plan, follow(plan, layer, LAYER_FIELD));
    if (word(layer, LAYER_MASK) != 0) fillField(MASKS, bytes, plan, follow(plan, layer, LAYER_MASK));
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
