// What the gate knows about one row of a simulation: a script on an engine, or a program.
import { crc32 } from "../../../fixed/crc32.js";
import type { Limits } from "../target.js";
import type { Snapshot } from "./tick.js";

/** A whole run. */
export interface Trace {
  ranOn: string;
  /** For each tick, the CRC of the lines up to its own, joined by line feeds. */
  crcs: number[];
  /** Each by a key, so that what several engines find is said once. */
  warnings: Map<string, string>;
  /** What to tell if the run proves too short. */
  ending?: string;
}

export interface Peer {
  /** Its row's name. */
  id: string;
  required: boolean;
  /** Rejects with `Unavailable`, or with why the run failed. */
  trace(byValue: boolean, limits: Limits): Promise<Trace>;
  /** Runs again, up to a tick. Gives nothing if the run ends before it. */
  snapshot(tick: number, limits: Limits): Promise<Snapshot | undefined>;
}

/** Adds a tick's line to a trace's `crcs`. */
export function appendLine(crcs: number[], line: string): void {
  crcs.push(crc32(Buffer.from(crcs.length > 0 ? `\n${line}` : line), crcs.at(-1)));
}

/** The first tick that two runs do not share, if there is one. */
export function firstDifference(a: number[], b: number[]): number | undefined {
  const tick = (a.length > b.length ? a : b).findIndex((_, i) => a[i] !== b[i]);
  return tick < 0 ? undefined : tick;
}
