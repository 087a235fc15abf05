// The TypeScript port as a back end: cuts a box into tiles, and stores their samples.

import { createSurface, MAX_SIDE, type Surface } from "../../../fixed/q16/kernel/grid.js";
import { samplePlan } from "../../../fixed/q16/run/point.js";
import { fillTile, type Tile } from "../../../fixed/q16/run/tile.js";
import { FLOAT32, INT16, INT32, type Output, UINT8 } from "../../regions/output.js";
import type { PlanRunner } from "./backend.js";

function storeFloat32(out: Float32Array, to: number, samples: Int32Array, from: number, count: number): void {
  for (let i = 0; i < count; i++) out[to + i] = samples[from + i] / 0x10000;
}

function storeLevels(output: Output, to: number, samples: Int32Array, from: number, count: number): void {
  const { array, format, min, max } = output;
  const span = Math.max(max - min, 1);
  const shift = format === UINT8 ? 8 : 0;
  const lowest = format === INT16 ? -0x8000 : 0;
  for (let i = 0; i < count; i++) {
    const above = Math.max(Math.min(samples[from + i], max) - min, 0);
    array[to + i] = (Math.min((above * 0x10000) / span, 0xffff) >> shift) + lowest;
  }
}

/** For any format but int32. */
function store(output: Output, to: number, samples: Int32Array, from: number, count: number): void {
  if (output.format === FLOAT32) storeFloat32(output.array as Float32Array, to, samples, from, count);
  else storeLevels(output, to, samples, from, count);
}

const tile: Tile = { is3d: false, x: 0, y: 0, z: 0, width: 0, height: 0, step: 1 };
const scratch = createSurface();
const direct: Surface = { ...scratch };

function storeTile(output: Output, start: number, stride: number, plan: Int32Array): void {
  if (output.format !== INT32) {
    fillTile(scratch, plan, tile);
    for (let j = 0; j < tile.height; j++)
      store(output, start + j * stride, scratch.array, j * scratch.stride, tile.width);
    return;
  }
  direct.array = output.array as Int32Array;
  direct.start = start;
  direct.stride = stride;
  fillTile(direct, plan, tile);
  // Or the caller's array could never be collected.
  direct.array = scratch.array;
}

export const JS_RUNNER: PlanRunner = {
  sample2: ({ plan }, x, y) => samplePlan(plan, false, x, y, 0),
  sample3: ({ plan }, x, y, z) => samplePlan(plan, true, x, y, z),

  fill({ plan }, box, output): void {
    const { width, height, depth, step } = box;
    tile.is3d = box.dimensions === 3;
    tile.step = step;
    for (let slice = 0; slice < depth; slice++) {
      tile.z = (box.z + Math.imul(slice, step)) | 0;
      for (let row = 0; row < height; row += MAX_SIDE) {
        tile.y = (box.y + Math.imul(row, step)) | 0;
        tile.height = Math.min(height - row, MAX_SIDE);
        for (let column = 0; column < width; column += MAX_SIDE) {
          tile.x = (box.x + Math.imul(column, step)) | 0;
          tile.width = Math.min(width - column, MAX_SIDE);
          storeTile(output, column + width * (row + height * slice), width, plan);
        }
      }
    }
  },

  samplePoints({ plan }, { x, y, z }, output): void {
    for (let i = 0; i < x.length; i++) {
      scratch.array[0] = samplePlan(plan, z !== undefined, x[i], y[i], z ? z[i] : 0);
      if (output.format === INT32) output.array[i] = scratch.array[0];
      else store(output, i, scratch.array, 0, 1);
    }
  },
};
