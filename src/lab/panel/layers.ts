// The list of layers: select, blend, solo, reorder, remove and add.

import { BLENDS } from "../../settings/layers.js";
import { byId, html } from "../dom.js";
import { AFTER_MAP_MS, restartable, type Steps } from "../job.js";
import { drawThumbnail, thumbnail } from "../map/thumbnail.js";
import { reporting } from "../notice.js";
import type { State } from "../state.js";
import type { Store } from "../store.js";
import { bareWorld, hasLayers, isStack, layersOf } from "../world/layers.js";
import { noiseSubject } from "../world/subject.js";
import { addLayer, editLayer, moveLayer, removeLayer } from "./edit-layers.js";
import { addTools, fitRows } from "./list.js";

const THUMBNAIL_SAMPLES = 48;
const THUMBNAIL_CELLS = 2;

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
  blend.addEventListener(
    "change",
    reporting(() => editLayer(store, index, { blend: blend.value })),
  );
  const element = html("li", {}, pick, blend, soloButton);

  function show({ part, selected, solo }: State): void {
    const layer = layersOf(part.recipe)[index];
    label.textContent = layer.name;
    pick.ariaPressed = String(index === selected);
    blend.value = layer.blend ?? "";
    blend.ariaLabel = `Blend of ${layer.name}`;
    // The first layer starts the result, whatever its blend.
    blend.hidden = index === 0;
    soloButton.ariaLabel = `Solo ${layer.name}`;
    soloButton.ariaPressed = String(solo && index === selected);
    soloButton.hidden = !isStack(part.recipe);
    element.classList.toggle("muted", solo && index !== selected);
  }
  return { element, canvas, show };
}

export function startLayers(store: Store): void {
  const list = byId("layers");
  const rows: Row[] = [];

  const drawThumbnails = restartable(list, function* (): Steps {
    yield AFTER_MAP_MS;
    const { recipe, generate } = store.state.part;
    for (const [index, { canvas }] of rows.entries()) {
      const subject = noiseSubject(generate(bareWorld(recipe, index, layersOf(recipe)[index].noise)));
      drawThumbnail(canvas, subject, "grey", THUMBNAIL_CELLS * subject.wavelength);
      yield;
    }
  });

  store.watch(["part", "selected", "solo"], (state) => {
    const { recipe } = state.part;
    byId("layers-section").hidden = !hasLayers(recipe);
    fitRows(list, rows, hasLayers(recipe) ? layersOf(recipe).length : 0, (index) => createRow(store, index));
    for (const row of rows) row.show(state);
  });
  store.watch(["part"], drawThumbnails);

  const last = ({ part }: State): number => layersOf(part.recipe).length - 1;
  addTools(store, byId("layer-tools"), [
    {
      symbol: "up",
      label: "Move layer up",
      act: () => moveLayer(store, -1),
      applies: (state) => state.selected > 0,
    },
    {
      symbol: "down",
      label: "Move layer down",
      act: () => moveLayer(store, 1),
      applies: (state) => state.selected < last(state),
    },
    {
      symbol: "remove",
      label: "Remove layer",
      act: () => removeLayer(store),
      applies: (state) => last(state) > 0,
    },
    { symbol: "plus", label: "Add layer", act: () => addLayer(store) },
  ]);
}
