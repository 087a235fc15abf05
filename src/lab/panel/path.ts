// The switch between the integer path and FastNoiseLite's.
import type { Recipe } from "../../recipes/recipe.js";
import { radioGroup } from "../dom.js";
import { undoably } from "../history.js";
import { reporting } from "../notice.js";
import type { Store } from "../store.js";
import { isFloatWorld } from "../world/layers.js";
import { toFloat } from "../world/to-float.js";

type Path = "integer" | "float";

/**
 * Most FastNoiseLite settings have no integer twin, so switching back returns to the last integer world,
 * at first `fallback`. The function returned puts an integer world on whichever path is chosen.
 */
export function startPathSwitch(store: Store, fallback: Recipe): (world: Recipe) => Recipe {
  let integer = fallback;
  /** Kept, with its edits, for as long as `integer` stands. */
  let float: Recipe | undefined;
  const currentPath = (): Path => (isFloatWorld(store.state.world) ? "float" : "integer");

  const mark = radioGroup<Path>(
    "path",
    reporting((path) => {
      // The switch only moves if the world does.
      mark(currentPath());
      undoably(store, { world: path === "integer" ? integer : (float ?? toFloat(integer)) });
    }),
  );

  store.watch(["world"], ({ world }) => {
    mark(currentPath());
    if (isFloatWorld(world)) float = world;
    else if (world !== integer) [integer, float] = [world, undefined];
  });

  return (world) => {
    integer = world;
    return currentPath() === "float" ? toFloat(world) : world;
  };
}
