// The strip that takes the selected noise apart: each octave alone, and the sum so far.
import { oneOf } from "../recipes/any-noise.js";
import { generatorOf } from "../recipes/create.js";
import { byId, contextOf, html } from "./dom.js";
import { grouped, rounded } from "./format.js";
import { restartable, type Steps } from "./job.js";
import { greyImage, regionOf } from "./map/scene.js";
import { drawThumbnail, thumbnail, thumbnailGrid } from "./map/thumbnail.js";
import type { State, Store } from "./store.js";
import { dialectOf } from "./world/dialect.js";
import { bareWorld, layersOf } from "./world/layers.js";

const WIDTH = 160;
const HEIGHT = 112;
const MID_GREY = 120;
/** Cells of the first octave across a picture. */
const CELLS = 1.6;
/** All that the integer path allows. FastNoiseLite takes more, but they are far below a pixel. */
const MAX_OCTAVES = 24;
/** The strip waits this long, so that a moving slider spends its frames on the map. */
const SETTLE_MS = 60;

interface Column {
  element: HTMLElement;
  alone: HTMLCanvasElement;
  sum: HTMLCanvasElement;
  caption: HTMLElement;
}

function createColumn(): Column {
  const [alone, sum] = [thumbnail(WIDTH, HEIGHT), thumbnail(WIDTH, HEIGHT)];
  const caption = html("p");
  return { element: html("li", {}, caption, alone, sum), alone, sum, caption };
}

function describeOctave(caption: HTMLElement, index: number, wavelength: number, weight: number): void {
  const [size, share] = [wavelength, weight].map((value) => grouped(rounded(value)));
  caption.title = `Octave ${index + 1}: wavelength ${size}, weight ${share}`;
  caption.replaceChildren(
    html("span", {}, `λ ${size}`),
    html("span", {}, `×${grouped(Number(weight.toPrecision(2)))}`),
  );
}

/**
 * The library has no call for a single octave, but an octave does not depend on how many follow it.
 * So with equal weights, octave n is n times the mean of the first n, less the sum of those before it.
 */
function* drawColumns(
  { world, selected, palette }: State,
  columns: Column[],
  span: number,
  persistence: number,
): Steps {
  const before = new Float64Array(WIDTH * HEIGHT);
  const levels = new Uint8ClampedArray(WIDTH * HEIGHT);
  for (const [index, { alone, sum }] of columns.entries()) {
    const octaves = index + 1;
    const even = generatorOf(bareWorld(world, selected, { ...dialectOf(world).evenOctaves, octaves }));
    const means = even.create(regionOf(thumbnailGrid(alone, span)));
    const scale = octaves / oneOf(even);
    // Fainter with its weight, but less so: in true proportion the fourth octave could not be seen.
    const contrast = MID_GREY * Math.min(Math.abs(persistence) ** (index / 3), 1);
    for (let i = 0; i < means.length; i++) {
      levels[i] = MID_GREY + contrast * (means[i] * scale - before[i]);
      before[i] = means[i] * scale;
    }
    contextOf(alone).putImageData(greyImage(levels, WIDTH, HEIGHT), 0, 0);
    yield;
    drawThumbnail(sum, generatorOf(bareWorld(world, selected, { octaves })), palette, span);
    yield;
  }
}

export function startOctaves(store: Store): void {
  const strip = byId("octaves");
  const columns: Column[] = [];

  function* draw(): Steps {
    const { world, selected, noise } = store.state;
    const dialect = dialectOf(world);
    const settings = layersOf(world)[selected].noise;
    const persistence = dialect.persistence(settings);
    const wavelengths = noise.describe(1, false).layers[selected].wavelengths.slice(0, MAX_OCTAVES);
    for (const { element } of columns.splice(wavelengths.length)) element.remove();
    for (const [index, wavelength] of wavelengths.entries()) {
      columns[index] ??= createColumn();
      strip.append(columns[index].element);
      describeOctave(columns[index].caption, index, wavelength, persistence ** index);
    }
    yield SETTLE_MS;
    yield* drawColumns(store.state, columns, CELLS * dialect.wavelength(settings), persistence);
  }

  const restart = restartable(function* () {
    try {
      yield* draw();
    } finally {
      // Also when FastNoiseLite cannot reach a fine octave, and the drawing ends in an error.
      strip.ariaBusy = "false";
    }
  });
  store.watch(["world", "selected", "palette"], () => {
    strip.ariaBusy = "true";
    restart();
  });
}
