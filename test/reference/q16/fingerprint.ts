// The fingerprint is a digest of every integer that can change a sample.
import type { Axis } from "./axes.js";
import type { Field } from "./fields.js";
import { digest } from "./hashes.js";
import type { Layer } from "./layers.js";
import type { World } from "./settings.js";

const VERSION = 1n;
const TYPES = ["perlin", "simplex", "value", "cellular"];
const FRACTALS = ["fbm", "turbulence", "ridged", "pingpong"];
const DISTANCES = ["euclidean", "squared", "manhattan"];
const RESULTS = ["cell", "nearest", "second", "difference"];
const BLENDS = ["add", "subtract", "multiply", "min", "max", "replace"];

const code = (names: string[], name: string) => BigInt(names.indexOf(name));

/** A count, and then the words of each item. */
const list = <Item>(items: Item[], words: (item: Item) => bigint[]) => [
  BigInt(items.length),
  ...items.flatMap(words),
];

function axisWords({ frequency, offset, period, multiplier, seed, reach }: Axis): bigint[] {
  return [frequency >> 32n, frequency, offset, period, multiplier, seed, reach];
}

function fieldWords(field: Field): bigint[] {
  const cellular = [code(DISTANCES, field.distance), code(RESULTS, field.result), field.jitter];
  return [
    code(TYPES, field.type),
    code(FRACTALS, field.fractal),
    ...(field.type === "cellular" ? cellular : [0n, 0n, 0n]),
    field.fractal === "pingpong" ? field.strength : 0n,
    ...field.wrap,
    ...list(field.octaves, ({ weight, axes }) => [weight, ...axes.flatMap(axisWords)]),
    ...list(field.curve, ({ input, output }) => [input, output]),
    ...list(field.warp, fieldWords),
  ];
}

function layerWords({ amplitude, offset, blend, factor, field, mask }: Layer): bigint[] {
  return [
    amplitude,
    offset,
    code(BLENDS, blend),
    factor,
    ...fieldWords(field),
    ...list(mask ? [mask] : [], fieldWords),
  ];
}

export function fingerprintOf({ identity, wrap, layers }: World): string {
  const words = [VERSION, ...identity, ...wrap, ...list(layers, layerWords)];
  return digest(words)
    .map((half) => half.toString(16).padStart(8, "0"))
    .join("");
}
