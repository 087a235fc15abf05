// A plan at full detail, and those for the steps that level of detail has been asked for.
import type { Detail } from "../regions/lod.js";
import type { Lod } from "../regions/options.js";
import { Program } from "./backends/backend.js";

/** A quadtree draws with a few steps at once, and a smooth zoom with ever new ones. */
const MAX_COARSE_STEPS = 32;

export class Programs {
  readonly full: Program;
  readonly #coarse = new Map<Lod, Map<number, Program>>();

  constructor(readonly plan: (detail?: Detail) => Int32Array) {
    this.full = new Program(plan());
  }

  /** Compiles it the first time. */
  at(lod: Lod | undefined, step: number): Program {
    if (!lod) return this.full;
    const known = this.#coarse.get(lod)?.get(step);
    if (known) return known;
    const cache = this.#coarse.get(lod) ?? new Map<number, Program>();
    const program = new Program(this.plan({ step, lod }));
    if (cache.size === MAX_COARSE_STEPS) cache.clear();
    this.#coarse.set(lod, cache.set(step, program));
    return program;
  }
}
