import { createFastNoise, createFastNoiseStack } from "../fastnoiselite/index.js";
import { createNoise, createStack } from "../index.js";
import type { AnyNoise } from "./any-noise.js";
import type { Recipe } from "./recipe.js";

/** An 8.8 world has methods of its own, and comes from `createQ8World`. */
export function generatorOf(recipe: Recipe): AnyNoise {
  switch (recipe.kind) {
    case "noise":
      return createNoise(recipe.settings);
    case "stack":
      return createStack(recipe.settings);
    case "fastnoise":
      return createFastNoise(recipe.settings);
    case "fastnoise stack":
      return createFastNoiseStack(recipe.settings);
    case "q8":
      throw new TypeError("an 8.8 world is a tile map, which this does not take");
  }
}
