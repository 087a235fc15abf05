// The host's side of results.h.
import { type PlayOptions, play } from "./console.js";

/** Bank $7F. */
const RESULTS_OFFSET = 0x10000;
/** "DONE", little-endian. */
export const DONE_MARK = 0x454e4f44;

export interface Results {
  core: string;
  /** With the mark. */
  bytes: Uint8Array;
}

/**
 * Runs a ROM that writes `length` bytes, of which the last four are "DONE". The start-up clears RAM and the mark
 * comes last, so it is there only if the ROM got to the end; if not, within `frames`, this throws.
 */
export async function runForResults(
  rom: Uint8Array,
  length: number,
  frames: number,
  options?: PlayOptions,
): Promise<Results> {
  if (length > 0x10000) throw new RangeError(`a ROM's results must fit 65536 bytes, not ${length}`);
  const { core, answers } = await play(
    rom,
    [
      ["until", RESULTS_OFFSET + length - 4, DONE_MARK, frames],
      ["wram", RESULTS_OFFSET, length],
    ],
    options,
  );
  const bytes = answers[1];
  if (new DataView(bytes.buffer).getUint32(length - 4, true) !== DONE_MARK) {
    throw new Error(`the ROM had not marked itself done after ${frames} frames on ${core}`);
  }
  return { core, bytes };
}
