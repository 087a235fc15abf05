// Plans with something wrong, for the checker to refuse or the runner to survive.
import fc from "fast-check";
import * as L from "../../fixed/q16/layout.generated.js";
import { createStack } from "../../src/index.js";
import { INT32_MAX, INT32_MIN, int32, whole } from "../q16/arbitraries.js";

// biome-ignore format: a curve reads best on one line
const curve = [[-1, 0], [0, 0.25], [1, 2]];

/** Holds every kind of record, and uses every type of noise. */
export const SOUND_PLAN = createStack({
  layers: [
    { name: "a", noise: { type: "perlin", fractal: "ridged", octaves: 2, wrap: [90, 70, 50] }, curve },
    { name: "b", noise: { type: "cellular", wrap: [40], warp: { amplitude: 9 } }, mask: { type: "value" } },
  ],
}).toPlan();

/** Each limit in the plan's rules, with its neighbours. */
const LIMITS = [0, 3, 5, 24, 64, 256, 8192, 16384, 32768, 65535, 2 ** 24, 2 ** 28, SOUND_PLAN.length];
const EDGES = [...LIMITS.flatMap((limit) => [limit, limit + 1]), -1, -(2 ** 24), INT32_MIN, INT32_MAX];

export function changed(changes: number[][], sound: Int32Array = SOUND_PLAN): Int32Array {
  const plan = sound.slice();
  for (const [index, word] of changes) plan[index] = word;
  return plan;
}

/** Every word at the ends of int32, and seeded mixes of up to 12 changes. */
export function damagedPlans(): Int32Array[] {
  const ends = [...SOUND_PLAN.keys()].flatMap((index) =>
    [-1, INT32_MIN, INT32_MAX].map((word) => changed([[index, word]])),
  );
  const index = whole(L.PLAN_LENGTH, SOUND_PLAN.length - 1);
  const word = fc.oneof(fc.constantFrom(...EDGES), index, int32);
  const mixes = fc.array(fc.tuple(index, word), { minLength: 1, maxLength: 12 });
  return [...ends, ...fc.sample(mixes, { seed: 65816, numRuns: 6000 }).map((changes) => changed(changes))];
}

/** The plan cut short at every length, with its length word mended to hide that. */
export function shortenedPlans(sound: Int32Array): Int32Array[] {
  return Array.from(sound, (_, length) => changed([[L.PLAN_LENGTH, length]], sound).slice(0, length));
}

const field = SOUND_PLAN[L.PLAN_LAYERS + L.LAYER_FIELD];
const warped = SOUND_PLAN[L.PLAN_LAYERS + L.LAYER_WORDS + L.LAYER_FIELD];
const octave = field + L.FIELD_OCTAVES;

const points = SOUND_PLAN[field + L.FIELD_CURVE];

/** Allowed, though no settings give it: one layer whose curve starts, above every value, with two equal inputs. */
export const STEP_AT_START = changed([
  [L.PLAN_LAYER_COUNT, 1],
  ...[2 ** 20, 2 ** 20, 2 ** 21].map((input, i) => [points + L.POINT_WORDS * i + L.POINT_INPUT, input]),
]);

/** Faults that break a rule between words, which changes at random seldom reach. */
export const FAULTS = {
  "a warp that warps itself": [0, 1, 2].map((axis) => [warped + L.FIELD_WARP + axis, warped]),
  "a warp with two fields": [[warped + L.FIELD_WARP + 2, 0]],
  "a warp that can displace too far": [[SOUND_PLAN[warped + L.FIELD_WARP] + L.FIELD_MAX, 65537]],
  "a field inside the header": [[L.PLAN_LAYERS + L.LAYER_FIELD, 1]],
  "min above max": [[field + L.FIELD_MIN, 2 ** 20]],
  "a curve that falls back": [[points + L.POINT_INPUT, 1]],
  "a reach past the period": [
    [octave + L.OCTAVE_X + L.AXIS_REACH, 65536 * SOUND_PLAN[octave + L.OCTAVE_X + L.AXIS_PERIOD] + 1],
  ],
  "carries that would overflow the sum": [0, L.OCTAVE_WORDS].map((at) => [
    octave + at + L.OCTAVE_CARRY,
    9000,
  ]),
};
