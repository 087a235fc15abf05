// The part of a plan that is compiled into its shader. Every other word is read as the shader runs:
// seeds, frequencies, weights, octave counts, periods, amplitudes and curves.
import * as layout from "../../q16/layout.generated.js";

export interface FieldStructure {
  type: number;
  fractal: number;
  distance: number;
  result: number;
  wraps: boolean;
  curved: boolean;
  /** One field for each axis, or none. */
  warp: FieldStructure[];
}

export interface LayerStructure {
  blend: number;
  field: FieldStructure;
  mask?: FieldStructure;
}

/** Plain JSON. Plans with equal structures share a shader. */
export interface Structure {
  dimensions: 2 | 3;
  layers: LayerStructure[];
}

function fieldStructure(plan: Int32Array, field: number, dimensions: number): FieldStructure {
  const forAxes = (word: number): number[] => [...plan.subarray(field + word, field + word + dimensions)];
  return {
    type: plan[field + layout.FIELD_TYPE],
    fractal: plan[field + layout.FIELD_FRACTAL],
    distance: plan[field + layout.FIELD_DISTANCE],
    result: plan[field + layout.FIELD_RESULT],
    wraps: forAxes(layout.FIELD_WRAP).some((period) => period !== 0),
    curved: plan[field + layout.FIELD_CURVE_POINTS] > 0,
    warp: forAxes(layout.FIELD_WARP).flatMap((warp) =>
      warp ? [fieldStructure(plan, warp, dimensions)] : [],
    ),
  };
}

export function structureOf(plan: Int32Array, dimensions: 2 | 3): Structure {
  const layers = Array.from({ length: plan[layout.PLAN_LAYER_COUNT] }, (_, i): LayerStructure => {
    const layer = layout.PLAN_LAYERS + i * layout.LAYER_WORDS;
    const mask = plan[layer + layout.LAYER_MASK];
    return {
      blend: plan[layer + layout.LAYER_BLEND],
      field: fieldStructure(plan, plan[layer + layout.LAYER_FIELD], dimensions),
      mask: mask ? fieldStructure(plan, mask, dimensions) : undefined,
    };
  });
  return { dimensions, layers };
}
