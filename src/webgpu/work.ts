import { needsZ } from "../../fixed/wgsl/structure.js";
import type { IntegerNoise as Noise } from "../integer/noise.js";
import { checkFillOptions, type FillOptions } from "../regions/options.js";
import { type CheckedRegion, type Region, readRegion } from "../regions/region.js";
import { fail, refuse } from "../settings/errors.js";

/** A checked fill, as a shader needs it. */
export interface Work {
  plan: Int32Array;
  box: CheckedRegion;
  range: readonly [min: number, max: number];
  whole: boolean;
}

/** Refuses anything but an integer generator. */
export function checkNoise(noise: Noise): Noise {
  if (typeof noise?.toPlan === "function") return noise;
  if (typeof noise?.fill !== "function") refuse("noise", "what createNoise or createStack returns", noise);
  fail(TypeError, "noise", "must come from createNoise or createStack; a GPU cannot keep float noise exact");
}

export function workOf(noise: Noise, region: Region, { lod, range, whole }: FillOptions): Work {
  checkNoise(noise);
  checkFillOptions({ lod, range, whole });
  const box = readRegion(region);
  const plan = noise.toPlan({ lod, step: box.step });
  if (box.dimensions === 2 && box.count > 0 && needsZ(plan)) {
    fail(TypeError, "region", "must have z or depth, as this field needs z");
  }
  return { plan, box, range: range ? [...range] : noise.range, whole: whole === true };
}
