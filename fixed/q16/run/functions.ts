// SPEC.md, "Programs": the operations that only a formula can ask for.
import { acos, asin, atan2, cos, sin } from "../angles.js";
import { hypot, mod, mulDiv, smoothstep, sqrt } from "../arithmetic.js";
import * as L from "../layout.generated.js";
import { exp2, log2, pow } from "../powers.js";
import { VALUE_OPERATIONS } from "./operations.js";

/** Lets the runners take a formula's plan. A bundle that never calls this is without these functions. */
export function addFunctions(): void {
  Object.assign(VALUE_OPERATIONS, {
    [L.OP_MOD]: mod,
    [L.OP_MUL_DIV]: mulDiv,
    [L.OP_SMOOTHSTEP]: smoothstep,
    [L.OP_SQRT]: sqrt,
    [L.OP_HYPOT]: hypot,
    [L.OP_SIN]: sin,
    [L.OP_COS]: cos,
    [L.OP_ATAN2]: atan2,
    [L.OP_ASIN]: asin,
    [L.OP_ACOS]: acos,
    [L.OP_EXP2]: exp2,
    [L.OP_LOG2]: log2,
    [L.OP_POW]: pow,
  });
}
