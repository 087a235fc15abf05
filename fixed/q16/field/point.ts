// One octave of a field at one position. `field`, `octave` and `at` are indices into the plan.
import { Axis, wrap } from "../kernel/axis.js";
import { cellularPoint } from "../kernel/cellular-point.js";
import { perlin2Point, perlin3Point, value2Point, value3Point } from "../kernel/perlin-point.js";
import { simplex2Point, simplex3Point } from "../kernel/simplex-point.js";
import * as L from "../layout.generated.js";

/** A coordinate brought into the field's period along axis 0, 1 or 2. */
export function reduce(plan: Int32Array, field: number, axis: number, coordinate: number): number {
  const period = plan[field + L.FIELD_WRAP + axis];
  return period === 0 ? coordinate : wrap(coordinate, period);
}

/** Moves `axis` to a reduced coordinate, on the plan's axis at `at`. */
export function place(
  axis: Axis,
  plan: Int32Array,
  at: number,
  coordinate: number,
  displacement: number,
): Axis {
  axis.period = plan[at + L.AXIS_PERIOD];
  axis.multiplier = plan[at + L.AXIS_MULTIPLIER];
  axis.seed = plan[at + L.AXIS_SEED];
  axis.locate(coordinate, plan[at + L.AXIS_HIGH], plan[at + L.AXIS_LOW], plan[at + L.AXIS_OFFSET]);
  if (displacement !== 0) axis.displace(displacement, plan[at + L.AXIS_REACH]);
  return axis;
}

/** Which of an octave's two y axes this field uses. */
export function yAxisOf(plan: Int32Array, field: number, is3d: boolean): number {
  return plan[field + L.FIELD_TYPE] === L.TYPE_SIMPLEX && !is3d ? L.OCTAVE_TALL_Y : L.OCTAVE_Y;
}

/** The field's kernel. `z` is undefined in 2D. */
export function kernelAt(plan: Int32Array, field: number, x: Axis, y: Axis, z: Axis | undefined): number {
  switch (plan[field + L.FIELD_TYPE]) {
    case L.TYPE_PERLIN:
      return z ? perlin3Point(x, y, z) : perlin2Point(x, y);
    case L.TYPE_SIMPLEX:
      return z ? simplex3Point(x, y, z) : simplex2Point(x, y);
    case L.TYPE_VALUE:
      return z ? value3Point(x, y, z) : value2Point(x, y);
    default:
      return cellularPoint(
        x,
        y,
        z,
        plan[field + L.FIELD_DISTANCE],
        plan[field + L.FIELD_RESULT],
        plan[field + L.FIELD_JITTER],
      );
  }
}

const axisX = /* @__PURE__ */ new Axis();
const axisY = /* @__PURE__ */ new Axis();
const axisZ = /* @__PURE__ */ new Axis();

/** One octave's kernel at a world position, which a warp displaces by (dx, dy, dz). */
export function sampleOctave(
  plan: Int32Array,
  field: number,
  octave: number,
  is3d: boolean,
  x: number,
  y: number,
  z: number,
  dx: number,
  dy: number,
  dz: number,
): number {
  place(axisX, plan, octave + L.OCTAVE_X, reduce(plan, field, 0, x), dx);
  place(axisY, plan, octave + yAxisOf(plan, field, is3d), reduce(plan, field, 1, y), dy);
  if (is3d) place(axisZ, plan, octave + L.OCTAVE_Z, reduce(plan, field, 2, z), dz);
  return kernelAt(plan, field, axisX, axisY, is3d ? axisZ : undefined);
}

/** The index of a field's octave number `k`. */
export function octaveAt(field: number, k: number): number {
  return field + L.FIELD_OCTAVES + k * L.OCTAVE_WORDS;
}
