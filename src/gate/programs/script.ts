// Runs a user's simulation inside each JS engine, and records what it yields.
import { type Calls, watchHazards } from "../simulation/hazards.js";
import {
  fieldsOf,
  hasValues,
  isScalar,
  lineOf,
  MAX_TICKS,
  placeName,
  type Snapshot,
  scalarText,
  shapeFault,
  snapshotOf,
  type Tick,
  tagOf,
} from "../simulation/tick.js";

export interface ScriptInput {
  /** As `lineOf` takes it. */
  byValue?: boolean;
  /** Run only up to this tick, and give its snapshot. */
  stopAt?: number;
}

export interface Recording {
  /** One for each tick. */
  lines: string[];
  calls: Calls;
  snapshot?: Snapshot;
  firstNaN?: { tick: number; place: string };
  /** What the script threw. It ends the recording. */
  thrown?: { when: string; text: string; stack: string };
}

function isTypedArray(value: unknown): boolean {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}

/** For JSON.stringify, which by itself would print many different values alike. */
function spell(_key: string, value: unknown): unknown {
  if (isScalar(value)) return Number.isFinite(value) && !Object.is(value, -0) ? value : scalarText(value);
  if (value instanceof Map || value instanceof Set) return [...value];
  if (typeof value !== "object" && typeof value !== "function") return value;
  if (isTypedArray(value) || /^(Null|Array|Object)$/.test(tagOf(value))) return value;
  throw new TypeError(`the script returned ${tagOf(value)}, which cannot be compared`);
}

/** A script may return any data, and yield only ticks. */
function toTick(value: unknown, isReturned: boolean, index: number): Tick {
  const fault = shapeFault(value, isTypedArray);
  if (!fault) return value as Tick;
  if (isReturned) return `returned ${JSON.stringify(value, spell)}`;
  throw new TypeError(
    `the script yielded ${fault} at tick ${index}; yield a number or a typed array, or an object of those`,
  );
}

function findNaN(tick: Tick): string | undefined {
  for (const [name, value] of fieldsOf(tick)) {
    if (Number.isNaN(value)) return name;
    const isFloats = value instanceof Float64Array || value instanceof Float32Array;
    if (isFloats && value.includes(Number.NaN)) return placeName(name, value.findIndex(Number.isNaN));
  }
  return undefined;
}

/** `load` imports the script. The gate writes the module that joins the two. */
export async function record(
  load: () => Promise<{ default?: unknown }>,
  { byValue = false, stopAt }: ScriptInput,
): Promise<Recording> {
  const recording: Recording = { lines: [], calls: watchHazards() };
  const threw = (when: string, error: unknown): Recording => ({
    ...recording,
    lines: [],
    thrown: { when, text: String(error), stack: String((error as Error)?.stack) },
  });

  let ticks: Iterator<unknown> | AsyncIterator<unknown> | undefined;
  let when = "while loading";
  try {
    const { default: start } = await load();
    when = "while starting";
    ticks = await (typeof start === "function" ? start() : start);
  } catch (error) {
    return threw(when, error);
  }
  if (typeof ticks?.next !== "function") {
    throw new TypeError("the script's default export must be a generator: export default function* () { … }");
  }

  let isEmpty = true;
  for (let index = 0; ; index++) {
    let step: IteratorResult<unknown>;
    try {
      step = await ticks.next();
    } catch (error) {
      return threw(`at tick ${index}`, error);
    }
    const { done = false, value } = step;
    if (done && index === 0) throw new Error("the script yielded nothing");
    if (done && value === undefined) break;
    if (!done && index === MAX_TICKS)
      throw new RangeError(`the script must return within ${MAX_TICKS} ticks`);
    const tick = toTick(value, done, index);
    if (index === stopAt) return { ...recording, snapshot: snapshotOf(tick) };
    isEmpty &&= !hasValues(tick);
    if (stopAt === undefined) recording.lines.push(lineOf(tick, byValue));
    const place = recording.firstNaN ? undefined : findNaN(tick);
    if (place !== undefined) recording.firstNaN = { tick: index, place };
    if (done) break;
  }
  if (isEmpty) throw new Error("the script yielded nothing but empty arrays");
  return recording;
}
