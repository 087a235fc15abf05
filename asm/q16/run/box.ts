// Cuts a box into blocks, which JavaScript copies out one by one, and those into tiles.
import { splat, word } from "../lanes";
import {
  OP_SKIP,
  OPERATION_CODE,
  PROGRAM_OPERATION_COUNT,
  PROGRAM_REGISTERS,
  PROGRAM_SETUP_COUNT,
  PROGRAM_STACKING,
  REGISTER_X,
  REGISTER_Y,
  REGISTER_Z,
} from "../layout.generated";
import {
  BLOCK,
  BLOCK_SAMPLES,
  CUT,
  HANDLES,
  MAX_HANDLES,
  MAX_PLACES,
  POINTS,
  REGISTER_BYTES,
  REGISTERS,
  TILE,
  TILE_SAMPLES,
  VECTOR,
} from "../memory";
import { newColumnsIds, paddedBytes, tile } from "../tile";
import { OPERATION_BYTES, operationAfter, operationsOf, soleKernel } from "./decode";
import { BY_COLUMN, BY_LINE, BY_SAMPLE, UNIFORM } from "./handle";
import { bytesOf, run, setHandle } from "./registers";
import { runTile } from "./tile";

/** Measured: wider tiles push a scan line's rows out of the first-level cache. */
const TILE_WIDTH: i32 = 128;
/** The registers of a tile should stay in the second-level cache, but a tile is not made smaller than this for it. */
const CACHED_SAMPLES: i32 = 1 << 17;
const LEAST_SAMPLES: i32 = 2048;
/** A SKIP must hold all over a tile, so a program that has one gets tiles of this side. */
const SKIPPING_SIDE: i32 = 32;
/** Spreads the registers over the cache's sets. */
const REGISTER_PADDING: i32 = 64;

/** A block is this many scan lines, which share the set-up of their columns, or more if they are short. */
const BLOCK_LINES: i32 = 128;
const MIN_BLOCK_SAMPLES: i32 = 16384;
/** A row's last vector may spill past its output. */
const OUTPUT_PADDING: i32 = 16;

// Words of CUT: the size of a block, and the bytes from one output to the next.
const CUT_COLUMNS: usize = CUT;
const CUT_ROWS: usize = CUT + 4;
const CUT_SLICES: usize = CUT + 8;
const CUT_OUTPUT_BYTES: usize = CUT + 12;

const STACKING_Z: i32 = 2;

namespace box {
  export let tileColumns: i32 = 0;
  export let tileLines: i32 = 0;
  /** Whether one kernel writes straight to the block, so that no register limits the area of a tile. */
  export let isUnbuffered: bool = false;
  /** Whether each tile of a block has a file of registers, which keeps its setup from plane to plane. */
  export let keepsSetup: bool = false;
  /** The `columnsId` of the block's first column. */
  export let firstId: i64 = 0;
}

function hasSkip(program: usize): bool {
  const end = operationAfter(program, PROGRAM_OPERATION_COUNT);
  for (let operation = operationsOf(program); operation < end; operation += OPERATION_BYTES) {
    if (word(operation, OPERATION_CODE) == OP_SKIP) return true;
  }
  return false;
}

/** Starts a run, and returns the most samples that a tile may have. */
function startRun(plan: usize, program: usize): i32 {
  run.plan = plan;
  run.program = program;
  const registers = word(program, PROGRAM_REGISTERS);
  const cached = min(max(CACHED_SAMPLES / registers, LEAST_SAMPLES), TILE_SAMPLES);
  return min(cached, (REGISTER_BYTES / registers - REGISTER_PADDING) >> 2) & ~15;
}

/** Readies a program to fill a box that is not empty, and writes CUT. `depth` is 0 in 2D. */
export function startBox(plan: usize, program: usize, outputs: i32, width: i32, height: i32, depth: i32): void {
  const samples = startRun(plan, program);
  const isUnbuffered = soleKernel(plan, program, depth == 0 ? 2 : 3) != 0;
  const isSkipping = hasSkip(program);
  const widest = isUnbuffered ? 2 * TILE_WIDTH : isSkipping ? SKIPPING_SIDE : TILE_WIDTH;
  const tileColumns = (min(width, widest) + 3) & ~3;
  const tallest = isSkipping ? SKIPPING_SIDE : MAX_PLACES;
  const tileLines = min(height, isUnbuffered ? MAX_PLACES : min(samples / tileColumns, tallest));
  box.tileColumns = tileColumns;
  box.tileLines = tileLines;
  box.isUnbuffered = isUnbuffered;
  const registerBytes = tileColumns * tileLines * 4 + REGISTER_PADDING;
  run.registerBytes = <usize>registerBytes;

  const capacity = (BLOCK_SAMPLES / outputs - OUTPUT_PADDING) & ~3;
  const area = min(max(min(width, capacity) * BLOCK_LINES / outputs, MIN_BLOCK_SAMPLES), capacity);
  let columns = min(width, area);
  let rows = area / columns;
  box.keepsSetup = depth > 1 && word(program, PROGRAM_SETUP_COUNT) > 0 && word(program, PROGRAM_STACKING) == STACKING_Z;
  if (box.keepsSetup) {
    const registers = word(program, PROGRAM_REGISTERS);
    const files = min(REGISTER_BYTES / (registers * registerBytes), MAX_HANDLES / registers);
    columns = min(min(columns, files * tileColumns), max(area / tileLines, 4));
    rows = area / ((columns + 3) & ~3);
    const mostRows = (files / ((columns + tileColumns - 1) / tileColumns)) * tileLines;
    if (mostRows < height) rows = min(rows, mostRows);
  }
  if (rows < height && rows > tileLines) rows -= rows % tileLines;
  store<i32>(CUT_COLUMNS, columns);
  store<i32>(CUT_ROWS, rows);
  store<i32>(CUT_SLICES, columns == width ? max(rows / height, 1) : 1);
  store<i32>(CUT_OUTPUT_BYTES, (area + OUTPUT_PADDING) << 2);
}

