// A plan over one tile: the steps of sample.ts, each taken for the whole tile while it is in the cache.
import { ONE } from "../q16/arithmetic.js";
import { Axis } from "../q16/axis.js";
import { arrayOf, Grid, MAX_COLUMNS, MAX_LINES } from "../q16/grid.js";
import { perlinRow2, perlinRow3, valueRow2, valueRow3 } from "../q16/perlin.js";
import { perlinGrid } from "../q16/perlin-grid.js";
import { simplexGrid } from "../q16/simplex-grid.js";
import { applyLayer, isBareField, layerAt } from "./blend.js";
import { FULL_RIDGE, finishField, isBareKernel, nextRidge, shape, term } from "./fractal.js";
import * as L from "./layout.generated.js";
import { kernelAt, octaveAt, place, reduce, sampleOctave, yAxisOf } from "./octave.js";

/** Part of one plane of a region: at most MAX_COLUMNS by MAX_LINES samples. */
export interface Tile {
  is3d: boolean;
  x: number;
  y: number;
  z: number;
  width: number;
  height: number;
  step: number;
}

const grid = new Grid();
const plane = new Axis();
const [noise, ridges, warpX, warpY, warpZ, values, masks, results] = arrayOf(
  8,
  () => new Int32Array(MAX_COLUMNS * MAX_LINES),
);

function stepped(first: number, index: number, step: number): number {
  return (first + Math.imul(index, step)) | 0;
}

function gridOctave(out: Int32Array, plan: Int32Array, field: number, octave: number, tile: Tile): void {
  const { is3d, width, height, step } = tile;
  const yAxis = octave + yAxisOf(plan, field, is3d);
  for (let i = 0; i < width; i++) {
    place(grid.columns[i], plan, octave + L.OCTAVE_X, reduce(plan, field, 0, stepped(tile.x, i, step)), 0);
  }
  for (let j = 0; j < height; j++) {
    place(grid.lines[j], plan, yAxis, reduce(plan, field, 1, stepped(tile.y, j, step)), 0);
  }
  grid.plane = is3d ? place(plane, plan, octave + L.OCTAVE_Z, reduce(plan, field, 2, tile.z), 0) : undefined;
  grid.width = width;
  grid.height = height;
  const type = plan[field + L.FIELD_TYPE];
  if (type === L.TYPE_PERLIN) perlinGrid(out, grid, is3d ? perlinRow3 : perlinRow2);
  else if (type === L.TYPE_VALUE) perlinGrid(out, grid, is3d ? valueRow3 : valueRow2);
  else if (type === L.TYPE_SIMPLEX) simplexGrid(out, grid);
  else {
    for (let j = 0, n = 0; j < height; j++) {
      for (let i = 0; i < width; i++)
        out[n++] = kernelAt(plan, field, grid.columns[i], grid.lines[j], grid.plane);
    }
  }
}

function warpedOctave(out: Int32Array, plan: Int32Array, field: number, octave: number, tile: Tile): void {
  for (let j = 0, n = 0; j < tile.height; j++) {
    const y = stepped(tile.y, j, tile.step);
    for (let i = 0; i < tile.width; i++, n++) {
      const x = stepped(tile.x, i, tile.step);
      out[n] = sampleOctave(plan, field, octave, tile.is3d, x, y, tile.z, warpX[n], warpY[n], warpZ[n]);
    }
  }
}

function addOctave(sums: Int32Array, plan: Int32Array, field: number, octave: number, tile: Tile): void {
  const count = tile.width * tile.height;
  const fractal = plan[field + L.FIELD_FRACTAL];
  const strength = plan[field + L.FIELD_STRENGTH];
  const weight = plan[octave + L.OCTAVE_WEIGHT];
  if (fractal !== L.FRACTAL_RIDGED) {
    for (let n = 0; n < count; n++) sums[n] += term(shape(fractal, noise[n], strength, 0), weight);
    return;
  }
  const carry = plan[octave + L.OCTAVE_CARRY + (tile.is3d ? 1 : 0)];
  for (let n = 0; n < count; n++) {
    const shaped = shape(L.FRACTAL_RIDGED, noise[n], 0, ridges[n]);
    ridges[n] = nextRidge(shaped);
    sums[n] += term(shaped, weight) + Math.imul(ridges[n], carry);
  }
}

function fillField(out: Int32Array, plan: Int32Array, field: number, tile: Tile): void {
  const warp = field + L.FIELD_WARP;
  if (plan[warp] !== 0) {
    fillField(warpX, plan, plan[warp], tile);
    fillField(warpY, plan, plan[warp + 1], tile);
    if (tile.is3d) fillField(warpZ, plan, plan[warp + 2], tile);
  }
  const fillOctave = plan[warp] === 0 ? gridOctave : warpedOctave;
  if (isBareKernel(plan, field)) {
    fillOctave(out, plan, field, octaveAt(field, 0), tile);
    return;
  }
  const count = tile.width * tile.height;
  out.fill(0, 0, count);
  if (plan[field + L.FIELD_FRACTAL] === L.FRACTAL_RIDGED) ridges.fill(FULL_RIDGE, 0, count);
  for (let k = 0; k < plan[field + L.FIELD_OCTAVE_COUNT]; k++) {
    fillOctave(noise, plan, field, octaveAt(field, k), tile);
    addOctave(out, plan, field, octaveAt(field, k), tile);
  }
  for (let n = 0; n < count; n++) out[n] = finishField(plan, field, tile.is3d, out[n]);
}

/** The tile's samples, x-fastest, in an array that the next call overwrites. */
export function fillTile(plan: Int32Array, tile: Tile): Int32Array {
  const count = tile.width * tile.height;
  for (let k = 0; k < plan[L.PLAN_LAYER_COUNT]; k++) {
    const layer = layerAt(k);
    if (isBareField(plan, layer)) {
      fillField(results, plan, plan[layer + L.LAYER_FIELD], tile);
      continue;
    }
    if (k === 0) results.fill(0, 0, count);
    fillField(values, plan, plan[layer + L.LAYER_FIELD], tile);
    if (plan[layer + L.LAYER_MASK] === 0) masks.fill(ONE, 0, count);
    else fillField(masks, plan, plan[layer + L.LAYER_MASK], tile);
    for (let n = 0; n < count; n++) results[n] = applyLayer(plan, layer, results[n], values[n], masks[n]);
  }
  return results;
}
