// SPEC.md, "Output formats": the arrays that a fill can write.
import { FLOAT32, INT16, INT32, type Output, UINT8, UINT16 } from "../../fixed/q16/run/output.js";
import { fail } from "../settings/errors.js";

/**
 * Int32Array gets the 16.16 value and Float32Array that value / 65536. The others get the fill's `range`,
 * spread evenly over all their levels.
 */
export type OutputArray =
  Int32Array | Float32Array | Int16Array | Uint16Array | Uint8Array | Uint8ClampedArray;

export { FLOAT32, INT16, INT32, type Output, UINT8, UINT16 };

/** Goes by the tag, because `instanceof` fails on arrays from another realm. */
export function formatOf(out: OutputArray, name: string = "out"): number {
  const tag = out?.[Symbol.toStringTag];
  if (tag === "Int32Array") return INT32;
  if (tag === "Float32Array") return FLOAT32;
  if (tag === "Int16Array") return INT16;
  if (tag === "Uint16Array") return UINT16;
  if (tag === "Uint8Array" || tag === "Uint8ClampedArray") return UINT8;
  const given = Object.prototype.toString.call(out).slice(8, -1);
  fail(
    TypeError,
    name,
    `must be an Int32Array, Float32Array, Int16Array, Uint16Array or Uint8Array; got ${given}`,
  );
}
