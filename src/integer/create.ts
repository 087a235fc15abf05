import { quantiseNoise, quantiseStack } from "./compile/quantise.js";
import { createGenerator } from "./generator.js";
import type { Noise } from "./noise.js";
import { type NoiseSettings, type ResolvedNoise, resolveNoise } from "./settings/noise.js";
import { type ResolvedStack, resolveStack, type StackSettings } from "./settings/stack.js";

/** One fractal noise. Bad settings throw a TypeError or RangeError that names the setting. */
export function createNoise(settings?: NoiseSettings): Noise<ResolvedNoise> {
  const resolved = resolveNoise(settings);
  return createGenerator("noise", resolved, quantiseNoise(resolved));
}

/** A world of up to 64 layers of noise, with the same methods as one noise. */
export function createStack(settings: StackSettings): Noise<ResolvedStack> {
  const resolved = resolveStack(settings);
  return createGenerator("stack", resolved, quantiseStack(resolved));
}
