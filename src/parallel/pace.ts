// How large a fill's next piece may be. Nothing can interrupt a piece, so each has to be short.
import { type AnyNoise, fillAny } from "../recipes/any-noise.js";
import type { Backend, FillOptions } from "../regions/options.js";
import { sampleCost } from "./cost.js";

/** What a piece should take. An abort waits for two of them on a worker. */
const USUAL_MILLISECONDS = 15;
/** By the estimate, for a piece whose samples all turn out dearer than those before it: ground after sky. */
const WORST_MILLISECONDS = 80;
/** The first piece is short, because it runs unoptimised, and perhaps in an interpreter. */
const FIRST_MILLISECONDS = 1;
/** A coarse clock may read 0 for a piece. */
const MAX_GROWTH = 4;
/** Wasm is at least about this many times as fast as JS. */
const WASM_SPEED = 3;
/** Below this, a piece's time goes on what it costs to begin one. */
const MIN_SAMPLES = 16;

/** In milliseconds. Bare Hermes and QuickJS have no `performance`. */
export function now(): number {
  return (globalThis.performance ?? Date).now();
}

/** The back end that a fill on this thread uses. */
export function localBackend(noise: AnyNoise, options: FillOptions): Backend {
  if (options.backend) return options.backend;
  try {
    fillAny(noise, new Float32Array(0), { width: 0, height: 0 }, { backend: "wasm" });
    return "wasm";
  } catch {
    return "js";
  }
}

/** Starts from an estimate of a sample's cost, and then follows the time that pieces take. */
export class Pace {
  /** The most samples in the next piece. */
  samples: number;
  readonly #least: number;
  readonly #most: number;

  constructor(noise: AnyNoise, options: FillOptions, maxSamples: number) {
    const speed = localBackend(noise, options) === "wasm" ? WASM_SPEED : 1;
    const samplesIn = (milliseconds: number): number =>
      Math.min(Math.ceil((milliseconds * 1e6 * speed) / sampleCost(noise)), maxSamples);
    this.samples = samplesIn(FIRST_MILLISECONDS);
    this.#least = Math.min(samplesIn(USUAL_MILLISECONDS), MIN_SAMPLES);
    this.#most = samplesIn(WORST_MILLISECONDS);
  }

  /** Takes note that a piece of `count` samples took this long. */
  record(count: number, milliseconds: number): void {
    const fitting = Math.floor((count * USUAL_MILLISECONDS) / milliseconds);
    this.samples = Math.max(Math.min(fitting, MAX_GROWTH * this.samples, this.#most), this.#least);
  }
}
