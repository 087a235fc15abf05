// What the pool and its workers say to each other. A worker answers its tasks in order.

import type { FillOptions } from "../regions/options.js";
import type { OutputArray } from "../regions/output.js";
import type { Region } from "../regions/region.js";

const ARRAY_TYPES = { Int32Array, Float32Array, Int16Array, Uint16Array, Uint8Array, Uint8ClampedArray };

export interface Task {
  /** The generator's kind, settings and view, as JSON text. */
  recipe: string;
  region: Region;
  options: FillOptions;
  /** Part of the caller's array if that is shared. Otherwise its buffer travels there and back. */
  out: OutputArray;
}

export interface Filled {
  out: OutputArray;
  /** How long the fill took. */
  milliseconds: number;
}

export type Reply = Filled | { error: unknown };

/** An array of the same type as `model`, over the start of `buffer`. */
export function viewLike(model: OutputArray, buffer: ArrayBuffer, length: number): OutputArray {
  return new ARRAY_TYPES[model[Symbol.toStringTag]](buffer, 0, length);
}

/** Whether workers can write to `array` directly. A page that is not isolated cannot post shared memory. */
export function isShared(array: OutputArray): boolean {
  return array.buffer[Symbol.toStringTag] === "SharedArrayBuffer" && globalThis.crossOriginIsolated !== false;
}

/** The transfer list for a message that holds `array`. */
export function transferList(array: OutputArray): ArrayBuffer[] {
  return isShared(array) ? [] : [array.buffer as ArrayBuffer];
}

/** Node's threads, found without an import that a browser's bundler would trip over. */
export function nodeThreads(): typeof import("node:worker_threads") | undefined {
  return globalThis.process?.getBuiltinModule?.("node:worker_threads");
}
