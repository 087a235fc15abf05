// The one fallback chain: accelerators, then workers, then wasm, then JS.

import { type AnyNoise, fillAny, isFloat } from "../recipes/any-noise.js";
import { checkKeys, FILL_KEYS, type FillOptions } from "../regions/options.js";
import type { OutputArray } from "../regions/output.js";
import { type CheckedRegion, checkCapacity, type Region } from "../regions/region.js";
import { refuse } from "../settings/errors.js";
import { type Accelerator, type FillJob, throwIfAborted } from "./accelerator.js";
import { viewLike } from "./messages.js";
import { localBackend, now, Pace } from "./pace.js";
import { createPool, type Pool } from "./pool.js";
import { boxOf, corners, pieces } from "./split.js";

/** The options of `fillAsync`: those of a fill, and where it may run. */
export interface AsyncFillOptions extends FillOptions {
  /** Tried first, in order. A GPU goes here. */
  accelerators?: readonly Accelerator[];
  /** Tried next. By default one pool that all calls share; `false` for no workers. */
  pool?: Pool | false;
  /** Aborting rejects the fill with the signal's reason. `out` is then partly written, and left alone. */
  signal?: AbortSignal;
  /** Called with a rising count of samples, which ends at `total`. */
  onProgress?(done: number, total: number): void;
}

/** What `fillAsync` did. */
export interface AsyncFillResult<Out extends OutputArray = OutputArray> {
  out: Out;
  /** An accelerator's name, "workers", "wasm" or "js". */
  ranOn: string;
  /** Each accelerator or pool that took the job and failed. */
  failures: { name: string; error: unknown }[];
}

const KEYS = [...FILL_KEYS, "accelerators", "pool", "signal", "onProgress"];
const LOCAL_PIECE_SAMPLES = 1 << 17;
/** How long the calling thread works before it lets other events, an abort among them, through. */
const SLICE_MILLISECONDS = 25;

let sharedPool: Pool | undefined;

/** Throws for bad arguments, and for a corner too far out for a float generator, before anything is written. */
function rehearse({ noise, out, options, count }: FillJob, box: CheckedRegion): void {
  fillAny(noise, out, { width: 0, height: 0 }, options);
  checkCapacity(out, count);
  if (count === 0) return;
  const sample = viewLike(out, new ArrayBuffer(4), 1);
  // An integer generator refuses all positions of a region, or none.
  for (const corner of corners(noise, box).slice(0, isFloat(noise) ? undefined : 1))
    fillAny(noise, sample, corner, options);
}

async function fillHere({ noise, out, region, options, count, signal, onProgress }: FillJob): Promise<void> {
  let pauseAt = now() + SLICE_MILLISECONDS;
  const pace = new Pace(noise, options, LOCAL_PIECE_SAMPLES);
  for (const piece of pieces(noise, region, pace)) {
    if (now() > pauseAt) {
      await new Promise((resume) => setTimeout(resume));
      pauseAt = now() + SLICE_MILLISECONDS;
    }
    throwIfAborted(signal);
    const end = piece.start + piece.count;
    const began = now();
    fillAny(noise, out.subarray(piece.start, end), piece.region, options);
    pace.record(piece.count, now() - began);
    onProgress?.(end, count);
  }
}

function checkLink(name: string, link: Accelerator): Accelerator {
  if (typeof link?.accepts === "function" && typeof link.run === "function") return link;
  refuse(name, "an object with name, accepts and run", link);
}

function linksOf({ accelerators = [], pool }: AsyncFillOptions): Accelerator[] {
  if (!Array.isArray(accelerators)) refuse("accelerators", "a list", accelerators);
  const links = accelerators.map((link, i) => checkLink(`accelerators[${i}]`, link));
  sharedPool ??= createPool();
  return pool === false ? links : [...links, checkLink("pool", pool ?? sharedPool)];
}

/**
 * Writes what `noise.fill(out, region, options)` would, using the first of these that accepts the job
 * and succeeds: the accelerators, the workers, wasm on this thread, JS on this thread.
 *
 * Bad arguments reject before anything is written. A float generator is tried first only at the region's
 * corners: if it is undefined somewhere between them, its RangeError may leave `out` partly written.
 */
export async function fillAsync<Out extends OutputArray>(
  noise: AnyNoise,
  out: Out,
  region: Region,
  options: AsyncFillOptions = {},
): Promise<AsyncFillResult<Out>> {
  if (typeof noise?.fill !== "function") refuse("noise", "a noise or a stack", noise);
  checkKeys("options", options, KEYS);
  const { accelerators, pool, signal, onProgress, ...fillOptions } = options;
  if (onProgress !== undefined && typeof onProgress !== "function")
    refuse("onProgress", "a function", onProgress);
  if (signal !== undefined && typeof signal?.aborted !== "boolean")
    refuse("signal", "an AbortSignal", signal);
  const links = linksOf({ accelerators, pool });
  const box = boxOf(noise, region);

  // A link that takes over starts from nothing, which the caller need not see. An error from the
  // caller's own callback is no reason to try another link.
  let reported = 0;
  let callbackFailed = false;
  function report(done: number): void {
    if (done <= reported) return;
    reported = done;
    callbackFailed = true;
    onProgress?.(done, box.count);
    callbackFailed = false;
  }

  const job: FillJob = {
    noise,
    out,
    region: { ...region },
    options: fillOptions,
    count: box.count,
    signal,
    onProgress: report,
  };
  rehearse(job, box);
  // A copy, so that the caller may reuse its objects while this runs.
  job.options = JSON.parse(JSON.stringify(fillOptions));
  throwIfAborted(signal);

  const failures: AsyncFillResult["failures"] = [];
  for (const link of links) {
    try {
      if (!link.accepts(job)) continue;
      await link.run(job);
      throwIfAborted(signal);
      report(job.count);
      return { out, ranOn: link.name, failures };
    } catch (error) {
      if (callbackFailed) throw error;
      throwIfAborted(signal);
      failures.push({ name: link.name, error });
    }
  }
  await fillHere(job);
  return { out, ranOn: localBackend(noise, job.options), failures };
}
