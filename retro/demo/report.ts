// What the demo ROM leaves in WRAM for a host to read. It needs nothing from Node.

export const REPORT_OFFSET = 0x100;
export const REPORT_BYTES = 14;

export interface DemoReport {
  /** The classic gate value, as the console computed it. */
  crc: number;
  seed: number;
  /** The camera, in 1/256 of a first-octave cell. */
  x: number;
  y: number;
  /** Frames since the NMI started, which is also how far the wave has moved. */
  phase: number;
}

/** The report, from WRAM or its first 270 bytes; undefined until the ROM has marked it done. */
export function readDemoReport(wram: Uint8Array): DemoReport | undefined {
  const bytes = wram.subarray(REPORT_OFFSET, REPORT_OFFSET + REPORT_BYTES);
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "DONE") return undefined;
  const word = (at: number): number => bytes[at] | (bytes[at + 1] << 8);
  return { crc: word(4), seed: word(6), x: word(8), y: word(10), phase: word(12) };
}
