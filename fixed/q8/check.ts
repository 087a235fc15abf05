function show(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const Fault = typeof value === "number" ? RangeError : TypeError;
  throw new Fault(`${name} must be a whole number from ${min} to ${max}, not ${show(value)}`);
}

/** Throws unless `perm` has a permutation's shape. A seed in its place would give the same field for all seeds. */
export function checkPermutation(perm: Uint8Array): void {
  if (perm?.length !== 256) throw new TypeError("perm must be the 256 bytes that permutation(seed) returns");
}
