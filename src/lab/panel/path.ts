// The switch between the integer path and FastNoiseLite's. The world that is left waits on its side.
import type { Recipe } from "../../recipes/recipe.js";
import { radioGroup } from "../dom.js";
import { reporting, warn } from "../notice.js";
import type { Store } from "../store.js";
import { isFloatWorld } from "../world/layers.js";
import { isSame } from "../world/same.js";
import { hasFloatTwin, toFloat } from "../world/to-float.js";
import { ONE_NOISE } from "./presets.js";

type Path = "integer" | "float";

function goToFloat(store: Store): void {
  const { world, otherPath } = store.state;
  store.edit({ world: otherPath ?? toFloat(world), otherPath: world });
  if (!otherPath) return;
  warn("These are the FastNoiseLite settings as you left them. They do not follow the fixed-point world.", {
    label: "Convert afresh",
    take: reporting(() => store.edit({ world: toFloat(world) })),
  });
}

function goToInteger(store: Store): void {
  const { world, otherPath } = store.state;
  // A conversion that nobody has edited is made again next time, so that it follows the integer world.
  const isEdited = !otherPath || !isSame(world, toFloat(otherPath));
  store.edit({ world: otherPath ?? ONE_NOISE, otherPath: isEdited ? world : undefined });
  if (!otherPath)
    warn(
      "These settings have no fixed-point twin, so this is a new noise. Yours are kept under FastNoiseLite.",
    );
}

export function startPathSwitch(store: Store): void {
  const show = (world: Recipe): void =>
    mark(isFloatWorld(world) ? "float" : "integer", (path) =>
      path === "float" && !hasFloatTwin(world) ? "FastNoiseLite has only noises and stacks" : undefined,
    );
  const mark = radioGroup<Path>(
    "path",
    reporting((path) => {
      // The switch only moves if the world does.
      show(store.state.world);
      (path === "float" ? goToFloat : goToInteger)(store);
    }),
  );
  store.watch(["world"], ({ world }) => show(world));
}
