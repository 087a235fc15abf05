import { closeSync, openSync, readSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

/** "no such file or directory", where Node's own message would add the code, the call and a path. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/**
 * A file's bytes, but at most one more than `maxBytes`: enough for a parser to see that the file is
 * too large, however large it is. Pipes work too. Throws a RangeError if `path` cannot be read.
 */
export function readLimited(path: string, maxBytes: number): Uint8Array {
  const bytes = new Uint8Array(maxBytes + 1);
  let length = 0;
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    for (let read = 1; read > 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    throw new RangeError(`cannot read ${path}: ${reasonOf(error)}`, { cause: error });
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return bytes.subarray(0, length);
}
