// SPEC.md, "8.8 angles". An angle is in turns: 256 is a full circle, so a byte holds one.
import { ARCTANGENT, SINE } from "./tables.generated.js";

/** The sine of an angle in turns, rounded to nearest. */
export function sin(angle: number): number {
  const size = SINE[64 - Math.abs((angle & 127) - 64)];
  return angle & 128 ? -size | 0 : size;
}

/** The cosine of an angle in turns, rounded to nearest. */
export function cos(angle: number): number {
  return sin(angle + 64);
}

/** The direction of (x, y) in turns, −127 to 128, within 1 step. It is 0 for (0, 0). */
export function atan2(y: number, x: number): number {
  const across = Math.abs((x << 16) >> 16);
  const up = Math.abs((y << 16) >> 16);
  if (up === 0) return x & 0x8000 ? 128 : 0;
  const ratio = ((Math.min(across, up) << 6) / Math.max(across, up)) | 0;
  const octant = ARCTANGENT[Math.min(ratio, 63)];
  const quadrant = up > across ? 64 - octant : octant;
  const half = x & 0x8000 ? Math.min(128 - quadrant, 127) : quadrant;
  return y & 0x8000 ? -half | 0 : half;
}
