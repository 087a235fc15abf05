// What values a generator really takes.
import { type AnyNoise, oneOf } from "../../recipes/any-noise.js";
import { INT32_MAX } from "../../regions/region.js";
import { clamp } from "../map/viewport.js";

const SIDE = 96;
/** Cells between samples. It is no simple fraction, so they fall all over a cell. */
const SPACING = 0.618;

/** Samples from many cells of this wavelength around the origin, in rising order, where 1 is 1.0. */
export function surveyOf(noise: AnyNoise, wavelength: number, z?: number): Float64Array {
  const step = clamp(Math.round(SPACING * wavelength), 1, Math.floor(INT32_MAX / SIDE));
  const corner = (-SIDE / 2) * step;
  const samples = noise.create({ x: corner, y: corner, z, width: SIDE, height: SIDE, step });
  return Float64Array.from(samples, (value) => value / oneOf(noise)).sort();
}
