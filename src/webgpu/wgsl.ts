// WGSL for users' own shaders.
import { standaloneLibrary } from "../../fixed/wgsl/library.js";
import { runPoint } from "../../fixed/wgsl/run/point.js";
import { needsZ, structureOf } from "../../fixed/wgsl/structure.js";
import type { IntegerNoise as Noise } from "../integer/noise.js";
import { checkKeys } from "../regions/options.js";
import { fail, refuse } from "../settings/errors.js";
import { checkName } from "./names.js";
import { checkNoise } from "./work.js";

/**
 * WGSL functions to put before a shader of your own: `fixnoise_simplex2(seed, x, y)` and the other bare
 * kernels, `fixnoise_hash`, and 16.16 arithmetic. It declares no binding and no entry point.
 */
export const WGSL: string = /* @__PURE__ */ standaloneLibrary();

/** The options of `noiseToWgsl`. */
export interface WgslOptions {
  /**
   * The function's name: a letter, then up to 63 letters, digits and underscores, and not a word that WGSL
   * needs for itself. Default `"noise"`.
   */
  name?: string;
  /** Default 2. */
  dimensions?: 2 | 3;
}

/**
 * The WGSL of `fn noise(position: vec2i) -> i32`, which equals `noise.sample`. It needs `WGSL`, and a
 * function of yours, `fn noise_plan(index: i32) -> i32`, that gives the words of `noise.toPlan()`.
 * Noises for which this text is the same can share a shader.
 */
export function noiseToWgsl(noise: Noise, options: WgslOptions = {}): string {
  checkKeys("options", options, ["name", "dimensions"]);
  const { name = "noise", dimensions = 2 } = options;
  checkName(name);
  if (dimensions !== 2 && dimensions !== 3) refuse("dimensions", "2 or 3", dimensions, "number");
  const plan = checkNoise(noise).toPlan();
  if (dimensions === 2 && needsZ(plan))
    fail(RangeError, "dimensions", "must be 3, as this field needs z; got 2");
  return runPoint(name, structureOf(plan, dimensions));
}
