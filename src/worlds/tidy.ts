// Settings that arrive as typed text, from a file or a flag, made ready for `resolve`: stray spaces
// are dropped and numbers lose their quotes. What cannot be read is passed on for `resolve` to refuse.
import { childPath, fail, findName, isRecord, show } from "../settings/errors.js";
import type { Field } from "../settings/field.js";

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** The number that `text` spells in decimal, or else `text` itself. */
export function readNumber(text: string, path: string): number | string {
  const trimmed = text.trim();
  if (DECIMAL.test(trimmed)) return Number(trimmed);
  if (/^[+-]?[\d.]+,[\d.,]+$/.test(trimmed)) {
    fail(
      RangeError,
      path,
      `has a comma in it, ${show(text)}; write 0.5 with a point, and 1000 with no separator`,
    );
  }
  return text;
}

/** `checkText` sees each seed and name that has spaces at its ends. Those are never trimmed. */
export function tidy(
  field: Field,
  value: unknown,
  path: string,
  checkText?: (text: string, path: string) => void,
): unknown {
  if (field.kind === "list") {
    return Array.isArray(value) && value.length <= field.max
      ? value.map((item, i) => tidy(field.item, item, `${path}[${i}]`, checkText))
      : value;
  }
  if (field.kind === "group") {
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).map(([key, setting]) => {
      const name = findName(key.trim(), Object.keys(field.fields));
      return name
        ? [name, tidy(field.fields[name], setting, childPath(path, name), checkText)]
        : [key.trim(), setting];
    });
    return Object.fromEntries(entries);
  }
  if (typeof value !== "string") return value;
  if (field.kind === "choice") return value.trim();
  if (field.kind !== "seed" && field.kind !== "name") return readNumber(value, path);
  if (value !== value.trim()) checkText?.(value, path);
  return value;
}
