// The presets, each as a button that shows it.
import { generatorOf } from "../../recipes/create.js";
import { PRESETS } from "../../recipes/presets.js";
import { type Recipe, resolveRecipe } from "../../recipes/recipe.js";
import { byId, html } from "../dom.js";
import { undoably } from "../history.js";
import { restartable, type Steps } from "../job.js";
import type { Palette } from "../map/scene.js";
import { drawThumbnail, thumbnail } from "../map/thumbnail.js";
import { homeView } from "../map/viewport.js";
import { opening, type Store } from "../store.js";

/** The presets that are not landscapes. */
const TEXTURES = ["caves", "clouds", "marble"];
/** How much of the map a thumbnail shows, in CSS pixels. */
const THUMBNAIL_SPAN = 640;

export const FIRST_WORLD = resolveRecipe(PRESETS.continents);

export function startPresets(store: Store, onCurrentPath: (world: Recipe) => Recipe): void {
  const presets = Object.entries(PRESETS).map(([name, settings]) => {
    const world = resolveRecipe(settings);
    const palette: Palette = TEXTURES.includes(name) ? "grey" : "shaded";
    const canvas = thumbnail(112, 80);
    const button = html("button", { type: "button" }, canvas, name);
    button.addEventListener("click", () => {
      undoably(store, { ...opening(onCurrentPath(world)), palette });
    });
    byId("presets").append(button);
    return { noise: generatorOf(world), palette, canvas, button };
  });

  restartable(function* (): Steps {
    for (const { noise, palette, canvas } of presets) {
      drawThumbnail(canvas, noise, palette, THUMBNAIL_SPAN * homeView(noise).scale);
      yield;
    }
  })();

  store.watch(["noise"], ({ noise }) => {
    for (const preset of presets)
      preset.button.ariaPressed = String(preset.noise.fingerprint === noise.fingerprint);
  });
}
