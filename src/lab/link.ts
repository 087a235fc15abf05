// The world and the view as a URL's fragment, which a browser never sends to the host:
//   #world={"seed":7}&x=0&y=0&scale=4&palette=shaded&seaLevel=0.1

import { parseSettings } from "../recipes/parse.js";
import type { Recipe } from "../recipes/recipe.js";
import { tidy } from "../recipes/tidy.js";
import type { GroupSetting } from "../settings/description.js";
import { resolve } from "../settings/resolve.js";
import { type Camera, MIN_TILT } from "./lit/camera.js";
import { isLit, MODES, modeFor } from "./map/cut.js";
import { PALETTES, SEA_LEVEL } from "./map/scene.js";
import { COORDINATE, MAX_SCALE, MIN_SCALE, type Place } from "./map/viewport.js";
import { type Choices, type Opening, opening, type State, TABS, type Tab } from "./state.js";
import { layersOf } from "./world/layers.js";
import { partOf } from "./world/part.js";
import { worldAsCompactJson } from "./world/text.js";

const LOOK: GroupSetting = {
  kind: "group",
  help: "How a link shows its world",
  members: {
    layer: { kind: "name", help: "The selected layer" },
    solo: { kind: "name", help: "The layer that is shown alone" },
    x: COORDINATE,
    y: COORDINATE,
    z: COORDINATE,
    scale: { kind: "number", min: MIN_SCALE, max: MAX_SCALE, help: "World units per CSS pixel" },
    mode: { kind: "choice", values: MODES, default: "map", help: "A map, a slice or a lit view" },
    turn: { kind: "number", min: 0, max: 360, help: "A lit view's angle about the vertical" },
    tilt: { kind: "number", min: MIN_TILT, max: 90, help: "A lit view's angle above the horizon" },
    palette: { kind: "choice", values: PALETTES, default: "shaded", help: "How heights are coloured" },
    seaLevel: SEA_LEVEL,
    view: { kind: "choice", values: TABS, default: "terrain", help: "The open view" },
  },
};

interface Look extends Partial<Place>, Partial<Camera>, Pick<Choices, "mode" | "palette" | "seaLevel"> {
  layer?: string;
  solo?: string;
  view: Tab;
}

function spell(text: string): string {
  // A fragment may hold these two as they are, and settings are full of them.
  return encodeURIComponent(text).replace(/%3A|%2C/g, decodeURIComponent);
}

function lookOf({ part, selected, solo, shown, view, camera, mode, palette, seaLevel, tab }: State): Look {
  const [x, y, z] = [view.x, view.y, view.z].map((coordinate) => Number(coordinate.toFixed(2)));
  const layer = solo || selected > 0 ? layersOf(part.recipe)[selected].name : undefined;
  return {
    [solo ? "solo" : "layer"]: layer,
    ...{ x, y, z: z || undefined, scale: view.scale },
    ...(isLit(modeFor(shown, mode)) && { turn: Math.round(camera.turn), tilt: Math.round(camera.tilt) }),
    ...{ mode, palette, seaLevel, view: tab },
  };
}

export function writeLink(state: State): string {
  const { world, otherPath } = state;
  const look = Object.entries(lookOf(state)).filter(([key, value]) => value !== LOOK.members[key].default);
  const other = otherPath ? [["other", worldAsCompactJson(otherPath)]] : [];
  const parts = [["world", worldAsCompactJson(world)], ...other, ...look];
  return `#${parts.map(([key, value]) => `${key}=${spell(String(value))}`).join("&")}`;
}

function indexOfLayer(recipe: Recipe, name: string, key: string): number {
  const values = layersOf(recipe).map((layer) => layer.name);
  if (values.includes(name)) return values.indexOf(name);
  return values.indexOf(resolve({ kind: "choice", values, help: "A layer" }, name, `link.${key}`) as string);
}

/** Throws an error that says what is wrong with the link. */
export function readLink(fragment: string): Opening & { tab: Tab } {
  const { world, other, ...rest } = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  if (world === undefined) throw new TypeError('link: it has no "world=" part');
  const choices = opening(parseSettings(world, "link"));
  const look = resolve(LOOK, tidy(LOOK, rest, "link"), "link") as Look;
  const { solo, layer = solo, mode, palette, seaLevel, view: tab, turn, tilt, ...place } = look;
  return {
    ...choices,
    otherPath: other === undefined ? undefined : parseSettings(other, "link"),
    selected: layer ? indexOfLayer(partOf(choices.world).recipe, layer, solo ? "solo" : "layer") : 0,
    solo: solo !== undefined,
    view: { ...choices.view, ...place },
    camera: { turn: turn ?? choices.camera.turn, tilt: tilt ?? choices.camera.tilt },
    ...{ mode, palette, seaLevel, tab },
  };
}
