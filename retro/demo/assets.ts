// The demo's colours, wave and font, and the files that carry them into the ROM.
import { isLit } from "./font.js";
import { LAYOUT, WAVE_HEIGHT } from "./layout.js";

const SCREEN_LINES = 224;

/** A shade, and its red, green and blue from 0 to 31. */
type Stop = [shade: number, red: number, green: number, blue: number];

function range(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** The console's 15-bit colour for each shade. Each channel rounds at another point, which triples the steps. */
function gradient(...stops: Stop[]): number[] {
  return range(LAYOUT.SHADES).map((shade) => {
    const next = stops.findIndex(([at]) => at > shade);
    const [from, to] = [stops[next - 1], stops[next]];
    const t = (shade - from[0]) / (to[0] - from[0]);
    const channel = (k: number): number => Math.floor(from[k] + (to[k] - from[k]) * t + (k - 1) / 3);
    return channel(1) | (channel(2) << 5) | (channel(3) << 10);
  });
}

export const COLOURS = {
  smoke: gradient([0, 0, 0, 1], [32, 1, 1, 3], [60, 7, 8, 11], [88, 21, 22, 24], [128, 31, 31, 31]),
  terrain: gradient(
    [0, 1, 3, 11],
    [44, 3, 9, 19],
    [59, 8, 17, 25],
    [60, 27, 25, 18],
    [63, 24, 23, 14],
    [65, 13, 21, 8],
    [78, 7, 16, 6],
    [88, 4, 11, 5],
    [92, 13, 12, 10],
    [103, 20, 19, 18],
    [106, 28, 29, 30],
    [128, 31, 31, 31],
  ),
};

/** Mode 7's centre for each line. A centre of c slides the line 2c texels left. */
export const WAVE = range(LAYOUT.WAVE_LINES).map((line) =>
  Math.round((WAVE_HEIGHT / 2) * (1 + Math.sin((2 * Math.PI * line) / LAYOUT.WAVE_LINES))),
);

/** A 4-bit tile in which the ground is colour 1 and the letter colour 2. */
function tile(character: string): number[] {
  const rows = range(8).map((y) =>
    range(8).reduce((bits, x) => 2 * bits + Number(isLit(character, x, y)), 0),
  );
  return [...rows.flatMap((bits) => [255 - bits, bits]), ...Array<number>(16).fill(0)];
}

function table(name: string, directive: string, values: number[]): string {
  return `.export ${name}\n${name}:\n${values.map((value) => `  ${directive} ${value}\n`).join("")}`;
}

/** Text by file name. */
export function generatedFiles(): Record<string, string> {
  const font = range(64).flatMap((code) => tile(String.fromCharCode(32 + code)));
  // An HDMA entry is a count of lines and a word. The table is long enough to start at any phase.
  const wave = range(WAVE.length + SCREEN_LINES + 1).flatMap((line) => [1, WAVE[line % WAVE.length], 0]);
  const constants = Object.entries({ ...LAYOUT, FONT_BYTES: font.length });
  return {
    "layout.h": constants.map(([name, value]) => `#define ${name} (${value})\n`).join(""),
    "layout.inc": constants.map(([name, value]) => `${name} = ${value}\n`).join(""),
    "assets.s": [
      ".rodata\n",
      table("smoke_colours", ".word", COLOURS.smoke),
      table("terrain_colours", ".word", COLOURS.terrain),
      table("wave", ".byte", wave),
      table("font", ".byte", font),
    ].join(""),
  };
}
