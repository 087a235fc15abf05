// A world's fields, each parsed or quantised, and checked against the others.

import { hasLayers } from "../../settings/layers.js";
import { addLayers } from "../compile/fingerprint.js";
import { periods, quantiseLayers, quantiseLoneLayer } from "../compile/quantise.js";
import type { Layer } from "../compile/records.js";
import { digest, hexOf, numberWords, seedWords, textWords } from "../compile/seeds.js";
import type { ResolvedField, ResolvedWorld } from "../settings/world.js";
import { COORDINATES, slopeAxes } from "./built-ins.js";
import { failAt } from "./errors.js";
import { type Instruction, parse } from "./parse.js";

// These set a field's seeds apart from those of a stack's noises and masks, and of `scatter`.
export const NOISE_ROLE = 3;
export const STACK_ROLE = 4;
export const RANDOM_ROLE = 5;

export interface NamedField {
  /** As the settings spell it. Formulas and seeds take it in lower case. */
  name: string;
  /** A noise or a stack has layers, and a formula or a number instructions. */
  layers: Layer[];
  instructions: Instruction[];
  /** Whether it has no meaning in 2D. */
  needsZ: boolean;
  /** Whether another field names it. */
  isUsed: boolean;
}

export interface Fields {
  version: number;
  seed: number | string;
  wrap: number[];
  /** By name in lower case, in the settings' order. */
  byName: ReadonlyMap<string, NamedField>;
}

function layersOf(
  world: ResolvedWorld,
  name: string,
  field: Exclude<ResolvedField, number | string>,
): Layer[] {
  const owner = [...seedWords(world.seed), ...textWords(name.toLowerCase())];
  const wrap = field.wrap ?? world.wrap;
  if (!hasLayers(field)) {
    return [
      {
        ...quantiseLoneLayer(field, digest([...owner, NOISE_ROLE, ...seedWords(field.seed)]), periods(wrap)),
        name,
      },
    ];
  }
  const layers = quantiseLayers(field.layers, [...owner, STACK_ROLE, ...seedWords(field.seed)], wrap);
  return layers.map((layer) => ({ ...layer, name: `${name}.${layer.name}` }));
}

/** Follows each field to those that it names, to find cycles and to learn which need z. */
function link(byName: ReadonlyMap<string, NamedField>): void {
  const done = new Set<NamedField>();
  for (const first of byName.values()) {
    const path = done.has(first) ? [] : [{ field: first, at: 0 }];
    const open = new Set([first]);
    while (path.length > 0) {
      const top = path[path.length - 1];
      const { field } = top;
      if (top.at === field.instructions.length) {
        done.add(field);
        path.pop();
        continue;
      }
      const { kind, name, count, column } = field.instructions[top.at];
      const named = kind === "name" || kind === "call" ? byName.get(name) : undefined;
      if (named && !done.has(named)) {
        if (open.has(named)) {
          const cycle = path
            .slice(path.findIndex((step) => step.field === named))
            .map((step) => step.field.name);
          failAt(
            field.name,
            column,
            `a field cannot depend on itself: ${[...cycle, named.name].join(" → ")}`,
          );
        }
        open.add(named);
        path.push({ field: named, at: 0 });
        continue;
      }
      if (named) named.isUsed = true;
      if (named?.needsZ && count === 2)
        failAt(field.name, column, `${named.name} needs z, so call it with three coordinates`);
      field.needsZ ||=
        kind === "name"
          ? (named?.needsZ ?? name === COORDINATES[2])
          : kind === "call" && slopeAxes(name)?.[0] === 2;
      top.at++;
    }
  }
}

export function fieldsOf(world: ResolvedWorld): Fields {
  const names = new Map(Object.keys(world.fields).map((name) => [name.toLowerCase(), name]));
  const byName = new Map<string, NamedField>();
  for (const [key, name] of names) {
    const field = world.fields[name];
    const isNoise = typeof field === "object";
    const layers = isNoise ? layersOf(world, name, field) : [];
    const instructions = isNoise ? [] : parse(name, `${field}`, names);
    byName.set(key, { name, layers, instructions, needsZ: false, isUsed: false });
  }
  link(byName);
  return { version: world.version, seed: world.seed, wrap: periods(world.wrap), byName };
}

/** SPEC.md, "Fingerprints of formulas". */
export function worldWords({ version, seed, wrap, byName }: Fields): number[] {
  const words = [version, ...digest(seedWords(seed)), ...wrap, 0, byName.size];
  for (const key of [...byName.keys()].sort()) {
    const { layers, instructions } = byName.get(key) as NamedField;
    const parts = instructions.filter(({ kind }) => kind !== "vary");
    words.push(...textWords(key));
    addLayers(words, layers);
    words.push(parts.length);
    for (const { kind, name, count } of parts) {
      if (kind === "number") words.push(0, ...numberWords(count));
      else words.push(...textWords(name), count);
    }
  }
  return words;
}

export function worldFingerprint(fields: Fields): string {
  return hexOf(digest(worldWords(fields)));
}
