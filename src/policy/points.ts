import { fail, refuse } from "../settings/errors.js";
import { checkInt32 } from "./region.js";

/** One axis of `samplePoints`, checked, and as long as `xs` if that length is given. */
export function readCoordinates(name: string, values: ArrayLike<number>, length?: number): Int32Array {
  if (typeof values !== "object" || typeof values?.length !== "number") refuse(name, "an array", values);
  if (length !== undefined && values.length !== length) {
    fail(RangeError, name, `must be as long as xs, ${length}; its length is ${values.length}`);
  }
  if (values instanceof Int32Array) return values;
  return Int32Array.from(values, (value, i) =>
    typeof value === "number" && (value | 0) === value ? value : checkInt32(`${name}[${i}]`, value),
  );
}
