// The controls of the world as a whole, and of the selected layer.
import { terrainLevels } from "../../picture/terrain.js";
import { oneOf } from "../../recipes/any-noise.js";
import { DESCRIPTIONS, type Recipe } from "../../recipes/recipe.js";
import type { GroupSetting, ListSetting, Setting } from "../../settings/description.js";
import { resolve } from "../../settings/resolve.js";
import { captionOf } from "../controls/control.js";
import { type GroupOptions, groupControl } from "../controls/group.js";
import { numberControl } from "../controls/number.js";
import { byId } from "../dom.js";
import { rounded } from "../format.js";
import { SEA_LEVEL } from "../map/scene.js";
import type { State, Store } from "../store.js";
import { type Dialect, dialectOf } from "../world/dialect.js";
import { type AnyLayer, isStack, layersOf, type Settings, settingsOf, withLayer } from "../world/layers.js";

/** These are set once for the world. A layer's noise may have its own, which are kept but not shown. */
const WORLD_KEYS = ["seed", "wrap"];
/** The noise has a section of its own, and the blend is in the list of layers. */
const SHOWN_ELSEWHERE = ["noise", "blend"];
/** A new mask is this many times broader than its layer. */
const MASK_SIZE = 2;

function starter(dialect: Dialect, key: string, siblings: Settings): unknown {
  if (key === "warp") return dialect.newWarp(dialect.wavelength(siblings));
  if (key === "mask") return dialect.newNoise(MASK_SIZE * dialect.wavelength(siblings.noise as Settings), 1);
  return key === "curve"
    ? [
        [-1, -1],
        [0, 0],
        [0.5, 0.2],
        [1, 1],
      ]
    : [
        [-0.2, 0],
        [0.2, 1],
      ];
}

/** Builds the controls for this kind of world, and returns the function that keeps them up to date. */
function buildControls(store: Store, world: Recipe): (state: State) => void {
  const dialect = dialectOf(world);
  const description = DESCRIPTIONS[world.kind];
  const only = (offers: GroupOptions["offers"], name?: string): GroupOptions => ({
    offers,
    starter: (key, siblings) => starter(dialect, key, siblings),
    name,
  });
  const isOwn = (key: string, setting: Setting): boolean =>
    setting !== dialect.description.members[key] || ![...WORLD_KEYS, ...dialect.inert].includes(key);

  function editLayer(changes: Settings): void {
    const { world, selected } = store.state;
    const layer: AnyLayer = { ...layersOf(world)[selected], ...changes };
    store.edit(withLayer(world, selected, layer.mask ? layer : { ...layer, maskCurve: undefined }));
  }

  const whole = groupControl(
    description,
    only((key) => WORLD_KEYS.includes(key)),
    (settings) => store.edit(settings),
  );
  const noise = groupControl(dialect.description, only(isOwn), (settings) => editLayer({ noise: settings }));
  const layerSetting = (description.members.layers as ListSetting | undefined)?.item as
    | GroupSetting
    | undefined;
  const layer =
    layerSetting &&
    groupControl(
      layerSetting,
      only((key, setting) => isOwn(key, setting) && !SHOWN_ELSEWHERE.includes(key), "Layer"),
      editLayer,
    );

  byId("world-controls").replaceChildren(whole.element);
  byId("noise-controls").replaceChildren(noise.element);
  byId("layer-controls").replaceChildren(layer?.element ?? "");
  byId("layer-section").hidden = !layer;

  return ({ world, selected }) => {
    const chosen = layersOf(world)[selected];
    whole.show(settingsOf(world));
    noise.show(chosen.noise);
    layer?.show({ ...chosen });
    for (const label of document.querySelectorAll(".layer-name"))
      label.textContent = isStack(world) ? chosen.name : "";
  };
}

function startSeaLevel(store: Store): void {
  const control = numberControl(SEA_LEVEL, captionOf("seaLevel", SEA_LEVEL.help), (value) => {
    store.set({
      seaLevel: value === undefined ? undefined : (resolve(SEA_LEVEL, value, "Sea level") as number),
    });
  });
  byId("world-controls").after(control.element);
  store.watch(["seaLevel", "shown"], ({ seaLevel, shown }) => {
    const one = oneOf(shown);
    control.show(seaLevel ?? rounded(terrainLevels(shown.range, one).seaLevel / one));
  });
}

export function startSettings(store: Store): void {
  let built: { kind: Recipe["kind"]; show(state: State): void } | undefined;
  store.watch(["world", "selected"], (state) => {
    const { world } = state;
    if (built?.kind !== world.kind) built = { kind: world.kind, show: buildControls(store, world) };
    built.show(state);
  });
  startSeaLevel(store);
}
