// SPEC.md, "Gradients".
import { DRAW_FIRST } from "../../constants.generated.js";

/** Where a point's gradient starts in GRADIENTS2. */
export function gradient2(key: number): number {
  return (Math.imul(key, DRAW_FIRST) >>> 26) << 1;
}

/** Where a point's gradient starts in a 3D table. */
export function gradient3(key: number): number {
  return (Math.imul(key, DRAW_FIRST) >>> 25) << 2;
}
