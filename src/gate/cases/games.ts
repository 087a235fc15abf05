// Cases for what a generator does beside filling a region: points in bulk, quantile and scatter.
import { INT32_MAX } from "../../regions/region.js";
import type { FieldCase } from "../case.js";
import { EVERYWHERE, inBothDimensions, LOW_END, NEAR, onlyIn, type Shape, WIDE } from "./shapes.js";

const NOISE = { seed: -7, type: "perlin", wavelength: 30 };
const WRAPPED = {
  seed: "banana",
  type: "value",
  wavelength: 9,
  octaves: 2,
  wrap: [47, 0, 23],
  warp: { amplitude: 5 },
};
const FOREST = {
  seed: 42,
  fields: {
    rain: { wavelength: 25 },
    trees: "rain + 0.5",
    height: "200 * rain(x / 3, y + 9 * rain) + x / 7",
  },
};

function casesOf(
  type: string,
  name: string,
  why: string,
  settings: object,
  shape: Shape,
  more: Partial<FieldCase> = {},
): FieldCase[] {
  return inBothDimensions(`${type}, ${name}`, why, settings, shape).map((item) => ({
    ...item,
    type,
    ...more,
  }));
}

const FEW = { ...WIDE, width: 3, height: 3, depth: 1 };
const QUANTILES = { shares: [0, 0.01, 0.3, 0.5, 1] };

// biome-ignore format: a line for each case
export const GAME_CASES: FieldCase[] = [
  ...casesOf("bulk points", "a noise", "A kernel writes whole lines by itself, and the last few are padded.", NOISE, { ...WIDE, height: 25 }),
  ...casesOf("bulk points", "warp and wrap", "Each point is reduced and displaced on its own.", WRAPPED, { ...EVERYWHERE, width: 47, step: 91382282 }),
  ...casesOf("bulk points", "a formula", "Every register varies from point to point.", FOREST, WIDE),
  ...casesOf("bulk points", "short", "Few enough for a microcontroller.", NOISE, FEW, { short: true }),

  ...casesOf("quantile", "a noise", "Ranks at both ends, and rounded between them.", NOISE, WIDE, QUANTILES),
  ...casesOf("quantile", "a formula", "Its range is all of int32, which takes the most passes.", FOREST, WIDE, QUANTILES),
  ...onlyIn(2, casesOf("quantile", "short", "Few enough for a microcontroller.", NOISE, FEW, { shares: [0.3], short: true })),

  ...casesOf("scatter", "endless", "Cells on both sides of the origin, in every colour.", NOISE, { ...NEAR, height: 19, depth: 9 }, { scatter: { spacing: 6, seed: "trees", room: 50 } }),
  ...casesOf("scatter", "wrap", "Periods with cells of two widths.", WRAPPED, { ...NEAR, width: 60, height: 9, depth: 9 }, { scatter: { spacing: 7, seed: 3, room: 30 } }),
  ...casesOf("scatter", "the low end", "Cells outside int32 take part, and yield nothing.", NOISE, { ...LOW_END, width: 3, step: 2 ** 28 - 5 }, { scatter: { spacing: 2 ** 28 - 5, seed: 0, room: 20 } }),
  ...casesOf("scatter", "the high end", "The region is cut off at the end of int32.", NOISE, { ...FEW, x: INT32_MAX - 50, y: INT32_MAX - 41, step: 20 }, { scatter: { spacing: 15, seed: -1, room: 20 } }),
  ...casesOf("scatter", "density", "Another field of the world thins the points.", FOREST, { ...NEAR, height: 19, depth: 9 }, { scatter: { spacing: 5, seed: "42", density: "trees", room: 50 } }),
  ...onlyIn(2, casesOf("scatter", "short", "Few enough for a microcontroller, and more than there is room for.", NOISE, FEW, { scatter: { spacing: 11, seed: "ore", room: 3 }, short: true })),
];
