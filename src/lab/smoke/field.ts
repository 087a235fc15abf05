// What the smoke is: a 3D noise, seen through a window that slides along y and z.
import type { Noise, NoiseSettings } from "../../index.js";
import type { Frame } from "./engines.js";
import { WORLD } from "./pace.js";

export const SMOKE: NoiseSettings = {
  seed: "ember",
  type: "perlin",
  wavelength: 1500,
  octaves: 6,
  persistence: 0.52,
  warp: { amplitude: 500, wavelength: 1900, octaves: 2 },
};

/** World units a second. At this pace the window takes over three months to reach the end of int32. */
const RISE = 240;
const CHURN = 180;
/** Black and white, in 16.16. Octaves seldom add up to more, and what is below is clear air. */
const RANGE = [-17000, 27000] as const;

export function frameAt(noise: Noise, seconds: number, step: number): Frame {
  const [y, z] = [RISE, CHURN].map((speed) => Math.round(seconds * speed));
  const region = { x: 0, y, z, width: WORLD.width / step, height: WORLD.height / step, step };
  return { noise, region, lod: true, range: RANGE };
}
