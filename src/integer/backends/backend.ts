import type { Output } from "../../regions/output.js";
import type { CheckedRegion } from "../../regions/region.js";

/** A plan, with room for a back end to note where it keeps its own copy. */
export class Program {
  /** The plan is at `address` in wasm's memory for as long as that memory's epoch is `epoch`. */
  address: number = 0;
  epoch: number = -1;
  /** The addresses there of its 2D and its 3D program. */
  flat: number = 0;
  solid: number = 0;
  /** For each, that of its field if the whole program is one kernel, and otherwise 0. */
  flatKernel: number = 0;
  solidKernel: number = 0;

  constructor(readonly plan: Int32Array) {}
}

/** Positions, one array for each axis. `z` is undefined in 2D. */
export interface Points {
  x: Int32Array;
  y: Int32Array;
  z: Int32Array | undefined;
}

/** Runs a plan's first entry, with an `Output` for each of that entry's. Its arguments have been checked. */
export interface PlanRunner {
  sample2(program: Program, x: number, y: number): number;
  sample3(program: Program, x: number, y: number, z: number): number;
  fill(program: Program, box: CheckedRegion, outputs: readonly Output[]): void;
  samplePoints(program: Program, points: Points, outputs: readonly Output[]): void;
}
