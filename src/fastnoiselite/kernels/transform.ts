import { Transform } from "../codes.js";
import type { Point } from "./arithmetic.js";

const f = Math.fround;

const SQRT3 = f(1.7320508075688772);
/** (√3 - 1) / 2, from square cells to triangles. Worked in doubles it would be one bit off. */
const SKEW = 0.5 * f(SQRT3 - 1);
/** (3 - √3) / 6, and back. */
export const UNSKEW = f(f(3 - SQRT3) / 6);

const TWO_THIRDS = f(2 / 3);
const PLANE_SHEAR = f(-0.211324865405187);
const INVERSE_SQRT3 = f(0.577350269189626);

/** No transform makes the largest coordinate grow by more than this, rounding included. */
export const MAX_STRETCH = 1.75;

/** Turns `point` in place. */
export function transform(kind: Transform, point: Point): void {
  const x = point[0];
  const y = point[1];
  const z = point[2];
  if (kind === Transform.Skew) {
    const shift = f(f(x + y) * SKEW);
    point[0] = x + shift;
    point[1] = y + shift;
  } else if (kind === Transform.Rotate) {
    const mirror = f(f(f(x + y) + z) * TWO_THIRDS);
    point[0] = mirror - x;
    point[1] = mirror - y;
    point[2] = mirror - z;
  } else if (kind === Transform.ImproveXYPlanes) {
    const sum = f(x + y);
    const shear = f(sum * PLANE_SHEAR);
    const lift = f(z * INVERSE_SQRT3);
    point[0] = x + f(shear - lift);
    point[1] = f(y + shear) - lift; // Grouped unlike x, as in FastNoiseLite.
    point[2] = lift + f(sum * INVERSE_SQRT3);
  } else if (kind === Transform.ImproveXZPlanes) {
    const sum = f(x + z);
    const lift = f(y * INVERSE_SQRT3);
    const shift = f(f(sum * PLANE_SHEAR) - lift);
    point[0] = x + shift;
    point[1] = lift + f(sum * INVERSE_SQRT3);
    point[2] = z + shift;
  }
}
