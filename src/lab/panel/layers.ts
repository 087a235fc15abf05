// The list of layers: select, blend, solo, reorder, remove and add.

import { generatorOf } from "../../recipes/create.js";
import { resolveRecipe } from "../../recipes/recipe.js";
import { BLENDS } from "../../settings/layers.js";
import { byId, html, iconButton } from "../dom.js";
import { undoably } from "../history.js";
import { restartable, type Steps } from "../job.js";
import { drawThumbnail, thumbnail } from "../map/thumbnail.js";
import { reporting } from "../notice.js";
import type { State, Store } from "../store.js";
import { dialectOf } from "../world/dialect.js";
import { asStack, bareWorld, isStack, layersOf, unusedName, withLayer } from "../world/layers.js";

const THUMBNAIL_SAMPLES = 48;
const THUMBNAIL_CELLS = 2;
/** Thumbnails wait this long, so that a moving slider spends its frames on the map. */
const SETTLE_MS = 150;
/** A new layer adds gentle detail, this many times finer than the first layer. */
const NEW_LAYER = { finer: 4, octaves: 3, amplitude: 0.2 };

interface Row {
  element: HTMLElement;
  canvas: HTMLCanvasElement;
  show(state: State): void;
}

function createRow(store: Store, index: number): Row {
  const canvas = thumbnail(THUMBNAIL_SAMPLES, THUMBNAIL_SAMPLES);
  const label = html("span");
  const pick = html("button", { type: "button", class: "pick" }, canvas, label);
  const blend = html("select", {}, ...BLENDS.map((name) => html("option", {}, name)));
  const soloButton = html(
    "button",
    { type: "button", class: "solo", title: "Show this layer alone" },
    "solo",
  );
  soloButton.addEventListener("click", () => {
    const { solo, selected } = store.state;
    store.set({ selected: index, solo: !solo || selected !== index });
  });
  pick.addEventListener("click", () => store.set({ selected: index }));
  blend.addEventListener("change", () => {
    const { world } = store.state;
    store.edit(withLayer(world, index, { ...layersOf(world)[index], blend: blend.value }), {
      selected: index,
    });
  });
  const element = html("li", {}, pick, blend, soloButton);

  function show({ world, selected, solo }: State): void {
    const layer = layersOf(world)[index];
    label.textContent = layer.name;
    pick.ariaPressed = String(index === selected);
    blend.value = layer.blend ?? "";
    blend.ariaLabel = `Blend of ${layer.name}`;
    // The first layer starts the result, whatever its blend.
    blend.hidden = index === 0;
    soloButton.ariaLabel = `Solo ${layer.name}`;
    soloButton.ariaPressed = String(solo && index === selected);
    soloButton.hidden = !isStack(world);
    element.classList.toggle("muted", solo && index !== selected);
  }
  return { element, canvas, show };
}

function addLayer(store: Store): void {
  const stack = asStack(store.state.world);
  const layers = layersOf(stack);
  const dialect = dialectOf(stack);
  const noise = dialect.newNoise(dialect.wavelength(layers[0].noise) / NEW_LAYER.finer, NEW_LAYER.octaves);
  const layer = { name: unusedName(layers), noise, amplitude: NEW_LAYER.amplitude };
  const world = resolveRecipe({ ...stack.settings, layers: [...layers, layer] }, stack.kind);
  undoably(store, { world, selected: layers.length });
}

function removeLayer(store: Store): void {
  const { world, selected } = store.state;
  const layers = layersOf(world).toSpliced(selected, 1);
  undoably(store, { world: resolveRecipe({ ...world.settings, layers }, world.kind), solo: false });
}

function moveLayer(store: Store, by: number): void {
  const { world, selected } = store.state;
  const layers = layersOf(world);
  const moved = layers.toSpliced(selected, 1).toSpliced(selected + by, 0, layers[selected]);
  store.edit({ ...world.settings, layers: moved }, { selected: selected + by });
}

/** A button that keeps the focus when it stops applying, as `disabled` would not. */
function addTool(
  store: Store,
  symbol: string,
  label: string,
  action: () => void,
  applies: (state: State) => boolean,
): void {
  const button = iconButton(
    symbol,
    label,
    reporting(() => applies(store.state) && action()),
  );
  store.watch(["world", "selected"], (state) => {
    button.ariaDisabled = String(!applies(state));
  });
  byId("layer-tools").append(button);
}

export function startLayers(store: Store): void {
  const rows: Row[] = [];

  function* drawThumbnails(): Steps {
    yield SETTLE_MS;
    const { world } = store.state;
    for (const [index, { noise }] of layersOf(world).entries()) {
      const span = THUMBNAIL_CELLS * dialectOf(world).wavelength(noise);
      drawThumbnail(rows[index].canvas, generatorOf(bareWorld(world, index)), "grey", span);
      yield;
    }
  }

  store.watch(["world", "selected", "solo"], (state) => {
    const count = layersOf(state.world).length;
    for (const { element } of rows.splice(count)) element.remove();
    for (let index = rows.length; index < count; index++) {
      rows.push(createRow(store, index));
      byId("layers").append(rows[index].element);
    }
    for (const row of rows) row.show(state);
  });
  store.watch(["world"], restartable(drawThumbnails));

  const last = ({ world }: State): number => layersOf(world).length - 1;
  addTool(
    store,
    "up",
    "Move layer up",
    () => moveLayer(store, -1),
    (state) => state.selected > 0,
  );
  addTool(
    store,
    "down",
    "Move layer down",
    () => moveLayer(store, 1),
    (state) => state.selected < last(state),
  );
  addTool(
    store,
    "remove",
    "Remove layer",
    () => removeLayer(store),
    (state) => last(state) > 0,
  );
  addTool(
    store,
    "plus",
    "Add layer",
    () => addLayer(store),
    () => true,
  );
}
