// The options of one fill. Good ones are checked without allocating.
import { fail, isRecord, refuse, refuseKey, show } from "../settings/errors.js";

/** The code that computes a fill. Both give the same bits. */
export type Backend = "js" | "wasm";

/** Level of detail beyond dropping octaves. `lod: true` leaves both off. */
export interface LodOptions {
  /** Fades the finest remaining octave as the step grows, so that nothing pops. */
  fade?: boolean;
  /** Skips layers whose `featureSize` is below the step. */
  cullLayers?: boolean;
}

/** The options of one fill. */
export interface FillOptions {
  /** By default the fastest that loads. */
  backend?: Backend;
  /** For drawing: replaces octaves too fine for the region's step by their mean. Default off. */
  lod?: boolean | LodOptions;
  /** The values that map to the ends of an Int16Array, Uint16Array or Uint8Array. By default the generator's `range`. */
  range?: readonly [min: number, max: number];
  /** Stores each sample's whole part, rounded down and kept within what the array holds. Default false. */
  whole?: boolean;
}

/** A checked `lod` option. There are only four, so a cache may compare them by identity. */
export type Lod = Readonly<Required<LodOptions>>;

const LODS: readonly Lod[] = [0, 1, 2, 3].map((bits) => ({ fade: (bits & 1) !== 0, cullLayers: bits > 1 }));

export function checkFlag(name: string, value: unknown = false): boolean {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

/** Refuses anything but an object whose keys are among `keys`. */
export function checkKeys(name: string, options: unknown, keys: readonly string[]): void {
  if (!isRecord(options)) refuse(name, "an object", options);
  for (const key in options) if (!keys.includes(key)) refuseKey(name, key, keys);
}

const LOD_KEYS = ["fade", "cullLayers"];

/** The level of detail asked for, or undefined for none. */
export function readLod(lod: FillOptions["lod"]): Lod | undefined {
  if (lod === undefined || lod === false) return undefined;
  if (lod === true) return LODS[0];
  if (!isRecord(lod)) refuse("lod", "true, false or { fade, cullLayers }", lod);
  checkKeys("lod", lod, LOD_KEYS);
  return LODS[
    (checkFlag("lod.fade", lod.fade) ? 1 : 0) + (checkFlag("lod.cullLayers", lod.cullLayers) ? 2 : 0)
  ];
}

function checkRange(range: unknown): void {
  if (!Array.isArray(range) || range.length !== 2) refuse("range", "[min, max]", range);
  const min = range[0];
  const max = range[1];
  const areNumbers = typeof min === "number" && typeof max === "number";
  if (areNumbers && (min | 0) === min && (max | 0) === max && min < max) return;
  const problem = `must be two 16.16 integers (65536 is 1.0), min below max; got [${show(min)}, ${show(max)}]`;
  fail(areNumbers ? RangeError : TypeError, "range", problem);
}

export const FILL_KEYS: readonly string[] = ["backend", "lod", "range", "whole"];
/** For a float fill, which stores neither levels nor whole parts. */
export const UNMAPPED_KEYS: readonly string[] = ["backend", "lod"];

/** Checks a fill's options, which may be left out, and returns its level of detail. */
export function checkFillOptions(
  options: FillOptions | undefined,
  keys: readonly string[] = FILL_KEYS,
): Lod | undefined {
  if (options === undefined) return undefined;
  checkKeys("options", options, keys);
  const { backend, range, whole } = options;
  if (backend !== undefined && backend !== "js" && backend !== "wasm")
    refuse("backend", '"js" or "wasm"', backend, "string");
  if (range !== undefined) checkRange(range);
  if (checkFlag("whole", whole) && range) fail(TypeError, "whole", "and range are both given; keep one");
  return readLod(options.lod);
}
