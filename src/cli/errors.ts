import { CommanderError } from "commander";

/** The work failed, or the gate found a mismatch. */
export const EXIT_FAILURE = 1;
/** A flag, a setting or an input file is wrong. */
const EXIT_USAGE = 2;

/** A mistake in how the command was called. */
export class UsageError extends Error {}

/** V8 reports a failed allocation as a RangeError, which only its words tell apart. */
const OUT_OF_MEMORY =
  /^(Array buffer allocation failed|Invalid (typed array|array buffer|array|string) length|WebAssembly\.)/;

/** The library refuses bad input with a TypeError or a RangeError, so those are usage errors too. */
export function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  if (error instanceof RangeError && OUT_OF_MEMORY.test(error.message)) return EXIT_FAILURE;
  const isUsage = error instanceof UsageError || error instanceof TypeError || error instanceof RangeError;
  return isUsage ? EXIT_USAGE : EXIT_FAILURE;
}
