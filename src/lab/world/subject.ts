// A generator, with what it takes to draw it well.
import { tileOf } from "../../../fixed/q8/fill-fbm.js";
import type { Range } from "../../picture/levels.js";
import { terrainLevels } from "../../picture/terrain.js";
import { type Rgb, tileColors } from "../../q8/colors.js";
import { createQ8World, type Q8World } from "../../q8/world.js";
import { type AnyNoise, oneOf, type Sampled } from "../../recipes/any-noise.js";
import { generatorOf } from "../../recipes/create.js";
import type { Recipe } from "../../recipes/recipe.js";

/** For values that are kinds of thing, such as tiles or blocks, and not heights. */
export interface Categories {
  colors: readonly Rgb[];
  /** The index of a value's colour. */
  of(value: number): number;
}

/** `range` and `seaLevel` are in the generator's own units. */
export interface Subject {
  noise: Sampled;
  /** The values to draw it between. */
  range: Range;
  seaLevel: number;
  /** The size of its main features, in world units. */
  wavelength: number;
  /** The dimensions in which it has values. */
  dimensions: readonly (2 | 3)[];
  categories?: Categories;
}

/** For a noise with no octaves. */
const ANY_WAVELENGTH = 100;

export function noiseSubject(noise: AnyNoise): Subject {
  const one = oneOf(noise);
  const { range, seaLevel } = terrainLevels(noise.range, one);
  const [wavelength = ANY_WAVELENGTH] = noise.describe(1, false).layers[0].wavelengths;
  // A world of amplitude 0 has one value, and a range must have two.
  return {
    noise,
    range: range[1] > range[0] ? range : [range[0], range[0] + one],
    seaLevel,
    wavelength,
    dimensions: [2, 3],
  };
}

function tileSubject(noise: Q8World): Subject {
  const { thresholds } = noise.parameters;
  const categories =
    thresholds.length > 0
      ? { colors: tileColors(thresholds.length + 1), of: (value: number) => tileOf(value, thresholds) }
      : undefined;
  const { wavelength } = noise.toJSON();
  return { noise, range: noise.range, seaLevel: 0, wavelength, dimensions: [2], categories };
}

export function subjectOf(world: Recipe): Subject {
  return world.kind === "q8" ? tileSubject(createQ8World(world.settings)) : noiseSubject(generatorOf(world));
}
