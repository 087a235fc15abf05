// SPEC.md, "Gradients".
import { DRAW_FIRST } from "../../constants.generated.js";
import { GRADIENTS2, PERLIN3_GRADIENTS, SIMPLEX3_GRADIENTS } from "../tables.generated.js";

/** Where a point's gradient starts in GRADIENTS2. */
export function gradient2(key: number): number {
  return (Math.imul(key, DRAW_FIRST) >>> 26) << 1;
}

/** Where a point's gradient starts in a 3D table. */
export function gradient3(key: number): number {
  return (Math.imul(key, DRAW_FIRST) >>> 25) << 2;
}

/**
 * One component of a table's gradients, at the index where each starts. It is behind a function, as `pinnedWords`
 * is. A table's components have one length, so V8 checks an index once for them all.
 */
function component(table: Int16Array, axis: number, axes: number): () => Int16Array {
  const view = table.subarray(axis, table.length - axes + 1 + axis);
  return () => view;
}

export const flatX: () => Int16Array = /* @__PURE__ */ component(GRADIENTS2, 0, 2);
export const flatY: () => Int16Array = /* @__PURE__ */ component(GRADIENTS2, 1, 2);
export const perlinX: () => Int16Array = /* @__PURE__ */ component(PERLIN3_GRADIENTS, 0, 3);
export const perlinY: () => Int16Array = /* @__PURE__ */ component(PERLIN3_GRADIENTS, 1, 3);
export const perlinZ: () => Int16Array = /* @__PURE__ */ component(PERLIN3_GRADIENTS, 2, 3);
export const simplexX: () => Int16Array = /* @__PURE__ */ component(SIMPLEX3_GRADIENTS, 0, 3);
export const simplexY: () => Int16Array = /* @__PURE__ */ component(SIMPLEX3_GRADIENTS, 1, 3);
export const simplexZ: () => Int16Array = /* @__PURE__ */ component(SIMPLEX3_GRADIENTS, 2, 3);
