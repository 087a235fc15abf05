import { createFastNoise, createFastNoiseStack } from "../fastnoiselite/index.js";
import { createNoise, createStack } from "../index.js";
import { createQ8World } from "../q8/world.js";
import type { AnyNoise, Sampled } from "./any-noise.js";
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

/** `generatorOf`, for code that takes 8.8 worlds too. */
export function sampledOf(recipe: Recipe): Sampled {
  return recipe.kind === "q8" ? createQ8World(recipe.settings) : generatorOf(recipe);
}
