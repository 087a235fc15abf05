// SPEC.md, "The seed table": where a seed enters a plan and a fingerprint, for C, which cannot compile settings.
// The compiler keeps no record of that. Instead this works out what the seed must have given, and finds it.

import { crc32 } from "../../fixed/crc32.js";
import * as L from "../../fixed/q16/layout.generated.js";
import { hasLayers } from "../settings/layers.js";
import { addLayers } from "./compile/fingerprint.js";
import { quantiseNoise, quantiseStack } from "./compile/quantise.js";
import { type Digest, digest, seedWords, textWords } from "./compile/seeds.js";
import { createNoise, createStack } from "./create.js";
import { fieldsOf, NOISE_ROLE, RANDOM_ROLE, STACK_ROLE, worldWords } from "./formula/fields.js";
import type { ResolvedStretchedNoise } from "./settings/noise.js";
import type { ResolvedStretchedStack } from "./settings/stack.js";
import type { ResolvedWorld } from "./settings/world.js";
import { createWorld, type WorldPlanOptions } from "./world.js";

export type IntegerRecipe =
  | { kind: "noise"; settings: ResolvedStretchedNoise }
  | { kind: "stack"; settings: ResolvedStretchedStack }
  | { kind: "world"; settings: ResolvedWorld };

/** A plan, and what lets C give it another seed. */
export interface SeededPlan {
  plan: Int32Array;
  fingerprint: Digest;
  seeds: number[];
  /** Whether the plan's seeded words alone settle the fingerprint: see fixed/c/seed_fingerprint.c. */
  showsSeed: boolean;
}

export const SEEDS_MAGIC = 0x534e5846;
const [FOLD, IDENTITY, OCTAVE, PLACE, DRAW] = [0, 1, 2, 3, 4];
const AXES = [0, 1, 2, 3];
const STREAMS = 4;
/** The version and the world's identity, which C folds by itself. */
const FINGERPRINT_START = 3;

/** The words that follow the seed's in the digest of an identity. */
type Tail = number[];

/** What a world's seed reaches. */
interface Outline {
  noises: Tail[];
  draws: Tail[];
  fingerprintWords: number[];
}

/** An octave that a noise may have. */
interface Origin {
  tail: Tail;
  stream: number;
  number: number;
  /** The words that each axis's digest starts with. */
  start: number[];
}

function layerTails({ layers }: ResolvedStretchedStack, owner: Tail): Tail[] {
  return layers.flatMap(({ name, seed, noise, mask }) =>
    (mask ? [noise, mask] : [noise]).map((each, role) => [
      ...owner,
      ...textWords(name),
      ...seedWords(seed),
      role,
      ...seedWords(each.seed),
    ]),
  );
}

function worldOutline(settings: ResolvedWorld): Outline {
  const fields = fieldsOf(settings);
  const noises = Object.entries(settings.fields).flatMap(([name, field]) => {
    if (typeof field !== "object") return [];
    const owner = (role: number): Tail => [...textWords(name.toLowerCase()), role, ...seedWords(field.seed)];
    return hasLayers(field) ? layerTails(field, owner(STACK_ROLE)) : [owner(NOISE_ROLE)];
  });
  const words = [...fields.byName.values()].flatMap(({ instructions }) =>
    instructions.filter(({ kind }) => kind === "word").map(({ name }) => name),
  );
  const draws = [...new Set(words)].map((name) => [...textWords(name), RANDOM_ROLE]);
  return { noises, draws, fingerprintWords: worldWords(fields) };
}

function outlineOf({ kind, settings }: IntegerRecipe): Outline {
  if (kind === "world") return worldOutline(settings);
  const { version, identity, wrap, layers } =
    kind === "noise" ? quantiseNoise(settings) : quantiseStack(settings);
  const fingerprintWords = [version, ...identity, ...wrap];
  addLayers(fingerprintWords, layers);
  return { noises: kind === "noise" ? [[]] : layerTails(settings, []), draws: [], fingerprintWords };
}

/** The plan of a recipe with this seed. */
function planAt(
  { kind, settings }: IntegerRecipe,
  seed: number | string,
  options?: WorldPlanOptions,
): Int32Array {
  if (kind === "world") return createWorld({ ...settings, seed }).toPlan(options);
  return (
    kind === "noise" ? createNoise({ ...settings, seed }) : createStack({ ...settings, seed })
  ).toPlan();
}

const identityOf = (seed: number | string, tail: Tail): Digest => digest([...seedWords(seed), ...tail]);

