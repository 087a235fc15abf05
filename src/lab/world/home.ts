// Where a world is first seen from.
import { type Camera, HOME_CAMERA } from "../lit/camera.js";
import { clamp, MAX_SCALE, ORIGIN, type Place } from "../map/viewport.js";
import type { Subject } from "./subject.js";

/** How many CSS pixels a main feature gets. */
const HOME_CELL = 400;
/** The middle of a 64 × 64 tile map, with tiles as large as the console's. */
const TILE_MAP: Place = { x: 32, y: 32, z: 0, scale: 1 / 8 };

export function homeOf({ noise, wavelength }: Subject): { view: Place; camera: Camera } {
  const scale = clamp(Math.round(wavelength / HOME_CELL), 1, MAX_SCALE);
  return { view: noise.kind === "q8" ? TILE_MAP : { ...ORIGIN, scale }, camera: HOME_CAMERA };
}
