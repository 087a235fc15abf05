// A tick's state as text that can be compared. This runs in each engine, and in the gate for a program's lines.
// A simulation's lock file holds CRCs of `lineOf(tick, true)`, so that text is frozen.
import { crc32 } from "../../../fixed/crc32.js";
import { hex32 } from "../report.js";

/** A run that never ends would otherwise fill the memory before the time limit. */
export const MAX_TICKS = 1_000_000;

export type Scalar = number | bigint;
/** A script's typed array, or a program's JSON list. */
export type List = ArrayLike<Scalar>;
/** Text stands for a returned value that has none of a tick's shapes. */
export type Tick = Scalar | List | Record<string, Scalar | List> | string;

/** A tick in full: each field's value, or its elements. The one field of a tick without names is "". */
export type Snapshot = [name: string, value: string | string[]][];

export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function isScalar(value: unknown): value is Scalar {
  return typeof value === "number" || typeof value === "bigint";
}

function isList(value: unknown): value is List {
  return ArrayBuffer.isView(value) || Array.isArray(value);
}

/** What keeps a value from being a tick, if anything: "String as name". `accepts` says what a list is. */
export function shapeFault(value: unknown, accepts: (list: unknown) => boolean): string | undefined {
  const isField = (field: unknown): boolean => isScalar(field) || accepts(field);
  if (isField(value)) return undefined;
  if (tagOf(value) !== "Object") return tagOf(value);
  const fields = Object.entries(value as object);
  const wrong = fields.find(([, field]) => !isField(field));
  if (wrong) return `${tagOf(wrong[1])} as ${JSON.stringify(wrong[0])}`;
  return fields.length > 0 ? undefined : "an object with no fields";
}

export function fieldsOf(tick: Tick): [string, Scalar | List | string][] {
  return typeof tick === "object" && !isList(tick) ? Object.entries(tick) : [["", tick]];
}

/** "heading[15]", "heading", "element 15", or nothing for a tick that is one number. */
export function placeName(field: string = "", element?: number): string {
  if (element === undefined) return field;
  return field ? `${field}[${element}]` : `element ${element}`;
}

/** Equal text means equal value: a double prints as the shortest decimal that reads back as it. */
export function scalarText(value: Scalar | string): string {
  if (typeof value !== "bigint") return Object.is(value, -0) ? "-0" : String(value);
  // Above 2⁵³ a double's digits are rounded, so an exact integer needs a mark to differ from them.
  return BigInt(Number(value)) === value ? String(Number(value)) : `${value}n`;
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** Engines and CPUs store NaN with different bits, which a game's checksum of its arrays would see. */
function elementTexts(list: List): string[] {
  return Array.from(list, (value, i) => {
    if (!Number.isNaN(value) || !ArrayBuffer.isView(list)) return scalarText(value);
    const size = list.byteLength / list.length;
    const bytes = Array.from(bytesOf(list).subarray(i * size, (i + 1) * size)).reverse();
    return `NaN (0x${bytes.map((byte) => hex32(byte).slice(6)).join("")})`;
  });
}

export function snapshotOf(tick: Tick): Snapshot {
  return fieldsOf(tick).map(([name, value]) => [
    name,
    isList(value) ? elementTexts(value) : scalarText(value),
  ]);
}

function codeUnits(text: string): Uint16Array {
  return new Uint16Array(text.length).map((_, i) => text.charCodeAt(i));
}

/** The same numbers in the same array, whatever held them: int32s, else doubles, else their text. */
function canonical(list: List): ArrayBufferView & List {
  if (list instanceof Int32Array) return list;
  if (/^(Int|Uint)(8|16)/.test(tagOf(list))) return new Int32Array(list as ArrayLike<number>);
  let isInt32 = true;
  const doubles = new Float64Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const value = list[i];
    const double = Number(value);
    const isExact = typeof value === "number" ? !Number.isNaN(value) : BigInt(double) === value;
    if (!isExact) return codeUnits(elementTexts(list).join());
    isInt32 &&= Object.is(double | 0, double);
    doubles[i] = double;
  }
  return isInt32 ? new Int32Array(doubles) : doubles;
}

function crcOf(view: ArrayBufferView, previous?: number): number {
  if (view instanceof Int32Array) return crc32(view, previous);
  const { buffer, byteOffset, byteLength } = view;
  // Whole words give the same CRC, four times as fast.
  const isWords = (byteOffset | byteLength) % 4 === 0;
  return crc32(isWords ? new Int32Array(buffer, byteOffset, byteLength / 4) : bytesOf(view), previous);
}

/** What sets a field apart from its neighbours, and a number from a list of one. */
const shape = new Int32Array(4);

/** The order of the fields does not count. */
function stateCrc(state: Record<string, Scalar | List>): number {
  let crc = 0;
  for (const name of Object.keys(state).sort()) {
    const value = state[name];
    const words = canonical(isList(value) ? value : [value]);
    shape.set([name.length, isList(value) ? value.length : -1, words.byteLength, words.length]);
    crc = crcOf(words, crc32(codeUnits(name), crc32(shape, crc)));
  }
  return crc;
}

/** A tick in one short line. Without `byValue`, the type of an array that is the whole tick counts too. */
export function lineOf(tick: Tick, byValue: boolean): string {
  if (typeof tick !== "object") return scalarText(tick);
  if (!isList(tick)) return `state with CRC ${hex32(stateCrc(tick))}`;
  const array = !byValue && ArrayBuffer.isView(tick) ? tick : canonical(tick);
  return `${tagOf(array)}(${array.length}) with CRC ${hex32(crcOf(array))}`;
}

/** Whether there is anything in a tick to compare. */
export function hasValues(tick: Tick): boolean {
  return fieldsOf(tick).some(([, value]) => !isList(value) || value.length > 0);
}
