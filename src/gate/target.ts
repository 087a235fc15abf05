// The adapter interface: all that the gate knows about an engine, a compiler, a GPU or a console.
import type { Port } from "./capabilities.js";
import type { Case } from "./case.js";

/** What a target computed for one case. */
export interface CaseOutput {
  samples: Int32Array;
  /** The samples' CRC-32 as the target itself computed it, where it can. The gate checks both. */
  crc?: number;
}

/** What a target computed. */
export interface TargetOutput {
  /** What really ran: "Bun 1.5.0 (JavaScriptCore)", "cc65 2.19 on bsnes-mercury". */
  ranOn: string;
  /** One for each case, in order. */
  outputs: CaseOutput[];
}

/** One port on one machine. */
export interface Target {
  /** Its row's name, for `--targets` and `--require`: "bun-wasm". */
  id: string;
  /** A name that selects it with its relatives: "bun", "c", "snes". */
  group: string;
  port: Port;
  /** Few machines can have it, so `--require all` leaves it out unless `--targets` names it. */
  optional?: boolean;
  /** Narrows the port's cases, for a machine that is too slow or too small for all of them. */
  accepts?(item: Case): boolean;
  /** Throws `Unavailable` where the machine lacks it. Any other error fails the gate. */
  run(cases: Case[], limits: Limits): Promise<TargetOutput>;
}

/** A day, which is well inside what a timer can wait. */
export const MAX_TIMEOUT_MS = 86_400_000;

/** What a target may spend. */
export interface Limits {
  /** For each program that it starts. */
  timeoutMs: number;
}

/** What a whole run may spend. */
export interface Resources extends Limits {
  /** How many targets run at once. */
  lanes: number;
}

/** A target cannot run here. Its row reads "not run", with this message: "bun is not installed". */
export class Unavailable extends Error {
  override name = "Unavailable";
}
