// The AssemblyScript port as a back end: it fills blocks in its own memory, which are then copied out.
import { WASM_BASE64 } from "../../generated/q16-wasm.js";
import { loadWasm } from "../../host/wasm.js";
import { FLOAT32, INT16, INT32, type Output, type OutputArray, UINT8 } from "../../regions/output.js";
import type { CheckedRegion } from "../../regions/region.js";
import type { PlanRunner, Points, Program } from "./backend.js";

/** What asm/q16/index.ts exports. Flags are 0 or 1. */
interface Kernels extends Record<Constant, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  fillBox(
    out: number,
    plan: number,
    is3d: number,
    x: number,
    y: number,
    z: number,
    width: number,
    height: number,
    depth: number,
    step: number,
  ): void;
  fillPoints(out: number, plan: number, is3d: number, count: number): void;
  soleKernel(plan: number): number;
  kernelPoint2(field: number, x: number, y: number): number;
  kernelPoint3(field: number, x: number, y: number, z: number): number;
  runPoint(plan: number, is3d: number, x: number, y: number, z: number): number;
  toFloats(samples: number, count: number): void;
  toLevels(samples: number, count: number, min: number, max: number, isByte: number, flip: number): void;
}

type Constant = "BLOCK" | "BLOCK_SAMPLES" | "MAX_PLACES" | "PLANS" | "PLANS_END" | "X" | "Y" | "Z";

/** Indexed by format. */
const VIEW_TYPES = [Int32Array, Float32Array, Int16Array, Uint16Array, Uint8Array];
const MAX_VIEWS = 64;
/** A block is this many scan lines, which share the set-up of their columns, or more if they are short. */
const BLOCK_LINES = 128;
const MIN_BLOCK_SAMPLES = 16384;

class WasmRunner implements PlanRunner {
  readonly #kernels: Kernels;
  readonly #words: Int32Array;
  readonly #block: number;
  readonly #blockSamples: number;
  /** Views of the block by length and format, because `set` copies a whole view and making one allocates. */
  readonly #views = new Map<number, OutputArray>();
  #epoch = 0;
  #nextPlan: number;

  constructor(kernels: Kernels) {
    this.#kernels = kernels;
    this.#words = new Int32Array(kernels.memory.buffer);
    this.#block = kernels.BLOCK.value;
    this.#blockSamples = kernels.BLOCK_SAMPLES.value;
    this.#nextPlan = kernels.PLANS.value;
  }

  #addressOf(program: Program): number {
    return program.epoch === this.#epoch ? program.address : this.#upload(program);
  }

  /** Plans are laid end to end. When there is no more room, a new epoch forgets them all. */
  #upload(program: Program): number {
    if (this.#nextPlan + program.plan.byteLength > this.#kernels.PLANS_END.value) {
      this.#nextPlan = this.#kernels.PLANS.value;
      this.#epoch++;
    }
    program.address = this.#nextPlan;
    program.epoch = this.#epoch;
    this.#words.set(program.plan, program.address >> 2);
    program.kernel = this.#kernels.soleKernel(program.address);
    this.#nextPlan += program.plan.byteLength;
    return program.address;
  }

  #copyOut({ array, format, min, max }: Output, start: number, count: number): void {
    if (format === FLOAT32) this.#kernels.toFloats(this.#block, count);
    else if (format !== INT32) {
      this.#kernels.toLevels(
        this.#block,
        count,
        min,
        max,
        format === UINT8 ? 1 : 0,
        format === INT16 ? 0x8000 : 0,
      );
    }
    const key = count * VIEW_TYPES.length + format;
    let view = this.#views.get(key);
    if (!view) {
      if (this.#views.size === MAX_VIEWS) this.#views.clear();
      view = new VIEW_TYPES[format](this.#kernels.memory.buffer, this.#block, count);
      this.#views.set(key, view);
    }
    array.set(view, start);
  }

  sample2(program: Program, x: number, y: number): number {
    const plan = this.#addressOf(program);
    const { kernel } = program;
    return kernel === 0 ? this.#kernels.runPoint(plan, 0, x, y, 0) : this.#kernels.kernelPoint2(kernel, x, y);
  }

  sample3(program: Program, x: number, y: number, z: number): number {
    const plan = this.#addressOf(program);
    const { kernel } = program;
    return kernel === 0
      ? this.#kernels.runPoint(plan, 1, x, y, z)
      : this.#kernels.kernelPoint3(kernel, x, y, z);
  }

  fill(program: Program, box: CheckedRegion, outputs: readonly Output[]): void {
    const output = outputs[0];
    const plan = this.#addressOf(program);
    const { width, height, depth, step } = box;
    // The same cut as `blocks` in policy/blocks.ts, written out because that allocates.
    const samples = Math.min(Math.max(width * BLOCK_LINES, MIN_BLOCK_SAMPLES), this.#blockSamples);
    const columns = Math.min(width, samples);
    const rows = (samples / columns) | 0;
    const slices = Math.max((rows / height) | 0, 1);
    let start = 0;
    for (let slice = 0; slice < depth; slice += slices) {
      for (let row = 0; row < height; row += rows) {
        for (let column = 0; column < width; column += columns) {
          const blockWidth = Math.min(columns, width - column);
          const blockHeight = Math.min(rows, height - row);
          const blockDepth = Math.min(slices, depth - slice);
          const count = blockWidth * blockHeight * blockDepth;
          this.#kernels.fillBox(
            this.#block,
            plan,
            box.dimensions - 2,
            (box.x + Math.imul(column, step)) | 0,
            (box.y + Math.imul(row, step)) | 0,
            (box.z + Math.imul(slice, step)) | 0,
            blockWidth,
            blockHeight,
            blockDepth,
            step,
          );
          this.#copyOut(output, start, count);
          start += count;
        }
      }
    }
  }

  samplePoints(program: Program, { x, y, z }: Points, outputs: readonly Output[]): void {
    const output = outputs[0];
    const plan = this.#addressOf(program);
    const words = this.#words;
    const { X, Y, Z, MAX_PLACES } = this.#kernels;
    const toX = X.value >> 2;
    const toY = Y.value >> 2;
    const toZ = Z.value >> 2;
    const batch = MAX_PLACES.value;
    for (let start = 0; start < x.length; start += batch) {
      const count = Math.min(batch, x.length - start);
      for (let i = 0; i < count; i++) {
        words[toX + i] = x[start + i];
        words[toY + i] = y[start + i];
        if (z) words[toZ + i] = z[start + i];
      }
      this.#kernels.fillPoints(this.#block, plan, z ? 1 : 0, count);
      this.#copyOut(output, start, count);
    }
  }
}

/** The wasm back end, or why it cannot run here. */
export function loadWasmRunner(): { runner?: PlanRunner; error?: unknown } {
  const { exports, error } = loadWasm<Kernels>(WASM_BASE64);
  return { runner: exports && new WasmRunner(exports), error };
}
