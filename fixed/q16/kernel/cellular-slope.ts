// SPEC.md, "Kernel slopes": cellular noise.
import * as L from "../layout.generated.js";
import { CELLULAR_GAINS } from "../tables.generated.js";
import type { Axis } from "./axis.js";
import { cellularPoint, toQ16 } from "./cellular-point.js";

class Found {
  measured: number = 0;
  key: number = 0;
  readonly offsets: Int32Array = new Int32Array(3);

  /** On a period of a cell or two, two points can have one measure and one key. */
  isAfter(measured: number, key: number, dx: number, dy: number, dz: number): boolean {
    if (measured !== this.measured) return measured < this.measured;
    if (key !== this.key) return key < this.key;
    return (dx - this.offsets[0] || dy - this.offsets[1] || dz - this.offsets[2]) < 0;
  }

  /** How fast the distance grows as the sample moves along an axis, Q12. */
  lean(axis: number, distance: number): number {
    const away = -this.offsets[axis] | 0;
    if (distance === L.DISTANCE_SQUARED) return away;
    if (distance === L.DISTANCE_MANHATTAN) return Math.sign(away) << 12;
    // 0 / 0 becomes 0.
    return ((away << 15) / toQ16(this.measured, distance)) | 0;
  }
}

let nearest = /* @__PURE__ */ new Found();
let second = /* @__PURE__ */ new Found();

function note(measured: number, key: number, dx: number, dy: number, dz: number): void {
  if (!second.isAfter(measured, key, dx, dy, dz)) return;
  const found = second;
  if (nearest.isAfter(measured, key, dx, dy, dz)) {
    second = nearest;
    nearest = found;
  }
  found.measured = measured;
  found.key = key;
  found.offsets[0] = dx;
  found.offsets[1] = dy;
  found.offsets[2] = dz;
}

/** Writes the slope along each axis, Q12. `z` is undefined in 2D. */
export function cellularSlopePoint(
  slopes: Int32Array,
  x: Axis,
  y: Axis,
  z: Axis | undefined,
  distance: number,
  result: number,
  jitter: number,
): void {
  nearest.measured = second.measured = 0x7fffffff;
  const isFlat =
    result === L.RESULT_CELL || cellularPoint(x, y, z, distance, result, jitter, note) === 0xffff;
  const gain = isFlat ? 0 : CELLULAR_GAINS[(distance << 2) + result];
  for (let axis = 0; axis < 3; axis++) {
    let lean = (result === L.RESULT_NEAREST ? nearest : second).lean(axis, distance);
    if (result === L.RESULT_DIFFERENCE) lean -= nearest.lean(axis, distance);
    slopes[axis] = Math.max(-0x7fff, Math.min(Math.imul(lean, gain) >> 8, 0x7fff));
  }
}
