// What is written over the map: the legend, the value under the pointer, and the scale.
import { TERRAIN_BANDS } from "../../picture/terrain.js";
import { type AnyNoise, isFloat, oneOf } from "../../recipes/any-noise.js";
import { byId, html } from "../dom.js";
import { grouped } from "../format.js";
import { LOD, type Scene } from "./scene.js";
import type { MapGrid } from "./viewport.js";

/** In CSS pixels. */
const LONGEST_RULER = 96;

function swatch(name: string, color: readonly number[]): HTMLElement {
  const chip = html("i");
  chip.style.background = `rgb(${color.join(" ")})`;
  return html("li", {}, chip, name);
}

export function showLegend({ noise, palette, range }: Scene): void {
  const [low, high] = range.map((value) => grouped(value / oneOf(noise), 2));
  const entries =
    palette === "grey"
      ? [swatch(low, [0, 0, 0]), swatch(high, [255, 255, 255])]
      : TERRAIN_BANDS.map(({ name, color }) => swatch(name, color));
  byId("legend").replaceChildren(...entries);
}

/** This is `sample`, the exact value, whatever level of detail left out of the picture. */
export function showValue(noise: AnyNoise, x: number, y: number): void {
  const value = noise.sample(x, y);
  byId("probe-position").textContent = `x ${grouped(x)}  y ${grouped(y)}`;
  byId("probe-value").textContent = grouped(value / oneOf(noise), 4);
  byId("probe-raw").textContent = isFloat(noise) ? "float32" : `${grouped(value)} / 65,536`;
}

function octaveCount(noise: AnyNoise, step: number, lod: typeof LOD): number {
  return noise.describe(step, lod).layers.reduce((sum, layer) => sum + layer.octaves, 0);
}

export function showScale(noise: AnyNoise, { step, pixel }: MapGrid): void {
  const longest = (LONGEST_RULER * step) / pixel;
  const decade = 10 ** Math.floor(Math.log10(longest));
  const units = decade * ([5, 2].find((multiple) => multiple * decade <= longest) ?? 1);
  byId("ruler").style.width = `${(units * pixel) / step}px`;
  byId("ruler-units").textContent = `${grouped(units)} units`;
  const [drawn, all] = [LOD, false].map((lod) => octaveCount(noise, step, lod));
  byId("detail").textContent = `step ${grouped(step)} · ${drawn} of ${all} octave${all === 1 ? "" : "s"}`;
}
