// The gate as one function, which the command and users' tests both call.
import { availableParallelism } from "node:os";
import { checkFlag, checkKeys } from "../regions/options.js";
import type { Region } from "../regions/region.js";
import { refuse } from "../settings/errors.js";
import { CASES } from "./cases/index.js";
import { casesFor, collect, mapLimited, type Outcome } from "./collect.js";
import { ENGINES } from "./engines/index.js";
import { judge } from "./judge.js";
import { PINS } from "./pins.js";
import { type Report, summarise } from "./report.js";
import { checkScript } from "./script.js";
import { select } from "./select.js";
import { MAX_TIMEOUT_MS, type Resources, type Target } from "./target.js";
import { TARGETS } from "./targets/index.js";
import { worldJob } from "./world.js";

/** What to check, and where. With neither `world` nor `script`, the gate checks fixnoise itself. */
export interface GateOptions {
  /** A settings file, to check against the lock file beside it. */
  world?: string;
  /** Record `world` in its lock file instead, provided that the targets agree. */
  update?: boolean;
  /** With `update`: regions to record beside the standard ones and those added earlier. */
  regions?: Region[];
  /** A module whose default export is a generator of numbers or typed arrays, to compare across JS engines. */
  script?: string;
  /** Names of targets or groups, or adapters of your own. By default, all. */
  targets?: (string | Target)[];
  /** Names of those that must run. "all" is every chosen target that is not optional. */
  require?: string[];
  /** What each engine, compiler or emulator may take: above 0, at most a day. Default 300,000; 60,000 for a script. */
  timeoutMs?: number;
  /** Hears the id of each target, or for a script each engine, as it starts. */
  onStart?(target: string): void;
}

const KEYS = ["world", "update", "regions", "script", "targets", "require", "timeoutMs", "onStart"];
/** Browsers are heavy, and a starved one would time out. */
const MAX_LANES = 4;

function checkTarget(target: string | Target, index: number): void {
  if (typeof target === "string") return;
  const isNamed = typeof target?.id === "string" && typeof target.group === "string";
  if (!isNamed || typeof target.run !== "function") {
    refuse(`targets[${index}]`, "a name, or an object with id, group, port and run", target);
  }
}

function checkOptions(options: GateOptions): void {
  checkKeys("options", options, KEYS);
  const { world, script, update, regions, targets, timeoutMs, onStart } = options;
  for (const key of ["world", "script"] as const) {
    if (options[key] !== undefined && typeof options[key] !== "string")
      refuse(key, "a file's path", options[key]);
  }
  for (const key of ["targets", "require", "regions"] as const) {
    if (options[key] !== undefined && !Array.isArray(options[key])) refuse(key, "a list", options[key]);
  }
  targets?.forEach(checkTarget);
  checkFlag("update", update);
  if (
    timeoutMs !== undefined &&
    !(typeof timeoutMs === "number" && timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)
  ) {
    refuse("timeoutMs", `milliseconds above 0, at most ${MAX_TIMEOUT_MS}`, timeoutMs, "number");
  }
  if (onStart !== undefined && typeof onStart !== "function") refuse("onStart", "a function", onStart);
  if (world !== undefined && script !== undefined) throw new TypeError("give a world or a script, not both");
  if (update && world === undefined) throw new TypeError("update needs a world: a settings file to record");
  if (regions?.length && !update)
    throw new TypeError("regions are added with update; a check reads them from the lock file");
}

/** Runs the gate with a catalogue of targets other than the package's own. */
export async function runGateOn(known: Target[], options: GateOptions): Promise<Report> {
  checkOptions(options);
  const { world, script, update = false, regions = [], require, onStart } = options;
  const resources: Resources = {
    timeoutMs: options.timeoutMs ?? (script === undefined ? 300_000 : 60_000),
    lanes: Math.min(MAX_LANES, availableParallelism()),
  };
  const own = (options.targets ?? []).filter((target) => typeof target === "object");
  const catalogue = [...known.filter(({ id }) => !own.some((target) => target.id === id)), ...own];
  const selection = {
    targets: options.targets?.map((name) => (typeof name === "object" ? name.id : name)),
    require,
  };

  if (script !== undefined) {
    // An engine is the group of its targets, and answers to their names too.
    const { chosen, required } = select(
      catalogue.filter(({ group }) => group in ENGINES),
      selection,
    );
    const groups = (targets: Target[]): string[] => targets.map(({ group }) => group);
    const engines = Object.values(ENGINES).filter(({ id }) => groups(chosen).includes(id));
    const needed = groups(chosen.filter(({ id }) => required.includes(id)));
    return checkScript(script, engines, needed, resources, onStart);
  }

  const { cases, conclude } = world === undefined ? PINNED_JOB : worldJob(world, update, regions);
  const { chosen, required } = select(catalogue, selection, (target) => casesFor(target, cases).length > 0);
  const outcomes = await mapLimited(chosen, resources.lanes, (target) => {
    onStart?.(target.id);
    return collect(target, cases, resources);
  });
  return conclude(outcomes, required);
}

const PINNED_JOB = {
  cases: CASES,
  conclude: (outcomes: Outcome[], required: string[]): Report =>
    summarise(judge(outcomes, CASES, PINS, required), "with the pinned CRCs"),
};

/**
 * Runs the gate. A mismatch, a crash or a missing target is in the report, whose `ok` is then false;
 * only bad usage, such as an unknown target or an unreadable file, rejects.
 */
export function runGate(options: GateOptions = {}): Promise<Report> {
  return runGateOn(TARGETS, options);
}
