// The positions that `samplePoints` takes, one array for each axis.
import { fail, refuse } from "../settings/errors.js";
import { checkInt32 } from "./region.js";

/** Refuses an axis that is not an array, or not as long as `xs` if that length is given. */
export function checkAxis(name: string, values: ArrayLike<number>, length?: number): void {
  if (typeof values !== "object" || !Number.isInteger(values?.length))
    refuse(name, "an array of numbers", values);
  if (length !== undefined && values.length !== length) {
    fail(RangeError, name, `must be as long as xs, ${length}; its length is ${values.length}`);
  }
}

/** Whether writing `out` could change `values`, which must then be copied before the first sample is stored. */
export function overlaps(values: ArrayLike<number>, out: ArrayBufferView): boolean {
  return (
    ArrayBuffer.isView(values) &&
    ArrayBuffer.isView(out) &&
    values.buffer === out.buffer &&
    values.byteOffset < out.byteOffset + out.byteLength &&
    out.byteOffset < values.byteOffset + values.byteLength
  );
}

/** One axis as checked int32 that lie apart from `out`. */
export function readCoordinates(
  name: string,
  values: ArrayLike<number>,
  out: ArrayBufferView,
  length?: number,
): Int32Array {
  checkAxis(name, values, length);
  if (values instanceof Int32Array) return overlaps(values, out) ? values.slice() : values;
  return Int32Array.from(values, (value, i) =>
    typeof value === "number" && (value | 0) === value ? value : checkInt32(`${name}[${i}]`, value),
  );
}
