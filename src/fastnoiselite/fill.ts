// Runs an evaluator over a region or over scattered points, on either back end.
//
// Nothing is written until every position is known to be defined. A cheap bound nearly always shows that.
// When it cannot, JS evaluates each position first, so that a fill throws exactly when a sample would.
import type { CheckedRegion } from "../regions/region.js";
import { checkCoordinate } from "./domain.js";
import type { Evaluator } from "./evaluator.js";
import type { Point } from "./kernels/arithmetic.js";
import type { Wasm } from "./wasm.js";

const LANES = 4;

const position: Point = new Float32Array(3);
const discarded = new Float32Array(3);

/** `origin + index · step` in doubles, yet to be rounded to float32. Subtracting keeps an origin of -0. */
function coordinate(origin: number, index: number, step: number): number {
  return origin - (0 - index) * step;
}

function positionIn(box: CheckedRegion, column: number, row: number, slice: number): Point {
  position[0] = coordinate(box.x, box.skipX + column, box.step);
  position[1] = coordinate(box.y, box.skipY + row, box.step);
  position[2] = coordinate(box.z, box.skipZ + slice, box.step);
  return position;
}

/** `stride` is 0 to throw the results away. */
function evaluateEach(evaluator: Evaluator, box: CheckedRegion, out: Float32Array, stride: number): void {
  for (let slice = 0, at = 0; slice < box.depth; slice++) {
    for (let row = 0; row < box.height; row++) {
      for (let column = 0; column < box.width; column++, at += stride) {
        evaluator.one(positionIn(box, column, row, slice), out, at);
      }
    }
  }
}

function reachAlong(name: string, origin: number, skip: number, samples: number, step: number): number {
  const first = checkCoordinate(name, coordinate(origin, skip, step));
  const last = checkCoordinate(name, coordinate(origin, skip + samples - 1, step));
  return Math.max(Math.abs(first), Math.abs(last));
}

/** Throws if sampling any position of the box would. */
export function checkBox(evaluator: Evaluator, box: CheckedRegion): void {
  if (box.count === 0) return;
  const { width, height, depth, step } = box;
  const reach = Math.max(
    reachAlong("the region's x", box.x, box.skipX, width, step),
    reachAlong("the region's y", box.y, box.skipY, height, step),
    reachAlong("the region's z", box.z, box.skipZ, depth, step),
  );
  if (evaluator.isSurelyDefined(reach)) return;
  // The corners fail first, so trying them makes the error quick.
  for (let corner = 0; corner < 8; corner++) {
    const at = positionIn(
      box,
      corner & 1 ? width - 1 : 0,
      corner & 2 ? height - 1 : 0,
      corner & 4 ? depth - 1 : 0,
    );
    evaluator.one(at, discarded, 0);
  }
  evaluateEach(evaluator, box, discarded, 0);
}

/** Evaluates the block whose coordinates are in place, a batch of strips at a time. asm/fastnoiselite/grid.ts has the order. */
function evaluateBlock(wasm: Wasm, evaluator: Evaluator, width: number, height: number): void {
  const { passes } = wasm;
  const allStrips = Math.ceil(width / LANES);
  const batchStrips = Math.min(allStrips, Math.floor(wasm.BATCH_SIZE / (LANES * height)));
  passes.placeRows(batchStrips, height);
  for (let first = 0; first < allStrips; first += batchStrips) {
    const strips = Math.min(batchStrips, allStrips - first);
    passes.placeColumns(first, strips, width, height);
    const results = evaluator.batch(wasm, LANES * strips * height);
    for (let channel = 0; channel < evaluator.channels; channel++) {
      passes.collect(
        first,
        strips,
        width,
        height,
        results + channel * wasm.AXIS,
        wasm.BLOCK + channel * wasm.CHANNEL,
      );
    }
  }
}

