function show(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** What to add to the refusal of a seed that is text. */
export function adviceFor(seed: unknown): string {
  return typeof seed === "string" ? '. seedOf(text) & 65535, from "fixnoise", turns text into a seed' : "";
}

/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkWhole(name: string, value: number, min: number, max: number, advice: string = ""): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const Fault = typeof value === "number" ? RangeError : TypeError;
  throw new Fault(`${name} must be a whole number from ${min} to ${max}, not ${show(value)}${advice}`);
}

/** Throws unless `perm` has a permutation's shape. A seed in its place would give the same field for all seeds. */
export function checkPermutation(perm: Uint8Array): void {
  if (perm?.length === 256 && typeof perm !== "string") return;
  throw new TypeError(`perm must be the 256 bytes that permutation(seed) returns${adviceFor(perm)}`);
}
