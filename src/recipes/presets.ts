import caves from "../../presets/caves.json" with { type: "json" };
import clouds from "../../presets/clouds.json" with { type: "json" };
import continents from "../../presets/continents.json" with { type: "json" };
import islands from "../../presets/islands.json" with { type: "json" };
import marble from "../../presets/marble.json" with { type: "json" };
import type { NoiseSettings } from "../integer/settings/noise.js";
import type { StackSettings } from "../integer/settings/stack.js";

/** The settings that ship in presets/, by name. */
export const PRESETS: Readonly<Record<string, NoiseSettings | StackSettings>> = {
  continents,
  islands,
  caves,
  clouds,
  marble,
};
