// Integer and float generators, for code that serves both. Importing this brings in neither.
import type { OutputArray } from "../backends/output.js";
import type { FastNoiseField } from "../fastnoiselite/index.js";
import type { Noise } from "../index.js";
import type { FillOptions } from "../policy/options.js";
import type { Region } from "../policy/region.js";

/** A noise or a stack, integer or float. */
export type AnyNoise = Noise | FastNoiseField;

export function isFloat(noise: AnyNoise): noise is FastNoiseField {
  return !("toPlan" in noise);
}

/** The value that stands for 1.0 in this generator's samples and range. */
export function oneOf(noise: AnyNoise): number {
  return isFloat(noise) ? 1 : 65536;
}

/** `noise.fill`, which itself refuses an array or an option that its kind does not take. */
export function fillAny(noise: AnyNoise, out: OutputArray, region: Region, options: FillOptions): void {
  (noise as Noise).fill(out, region, options);
}
