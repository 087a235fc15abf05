import { fourthPower, type Point } from "./arithmetic.js";
import { gradientDot2, gradientDot3, gradientHash } from "./hash.js";
import { corners, findCorners2, findCorners3, keys } from "./simplex-corners.js";

const f = Math.fround;

const SCALE_2D = f(99.83685446303647);
const SCALE_3D = f(32.69428253173828);

export function openSimplex2(seed: number, point: Point): number {
  findCorners2(point);
  let sum = 0;
  for (let corner = 0, at = 0; corner < 3; corner++, at += 4) {
    if (corners[at] <= 0) continue;
    const slope = gradientDot2(gradientHash(seed ^ keys[corner]), corners[at + 1], corners[at + 2]);
    sum = f(sum + f(fourthPower(corners[at]) * slope));
  }
  return f(sum * SCALE_2D);
}

export function openSimplex3(seed: number, point: Point): number {
  findCorners3(point);
  let sum = 0;
  for (let corner = 0, at = 0; corner < 4; corner++, at += 4) {
    if (corners[at] <= 0) continue;
    const bits = gradientHash((corner < 2 ? seed : ~seed) ^ keys[corner]);
    const slope = gradientDot3(bits, corners[at + 1], corners[at + 2], corners[at + 3]);
    sum = f(sum + f(fourthPower(corners[at]) * slope));
  }
  return f(sum * SCALE_3D);
}
