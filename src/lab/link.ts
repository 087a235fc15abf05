// The world and the view as a URL's fragment, which a browser never sends to the host:
//   #world={"seed":7}&x=0&y=0&scale=4&palette=shaded&seaLevel=0.1

import { parseSettings } from "../recipes/parse.js";
import { tidy } from "../recipes/tidy.js";
import { INT32_MAX, INT32_MIN } from "../regions/region.js";
import type { GroupSetting, NumberSetting } from "../settings/description.js";
import { resolve } from "../settings/resolve.js";
import { PALETTES, type Palette, SEA_LEVEL } from "./map/scene.js";
import { MAX_SCALE, MIN_SCALE, type View } from "./map/viewport.js";
import { type Choices, opening } from "./store.js";
import { worldAsCompactJson } from "./world/text.js";

const COORDINATE: NumberSetting = {
  kind: "number",
  min: INT32_MIN,
  max: INT32_MAX,
  help: "The map's centre",
};

const LOOK: GroupSetting = {
  kind: "group",
  help: "How a link shows its world",
  members: {
    x: COORDINATE,
    y: COORDINATE,
    scale: { kind: "number", min: MIN_SCALE, max: MAX_SCALE, help: "World units per CSS pixel" },
    palette: { kind: "choice", values: PALETTES, default: "shaded", help: "How heights are coloured" },
    seaLevel: SEA_LEVEL,
  },
};

type Look = Partial<View> & { palette: Palette; seaLevel?: number };

export function writeLink({ world, view, palette, seaLevel }: Choices): string {
  const [x, y] = [view.x, view.y].map((coordinate) => Number(coordinate.toFixed(2)));
  const look = Object.entries({ x, y, scale: view.scale, palette, seaLevel });
  const given = look.filter(([key, value]) => value !== LOOK.members[key].default);
  // A fragment may hold these two as they are, and settings are full of them.
  const settings = encodeURIComponent(worldAsCompactJson(world)).replace(/%3A|%2C/g, decodeURIComponent);
  return `#world=${settings}${given.map(([key, value]) => `&${key}=${value}`).join("")}`;
}

/** Throws an error that says what is wrong with the link. */
export function readLink(fragment: string): Choices {
  const { world, ...rest } = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  if (world === undefined) throw new TypeError('link: it has no "world=" part');
  const choices = opening(parseSettings(world, "link"));
  const { palette, seaLevel, ...view } = resolve(LOOK, tidy(LOOK, rest, "link"), "link") as Look;
  return { ...choices, view: { ...choices.view, ...view }, palette, seaLevel };
}
