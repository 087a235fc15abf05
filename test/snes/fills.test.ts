// The 65816 fills against the TypeScript port, on far more grids than the gate pins.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fillGrid, permutation } from "../../fixed/q8/index.js";
import { play } from "../../retro/host/console.js";
import { DONE_MARK } from "../../retro/host/results.js";
import { fillSources, retroFiles } from "../../retro/sources.js";
import { inScratchFolder } from "../../src/gate/engines/process.js";
import { ACCURATE_CORE, FAST_CORE, NO_CONSOLE } from "./support.js";

const OUT = 0x2000;
const perm = permutation(0xbeef);

const position = fc.noBias(fc.integer({ min: 0, max: 0xffff }));
const step = fc.oneof(
  fc.constantFrom(0, 1, 8, 16, 32, 64, 128, 255, 256, 257, 0x8000, 0xffe0, 0xffff),
  fc.noBias(fc.integer({ min: 1, max: 80 })),
  position,
);
const size = (max) => fc.noBias(fc.integer({ min: 0, max }));
const RANDOM_GRIDS = fc.sample(
  fc.record({ x: position, y: position, step, width: size(20), height: size(4) }),
  { seed: 65816, numRuns: 500 },
);
/** Every fraction in x and in y, across the place where the field repeats; and rows that cross many cells. */
const CHOSEN_GRIDS = [
  { x: 0xff70, y: 0x1280, step: 1, width: 300, height: 2 },
  { x: 0x3480, y: 0xff70, step: 1, width: 2, height: 300 },
  ...[0, 16, 17, 100, 240, 241, 255].map((x) => ({ x, y: 0, step: 32, width: 64, height: 1 })),
  { x: 0xfe00, y: 0xff00, step: 32, width: 32, height: 28 },
];

/** Grids follow each other with a gap of one word, which must stay 0. */
function layOut(grids) {
  const samples = [];
  const rows = grids.map((grid) => {
    const { x, y, step, width, height } = grid;
    const row = `.word ${[0, OUT + 2 * samples.length, x, y, step, width, height]}`;
    samples.push(...fillGrid(perm, new Int16Array(width * height + 1), grid));
    return row;
  });
  return {
    samples,
    text: `GRID_COUNT = ${grids.length}\npermutation: .byte ${perm}\ngrids:\n${rows.join("\n")}\n`,
  };
}

function buildGame(variant, text) {
  return inScratchFolder(async (cwd) => {
    writeFileSync(join(cwd, "grids.inc"), `FILL = fixnoise_snes_fill_${variant}_far\n${text}`);
    const sources = [resolve("test/snes/fills.s"), ...retroFiles("platform/reset.s", "platform/no_nmi.s")];
    const includes = [cwd, ...retroFiles("kernels", "platform")].flatMap((folder) => ["-I", folder]);
    const objects = [...sources, ...fillSources(variant)].map((source) => {
      execFileSync("ca65", [...includes, source, "-o", `${basename(source)}.o`], { cwd });
      return `${basename(source)}.o`;
    });
    execFileSync("ld65", ["-C", resolve("test/snes/two-banks.cfg"), "-o", "game.sfc", ...objects], { cwd });
    return readFileSync(join(cwd, "game.sfc"));
  });
}

describe.skipIf(NO_CONSOLE).each(["ppu", "cpu"])("fill_%s, called from assembly", (variant) => {
  test.each([
    ["random grids", RANDOM_GRIDS, FAST_CORE],
    ["chosen grids, with the multiplier's real delay", CHOSEN_GRIDS, ACCURATE_CORE],
  ])("%s", async (_, grids, core) => {
    const { samples, text } = layOut(grids);
    const script = [
      ["until", 0x10000, DONE_MARK, 300],
      ["wram", 0x10000, 4],
      ["wram", OUT, 2 * samples.length],
    ];
    const { answers } = await play(await buildGame(variant, text), script, { core });
    expect(new TextDecoder().decode(answers[1])).toBe("DONE");
    const got = new Int16Array(answers[2].buffer);
    expect(samples.findIndex((value, i) => value !== got[i])).toBe(-1);
  });
});
