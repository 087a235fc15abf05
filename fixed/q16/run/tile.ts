// A plan over one tile: the steps of sample.ts, each taken for the whole tile while it is in the cache.
import { ONE } from "../arithmetic.js";
import { FULL_RIDGE, finishField, isBareKernel, nextRidge, shape, term } from "../field/fractal.js";
import { kernelAt, octaveAt, place, reduce, sampleOctave, yAxisOf } from "../field/point.js";
import { Axis } from "../kernel/axis.js";
import { arrayOf, createSurface, Grid, MAX_SIDE, type Surface } from "../kernel/grid.js";
import { perlinGrid } from "../kernel/perlin-grid.js";
import { perlinRow2, perlinRow3, valueRow2, valueRow3 } from "../kernel/perlin-point.js";
import { simplexGrid } from "../kernel/simplex-grid.js";
import * as L from "../layout.generated.js";
import { applyLayer, isBareField, layerAt } from "./mix.js";

/** Part of one plane of a region: at most MAX_SIDE by MAX_SIDE samples. */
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
const [noise, sums, ridges, warpX, warpY, warpZ, values, masks, results] = arrayOf(9, createSurface);

function stepped(first: number, index: number, step: number): number {
  return (first + Math.imul(index, step)) | 0;
}

function clear(surface: Surface, value: number, tile: Tile): void {
  surface.array.fill(value, 0, tile.height * MAX_SIDE);
}

function gridOctave(out: Surface, plan: Int32Array, field: number, octave: number, tile: Tile): void {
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
    for (let j = 0; j < height; j++) {
      const start = out.start + j * out.stride;
      for (let i = 0; i < width; i++)
        out.array[start + i] = kernelAt(plan, field, grid.columns[i], grid.lines[j], grid.plane);
    }
  }
}

function warpedOctave(out: Surface, plan: Int32Array, field: number, octave: number, tile: Tile): void {
  const { is3d, z, step } = tile;
  for (let j = 0; j < tile.height; j++) {
    const y = stepped(tile.y, j, step);
    for (let i = 0, n = j * MAX_SIDE, to = out.start + j * out.stride; i < tile.width; i++, n++) {
      const x = stepped(tile.x, i, step);
      out.array[to + i] = sampleOctave(
        plan,
        field,
        octave,
        is3d,
        x,
        y,
        z,
        warpX.array[n],
        warpY.array[n],
        warpZ.array[n],
      );
    }
  }
}

/** Adds `count` of the octave's results in `noise`, from index `first` on, to `sums`. */
function addOctave(
  plan: Int32Array,
  field: number,
  octave: number,
  is3d: boolean,
  first: number,
  count: number,
): void {
  const fractal = plan[field + L.FIELD_FRACTAL];
  const strength = plan[field + L.FIELD_STRENGTH];
  const weight = plan[octave + L.OCTAVE_WEIGHT];
  const from = noise.array;
  const to = sums.array;
  if (fractal !== L.FRACTAL_RIDGED) {
    for (let n = first; n < first + count; n++) to[n] += term(shape(fractal, from[n], strength, 0), weight);
    return;
  }
  const carry = plan[octave + L.OCTAVE_CARRY + (is3d ? 1 : 0)];
  const ridge = ridges.array;
  for (let n = first; n < first + count; n++) {
    const shaped = shape(L.FRACTAL_RIDGED, from[n], 0, ridge[n]);
    ridge[n] = nextRidge(shaped);
    to[n] += term(shaped, weight) + Math.imul(ridge[n], carry);
  }
}

function fillField(out: Surface, plan: Int32Array, field: number, tile: Tile): void {
  const { is3d, width, height } = tile;
  const warp = field + L.FIELD_WARP;
  if (plan[warp] !== 0) {
    fillField(warpX, plan, plan[warp], tile);
    fillField(warpY, plan, plan[warp + 1], tile);
    if (is3d) fillField(warpZ, plan, plan[warp + 2], tile);
  }
  const fillOctave = plan[warp] === 0 ? gridOctave : warpedOctave;
  if (isBareKernel(plan, field)) {
    fillOctave(out, plan, field, octaveAt(field, 0), tile);
    return;
  }
  clear(sums, 0, tile);
  if (plan[field + L.FIELD_FRACTAL] === L.FRACTAL_RIDGED) clear(ridges, FULL_RIDGE, tile);
  for (let k = 0; k < plan[field + L.FIELD_OCTAVE_COUNT]; k++) {
    const octave = octaveAt(field, k);
    fillOctave(noise, plan, field, octave, tile);
    for (let j = 0; j < height; j++) addOctave(plan, field, octave, is3d, j * MAX_SIDE, width);
  }
  for (let j = 0; j < height; j++) {
    for (let i = 0, n = j * MAX_SIDE, to = out.start + j * out.stride; i < width; i++, n++) {
      out.array[to + i] = finishField(plan, field, is3d, sums.array[n]);
    }
  }
}

export function fillTile(out: Surface, plan: Int32Array, tile: Tile): void {
  const last = plan[L.PLAN_LAYER_COUNT] - 1;
  for (let k = 0; k <= last; k++) {
    const layer = layerAt(k);
    const target = k === last ? out : results;
    if (isBareField(plan, layer)) {
      fillField(target, plan, plan[layer + L.LAYER_FIELD], tile);
      continue;
    }
    if (k === 0) clear(results, 0, tile);
    fillField(values, plan, plan[layer + L.LAYER_FIELD], tile);
    if (plan[layer + L.LAYER_MASK] === 0) clear(masks, ONE, tile);
    else fillField(masks, plan, plan[layer + L.LAYER_MASK], tile);
    for (let j = 0; j < tile.height; j++) {
      for (let i = 0, n = j * MAX_SIDE, to = target.start + j * target.stride; i < tile.width; i++, n++) {
        target.array[to + i] = applyLayer(plan, layer, results.array[n], values.array[n], masks.array[n]);
      }
    }
  }
}
