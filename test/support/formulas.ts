// Seeded random worlds of formulas, for every port to be compared on.
import fc from "fast-check";
import { createRandom, createWorld } from "../../src/index.js";
import * as any from "../q16/arbitraries.js";
import type { PlanJob } from "./plans.js";

type Random = ReturnType<typeof createRandom>;

/** In a pattern, $ is any formula, @ one that is meant as a position, and # a number. */
const VALUES = [
  ...["+", "-", "*", "/", "%"].map((symbol) => `$ ${symbol} $`),
  // A truth is often the same everywhere, and would hide all that it is made from.
  ...["<", "<=", ">", ">=", "==", "!=", "&&", "||"].map((symbol) => `($ ${symbol} $) + $`),
  ...[
    "$ + $",
    "$ - $",
    "# * $",
    "$ / #",
    "($)",
    "-$",
    "!$ - $",
    "+$",
    "$ ? $ : $",
    "($ < $ ? $ : $)",
    "($ > # ? $ : #)",
  ],
  ...["abs", "floor", "sqrt", "sin", "cos", "asin", "acos", "exp2", "log2"].map((name) => `${name}($)`),
  ...["min", "max", "add", "sub", "mul", "div", "mod", "atan2", "hypot", "pow", "terrace"].map(
    (name) => `${name}($, $)`,
  ),
  ...[
    "min",
    "max",
    "clamp",
    "lerp",
    "mulDiv",
    "smoothstep",
    "hypot",
    "smoothmin",
    "smoothmax",
    "terrace",
  ].map((name) => `${name}($, $, $)`),
  ...["clamp($, -0.25, 0.5)", "smoothstep(-0.5, 0.5, $)", "pow($, #)", "min(@ / 8, $)", "max($ - @ / 16, $)"],
  ...["curve", "spline"].flatMap((name) => [
    `${name}($, [[-0.5, #], [0.1, #], [0.25, #], [3, #]])`,
    `${name}($, [[-1, $], [0, #], [0.6, $]])`,
  ]),
  ...[
    "dx($)",
    "dy($, 40)",
    "dz($, 0.5)",
    "slope($, 16)",
    "dx($, 1000)",
    "sin(@)",
    "cos(@ / 64)",
    "(@ <= @) + $",
    "(@ != @) + $",
  ],
];
const POSITIONS = [
  ...[
    "(@ + @)",
    "(@ - @)",
    "(@ + #)",
    "(1023 - @)",
    "(@ - 2000000000)",
    "# * @",
    "@ / #",
    "@ / 100000",
    "(@ % 24)",
  ],
  ...[
    "(@ + 9 * $)",
    "abs(@)",
    "floor(@ / 3)",
    "min(@, @)",
    "max(@, $)",
    "clamp(@, -8, 70000)",
    "($ > 0 ? @ : @)",
    "30 * ($)",
  ],
];
const NUMBERS = [0, 1, 2, 3, 0.5, 0.25, 0.1, 0.37, 1.5, 7, 24, 100, 0.001, 30000, -1, -0.3, -2.5];

function formula(random: Random, fields: string[], axes: string[]): string {
  const pick = <Item>(items: Item[]) => items[random.int(items.length)];
  const values = VALUES.filter((pattern) => axes.includes("z") || !pattern.startsWith("dz"));

  function expand(symbol: string, depth: number): string {
    const fill = (pattern: string) =>
      pattern.replace(/[$@#]/g, (part) => expand(part, depth - 1 - random.int(2)));
    if (symbol === "#") return String(pick(NUMBERS));
    if (symbol === "@") return depth > 0 ? fill(pick(POSITIONS)) : pick(axes);
    if (depth > 0 && random.int(6) > 0) return fill(pick(values));
    const field = pick(fields);
    const calls = [`${field}(@, @)`, `${field}(@, @, @)`];
    return fill(
      pick(
        depth > 0 ? calls : [field, field, field, field, ...calls, "#", "#", "@", "@ / 50", "random(dice)"],
      ),
    );
  }
  return expand("$", 2 + random.int(3));
}

/** Mostly at the scale of the regions, so that samples and slopes vary. */
const noise = fc.oneof(
  any.noiseSettings({}, 3),
  ...[7.3, 40, [90, 11], [5, 60, 21]].map((wavelength) => any.noiseSettings({ wavelength }, 3)),
);
const drawn = fc.record({
  noises: fc.tuple(noise, fc.oneof(noise, noise, any.stackSettings(noise, 2))),
  wrap: fc.oneof(any.wrap, any.oneOf([null]), any.oneOf([null])),
  region: fc.oneof(
    any.regionsOf(any.sizesUpTo(9, 3, 2)),
    ...[{}, { z: -4, depth: 2 }].map((solid) =>
      any.whole(1, 9).map((step) => ({ x: -11, y: -5, width: 9, height: 3, step, ...solid })),
    ),
  ),
  lod: fc.oneof(any.lod, any.oneOf([false]), any.oneOf([false])),
});

/** Worlds whose field `last` can be filled in `region`, unless they break a rule of the language. */
export function randomWorlds(count: number, seed = 1) {
  const random = createRandom(seed);
  return fc
    .sample(fc.noBias(drawn), { seed, numRuns: count })
    .map(({ noises: [a, b], wrap, region, lod }, i) => {
      const first = formula(random, ["a", "b"], ["x", "y"]);
      const last = formula(random, ["a", "b", "first"], "z" in region ? ["x", "y", "z"] : ["x", "y"]);
      return { settings: { seed: i, wrap, fields: { a, b, first, last } }, region, lod };
    });
}

/** The world, or undefined if it breaks a rule. */
export function worldIfValid(settings) {
  try {
    return createWorld(settings);
  } catch (error) {
    if (!error.setting?.startsWith("fields.")) throw error;
    return undefined;
  }
}

/** The plans of the valid ones, optimised and not. */
export function formulaPlans(count: number, seed = 1): PlanJob[] {
  return randomWorlds(count, seed).flatMap(({ settings, region, lod }) => {
    const world = worldIfValid(settings);
    return (world ? [{}, { plain: true }] : []).map((how) => ({
      name: JSON.stringify({ settings, region, lod, ...how }),
      plan: world.toPlan({ entries: [["last"]], lod, step: region.step, ...how }),
      region,
    }));
  });
}
