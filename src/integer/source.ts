// What a generator is made from, and that for a noise or a stack.
import { type Detail, type LayerDetail, layerDetails } from "../regions/lod.js";
import type { Lod } from "../regions/options.js";
import { coarsen, outlineOf } from "./compile/detail.js";
import { derivedFingerprint, fingerprintOf } from "./compile/fingerprint.js";
import { writeEntries, writeLayers } from "./compile/plan.js";
import { type Range, rangeOf } from "./compile/range.js";
import { FRACTAL_ERODED, type Layer, type Stack } from "./compile/records.js";
import { layersAt } from "./graph/layers.js";
import type { Node } from "./graph/node.js";
import { noiseProgram } from "./graph/program.js";
import { asVariables, noiseRules, slopeOf } from "./graph/slope.js";
import { ownPlace } from "./graph/values.js";

/** A slope along axis 0, 1 or 2, over this many units. */
export type Derivative = readonly [along: number, per: number];

export interface Source {
  fingerprint: string;
  range: Readonly<Range>;
  /** The period along each axis, or 0. */
  wrap: readonly number[];
  /** What to call it in an error, if it has no meaning in 2D. */
  needsZ?: string;
  plan(detail?: Detail): Int32Array;
  /** The work of a fill at this step. */
  layers(step: number, lod: Lod | undefined): LayerDetail[];
  derive(derivative: Derivative): Source;
}

/** The range of one output, whose nodes in each dimension these are. */
export function rangeOver(nodes: readonly Node[]): Range {
  return [Math.min(...nodes.map(({ min }) => min)), Math.max(...nodes.map(({ max }) => max))];
}

function nodesOf(layers: readonly Layer[], derivative: Derivative | undefined): Node[] {
  return [2, 3].map((dimensions) => {
    const node = layersAt(layers, asVariables(ownPlace(dimensions)));
    return derivative ? slopeOf(node, ...derivative, noiseRules()) : node;
  });
}

/** Whatever layers can say stays in format 1, which every release can run. */
export function stackSource(stack: Stack, derivative?: Derivative): Source {
  const { layers, wrap } = stack;
  const isEroded = layers.some(({ field, mask }) => [field.fractal, mask?.fractal].includes(FRACTAL_ERODED));
  const isGraph = isEroded || derivative !== undefined;
  const range = isGraph ? rangeOver(nodesOf(layers, derivative)) : rangeOf(layers);
  // In 2D nothing changes along z, but saying so would hide a mistake.
  const needsZ = derivative?.[0] === 2 ? "a derivative along z" : undefined;
  return {
    fingerprint: derivedFingerprint(fingerprintOf(stack), derivative),
    range,
    wrap,
    needsZ,
    plan(detail) {
      const kept = detail ? coarsen(layers, detail.step, detail.lod) : layers;
      if (!isGraph) return writeLayers(kept, range);
      const [flat, solid] = nodesOf(kept, derivative).map((node) => noiseProgram([node]));
      return writeEntries([{ ranges: [range], programs: [needsZ ? undefined : flat, solid] }]);
    },
    layers: (step, lod) => layerDetails(layers.map(outlineOf), step, lod),
    derive: (slope) => stackSource(stack, slope),
  };
}
