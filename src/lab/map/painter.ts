// Puts a scene on the map's canvas: a quick draft at once, and then exact tiles from the middle outwards.
// Tiles are kept while the scene stands, so panning computes only what comes into view.
import { contextOf, html } from "../dom.js";
import type { Steps } from "../job.js";
import { type Picture, paint, type Scene } from "./scene.js";
import { clamp, type Grid } from "./viewport.js";

const TILE = 128;
/** What a draft may cost. Tiles that cost less than this in all are drawn with no draft. */
const DRAFT_MS = 16;
const MAX_COARSENESS = 32;
/** Sharpening waits this long for a slider's next move, or tiles would flicker over each draft. */
const SETTLE_MS = 90;

function keyOf({ column, row }: Grid): string {
  return `${column},${row}`;
}

function tilesOver({ column, row, width, height, step }: Grid): Grid[] {
  const tiles: Grid[] = [];
  for (let top = Math.floor(row / TILE) * TILE; top < row + height; top += TILE) {
    for (let left = Math.floor(column / TILE) * TILE; left < column + width; left += TILE) {
      tiles.push({ column: left, row: top, width: TILE, height: TILE, step });
    }
  }
  const distance = (tile: Grid): number =>
    Math.hypot(tile.column - column + (TILE - width) / 2, tile.row - row + (TILE - height) / 2);
  return tiles.sort((a, b) => distance(a) - distance(b));
}

/** Every `coarseness`-th sample of the rectangle around `tiles`. */
function coarseGrid(tiles: Grid[], coarseness: number): Grid {
  const span = (starts: number[]): [number, number] => {
    const first = Math.floor(Math.min(...starts) / coarseness);
    return [first, Math.ceil((Math.max(...starts) + TILE) / coarseness) + 1 - first];
  };
  const [column, width] = span(tiles.map((tile) => tile.column));
  const [row, height] = span(tiles.map((tile) => tile.row));
  return { column, row, width, height, step: tiles[0].step * coarseness };
}

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #scratch = html("canvas");
  #scene?: Scene;
  #tiles = new Map<string, Picture>();
  /** Running estimates. They start high, so that the first picture comes soon on any machine. */
  readonly #msPerSample = { draft: 2e-4, exact: 2e-4 };

  constructor(canvas: HTMLCanvasElement) {
    this.#context = contextOf(canvas);
  }

  #timedPaint(scene: Scene, grid: Grid): Picture {
    const start = performance.now();
    const picture = paint(scene, grid);
    const cost = (performance.now() - start) / (grid.width * grid.height);
    // A draft has no true slopes, and so costs less.
    const kind = grid.step === scene.step ? "exact" : "draft";
    this.#msPerSample[kind] = (this.#msPerSample[kind] + cost) / 2;
    return picture;
  }

  /** How many times coarser than the truth a draft of `tiles` must be. 1 means that none is needed. */
  #coarsenessFor(tiles: Grid[]): number {
    if (tiles.length * TILE * TILE * this.#msPerSample.exact <= DRAFT_MS) return 1;
    const { width, height } = coarseGrid(tiles, 1);
    return clamp(
      Math.ceil(Math.sqrt((width * height * this.#msPerSample.draft) / DRAFT_MS)),
      2,
      MAX_COARSENESS,
    );
  }

  #draft(scene: Scene, grid: Grid, tiles: Grid[], coarseness: number): void {
    const coarse = coarseGrid(tiles, coarseness);
    Object.assign(this.#scratch, { width: coarse.width, height: coarse.height });
    this.#timedPaint(scene, coarse)(contextOf(this.#scratch), 0, 0);
    // A stretched sample is centred on the exact one.
    const left = (coarse.column - 0.5) * coarseness + 0.5 - grid.column;
    const top = (coarse.row - 0.5) * coarseness + 0.5 - grid.row;
    this.#context.drawImage(this.#scratch, left, top, coarse.width * coarseness, coarse.height * coarseness);
  }

  #put(tile: Grid, grid: Grid): void {
    this.#tiles.get(keyOf(tile))?.(this.#context, tile.column - grid.column, tile.row - grid.row);
  }

  *draw(scene: Scene, grid: Grid): Steps {
    const isNew = scene !== this.#scene;
    const tiles = tilesOver(grid);
    const wanted = new Set(isNew ? [] : tiles.map(keyOf));
    this.#scene = scene;
    this.#tiles = new Map([...this.#tiles].filter(([key]) => wanted.has(key)));

    const missing = tiles.filter((tile) => !this.#tiles.has(keyOf(tile)));
    const coarseness = this.#coarsenessFor(missing);
    if (coarseness > 1) this.#draft(scene, grid, missing, coarseness);
    for (const tile of tiles) this.#put(tile, grid);
    if (coarseness > 1 && isNew) yield SETTLE_MS;

    // A drag restarts this on every frame, so each run must finish at least one tile.
    for (const tile of missing) {
      this.#tiles.set(keyOf(tile), this.#timedPaint(scene, tile));
      this.#put(tile, grid);
      if (coarseness > 1) yield;
    }
  }
}
