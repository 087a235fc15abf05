// The smoke's tables. A cell's byte holds the levels of two key frames, and its colour is that of their blend, so
// the picture evolves through the palette alone.
import { LAYOUT } from "../layout.js";
import { smokeLevel } from "../model.js";
import { gradient, palette, range, type Stop } from "./formats.js";

const { MORPH_FRAMES, PALETTE_BYTES, SMOKE_CENTRE, SMOKE_LEVELS, WAVE_LINES } = LAYOUT;
const SCREEN_LINES = 224;
const PALETTES = MORPH_FRAMES / 2;

/** By the blended level, from the middle one. */
const RAMP: Stop[] = [
  [-7, 0, 0, 1],
  [-3, 1, 1, 4],
  [-0.5, 4, 5, 9],
  [1.5, 10, 11, 15],
  [3.5, 18, 18, 21],
  [5.5, 26, 25, 25],
  [8, 31, 30, 28],
];

/** The key frames are unrelated, so a cosine and a sine keep the contrast even where a plain fade would dip. */
export function smokePalette(step: number): number[] {
  const angle = (Math.PI / 2) * (step / (PALETTES - 1));
  const centred = (level: number): number => level - (SMOKE_LEVELS >> 1);
  const blend = (cell: number): number =>
    Math.cos(angle) * centred(cell >> 4) + Math.sin(angle) * centred(cell & 15);
  // Rounded, so that at either end the other key frame has no effect at all.
  return palette(
    range(PALETTE_BYTES / 2).map((cell) => gradient(RAMP, Math.round(1000 * blend(cell)) / 1000)),
  );
}

/** Mode 7's centre for each line. A centre of c slides the line 3c texels left. */
export const WAVE = range(WAVE_LINES).map((line) => {
  const angle = (2 * Math.PI * line) / WAVE_LINES;
  return Math.round(24 + 14 * Math.sin(angle) + 4 * Math.sin(3 * angle + 1));
});

export function smokeArt(): Record<string, number[]> {
  return {
    SMOKE_PALETTES: range(PALETTES).flatMap(smokePalette),
    // In both halves of a byte.
    SMOKE_LEVEL_TABLE: range(2 * SMOKE_CENTRE).map((index) => 0x11 * smokeLevel(index - SMOKE_CENTRE)),
    // An HDMA entry is a count of lines and a word. The table is long enough to start at any phase.
    SMOKE_WAVE: range(WAVE_LINES + SCREEN_LINES + 1).flatMap((line) => [1, WAVE[line % WAVE_LINES], 0]),
  };
}
