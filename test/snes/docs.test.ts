// docs/snes.md: its programs work, and its figures are what the console measures.
import { execSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fillGrid, perlin2, permutation } from "../../fixed/q8/index.js";
import { FILLS, measureCycles, POINT_FUNCTIONS } from "../../retro/bench/cycles.js";
import { measureSizes } from "../../retro/bench/sizes.js";
import { play } from "../../retro/host/console.js";
import { inScratchFolder } from "../../src/gate/engines/process.js";
import { codeBlocks } from "../support/docs.js";
import { FAST_CORE, NO_CONSOLE, screenColours } from "./support.js";

const PAGE = "docs/snes.md";
const FOLDERS = ["retro/kernels", "retro/platform", "fixed/c"];
const perm = permutation(1234);
const block = (language) => codeBlocks(PAGE).find(({ info }) => info === language).code;

/** The numbers in the table row that starts with this cell. */
function figures(heading) {
  const row = readFileSync(PAGE, "utf8")
    .split("\n")
    .map((line) => line.split("|"))
    .find((cells) => cells[1]?.trim() === heading);
  return row.slice(2, -1).map((cell) => Number(cell.replace(",", "")));
}

/** Runs shell commands in a project that has the package's folders, and plays the ROM that they build. */
function buildAndPlay(files, commands, script) {
  return inScratchFolder(async (cwd) => {
    for (const folder of FOLDERS) {
      cpSync(folder, join(cwd, "node_modules/fixnoise", folder), { recursive: true });
    }
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    execSync(commands, { cwd });
    return (await play(readFileSync(join(cwd, "game.sfc")), script, { core: FAST_CORE })).answers[0];
  });
}

test("the package ships the folders that the page copies from", () => {
  expect(JSON.parse(readFileSync("package.json", "utf8")).files).toEqual(expect.arrayContaining(FOLDERS));
});

describe.skipIf(NO_CONSOLE)(PAGE, () => {
  test("the C program draws the field", async () => {
    const screen = await buildAndPlay({ "main.c": block("c") }, block("sh"), [["run", 60], ["screen"]]);
    const grey = (x, line) => 0x0421 * ((perlin2(perm, 32 * (x >> 2), 32 * (line >> 2)) + 256) >> 4);
    expect(screenColours(screen).findIndex((colour, i) => colour !== grey(i & 255, (i >> 8) + 1))).toBe(-1);
  });

  test("the assembly program fills its grid", async () => {
    const commands = block("sh").replace("main.c", "main.s").replace("fill_ppu.s", "fill_cpu.s");
    const expected = fillGrid(perm, new Int16Array(32 * 28), {
      x: 0x500,
      y: 0,
      step: 32,
      width: 32,
      height: 28,
    });
    const script = [
      ["run", 20],
      ["wram", 0x2000, expected.byteLength],
    ];
    const bytes = await buildAndPlay({ "main.s": block("asm"), "perm.bin": perm }, commands, script);
    expect(new Int16Array(bytes.buffer)).toEqual(expected);
  });

  // These count the emulated console's cycles, so a busy host changes nothing.
  test("the fills meet their targets, and take the stated cycles", async () => {
    const { cycles } = await measureCycles(FILLS, { core: FAST_CORE });
    for (const [i, { name, target = Infinity }] of FILLS.entries()) {
      const [variant, shape, alignment] = name.split(", ");
      const stated = figures(shape)[2 * Number(variant === "fill_cpu") + Number(alignment === "unaligned")];
      expect(cycles[i], name).toBeLessThanOrEqual(target);
      expect(cycles[i] / stated, name).toBeCloseTo(1, 2);
    }
  });

  test.each([false, true])("so do the point functions (software multiply: %s)", async (softwareMultiply) => {
    const { cycles } = await measureCycles(POINT_FUNCTIONS, { core: FAST_CORE, softwareMultiply });
    for (const [i, { name }] of POINT_FUNCTIONS.entries()) {
      const stated = figures(`\`${name.replace(" in C", "")}\``)[Number(softwareMultiply)];
      expect(cycles[i] / stated, name).toBeCloseTo(1, 1);
    }
  });

  test("the sizes are right", async () => {
    for (const { name, rom, zeroPage, ram } of await measureSizes()) {
      expect(figures(name), name).toEqual([rom, zeroPage, ram]);
    }
  });
});
