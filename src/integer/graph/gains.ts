// SPEC.md, "Gains": what turns a field's kernel slopes into its gradient.
import { SIMPLEX2_X_SCALE, SIMPLEX2_Y_SCALE, SIMPLEX3_SCALE } from "../../../fixed/constants.generated.js";
import * as L from "../../../fixed/q16/layout.generated.js";
import { frequencyOf, nearest, Q32, Q48, sum } from "../compile/octaves.js";
import type { Axis, Field } from "../compile/records.js";
import { PART } from "./codes.js";
import { type Gains, makeNode, type Node } from "./node.js";

const MAX_SHARE = 0x4000;

export interface Gradient {
  /** The field's value, and its curve's slope. */
  value: Node;
  curve: Node;
  /** The sum along each axis, read as Q27. */
  sums: Node[];
  /** What a sum of 1 stands for, along each axis. */
  units: number[];
}

/** Which of an octave's four axes a kernel reads along x, y or z. */
export function axisNumber({ type }: Field, dimensions: number, along: number): number {
  return along === 1 && dimensions === 2 && type === L.TYPE_SIMPLEX ? 3 : along;
}

/** Cells of a kernel's slope, and what the fractal multiplies it by. */
function scaleOf({ type, fractal, strength }: Field, dimensions: number, along: number): number {
  const radii = dimensions === 3 ? SIMPLEX3_SCALE : [SIMPLEX2_X_SCALE, SIMPLEX2_Y_SCALE][along];
  // A ridge's square doubles it, and its sums have five fraction bits fewer.
  const shaping = fractal === L.FRACTAL_RIDGED ? 64 : fractal === L.FRACTAL_PINGPONG ? strength / 0x800 : 1;
  return (type === L.TYPE_SIMPLEX ? radii / 0x4000 : 1) * shaping;
}

function gainsOf(field: Field, dimensions: number, rateOf: (axis: Axis) => number): [Gains, number[]] {
  const { octaves, weights } = field;
  const isRidged = field.fractal === L.FRACTAL_RIDGED;
  const words = new Array<number>(octaves.length * L.GAIN_WORDS).fill(0);
  const units = [0, 1, 2].slice(0, dimensions).map((along) => {
    const number = axisNumber(field, dimensions, along);
    const rates = octaves.map(
      ({ weight, axes }, k) => (isRidged ? weights[k] : weight) * rateOf(axes[number]),
    );
    const total = sum(rates);
    for (const [k, rate] of rates.entries()) {
      words[k * L.GAIN_WORDS + L.GAIN_AXIS + along] = total && Math.floor((0x8000 * rate) / total);
    }
    return (total / 0x8000 / Q48) * scaleOf(field, dimensions, along);
  });
  for (const [k, { weight, carry }] of isRidged ? octaves.entries() : []) {
    const share = nearest((0x400 * weight) / weights[k]);
    const carried = nearest((0x20000 * carry[dimensions - 2]) / weights[k]);
    words[k * L.GAIN_WORDS + L.GAIN_LINK] = k && nearest((0x8000 * weights[k]) / weights[k - 1]);
    words[k * L.GAIN_WORDS + L.GAIN_SHARE] = share;
    words[k * L.GAIN_WORDS + L.GAIN_OPEN_SHARE] = Math.min(share + carried, MAX_SHARE);
  }
  return [{ field, words }, units];
}

/** By dimensions and measure. The optimiser knows equal records by their identity. */
const known = /* @__PURE__ */ new WeakMap<Field, [Gains, number[]][]>();

/** A field's gradient at a place: for each world unit, or with `isPerWarp` for each unit of its warp's fields. */
export function gradientAt(field: Field, place: readonly Node[], isPerWarp: boolean = false): Gradient {
  const records = known.get(field) ?? [];
  const index = 2 * place.length + Number(isPerWarp);
  records[index] ??= gainsOf(field, place.length, isPerWarp ? ({ reach }) => reach * Q32 : frequencyOf);
  known.set(field, records);
  const [gains, units] = records[index];
  const slope = makeNode(L.OP_SLOPE, place, gains);
  const part = (number: number): Node => makeNode(PART, [slope], number);
  const sums = units.map((_, along) => part(L.SLOPE_GRADIENT + along));
  return { value: part(L.SLOPE_VALUE), curve: part(L.SLOPE_CURVE), sums, units };
}
