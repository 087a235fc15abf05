// The noise or stack that the controls of layers and noises are about.
import type { AnyNoise } from "../../recipes/any-noise.js";
import { generatorOf } from "../../recipes/create.js";
import type { Recipe } from "../../recipes/recipe.js";

export interface Part {
  recipe: Recipe;
  /** The names of what it is within. */
  names: string[];
  /** The whole world with `variant` in this part's place. */
  within(variant: Recipe): Recipe;
  /** The generator that `variant` would have in this part's place. */
  generate(variant: Recipe): AnyNoise;
}

export function partOf(world: Recipe): Part {
  return { recipe: world, names: [], within: (variant) => variant, generate: generatorOf };
}
