import { checkFlag, checkKeys } from "./options.js";
import { checkInt32, checkPositive, type Region } from "./region.js";

/** The options of `chunk`. */
export interface ChunkOptions {
  /** Adds one sample along each axis, which the next chunk repeats, so that meshes join. */
  sharedEdge?: boolean;
  /** World units between samples. A chunk spans `size · step` units. Default 1. */
  step?: number;
}

const KEYS = ["sharedEdge", "step"];

/** The region of square chunk (cx, cy), `size` samples a side. */
export function chunk(cx: number, cy: number, size: number, options?: ChunkOptions): Region;
/** The region of cubic chunk (cx, cy, cz), `size` samples a side. */
export function chunk(cx: number, cy: number, cz: number, size: number, options?: ChunkOptions): Region;
export function chunk(
  cx: number,
  cy: number,
  third: number,
  fourth?: number | ChunkOptions,
  fifth?: ChunkOptions,
): Region {
  const isCube = typeof fourth === "number";
  const size = checkInt32("size", isCube ? fourth : third, 1);
  const options = (isCube ? fifth : fourth) ?? {};
  checkKeys("options", options, KEYS);
  const step = checkPositive("step", options.step ?? 1);
  const side = checkFlag("sharedEdge", options.sharedEdge) ? size + 1 : size;
  const x = checkInt32("cx", cx) * size * step;
  const y = checkInt32("cy", cy) * size * step;
  if (!isCube) return { x, y, width: side, height: side, step };
  return { x, y, z: checkInt32("cz", third) * size * step, width: side, height: side, depth: side, step };
}
