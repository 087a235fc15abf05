// Runs a user's simulation inside each JS engine, and records what it yields.
import { crc32 } from "../../../fixed/crc32.js";
import { hex32 } from "../report.js";

/** A generator that never returns would otherwise fill the memory before the time limit. */
const MAX_TICKS = 1_000_000;

/** Without `elementsAt`, the result has a line for each tick; with it, for each element of that tick. */
export interface ScriptInput {
  elementsAt?: number;
}

type TypedArray = ArrayBufferView & ArrayLike<number | bigint>;

function isTypedArray(value: unknown): value is TypedArray {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** Equal text means equal bits, NaN aside: a number prints as the shortest decimal that reads back as it. */
function numberText(value: number | bigint): string {
  return Object.is(value, -0) ? "-0" : String(value);
}

function tickText(value: unknown, tick: number): string {
  if (typeof value === "number") return numberText(value);
  if (!isTypedArray(value)) {
    throw new TypeError(
      `the script yielded ${kindOf(value)} at tick ${tick}; yield a number or a typed array`,
    );
  }
  const crc = crc32(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
  return `${kindOf(value)}(${value.length}) with CRC ${hex32(crc)}`;
}

/** Runs the user's code, saying where it was if it throws. */
async function guarded<T>(where: string, action: () => T): Promise<Awaited<T>> {
  try {
    return await action();
  } catch (error) {
    throw new Error(`the script threw ${where}: ${error}`);
  }
}

/** `load` imports the script. The gate writes the module that joins the two. */
export async function record(
  load: () => Promise<{ default?: unknown }>,
  input: ScriptInput,
): Promise<string[]> {
  const { default: start } = await guarded("while loading", load);
  const ticks = (await guarded("while starting", () => (typeof start === "function" ? start() : start))) as
    | Iterator<unknown>
    | undefined;
  if (typeof ticks?.next !== "function") {
    throw new TypeError("the script's default export must be a generator: export default function* () { … }");
  }
  const lines: string[] = [];
  for (let tick = 0; ; tick++) {
    const { done, value } = await guarded(`at tick ${tick}`, () => ticks.next());
    if (done) break;
    if (tick === MAX_TICKS) throw new RangeError(`the script must return within ${MAX_TICKS} ticks`);
    if (tick === input.elementsAt) return isTypedArray(value) ? Array.from(value, numberText) : [];
    lines.push(tickText(value, tick));
  }
  if (lines.length === 0) throw new Error("the script yielded nothing");
  return lines;
}