/** Every octave that the noises could have, by the seed of its first axis. */
function originsOf(seed: number | string, noises: Tail[]): Map<number, Origin[]> {
  const origins = new Map<number, Origin[]>();
  for (const tail of noises) {
    const identity = identityOf(seed, tail);
    for (let stream = 0; stream < STREAMS; stream++) {
      for (let number = 0; number < L.MAX_OCTAVES; number++) {
        const start = [...identity, stream, number];
        const [key] = digest([...start, 0]);
        origins.set(key, [...(origins.get(key) ?? []), { tail, stream, number, start }]);
      }
    }
  }
  return origins;
}

/** The index of each run of four axes in `words`, known by their 128 bits of seeds, and whose they are. */
function findOctaves(words: ArrayLike<number>, origins: Map<number, Origin[]>): [number, Origin][] {
  const found: [number, Origin][] = [];
  for (let at = 0; at < words.length; at++) {
    const origin = origins
      .get(words[at + L.AXIS_SEED])
      ?.find(({ start }) =>
        AXES.every((axis) => words[at + axis * L.AXIS_WORDS + L.AXIS_SEED] === digest([...start, axis])[0]),
      );
    if (origin) found.push([at, origin]);
  }
  return found;
}

/** `options` are those of a world's `toPlan`, without level of detail. */
export function seededPlan(recipe: IntegerRecipe, options?: Pick<WorldPlanOptions, "entries">): SeededPlan {
  const { seed } = recipe.settings;
  const otherSeed = seed === 1 ? 2 : 1;
  const [plan, other] = [seed, otherSeed].map((each) => planAt(recipe, each, options));
  const { noises, draws, fingerprintWords } = outlineOf(recipe);
  const origins = originsOf(seed, noises);
  const places = new Map<Origin, number[]>();
  for (const [at, origin] of findOctaves(plan, origins))
    places.set(origin, [...(places.get(origin) ?? []), at]);

  const seeds = [SEEDS_MAGIC, 0];
  const add = (code: number, words: number[]): void => {
    seeds.push(code, words.length);
    for (const word of words) seeds.push(word);
  };
  const unexplained = new Set([...plan.keys()].filter((at) => plan[at] !== other[at]));
  const placedTails = new Set<Tail>();
  let next = FINGERPRINT_START;
  let tail: Tail | undefined;
  for (const [start, origin] of findOctaves(fingerprintWords, origins)) {
    add(FOLD, fingerprintWords.slice(next, start));
    next = start + AXES.length * L.AXIS_WORDS;
    const axes = fingerprintWords.slice(start, next);
    const offsets = AXES.map((axis) => axis * L.AXIS_WORDS + L.AXIS_OFFSET);
    const seeded = [...offsets, ...AXES.map((axis) => axis * L.AXIS_WORDS + L.AXIS_SEED)];
    if (origin.tail !== tail) add(IDENTITY, origin.tail);
    tail = origin.tail;
    add(OCTAVE, [origin.stream, origin.number, ...axes.map((word, i) => (seeded.includes(i) ? 0 : word))]);
    for (const at of places.get(origin) ?? []) {
      add(PLACE, [at, ...offsets.map((i) => plan[at + i] - axes[i])]);
      for (const i of seeded) unexplained.delete(at + i);
      placedTails.add(tail);
    }
  }
  add(FOLD, fingerprintWords.slice(next));
  for (const draw of draws) {
    const [[word], [otherWord]] = [seed, otherSeed].map((each) => identityOf(each, draw));
    add(IDENTITY, draw);
    for (let at = plan.indexOf(word); at >= 0; at = plan.indexOf(word, at + 1)) {
      if (other[at] !== otherWord) continue;
      add(DRAW, [at]);
      unexplained.delete(at);
    }
  }
  if (unexplained.size > 0)
    throw new Error("a seed changes words of the plan that the seed table does not list");
  seeds[1] = seeds.length;
  const showsSeed = recipe.kind === "noise" || placedTails.size > 1;
  return { plan, fingerprint: digest(fingerprintWords), seeds, showsSeed };
}

/** The words of `<name>_plan`. */
export function exportedWords({ plan, fingerprint, showsSeed }: SeededPlan): number[] {
  return [...plan, ...(showsSeed ? [] : fingerprint)];
}

/** The words of a plan file. */
export function planFile({ plan, fingerprint, seeds }: SeededPlan): Int32Array {
  const words = Int32Array.from([...plan, ...fingerprint, ...seeds, 0]);
  words[words.length - 1] = crc32(words.subarray(0, -1));
  return words;
}
