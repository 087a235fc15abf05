// A pool of its own, because the well-kept ones either run only in Node, or take the worker's script
// in a way that bundlers cannot follow.
import { checkKeys } from "../regions/options.js";
import { checkInt32 } from "../regions/region.js";
import { refuse } from "../settings/errors.js";
import type { Accelerator, FillJob } from "./accelerator.js";
import type { Reply } from "./messages.js";
import { Run } from "./run.js";
import type { Piece } from "./split.js";
import { canStartThreads, coreCount, startThread, type Thread } from "./thread.js";

/** The options of `createPool`. */
export interface PoolOptions {
  /** How many workers there may be: 1 to 256. By default one for each core. */
  workers?: number;
  /** Fills of fewer samples stay on the calling thread. Default 1,048,576. */
  threshold?: number;
  /** A worker that has work and is silent for this many milliseconds counts as dead. Default 60,000. */
  timeoutMs?: number;
  /** Where `fixnoise/worker` is served, for a bundler that does not find it by itself. */
  workerUrl?: URL | string;
}

/** Workers for `fillAsync`. They start when first needed, and while idle let the process exit. */
export interface Pool extends Accelerator {
  /** The most workers that it starts. */
  readonly workers: number;
  /** Stops the workers. Fills that use this pool, now or later, fall back to the calling thread. */
  destroy(): void;
}

const KEYS = ["workers", "threshold", "timeoutMs", "workerUrl"];
const MAX_WORKERS = 256;
/** One to work on and one waiting, so that a worker never idles while its reply travels. */
const TASKS_PER_WORKER = 2;

interface Seat {
  thread: Thread;
  /** What the worker has been sent and has not answered, oldest first. */
  tasks: { run: Run; piece: Piece }[];
  /** Browsers do not report a worker that closes or is killed, so silence has to count as death. */
  watchdog?: ReturnType<typeof setTimeout>;
}

class WorkerPool implements Pool {
  readonly name = "workers";
  readonly workers: number;
  readonly #threshold: number;
  readonly #timeoutMs: number;
  readonly #url: PoolOptions["workerUrl"];
  readonly #seats = new Set<Seat>();
  /** Oldest first, which is the order in which they are served. */
  readonly #runs = new Set<Run>();
  #destroyed = false;

  constructor(options: PoolOptions) {
    checkKeys("options", options, KEYS);
    const {
      workers = Math.min(coreCount(), MAX_WORKERS),
      threshold = 1 << 20,
      timeoutMs = 60_000,
      workerUrl,
    } = options;
    if (!Number.isInteger(workers) || workers < 1 || workers > MAX_WORKERS) {
      refuse("workers", `a whole number from 1 to ${MAX_WORKERS}`, workers, "number");
    }
    if (typeof threshold !== "number" || !(threshold >= 0))
      refuse("threshold", "0 or more samples", threshold, "number");
    this.workers = workers;
    this.#threshold = threshold;
    this.#timeoutMs = checkInt32("timeoutMs", timeoutMs, 1);
    this.#url = workerUrl;
  }

  accepts(job: FillJob): boolean {
    return job.count >= this.#threshold && canStartThreads();
  }

  async run(job: FillJob): Promise<void> {
    if (this.#destroyed) throw new Error("the pool has been destroyed");
    const { signal } = job;
    signal?.throwIfAborted();
    const run = new Run(job, this.workers);
    const abort = (): void => run.fail(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.#runs.add(run);
    try {
      this.#dispatch();
      await run.finished;
    } finally {
      this.#runs.delete(run);
      signal?.removeEventListener("abort", abort);
    }
  }

  destroy(): void {
    this.#destroyed = true;
    for (const run of this.#runs) run.fail(new Error("the pool has been destroyed"));
    for (const seat of this.#seats) this.#dismiss(seat);
  }

  #dispatch(): void {
    for (const run of this.#runs) {
      while (this.#seats.size < this.workers || this.#leastBusy().tasks.length < TASKS_PER_WORKER) {
        const piece = run.take();
        if (!piece) break;
        this.#send(run, piece);
      }
    }
  }

  #leastBusy(): Seat {
    return [...this.#seats].reduce((best, seat) => (seat.tasks.length < best.tasks.length ? seat : best));
  }

  #send(run: Run, piece: Piece): void {
    try {
      const allBusy = [...this.#seats].every((seat) => seat.tasks.length > 0);
      const seat = allBusy && this.#seats.size < this.workers ? this.#hire() : this.#leastBusy();
      seat.thread.post(run.taskFor(piece));
      if (seat.tasks.push({ run, piece }) === 1) this.#watch(seat);
    } catch (error) {
      run.fail(error);
      run.giveBack(piece);
    }
  }

  #hire(): Seat {
    const thread = startThread(this.#url, {
      onReply: (reply) => this.#receive(seat, reply),
      onDeath: (cause) => this.#bury(seat, cause),
    });
    const seat: Seat = { thread, tasks: [] };
    this.#seats.add(seat);
    return seat;
  }

  #watch(seat: Seat): void {
    clearTimeout(seat.watchdog);
    if (seat.tasks.length === 0) return;
    const giveUp = (): void => this.#bury(seat, new Error(`it was silent for ${this.#timeoutMs} ms`));
    seat.watchdog = setTimeout(giveUp, this.#timeoutMs);
  }

  #receive(seat: Seat, reply: Reply): void {
    const task = seat.tasks.shift();
    if (!task) return;
    this.#watch(seat);
    if ("error" in reply) {
      task.run.fail(reply.error);
      task.run.giveBack(task.piece);
    } else {
      task.run.complete(task.piece, reply);
    }
    this.#dispatch();
  }

  #bury(seat: Seat, cause: unknown): void {
    if (!this.#seats.has(seat)) return;
    seat.tasks[0]?.run.noteDeath(cause);
    this.#dismiss(seat);
    this.#dispatch();
  }

  #dismiss(seat: Seat): void {
    this.#seats.delete(seat);
    clearTimeout(seat.watchdog);
    seat.thread.stop();
    for (const { run, piece } of seat.tasks.splice(0)) run.giveBack(piece);
  }
}

/** A pool of workers to pass to `fillAsync`, in place of the one that it shares between all calls. */
export function createPool(options: PoolOptions = {}): Pool {
  return new WorkerPool(options);
}
