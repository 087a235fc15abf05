// What a lock file records of an 8.8 world.
import { type Q8World, tileBox } from "../q8/world.js";
import type { Box } from "../regions/box.js";
import { type CallCase, fbmCase } from "./case.js";

/** The map that `export` shows, the tiles around the origin, and a sparse view of the rest. */
export const Q8_REGIONS: Box[] = [
  { x: 0, y: 0, width: 64, height: 64, step: 1 },
  { x: -16, y: -16, width: 32, height: 32, step: 1 },
  { x: -4112, y: -4112, width: 32, height: 32, step: 257 },
];

/** A block of the world's tiles, or without thresholds of its values. */
export function q8WorldCase(world: Q8World, id: string, why: string, block: Box): CallCase {
  const { seed, step: tile, ...fbm } = world.parameters;
  const { x, y, step, width, height } = tileBox(block);
  const inQ8 = (tiles: number): number => Math.imul(tiles, tile) & 0xffff;
  return fbmCase(id, why, seed, { x: inQ8(x), y: inQ8(y), step: inQ8(step), width, height }, fbm);
}
