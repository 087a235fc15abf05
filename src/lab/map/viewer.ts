import type { Steps } from "../job.js";
import type { Position } from "./cut.js";
import type { Screen } from "./viewport.js";

/** One way of showing the store's subject on the stage. Points are CSS pixels from the middle of `screen`. */
export interface Viewer {
  canvas: HTMLCanvasElement;
  draw(screen: Screen): Steps;
  /** What a drag or an arrow key does. */
  drag(screen: Screen, right: number, down: number, withShift: boolean): void;
  zoom(screen: Screen, factor: number, right: number, down: number): void;
  /** The sample that is shown at a point, if any is. */
  positionAt(screen: Screen, right: number, down: number): Position | undefined;
}
