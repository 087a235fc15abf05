// Runs an evaluator over a region or over scattered points, on either back end.
//
// Nothing is written until every position is known to be defined. A cheap bound nearly always shows that.
// When it cannot, JS evaluates each position first, so that a fill throws exactly when a sample would.
import type { Box } from "../policy/region.js";
import { checkCoordinate } from "./domain.js";
import type { Evaluator } from "./evaluator.js";
import type { Point } from "./kernels/arithmetic.js";
import type { Wasm } from "./wasm.js";

const position: Point = new Float32Array(3);
const discarded = new Float32Array(3);

/** `origin + index · step` in doubles, yet to be rounded to float32. Subtracting keeps an origin of -0. */
function coordinate(origin: number, index: number, step: number): number {
  return origin - (0 - index) * step;
}

function positionIn(box: Box, column: number, row: number, slice: number): Point {
  position[0] = coordinate(box.x, box.skipX + column, box.step);
  position[1] = coordinate(box.y, box.skipY + row, box.step);
  position[2] = coordinate(box.z, box.skipZ + slice, box.step);
  return position;
}

/** `stride` is 0 to throw the results away. */
function evaluateEach(evaluator: Evaluator, box: Box, out: Float32Array, stride: number): void {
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
export function checkBox(evaluator: Evaluator, box: Box): void {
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

/** Making a view costs as much as copying a hundred floats, and batches repeat, so the last one is kept. */
let lastView: Float32Array | undefined;

/** Copies the results of `count` points, from `address` on, to point `start` of `out`. */
function copyOut(
  wasm: Wasm,
  channels: number,
  address: number,
  count: number,
  out: Float32Array,
  start: number,
): void {
  const { floats } = wasm;
  if (channels === 1) {
    if (lastView?.byteOffset !== address || lastView.length !== count) {
      lastView = floats.subarray(address / 4, address / 4 + count);
    }
    out.set(lastView, start);
    return;
  }
  for (let channel = 0; channel < channels; channel++) {
    const from = (address + channel * wasm.AXIS) / 4;
    for (let i = 0; i < count; i++) out[(start + i) * channels + channel] = floats[from + i];
  }
}

/** A batch is as many whole rows as fit, or a piece of one. Every batch of a strip of columns has the same x. */
function fillBatches(wasm: Wasm, evaluator: Evaluator, box: Box, out: Float32Array): void {
  const { floats, passes, BATCH_SIZE } = wasm;
  const { width, height, step } = box;
  const xs = wasm.POSITIONS / 4;
  const allRows = height * box.depth;
  const batchRows = Math.min(allRows, Math.max(1, Math.floor(BATCH_SIZE / width)));
  for (let left = 0; left < width; left += BATCH_SIZE) {
    const columns = Math.min(BATCH_SIZE, width - left);
    for (let i = 0; i < columns; i++) floats[xs + i] = coordinate(box.x, box.skipX + left + i, step);
    for (let i = columns; i < batchRows * columns; i++) floats[xs + i] = floats[xs + i - columns];
    for (let first = 0, row = 0, slice = 0; first < allRows; first += batchRows) {
      const count = Math.min(batchRows, allRows - first) * columns;
      for (let at = 0; at < count; at += columns) {
        passes.placeRow(
          at,
          columns,
          coordinate(box.y, box.skipY + row, step),
          coordinate(box.z, box.skipZ + slice, step),
        );
        if (++row === height) {
          row = 0;
          slice++;
        }
      }
      copyOut(wasm, evaluator.channels, evaluator.batch(wasm, count), count, out, first * width + left);
    }
  }
}

/** Fills a box that `checkBox` has passed. */
export function fillBox(wasm: Wasm | undefined, evaluator: Evaluator, box: Box, out: Float32Array): void {
  if (box.count === 0) return;
  if (wasm) fillBatches(wasm, evaluator, box, out);
  else evaluateEach(evaluator, box, out, evaluator.channels);
}

/** The x, the y and perhaps the z of each point, in arrays of one length. */
export type Axes = readonly ArrayLike<number>[];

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

/** Checks the points, and then evaluates them. */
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
    copyOut(wasm, evaluator.channels, evaluator.batch(wasm, count), count, out, start);
  }
}
