// SPEC.md, "Bare kernels": one octave, straight on lattice coordinates.
import {
  MULTIPLIER_X,
  MULTIPLIER_Y,
  MULTIPLIER_Z,
  SALT_X,
  SALT_Y,
  SALT_Z,
  TALL_FREQUENCY,
} from "../../constants.generated.js";
import { refuseText } from "../../hash.js";
import { DISTANCE_SQUARED, RESULT_NEAREST } from "../layout.generated.js";
import { Axis } from "./axis.js";
import { CELL, cellularPoint } from "./cellular-point.js";
import { perlin2Point, perlin3Point, value2Point, value3Point } from "./perlin-point.js";
import { simplex2Point, simplex3Point } from "./simplex-point.js";

const axisX = /* @__PURE__ */ new Axis();
const axisY = /* @__PURE__ */ new Axis();
const axisZ = /* @__PURE__ */ new Axis();

function place(axis: Axis, multiplier: number, seed: number, coordinate: number): Axis {
  axis.multiplier = multiplier;
  axis.seed = seed | 0;
  axis.cell = coordinate >> 16;
  axis.fraction = coordinate & 0xffff;
  return axis;
}

/** Every kernel has an x, so this is where its seed is checked. */
function atX(seed: number, x: number): Axis {
  refuseText("seed", seed);
  return place(axisX, MULTIPLIER_X, seed + SALT_X, x);
}

const atY = (seed: number, y: number): Axis => place(axisY, MULTIPLIER_Y, seed + SALT_Y, y);
const atZ = (seed: number, z: number): Axis => place(axisZ, MULTIPLIER_Z, seed + SALT_Z, z);

/** 2D Perlin noise. The seed is an int32; coordinates and the result are 16.16, and a cell is 1.0 wide. */
export function perlin2(seed: number, x: number, y: number): number {
  return perlin2Point(atX(seed, x), atY(seed, y));
}

/** 3D Perlin noise, with arguments like those of `perlin2`. */
export function perlin3(seed: number, x: number, y: number, z: number): number {
  return perlin3Point(atX(seed, x), atY(seed, y), atZ(seed, z));
}

/** 2D simplex noise, with arguments like those of `perlin2`. */
export function simplex2(seed: number, x: number, y: number): number {
  atY(seed, y).locate(y, 0, TALL_FREQUENCY, 0);
  return simplex2Point(atX(seed, x), axisY);
}

/** 3D simplex noise, with arguments like those of `perlin2`. */
export function simplex3(seed: number, x: number, y: number, z: number): number {
  return simplex3Point(atX(seed, x), atY(seed, y), atZ(seed, z));
}

/** 2D value noise, with arguments like those of `perlin2`. */
export function value2(seed: number, x: number, y: number): number {
  return value2Point(atX(seed, x), atY(seed, y));
}

/** 3D value noise, with arguments like those of `perlin2`. */
export function value3(seed: number, x: number, y: number, z: number): number {
  return value3Point(atX(seed, x), atY(seed, y), atZ(seed, z));
}

/** 2D cellular noise: 2d² − 1 for the distance d to the nearest point, at most 1. Arguments as for `perlin2`. */
export function cellular2(seed: number, x: number, y: number): number {
  return cellularPoint(atX(seed, x), atY(seed, y), undefined, DISTANCE_SQUARED, RESULT_NEAREST, CELL);
}

/** 3D cellular noise, like `cellular2`. */
export function cellular3(seed: number, x: number, y: number, z: number): number {
  return cellularPoint(atX(seed, x), atY(seed, y), atZ(seed, z), DISTANCE_SQUARED, RESULT_NEAREST, CELL);
}
