// Small pictures of the ground around the origin.

import type { AnyNoise } from "../../recipes/any-noise.js";
import { INT32_MAX } from "../../regions/region.js";
import { contextOf, html } from "../dom.js";
import { type Palette, paint, sceneOf } from "./scene.js";
import { clamp, type Grid } from "./viewport.js";

/** `width` and `height` are in samples. */
export function thumbnail(width: number, height: number): HTMLCanvasElement {
  return html("canvas", { width, height, "aria-hidden": "true" });
}

/** The samples of a thumbnail that is about `span` world units across. */
export function thumbnailGrid({ width, height }: HTMLCanvasElement, span: number): Grid {
  const step = clamp(Math.round(span / width), 1, Math.floor(INT32_MAX / width));
  return { column: -(width >> 1), row: -(height >> 1), width, height, step };
}

export function drawThumbnail(
  canvas: HTMLCanvasElement,
  noise: AnyNoise,
  palette: Palette,
  span: number,
): void {
  const grid = thumbnailGrid(canvas, span);
  paint(sceneOf(noise, palette, grid.step), grid)(contextOf(canvas), 0, 0);
}
