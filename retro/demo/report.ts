// What the demo ROM leaves in WRAM for a host to read; demo.h has the same layout. It needs nothing from Node.

export const REPORT_OFFSET = 0x100;
export const REPORT_BYTES = 28;

/** Words, in this order, after the mark "DONE". */
export interface DemoReport {
  /** The classic gate value, as the console computed it. */
  crc: number;
  /** The CRC of the first smoke and terrain that it drew, which should be model.ts's `expectedDrawingCrc()`. */
  drawingCrc: number;
  seed: number;
  /** One of layout.ts's scenes. */
  scene: number;
  /** How many the NMI has seen, and in how many of those it outlasted the vertical blank. */
  frames: number;
  lateFrames: number;
  /** The key frames of smoke that are finished, and how far the picture is from an even one to an odd one. */
  keys: number;
  morph: number;
  /** The camera, in texels, and its heading in 1/65536 of a turn. */
  x: number;
  y: number;
  heading: number;
  /** From 0 to 15. */
  brightness: number;
}

const KEYS = "crc drawingCrc seed scene frames lateFrames keys morph x y heading brightness".split(" ");

/** The report, from WRAM or its start; undefined until the ROM has marked it done. */
export function readDemoReport(wram: Uint8Array): DemoReport | undefined {
  const bytes = wram.subarray(REPORT_OFFSET, REPORT_OFFSET + REPORT_BYTES);
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "DONE") return undefined;
  const words = KEYS.map((key, i) => [key, bytes[4 + 2 * i] | (bytes[5 + 2 * i] << 8)]);
  return Object.fromEntries(words);
}
