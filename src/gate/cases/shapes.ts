// Regions and helpers that the world cases share.
import { kindOf } from "../../recipes/recipe.js";
import type { Box } from "../../regions/box.js";
import { INT32_MAX, INT32_MIN } from "../../regions/region.js";
import { type FieldCase, worldCase } from "../case.js";

/** A region whose `z` and `depth` are used only by its 3D case. */
export type Shape = Required<Box>;

/** Around the origin, with a width that no vector length divides. */
export const NEAR: Shape = { x: -19, y: -3, z: -2, width: 37, height: 5, depth: 2, step: 1 };
/** The same, over many more cells. */
export const WIDE: Shape = { x: -131, y: -40, z: -9, width: 27, height: 6, depth: 2, step: 11 };
export const LOW_END: Shape = {
  x: INT32_MIN,
  y: INT32_MIN,
  z: INT32_MIN,
  width: 18,
  height: 3,
  depth: 2,
  step: 1,
};
export const HIGH_END: Shape = {
  x: INT32_MAX - 14,
  y: INT32_MAX - 2,
  z: INT32_MAX - 1,
  width: 15,
  height: 3,
  depth: 2,
  step: 1,
};
/** From one end of int32 to the other: 5 steps of 858993459 are 2³² − 1. */
export const EVERYWHERE: Shape = { ...LOW_END, width: 6, height: 6, depth: 3, step: 858993459 };
const TINY: Shape = { x: -70001, y: -5, z: 12345, width: 2, height: 2, depth: 1, step: 43 };

type Extra = Pick<Partial<FieldCase>, "method" | "lod" | "view" | "fields" | "output" | "type">;

/** A 2D and a 3D case. */
export function inBothDimensions(
  name: string,
  why: string,
  settings: object,
  shape: Shape,
  extra: Extra = {},
): FieldCase[] {
  const { z: _z, depth: _depth, ...flat } = shape;
  return [flat, shape].map((region, i) => ({
    ...worldCase(
      kindOf(settings),
      `${name}, ${i + 2}D${extra.method === "points" ? " points" : ""}`,
      why,
      settings,
      region,
    ),
    ...extra,
  }));
}

/** Both dimensions as fills, and again as points, which every port computes by other code. */
export function inEveryWay(
  name: string,
  why: string,
  settings: object,
  shape: Shape,
  extra: Extra = {},
): FieldCase[] {
  const fewer = { ...shape, width: Math.min(shape.width, 7) };
  return [
    ...inBothDimensions(name, why, settings, shape, extra),
    ...inBothDimensions(name, why, settings, fewer, { ...extra, method: "points" }),
  ];
}

/** Four samples each way, on the short list. */
export function forConsoles(name: string, why: string, settings: object, extra: Extra = {}): FieldCase[] {
  return inEveryWay(name, why, settings, TINY, extra).map((item) => ({ ...item, short: true }));
}

/** Those of one dimension. */
export function onlyIn(dimension: 2 | 3, cases: FieldCase[]): FieldCase[] {
  return cases.filter((item) => item.dimension === dimension);
}
