// Each corner pushes along its own direction: in the full warp, by the slope of its gradient.
import { fourthPower, type Point } from "./arithmetic.js";
import {
  DIRECTION_BITS_2D,
  DIRECTION_BITS_3D,
  gradientDot2,
  gradientDot3,
  hash,
  SECOND_LATTICE,
} from "./hash.js";
import { corners, findCorners2, findCorners3, keys } from "./simplex-corners.js";
import { DIRECTIONS_2D, DIRECTIONS_3D } from "./tables.generated.js";

const f = Math.fround;

/** The warp sums its corners in another order than the noise does. */
const CORNER_ORDER_2D = [0, 2, 1];

export function simplexWarp2(seed: number, point: Point, push: Point, reduced: boolean): void {
  findCorners2(point);
  push.fill(0);
  for (const corner of CORNER_ORDER_2D) {
    const at = 4 * corner;
    if (corners[at] <= 0) continue;
    const bits = hash(seed ^ keys[corner]);
    const slope = reduced ? 1 : gradientDot2(bits, corners[at + 1], corners[at + 2]);
    const direction = (reduced ? bits : bits >> 7) & DIRECTION_BITS_2D;
    const weight = fourthPower(corners[at]);
    for (let axis = 0; axis < 2; axis++) push[axis] += f(weight * f(slope * DIRECTIONS_2D[direction + axis]));
  }
}

export function simplexWarp3(seed: number, point: Point, push: Point, reduced: boolean): void {
  findCorners3(point);
  push.fill(0);
  for (let corner = 0, at = 0; corner < 4; corner++, at += 4) {
    if (corners[at] <= 0) continue;
    const bits = hash((corner < 2 ? seed : seed + SECOND_LATTICE) ^ keys[corner]);
    const slope = reduced ? 1 : gradientDot3(bits, corners[at + 1], corners[at + 2], corners[at + 3]);
    const direction = (reduced ? bits : bits >> 6) & DIRECTION_BITS_3D;
    const weight = fourthPower(corners[at]);
    for (let axis = 0; axis < 3; axis++) push[axis] += f(weight * f(slope * DIRECTIONS_3D[direction + axis]));
  }
}
