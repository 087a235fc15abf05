// SPEC.md, "Fingerprint".
import type { Axis, Field, Layer, Stack } from "./records.js";
import { digest, hexOf, numberWords, textWords } from "./seeds.js";

function axisWords({ high, low, offset, period, multiplier, seed, reach }: Axis): number[] {
  return [high, low, offset, period, multiplier, seed, reach];
}

function fieldWords({
  type,
  fractal,
  distance,
  result,
  jitter,
  strength,
  wrap,
  octaves,
  curve,
  warp,
}: Field): number[] {
  return [
    ...[type, fractal, distance, result, jitter, strength],
    ...wrap,
    octaves.length,
    ...octaves.flatMap(({ weight, axes }) => [weight, ...axes.flatMap(axisWords)]),
    curve.length,
    ...curve.flatMap(({ input, output }) => [input, output]),
    warp.length,
    ...warp.flatMap(fieldWords),
  ];
}

function layerWords({ amplitude, offset, blend, factor, field, mask }: Layer): number[] {
  return [amplitude, offset, blend, factor, ...fieldWords(field), ...(mask ? [1, ...fieldWords(mask)] : [0])];
}

export function layersWords(layers: readonly Layer[]): number[] {
  return [layers.length, ...layers.flatMap(layerWords)];
}

export function fingerprintOf({ version, identity, wrap, layers }: Stack): string {
  return hexOf(digest([version, ...identity, ...wrap, ...layersWords(layers)]));
}

export function fieldFingerprint(world: string, name: string): string {
  return hexOf(digest([...textWords(world), ...textWords(name.toLowerCase())]));
}

export function derivedFingerprint(
  parent: string,
  derivative?: readonly [along: number, per: number],
): string {
  return derivative
    ? hexOf(digest([...textWords(parent), 0, derivative[0], ...numberWords(derivative[1])]))
    : parent;
}
