import { createFastNoise, createFastNoiseStack } from "../fastnoiselite/index.js";
import { createNoise, createStack } from "../index.js";
import type { AnyNoise } from "./any-noise.js";
import type { World } from "./kinds.js";

export function createGenerator(world: World): AnyNoise {
  switch (world.kind) {
    case "noise":
      return createNoise(world.settings);
    case "stack":
      return createStack(world.settings);
    case "fastnoise":
      return createFastNoise(world.settings);
    case "fastnoise stack":
      return createFastNoiseStack(world.settings);
  }
}
