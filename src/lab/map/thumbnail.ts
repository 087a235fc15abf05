// Small pictures of the ground around a place.

import { INT32_MAX } from "../../regions/region.js";
import { contextOf, html } from "../dom.js";
import type { Subject } from "../world/subject.js";
import { cutOf, modeFor, viewIn } from "./cut.js";
import { type Palette, paint, sceneOf } from "./scene.js";
import { clamp, type Grid, ORIGIN, type Place, type View } from "./viewport.js";

/** `width` and `height` are in samples. */
export function thumbnail(width: number, height: number): HTMLCanvasElement {
  return html("canvas", { width, height, "aria-hidden": "true" });
}

/** The samples of a thumbnail that is about `span` world units across. */
export function thumbnailGrid(
  { width, height }: HTMLCanvasElement,
  span: number,
  middle: View = ORIGIN,
): Grid {
  const step = clamp(Math.round(span / width), 1, Math.floor(INT32_MAX / (2 * width)));
  const reach = Math.floor(INT32_MAX / step) - width;
  const [column, row] = [middle.x, middle.y].map((at) => clamp(Math.round(at / step), -reach, reach));
  return { column: column - (width >> 1), row: row - (height >> 1), width, height, step };
}

/** A map, or an upright slice of what has values only in 3D. */
export function drawThumbnail(
  canvas: HTMLCanvasElement,
  subject: Subject,
  palette: Palette,
  span: number,
  middle: Place = ORIGIN,
): void {
  const cut = cutOf(modeFor(subject, "map"), middle);
  const grid = thumbnailGrid(canvas, span, viewIn(cut, middle));
  paint(sceneOf(subject, { palette, cut }, grid.step), grid)(contextOf(canvas), 0, 0);
}
