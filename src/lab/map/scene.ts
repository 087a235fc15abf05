// Samples as pixels.
import { type Range, toLevels } from "../../picture/levels.js";
import { paintTerrain, reliefFor, terrainLevels } from "../../picture/terrain.js";
import { type AnyNoise, fillAny, isFloat, oneOf } from "../../recipes/any-noise.js";
import type { FillOptions } from "../../regions/options.js";
import type { Region } from "../../regions/region.js";
import type { NumberSetting } from "../../settings/description.js";
import type { Grid } from "./viewport.js";

export const PALETTES = ["shaded", "flat", "grey"] as const;
export type Palette = (typeof PALETTES)[number];

export const SEA_LEVEL: NumberSetting = {
  kind: "number",
  min: -256,
  max: 256,
  usual: [-1, 1],
  help: "The value at the shore. It colours the map, and is no part of the world",
};

export const LOD: FillOptions["lod"] = { fade: true, cullLayers: true };

/** How one generator is drawn at one step. `range` and `seaLevel` are in the generator's own units. */
export interface Scene {
  noise: AnyNoise;
  palette: Palette;
  step: number;
  range: Range;
  seaLevel: number;
  relief: number;
}

/** `seaLevel` is given with 1 as 1.0. */
export function sceneOf(noise: AnyNoise, palette: Palette, step: number, seaLevel?: number): Scene {
  const one = oneOf(noise);
  const levels = terrainLevels(noise.range, one);
  const [min, max] = levels.range;
  return {
    noise,
    palette,
    step,
    // A world of amplitude 0 has one value, and a range must have two.
    range: [min, max > min ? max : min + one],
    seaLevel: seaLevel === undefined ? levels.seaLevel : seaLevel * one,
    relief: palette === "shaded" ? reliefFor(noise, step) : 0,
  };
}

export function regionOf({ column, row, width, height, step }: Grid): Region {
  return { x: column * step, y: row * step, width, height, step };
}

/** Maps `range`, or the generator's own, to the whole of `levels`' type. */
export function fillLevels(
  noise: AnyNoise,
  levels: Uint8Array | Uint16Array,
  region: Region,
  { lod, range }: FillOptions,
): void {
  if (isFloat(noise)) toLevels(levels, noise.create(region, { lod }), range ?? noise.range);
  else fillAny(noise, levels, region, { lod, range });
}

export function greyImage(levels: Uint8Array | Uint8ClampedArray, width: number, height: number): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let i = 0; i < width * height; i++) {
    data[4 * i] = data[4 * i + 1] = data[4 * i + 2] = levels[i];
    data[4 * i + 3] = 255;
  }
  return image;
}

/** `grid` and one more sample on every side, which the shading of its edge needs. */
function paintWithBorder({ noise, palette, step, range, seaLevel, relief }: Scene, grid: Grid): ImageData {
  const [width, height] = [grid.width + 2, grid.height + 2];
  const region = regionOf({ column: grid.column - 1, row: grid.row - 1, width, height, step: grid.step });
  if (palette === "grey") {
    const levels = new Uint8Array(width * height);
    fillLevels(noise, levels, region, { lod: LOD, range });
    return greyImage(levels, width, height);
  }
  const image = new ImageData(width, height);
  const view = { width, height, range, seaLevel, relief: (relief * step) / grid.step };
  paintTerrain(image.data, noise.create(region, { lod: LOD }), view);
  return image;
}

/** Pixels that are ready to be put on a canvas, with their first sample at (left, top). */
export type Picture = (context: CanvasRenderingContext2D, left: number, top: number) => void;

export function paint(scene: Scene, grid: Grid): Picture {
  const image = paintWithBorder(scene, grid);
  return (context, left, top) =>
    context.putImageData(image, left - 1, top - 1, 1, 1, grid.width, grid.height);
}
