import { createFastNoise, createFastNoiseStack } from "../fastnoiselite/index.js";
import { createNoise, createStack } from "../index.js";
import type { AnyNoise } from "./any-noise.js";
import type { Recipe } from "./recipe.js";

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
  }
}
