// SPEC.md, "Kernel slopes": Perlin and value noise.
import { GRADIENTS2, PERLIN3_GRADIENTS } from "../tables.generated.js";
import type { Axis } from "./axis.js";
import { Span } from "./fade.js";
import { gradient2, gradient3 } from "./gradient.js";
import { pointValue, round15 } from "./perlin-point.js";

/** A span that can also differentiate what it joins. */
class SlopedSpan extends Span {
  /** The derivatives of `fade`, `rise` and `fall`, Q14. */
  fadeRate: number = 0;
  riseRate: number = 0;
  fallRate: number = 0;

  override set(axis: Axis): SlopedSpan {
    super.set(axis);
    const centred = axis.fraction - 0x8000;
    const humpQ15 = 0x8000 - (Math.imul(centred, centred) >> 15);
    this.fadeRate = round15(Math.imul(round15(Math.imul(humpQ15, humpQ15)), 30720));
    const product = (Math.imul(axis.fraction, this.fadeRate) + 0x8000) >> 16;
    this.riseRate = 0x4000 - (this.fade >> 1) - product;
    this.fallRate = (this.fade >> 1) + product - this.fadeRate;
    return this;
  }

  /** Joins two ramps at their own scale or, if `isTilted`, gives the slope of that join at a quarter of it. */
  collapse(isTilted: boolean, low: number, lowSlope: number, high: number, highSlope: number): number {
    if (!isTilted) return round15(this.join(low, lowSlope, high, highSlope));
    const slopes = Math.imul(lowSlope, this.riseRate) + Math.imul(highSlope, this.fallRate);
    return (Math.imul(high - low, this.fadeRate) + slopes + 0x8000) >> 16;
  }
}

/** An edge, or a row, which has no use for `slopeZ`. */
class Ramp {
  height: number = 0;
  slopeY: number = 0;
  slopeZ: number = 0;
}

const spanX = /* @__PURE__ */ new SlopedSpan();
const spanY = /* @__PURE__ */ new SlopedSpan();
const spanZ = /* @__PURE__ */ new SlopedSpan();
const low = /* @__PURE__ */ new Ramp();
const high = /* @__PURE__ */ new Ramp();
const back = /* @__PURE__ */ new Ramp();

function setEdge(edge: Ramp, key: number, isValue: boolean, is3d: boolean, isTilted: boolean): void {
  const leftKey = key ^ spanX.lowKey;
  const rightKey = key ^ spanX.highKey;
  if (isValue) {
    edge.height = spanX.collapse(isTilted, pointValue(leftKey), 0, pointValue(rightKey), 0);
    edge.slopeY = edge.slopeZ = 0;
    return;
  }
  const g = is3d ? PERLIN3_GRADIENTS : GRADIENTS2;
  const left = is3d ? gradient3(leftKey) : gradient2(leftKey);
  const right = is3d ? gradient3(rightKey) : gradient2(rightKey);
  edge.height = spanX.collapse(isTilted, 0, g[left], 0, g[right]);
  edge.slopeY = spanX.collapse(isTilted, g[left + 1], 0, g[right + 1], 0);
  if (is3d) edge.slopeZ = spanX.collapse(isTilted, g[left + 2], 0, g[right + 2], 0);
}

/** The row whose key along y is `key`, tilted along axis 0 or 2. */
function setRow(row: Ramp, key: number, isValue: boolean, is3d: boolean, axis: number): void {
  setEdge(row, is3d ? key ^ spanZ.lowKey : key, isValue, is3d, axis === 0);
  if (!is3d) return;
  setEdge(back, key ^ spanZ.highKey, isValue, is3d, axis === 0);
  row.height = spanZ.collapse(axis === 2, row.height, row.slopeZ, back.height, back.slopeZ);
  row.slopeY = spanZ.collapse(axis === 2, row.slopeY, 0, back.slopeY, 0);
}

/** Writes the slope along each axis, Q12. `z` is undefined in 2D. */
export function perlinSlopePoint(
  slopes: Int32Array,
  x: Axis,
  y: Axis,
  z: Axis | undefined,
  isValue: boolean,
): void {
  spanX.set(x);
  spanY.set(y);
  if (z) spanZ.set(z);
  for (let axis = 0; axis < (z ? 3 : 2); axis++) {
    setRow(low, spanY.lowKey, isValue, z !== undefined, axis);
    setRow(high, spanY.highKey, isValue, z !== undefined, axis);
    slopes[axis] = spanY.collapse(axis === 1, low.height, low.slopeY, high.height, high.slopeY);
  }
}
