// A plan at one position: SPEC.md, "Fields" and "Layers", step by step. z is ignored in 2D.
import { ONE } from "../arithmetic.js";
import { FULL_RIDGE, finishField, nextRidge, shape, term } from "../field/fractal.js";
import { octaveAt, sampleOctave } from "../field/point.js";
import * as L from "../layout.generated.js";
import { applyLayer, layerAt } from "./mix.js";

function sampleField(
  plan: Int32Array,
  field: number,
  is3d: boolean,
  x: number,
  y: number,
  z: number,
): number {
  const warp = field + L.FIELD_WARP;
  const isWarped = plan[warp] !== 0;
  const dx = isWarped ? sampleField(plan, plan[warp], is3d, x, y, z) : 0;
  const dy = isWarped ? sampleField(plan, plan[warp + 1], is3d, x, y, z) : 0;
  const dz = isWarped && is3d ? sampleField(plan, plan[warp + 2], is3d, x, y, z) : 0;
  const fractal = plan[field + L.FIELD_FRACTAL];
  let sum = 0;
  let ridge = FULL_RIDGE;
  for (let k = 0; k < plan[field + L.FIELD_OCTAVE_COUNT]; k++) {
    const octave = octaveAt(field, k);
    const noise = sampleOctave(plan, field, octave, is3d, x, y, z, dx, dy, dz);
    const shaped = shape(fractal, noise, plan[field + L.FIELD_STRENGTH], ridge);
    sum += term(shaped, plan[octave + L.OCTAVE_WEIGHT]);
    if (fractal === L.FRACTAL_RIDGED) {
      ridge = nextRidge(shaped);
      sum += Math.imul(ridge, plan[octave + L.OCTAVE_CARRY + (is3d ? 1 : 0)]);
    }
  }
  return finishField(plan, field, is3d, sum);
}

export function samplePlan(plan: Int32Array, is3d: boolean, x: number, y: number, z: number): number {
  let result = 0;
  for (let k = 0; k < plan[L.PLAN_LAYER_COUNT]; k++) {
    const layer = layerAt(k);
    const mask = plan[layer + L.LAYER_MASK];
    const value = sampleField(plan, plan[layer + L.LAYER_FIELD], is3d, x, y, z);
    result = applyLayer(
      plan,
      layer,
      result,
      value,
      mask === 0 ? ONE : sampleField(plan, mask, is3d, x, y, z),
    );
  }
  return result;
}
