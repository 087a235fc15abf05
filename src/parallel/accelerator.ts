import type { AnyNoise } from "../recipes/any-noise.js";
import type { FillOptions } from "../regions/options.js";
import type { OutputArray } from "../regions/output.js";
import type { Region } from "../regions/region.js";

/** One fill, already checked: it has to write what `noise.fill(out, region, options)` would. */
export interface FillJob {
  noise: AnyNoise;
  out: OutputArray;
  region: Region;
  options: FillOptions;
  /** The number of samples in the region. */
  count: number;
  signal?: AbortSignal;
  /** To be told how many samples are in `out` so far. */
  onProgress?(done: number, total: number): void;
}

/** Something that can do a fill faster than the calling thread, such as a GPU or a pool of workers. */
export interface Accelerator {
  /** What `fillAsync` reports as `ranOn`. */
  readonly name: string;
  /** Returns false to decline a job: one too small to be worth it, or one that it cannot keep exact. */
  accepts(job: FillJob): boolean;
  /** Does the job. If this rejects, the next in line starts again, so nothing may be written afterwards. */
  run(job: FillJob): Promise<void>;
}

/** React Native's signals have neither this method nor a reason. */
export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (!signal?.aborted) return;
  throw "reason" in signal
    ? signal.reason
    : Object.assign(new Error("the fill was aborted"), { name: "AbortError" });
}
