// A square of the map, raised by its heights, on a plinth. A unit of the model is one sample.
import { reliefFor } from "../../picture/terrain.js";
import type { Steps } from "../job.js";
import { groundIn, heightsOf, imageOf, type Scene } from "../map/scene.js";
import type { Grid } from "../map/viewport.js";
import { Mesh } from "./mesh.js";

/** The tallest that the ground is drawn, and the plinth under it, as shares of the square's side. */
const TALLEST = 0.16;
const PLINTH = 0.025;
/** Ground that is only as steep as its shading looks flat from the side. */
const EXAGGERATION = 2;
const EARTH = [112, 92, 72];
/** On the north, east, south and west walls, with the sun in the north-west. */
const WALL_LIGHTS = [0.95, 0.55, 0.72, 0.9];
const FOOT_LIGHT = 0.6;

export function* heightsMesh(scene: Scene, grid: Grid): Steps<Mesh> {
  const { noise, cut, palette, categories, seaLevel } = scene;
  const side = grid.width;
  const { data } = imageOf(scene, grid);
  yield;
  const sea = palette === "grey" || categories ? -Infinity : seaLevel;
  const heights = Float64Array.from(heightsOf(scene, grid), (height) => Math.max(height, sea));
  const [low, high] = [Math.min, Math.max].map((most) => heights.reduce((a, b) => most(a, b)));
  const rise = Math.min(
    EXAGGERATION * reliefFor(groundIn(noise, cut), grid.step),
    (TALLEST * side) / (high - low || 1),
  );
  const heightAt = (x: number, y: number): number => (heights[x + side * y] - low) * rise;
  yield;

  const last = side - 1;
  const mesh = new Mesh(side * side + 8 * side, last * last + 4 * last);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const at = x + side * y;
      mesh.addCorner([x, y, heightAt(x, y)], data.subarray(4 * at, 4 * at + 3));
      if (x > 0 && y > 0) mesh.addFace(at - side - 1, at - side, at, at - 1);
    }
  }
  for (const [wall, light] of WALL_LIGHTS.entries()) {
    for (let i = 0; i < side; i++) {
      const [x, y] = [
        [i, 0],
        [last, i],
        [last - i, last],
        [0, last - i],
      ][wall];
      const top = mesh.addCorner([x, y, heightAt(x, y)], EARTH, light);
      const foot = mesh.addCorner([x, y, -PLINTH * side], EARTH, light * FOOT_LIGHT);
      if (i > 0) mesh.addFace(top, top - 2, foot - 2, foot);
    }
  }
  return mesh;
}
