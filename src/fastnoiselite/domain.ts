// Where FastNoiseLite is defined, and the errors for everywhere else.
import { fail, refuse } from "../settings/errors.js";
import type { Point } from "./kernels/arithmetic.js";
import type { OctavePlan } from "./plan.js";

/** A lattice coordinate must be smaller than this, either side of 0, to have an int32 cell. */
export const LATTICE_LIMIT = 2 ** 31;

/** `value`, if it is a number that rounds to a finite float32. */
export function checkCoordinate(name: string, value: unknown): number {
  if (typeof value === "number" && Math.abs(Math.fround(value)) < Infinity) return value;
  refuse(name, "a finite number within the range of float32", value, "number");
}

const position: Point = new Float32Array(3);

/** A caller's position, checked and rounded. The next call overwrites it. */
export function readPosition(x: number, y: number, z: number | undefined): Point {
  position[0] = checkCoordinate("x", x);
  position[1] = checkCoordinate("y", y);
  position[2] = z === undefined ? 0 : checkCoordinate("z", z);
  return position;
}

export function isOnLattice(point: Point): boolean {
  return (
    Math.abs(point[0]) < LATTICE_LIMIT &&
    Math.abs(point[1]) < LATTICE_LIMIT &&
    Math.abs(point[2]) < LATTICE_LIMIT
  );
}

/** A float32 without the digits that only its double has. */
function brief(value: number): number {
  return Number(value.toPrecision(7));
}

function showPosition({ dimensions }: OctavePlan, point: Point): string {
  return `(${Array.from(point.subarray(0, dimensions), brief).join(", ")})`;
}

/** `octave` counts from 0. */
export function refuseLattice(what: "noise" | "warp", plan: OctavePlan, at: Point, octave: number): never {
  const problem = `${showPosition(plan, at)} pushes a lattice coordinate of the ${what} past 2^31`;
  const frequency = `frequency ${brief(plan.frequency)}`;
  if (octave === 0) fail(RangeError, "position", `${problem} at ${frequency}`);
  const cause = `${frequency}, lacunarity ${brief(plan.lacunarity)}`;
  fail(
    RangeError,
    "position",
    `${problem}: at ${cause}, octaves must be at most ${octave}; got ${plan.octaves}`,
  );
}

export function refuseOverflow(what: "noise" | "warp", plan: OctavePlan, at: Point): never {
  const causes = what === "warp" ? "domainWarpAmp" : "weightedStrength, pingPongStrength";
  const problem = `overflows float32 in the ${what}; lower its octaves, gain or ${causes}`;
  fail(RangeError, "position", `${showPosition(plan, at)} ${problem}`);
}