function setCoordinates(register: i32, shape: usize, first: i32, step: i32): void {
  let coordinates = i32x4.add(splat(first), i32x4.mul(splat(step), i32x4(0, 1, 2, 3)));
  let at = POINTS + <usize>(register - REGISTER_X) * TILE;
  setHandle(register, at | shape);
  const end = at + bytesOf(shape);
  do {
    v128.store(at, coordinates);
    coordinates = i32x4.add(coordinates, splat(step << 2));
  } while ((at += VECTOR) < end);
}

@inline
function setZ(z: i32): void {
  v128.store(POINTS + 2 * TILE, splat(z));
  setHandle(REGISTER_Z, (POINTS + 2 * TILE) | UNIFORM);
}

/**
 * Fills one block of the box that `startBox` cut, in rows of `pitch` samples. `isSetUp` says that the last call
 * filled the planes just before these.
 */
export function fillBox(
  x: i32, y: i32, z: i32, width: i32, height: i32, depth: i32, step: i32, pitch: i32, isSetUp: bool,
): void {
  const program = run.program;
  const body = operationAfter(program, PROGRAM_SETUP_COUNT);
  const end = operationAfter(program, PROGRAM_OPERATION_COUNT);
  const registers = <usize>word(program, PROGRAM_REGISTERS);
  const isStackedAlongZ = word(program, PROGRAM_STACKING) == STACKING_Z;
  const columns = box.tileColumns;
  const lines = box.tileLines;
  const stride = <usize>pitch << 2;
  const isOneTile = width <= columns && height <= lines;
  const lastColumn = width - 1 - ((width - 1) % columns);
  if (!isSetUp) box.firstId = newColumnsIds(width);
  for (let slice = 0; slice < depth; slice++) {
    tile.isNextPlane = slice > 0 && box.isUnbuffered && isOneTile;
    let file: usize = 0;
    // From right to left, because a row's last vector spills into the start of the next row.
    for (let column = lastColumn; column >= 0; column -= columns) {
      run.rowBytes = paddedBytes(min(width - column, columns));
      run.columnsId = box.firstId + column;
      for (let row = 0; row < height; row += lines, file += <usize>box.keepsSetup) {
        run.lines = min(height - row, lines);
        run.handles = HANDLES + ((file * registers) << 2);
        if (slice == 0 || !isOneTile) {
          setCoordinates(REGISTER_X, BY_COLUMN, x + column * step, step);
          setCoordinates(REGISTER_Y, BY_LINE, y + row * step, step);
        }
        setZ(z + slice * step);
        const isShared = isStackedAlongZ ? box.keepsSetup && (slice > 0 || isSetUp) : row > 0;
        run.file = REGISTERS + file * registers * run.registerBytes;
        if (!isShared && body != operationsOf(program)) runTile(operationsOf(program), body, 0, 0, 0);
        // The rest leaves the setup's registers alone, so all tiles can share the first file, which stays cached.
        run.file = REGISTERS;
        const out = BLOCK + <usize>(slice * height + row) * stride + (<usize>column << 2);
        runTile(body, end, out, stride, load<usize>(CUT_OUTPUT_BYTES));
      }
    }
  }
}

/** Readies a program for scattered points, and returns how many `fillPoints` takes at once. */
export function startPoints(plan: usize, program: usize, outputs: i32): i32 {
  const samples = min(min(startRun(plan, program), LEAST_SAMPLES), BLOCK_SAMPLES / outputs & ~3);
  run.registerBytes = <usize>(samples * 4 + REGISTER_PADDING);
  return samples;
}

/** Fills the block with each output in turn, at the points in POINTS. */
export function fillPoints(count: i32, dimensions: i32): void {
  run.rowBytes = paddedBytes(count);
  run.lines = 1;
  run.handles = HANDLES;
  run.file = REGISTERS;
  tile.isNextPlane = false;
  setHandle(REGISTER_X, POINTS | BY_SAMPLE);
  setHandle(REGISTER_Y, (POINTS + TILE) | BY_SAMPLE);
  if (dimensions == 3) setHandle(REGISTER_Z, (POINTS + 2 * TILE) | BY_SAMPLE);
  else setZ(0);
  runTile(operationsOf(run.program), operationAfter(run.program, PROGRAM_OPERATION_COUNT), BLOCK, run.rowBytes, run.rowBytes);
}