/** Copies `count` results of a block, from its result `first` on, to sample `start` of `out`. */
function copyOut(
  wasm: Wasm,
  channels: number,
  first: number,
  count: number,
  out: Float32Array,
  start: number,
): void {
  const from = wasm.BLOCK / 4 + first;
  if (channels === 1) {
    out.set(wasm.floats.subarray(from, from + count), start);
    return;
  }
  for (let channel = 0; channel < channels; channel++) {
    const source = from + (channel * wasm.CHANNEL) / 4;
    for (let i = 0; i < count; i++) out[(start + i) * channels + channel] = wasm.floats[source + i];
  }
}

/** Rows are counted on through the slices, so that a block can span several thin ones. */
function fillBlocks(wasm: Wasm, evaluator: Evaluator, box: CheckedRegion, out: Float32Array): void {
  const { floats } = wasm;
  const { step } = box;
  const allRows = box.height * box.depth;
  for (let left = 0; left < box.width; left += wasm.BLOCK_WIDTH) {
    const width = Math.min(wasm.BLOCK_WIDTH, box.width - left);
    for (let i = 0; i < width; i++)
      floats[wasm.COLUMN_X / 4 + i] = coordinate(box.x, box.skipX + left + i, step);
    for (let top = 0; top < allRows; top += wasm.BLOCK_HEIGHT) {
      const height = Math.min(wasm.BLOCK_HEIGHT, allRows - top);
      for (let j = 0; j < height; j++) {
        const slice = Math.floor((top + j) / box.height);
        floats[wasm.ROW_Y / 4 + j] = coordinate(box.y, box.skipY + top + j - slice * box.height, step);
        floats[wasm.ROW_Z / 4 + j] = coordinate(box.z, box.skipZ + slice, step);
      }
      evaluateBlock(wasm, evaluator, width, height);
      const run = width === box.width ? height : 1;
      for (let j = 0; j < height; j += run) {
        copyOut(wasm, evaluator.channels, j * width, run * width, out, (top + j) * box.width + left);
      }
    }
  }
}

/** Fills a box that `checkBox` has passed. */
export function fillBox(
  wasm: Wasm | undefined,
  evaluator: Evaluator,
  box: CheckedRegion,
  out: Float32Array,
): void {
  if (box.count === 0) return;
  if (wasm) fillBlocks(wasm, evaluator, box, out);
  else evaluateEach(evaluator, box, out, evaluator.channels);
}

/** The x, the y and perhaps the z of each point, in arrays of one length. */
type Axes = readonly ArrayLike<number>[];

const AXIS_NAMES = ["xs", "ys", "zs"];

function evaluatePoints(evaluator: Evaluator, axes: Axes, out: Float32Array, stride: number): void {
  position[2] = 0;
  for (let i = 0; i < axes[0].length; i++) {
    for (let axis = 0; axis < axes.length; axis++) position[axis] = axes[axis][i];
    evaluator.one(position, out, i * stride);
  }
}

function checkPoints(evaluator: Evaluator, axes: Axes): void {
  let reach = 0;
  for (const [axis, values] of axes.entries()) {
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (typeof value === "number" && Math.abs(value) <= reach) continue;
      reach = Math.abs(checkCoordinate(`${AXIS_NAMES[axis]}[${i}]`, value));
    }
  }
  if (!evaluator.isSurelyDefined(reach)) evaluatePoints(evaluator, axes, discarded, 0);
}

/** Checks the points, and then evaluates them. The evaluator has one channel. */
export function fillPoints(
  wasm: Wasm | undefined,
  evaluator: Evaluator,
  axes: Axes,
  out: Float32Array,
): void {
  checkPoints(evaluator, axes);
  if (!wasm) {
    evaluatePoints(evaluator, axes, out, evaluator.channels);
    return;
  }
  for (let start = 0; start < axes[0].length; start += wasm.BATCH_SIZE) {
    const count = Math.min(wasm.BATCH_SIZE, axes[0].length - start);
    for (const [axis, values] of axes.entries()) {
      const to = (wasm.POSITIONS + axis * wasm.AXIS) / 4;
      for (let i = 0; i < count; i++) wasm.floats[to + i] = values[start + i];
    }
    const from = evaluator.batch(wasm, count) / 4;
    out.set(wasm.floats.subarray(from, from + count), start);
  }
}
