/** A table's entries, separated by commas, as indented lines of up to 100 characters. */
export function wrappedLines(entries: readonly (number | string)[], indent: string): string {
  return entries.join(", ").replace(/(.{1,100})( |$)/g, `${indent}$1\n`);
}
