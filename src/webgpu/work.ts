import type { Noise } from "../noise.js";
import { checkFillOptions, type FillOptions } from "../policy/options.js";
import { type Box, type Region, readRegion } from "../policy/region.js";
import { fail, refuse } from "../settings/errors.js";

/** A checked fill, as a shader needs it. */
export interface Work {
  plan: Int32Array;
  box: Box;
  range: readonly [min: number, max: number];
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
  return { plan: noise.toPlan({ lod, step: box.step }), box, range: range ? [...range] : noise.range };
}
