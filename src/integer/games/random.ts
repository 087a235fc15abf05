// SPEC.md, "Random streams".
import { nextBelow, nextWord } from "../../../fixed/random.js";
import { fail, isRecord, refuse } from "../../settings/errors.js";
import { resolveSeed } from "../../settings/resolve.js";
import { digest, seedWords } from "../compile/seeds.js";

const ALGORITHM = "xoshiro128**";

/** A stream's place, as plain JSON. */
export interface RandomState {
  algorithm: "xoshiro128**";
  /** Four uint32, not all 0. In C they are the `state` of a `fixnoise_random`. */
  state: number[];
}

/** Random numbers that every peer draws alike. They are not for secrets. */
export interface Random {
  /** A whole number from 0 to 2³² − 1. */
  next(): number;
  /** A whole number from 0 to `count` − 1, each as likely. `count` is 1 to 2³². */
  int(count: number): number;
  /** Shuffles an array or a typed array in place, and returns it. Each order is as likely. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T;
  /** An independent stream, from a name and this stream's present place. This one does not advance. */
  fork(name: number | string): Random;
  /** Give this to `createRandom` to go on from the same place. */
  toJSON(): RandomState;
}

function wordsOf(seed: unknown, path: string): number[] {
  return seedWords(resolveSeed(seed, path));
}

/** Any seed that `createNoise` takes, as an int32 for `hash` and the bare kernels. */
export function seedOf(seed: number | string): number {
  return digest(wordsOf(seed, "seed"))[0];
}

function stateFrom(words: number[]): Uint32Array {
  const state = Uint32Array.of(...digest([2, ...words]), ...digest([3, ...words]));
  // Four zeros would stay so.
  state[0] |= 1;
  return state;
}

function savedState({ algorithm, state }: Record<string, unknown>): Uint32Array {
  if (algorithm !== ALGORITHM) refuse("algorithm", `"${ALGORITHM}"`, algorithm, "string");
  const isState = Array.isArray(state) && state.length === 4 && state.some(Boolean);
  if (!isState || [...state].some((word) => !Number.isInteger(word) || word !== word >>> 0)) {
    refuse("state", "four uint32, not all 0", state);
  }
  return Uint32Array.of(...state);
}

function streamOf(state: Uint32Array): Random {
  return {
    next: () => nextWord(state),
    int(count, high?: unknown) {
      // Other libraries take two bounds, and int(1, 6) would be 0 for ever.
      if (high !== undefined) {
        fail(TypeError, "int", "takes one count: low + int(high - low + 1)");
      }
      if (!Number.isInteger(count) || count < 1 || count > 2 ** 32) {
        refuse("count", "a whole number from 1 to 4294967296", count, "number");
      }
      return nextBelow(state, count);
    },
    shuffle(items) {
      if (typeof items !== "object" || !(items?.length >= 0)) refuse("items", "an array", items);
      for (let i = items.length - 1; i > 0; i--) {
        const j = nextBelow(state, i + 1);
        const kept = items[i];
        items[i] = items[j];
        items[j] = kept;
      }
      return items;
    },
    fork: (name) => streamOf(stateFrom([...state, ...wordsOf(name, "name")])),
    toJSON: () => ({ algorithm: ALGORITHM, state: [...state] }),
  };
}

/** A stream from any seed that `createNoise` takes, or from where another's `toJSON()` was called. */
export function createRandom(seed: number | string | RandomState = 0): Random {
  return streamOf(isRecord(seed) ? savedState(seed) : stateFrom(wordsOf(seed, "seed")));
}
