// SPEC.md, "Fingerprint".
import type { Field, Layer, Stack } from "./records.js";
import { digest, hexOf, numberWords, textWords } from "./seeds.js";

function addField(words: number[], field: Field): void {
  const { type, fractal, distance, result, jitter, strength, wrap, octaves, curve, warp } = field;
  words.push(type, fractal, distance, result, jitter, strength, ...wrap, octaves.length);
  for (const { weight, axes } of octaves) {
    words.push(weight);
    for (const { high, low, offset, period, multiplier, seed, reach } of axes)
      words.push(high, low, offset, period, multiplier, seed, reach);
  }
  words.push(curve.length);
  for (const { input, output } of curve) words.push(input, output);
  words.push(warp.length);
  for (const axis of warp) addField(words, axis);
}

export function addLayers(words: number[], layers: readonly Layer[]): void {
  words.push(layers.length);
  for (const { amplitude, offset, blend, factor, field, mask } of layers) {
    words.push(amplitude, offset, blend, factor);
    addField(words, field);
    words.push(mask ? 1 : 0);
    if (mask) addField(words, mask);
  }
}

export function fingerprintOf({ version, identity, wrap, layers }: Stack): string {
  const words = [version, ...identity, ...wrap];
  addLayers(words, layers);
  return hexOf(digest(words));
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
