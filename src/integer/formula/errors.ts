// Errors that point into a formula.
import { childPath, type SettingError } from "../../settings/errors.js";

/** Its `setting` is "fields.height". `column` counts the formula's characters from 1, across line breaks. */
export type FormulaError = SettingError & { column: number };

/** A cause that does not know its place yet. */
export class Problem extends Error {}

export function failAt(field: string, column: number, problem: string): never {
  const setting = childPath("fields", field);
  throw Object.assign(new RangeError(`${setting}, column ${column}: ${problem}`), { setting, column });
}
