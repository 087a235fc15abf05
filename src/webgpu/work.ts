import type { IntegerNoise as Noise } from "../integer/noise.js";
import { checkFillOptions, type FillOptions } from "../regions/options.js";
import { type CheckedRegion, type Region, readRegion } from "../regions/region.js";
import { fail, refuse } from "../settings/errors.js";

/** A checked fill, as a shader needs it. */
export interface Work {
  plan: Int32Array;
  box: CheckedRegion;
  range: readonly [min: number, max: number];
  /** Which of the outputs of the plan's first entry. */
  output: number;
  whole: boolean;
}

/** Refuses anything but an integer noise or stack. */
export function checkNoise(noise: Noise): Noise {
  if (typeof noise?.toPlan === "function") return noise;
  if (typeof noise?.fill !== "function") refuse("noise", "what createNoise or createStack returns", noise);
  fail(TypeError, "noise", "must come from createNoise or createStack; a GPU cannot keep float noise exact");
}

export function workOf(noise: Noise, region: Region, { lod, range }: FillOptions): Work {
  checkNoise(noise);
  checkFillOptions({ lod, range });
  const box = readRegion(region);
  return {
    plan: noise.toPlan({ lod, step: box.step }),
    box,
    range: range ? [...range] : noise.range,
    output: 0,
    whole: false,
  };
}
