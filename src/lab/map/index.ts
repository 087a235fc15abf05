// The map: follows the store, and moves it.
import { byId, contextOf, iconButton, radioGroup } from "../dom.js";
import { restartable, type Steps } from "../job.js";
import { reporting } from "../notice.js";
import type { Store } from "../store.js";
import { listenForGestures, type Moves } from "./gestures.js";
import { showLegend, showScale, showValue } from "./overlay.js";
import { Painter } from "./painter.js";
import { type Palette, type Scene, sceneOf } from "./scene.js";
import { clamp, gridOf, homeView, type MapGrid, panned, type Screen, zoomed } from "./viewport.js";

/** Beyond this, sharper costs more than it shows. */
const MAX_DENSITY = 2;

/** Returns a function that says what the map is showing. */
export function startMap(store: Store): () => { scene: Scene; grid: MapGrid } {
  const frame = byId("map");
  const canvas = byId<HTMLCanvasElement>("map-canvas");
  const painter = new Painter(canvas);
  let screen = measure();
  let scene: Scene | undefined;
  let pointer = [0, 0];

  function measure(): Screen {
    const density = clamp(Math.round(devicePixelRatio), 1, MAX_DENSITY);
    return { width: frame.clientWidth, height: frame.clientHeight, density };
  }

  function current(): { scene: Scene; grid: MapGrid } {
    const { shown, palette, seaLevel, view } = store.state;
    const grid = gridOf(view, screen);
    if (scene?.step !== grid.step) scene = sceneOf(shown, palette, grid.step, seaLevel);
    return { scene, grid };
  }

  function probe(): void {
    const { column, row, width, height, step, pixel } = gridOf(store.state.view, screen);
    const across = clamp(Math.floor((pointer[0] + screen.width / 2) / pixel), 0, width - 1);
    const down = clamp(Math.floor((pointer[1] + screen.height / 2) / pixel), 0, height - 1);
    showValue(store.state.shown, (column + across) * step, (row + down) * step);
  }

  function* draw(): Steps {
    const { scene, grid } = current();
    const { width, height, pixel } = grid;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width * pixel}px`, height: `${height * pixel}px` });
    canvas.classList.toggle("magnified", pixel > 1);
    showLegend(scene);
    showScale(scene.noise, grid);
    probe();
    yield* painter.draw(scene, grid);
  }

  const restart = restartable(function* () {
    try {
      yield* draw();
    } catch (error) {
      // FastNoiseLite cannot reach every position. What is on the canvas is of somewhere else.
      contextOf(canvas).reset();
      throw error;
    } finally {
      frame.ariaBusy = "false";
    }
  });
  function redraw(): void {
    frame.ariaBusy = "true";
    restart();
  }

  const moves: Moves = {
    pan: (right, down) => store.set({ view: panned(store.state.view, screen, right, down) }),
    zoom: (factor, right, down) => store.set({ view: zoomed(store.state.view, screen, factor, right, down) }),
    home: () => store.set({ view: homeView(store.state.noise) }),
    point: reporting((right, down) => {
      pointer = [right, down];
      probe();
    }),
  };
  listenForGestures(frame, moves);
  byId("zoom").append(
    iconButton("plus", "Zoom in", () => moves.zoom(2, 0, 0)),
    iconButton("minus", "Zoom out", () => moves.zoom(0.5, 0, 0)),
    iconButton("home", "Back to the origin", moves.home),
  );

  const markPalette = radioGroup<Palette>("palette", (palette) => store.set({ palette }));
  store.watch(["shown", "palette", "seaLevel"], ({ palette }) => {
    markPalette(palette);
    scene = undefined;
    redraw();
  });
  store.watch(["view"], redraw);
  new ResizeObserver(() => {
    // A hidden map has no size, and keeps the one that it had.
    if (frame.clientWidth === 0 || frame.clientHeight === 0) return;
    screen = measure();
    redraw();
  }).observe(frame);
  return current;
}
