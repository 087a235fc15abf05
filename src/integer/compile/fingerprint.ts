// SPEC.md, "Fingerprint".
import { POINT_SLOPE, POINT_WORDS } from "../../../fixed/q16/layout.generated.js";
import type { Field, Layer, Stack } from "./records.js";
import { digest, hexOf } from "./seeds.js";

function fieldWords({ settings, octaves, curve, warp }: Field): number[] {
  return [
    ...settings,
    octaves.length,
    ...octaves.flatMap(({ weight, axes }) => [weight, ...axes]),
    curve.length / POINT_WORDS,
    ...curve.filter((_, i) => i % POINT_WORDS !== POINT_SLOPE),
    warp.length,
    ...warp.flatMap(fieldWords),
  ];
}

function layerWords({ amplitude, offset, blend, factor, field, mask }: Layer): number[] {
  return [amplitude, offset, blend, factor, ...fieldWords(field), ...(mask ? [1, ...fieldWords(mask)] : [0])];
}

export function fingerprintOf({ version, identity, wrap, layers }: Stack): string {
  return hexOf(digest([version, ...identity, ...wrap, layers.length, ...layers.flatMap(layerWords)]));
}
