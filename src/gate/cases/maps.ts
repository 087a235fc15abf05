// Cases for the 8.8 fBm fills, which a console has in assembly.
import { type CallCase, type FbmFill, fbmCase } from "../case.js";

const SEED = 0xbeef;
const PLAIN: FbmFill = { octaves: 4, wrapX: 0, wrapY: 0, thresholds: [] };

/** A name, why, [x, y, step, width, height], and what differs from PLAIN. */
const MAPS: [string, string, number[], Partial<FbmFill>][] = [
  ["words", "A typical map's values, from 16 samples a cell down to 2.", [0, 0, 16, 9, 4], {}],
  [
    "tiles",
    "Tiles that rise and fall by several, and a threshold given twice.",
    [0x1234, 0xfedc, 50, 9, 4],
    { thresholds: [-60, -25, 0, 0, 10, 64] },
  ],
  ["one octave", "The total weight is 1, and nothing is rounded.", [0xfff0, 0x00f0, 7, 9, 2], { octaves: 1 }],
  ["seven octaves", "The sum uses all of its 16 bits.", [0x0500, 0x8040, 77, 5, 2], { octaves: 7 }],
  ["wrapped", "Each axis crosses a period of its own.", [0x01c0, 0x00a0, 32, 6, 5], { wrapX: 2, wrapY: 1 }],
  ["wrapped far", "Periods that double past 256.", [0x7fc0, 0x3fc0, 64, 3, 3], { wrapX: 128, wrapY: 64 }],
  ["wide", "More than one of the console's blocks across.", [0, 0x0333, 8, 35, 2], { octaves: 2 }],
  ["tall", "And down, as tiles.", [0x0333, 0, 8, 2, 19], { octaves: 2, thresholds: [-10, 20] }],
];

export const MAP_CASES: CallCase[] = MAPS.map(([name, why, [x, y, step, width, height], fbm]) => ({
  ...fbmCase(`q8.fbmPerlin2, fill: ${name}`, why, SEED, { x, y, step, width, height }, { ...PLAIN, ...fbm }),
  short: true,
}));
