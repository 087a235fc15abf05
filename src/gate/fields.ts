// What a lock file records of a world of formulas: every field, each in regions that it has a meaning in.
import type { World } from "../integer/world.js";
import type { Box } from "../regions/box.js";
import { INT32_MIN } from "../regions/region.js";
import type { GateRegion } from "./lock.js";

const SPAWN: Box = { x: -16, y: -16, width: 32, height: 32, step: 1 };
const ALL_OF_INT32: Box = { x: INT32_MIN, y: INT32_MIN, width: 32, height: 32, step: 138547331 };

// Each list has 8 blocks, which lock.ts leaves room for.
/** The second covers a map of 1024 × 1024. */
const FLAT_REGIONS: Box[] = [
  SPAWN,
  { x: -48, y: -48, width: 64, height: 64, step: 17 },
  ALL_OF_INT32,
  { x: -48, y: -48, z: -3, width: 32, height: 32, depth: 2, step: 3 },
];
/** The second goes from under the ground to the sky of a world of blocks, whether y or z is up. */
const SOLID_REGIONS: Box[] = [
  { ...SPAWN, z: 64, depth: 1 },
  { x: -48, y: -48, z: -3, width: 32, height: 32, depth: 6, step: 29 },
  { ...ALL_OF_INT32, z: 64, depth: 1 },
];

/** Whether the world has that field, and the field a meaning in that box. */
export function canCompute(world: World, { field, box }: GateRegion): boolean {
  const name = world.names.find((known) => known.toLowerCase() === field);
  return name !== undefined && (box.z !== undefined || !world.field(name).needsZ);
}

/** In an order, and a letter case, that respelling the settings does not change. */
export function fieldRegions(world: World, added: Box[]): GateRegion[] {
  const fields = world.names.map((name) => name.toLowerCase()).sort();
  const regions = fields.flatMap((field) => [
    ...(world.field(field).needsZ ? SOLID_REGIONS : FLAT_REGIONS).map((box) => ({
      field,
      box,
      added: false,
    })),
    ...added.map((box) => ({ field, box, added: true })),
  ]);
  return regions.filter((region) => canCompute(world, region));
}
