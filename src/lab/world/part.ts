// What the controls of layers and noises are about: the whole world, or one of its fields.

import type { FieldSettings } from "../../integer/settings/world.js";
import type { AnyNoise } from "../../recipes/any-noise.js";
import { generatorOf } from "../../recipes/create.js";
import type { Recipe } from "../../recipes/recipe.js";
import { hasLayers } from "../../settings/layers.js";
import { changedWorld, withField } from "./fields.js";

export interface Part {
  /** For a field that is a formula or a number, this is the world, which has no layers. */
  recipe: Recipe;
  /** The field's name, if it is one. */
  names: string[];
  /** The whole world with `variant` in this part's place. */
  within(variant: Recipe): Recipe;
  /** The generator that `variant` would have in this part's place. */
  generate(variant: Recipe): AnyNoise;
}

export function partOf(world: Recipe, field: string): Part {
  if (world.kind !== "world")
    return { recipe: world, names: [], within: (variant) => variant, generate: generatorOf };
  const settings = world.settings.fields[field];
  return {
    recipe:
      typeof settings === "object"
        ? ({ kind: hasLayers(settings) ? "stack" : "noise", settings } as Recipe)
        : world,
    names: [field],
    within: (variant) => withField(world, field, variant.settings as FieldSettings),
    generate: (variant) =>
      generatorOf(
        changedWorld(world, { fields: { [field]: variant.settings as FieldSettings }, colours: undefined }),
      ),
  };
}
