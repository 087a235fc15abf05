// SPEC.md, "Fade".
import type { Axis } from "./axis.js";

/** 6t⁵ − 15t⁴ + 10t³ in Q15, for t in Q16. It is within 1.01 of the real value. */
export function fade(fraction: number): number {
  const centred = fraction - 0x8000;
  const squareQ18 = Math.imul(centred, centred) >> 14;
  const innerQ13 = 40960 - (Math.imul(3, squareQ18) >> 4);
  const outerQ15 = 61440 - ((Math.imul(innerQ13, squareQ18) + 0x8000) >> 16);
  return 0x4000 + ((Math.imul(centred, outerQ15) + 0x8000) >> 16);
}

/** The two sides of a cell along one axis: their keys, and the Q15 weights that join them. */
export class Span {
  lowKey: number = 0;
  highKey: number = 0;
  fade: number = 0;
  rise: number = 0;
  fall: number = 0;

  set(axis: Axis): Span {
    const faded = fade(axis.fraction);
    const product = (Math.imul(axis.fraction, faded) + 0x8000) >>> 16;
    this.lowKey = axis.key(0);
    this.highKey = axis.key(1);
    this.fade = faded;
    this.rise = (axis.fraction >> 1) - product;
    this.fall = product - faded;
    return this;
  }

  blend(low: number, high: number): number {
    return low + ((Math.imul(high - low, this.fade) + 0x4000) >> 15);
  }

  /** Joins two ramps that start at height 0. The result has 15 more fraction bits than the slopes. */
  joinSlopes(lowSlope: number, highSlope: number): number {
    return (Math.imul(lowSlope, this.rise) + Math.imul(highSlope, this.fall)) | 0;
  }

  join(low: number, lowSlope: number, high: number, highSlope: number): number {
    return ((low << 15) + Math.imul(high - low, this.fade) + this.joinSlopes(lowSlope, highSlope)) | 0;
  }
}
