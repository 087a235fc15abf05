// The demo ROM, pixel for pixel against the TypeScript port. Every run starts with noise in WRAM.
import { beforeAll, describe, expect, test } from "vitest";
import { perlin2, permutation } from "../../fixed/q8/index.js";
import { COLOURS, WAVE } from "../../retro/demo/assets.js";
import { isLit } from "../../retro/demo/font.js";
import { LAYOUT } from "../../retro/demo/layout.js";
import { demoProgram } from "../../retro/demo/program.js";
import { REPORT_BYTES, REPORT_OFFSET, readDemoReport } from "../../retro/demo/report.js";
import { hold, play } from "../../retro/host/console.js";
import { buildRom } from "../../retro/toolchains.js";
import { ACCURATE_CORE, buildWithFault, FAST_CORE, NO_CONSOLE, screenColours } from "./support.js";

const SECOND = 60;
const TEXELS_PER_PIXEL = 3;
const REPORT = ["wram", 0, REPORT_OFFSET + REPORT_BYTES];
/** A core may end a frame before or after its NMI, so the picture belongs to one of the two reports. */
const LOOK = [REPORT, ["run", 1], REPORT, ["screen"]];

function shade(perm, x, y) {
  const sum =
    4 * perlin2(perm, x, y) +
    2 * perlin2(perm, 2 * x + LAYOUT.OCTAVE1_X, 2 * y + LAYOUT.OCTAVE1_Y) +
    perlin2(perm, 4 * x + LAYOUT.OCTAVE2_X, 4 * y + LAYOUT.OCTAVE2_Y);
  return Math.max(0, Math.min((sum >> 4) + LAYOUT.SHADES / 2, LAYOUT.SHADES - 1));
}

function expectedScreen({ seed, x, y, phase }, palette, caption) {
  const perm = permutation(seed);
  return Array.from({ length: 256 * 224 }, (_, i) => {
    const [column, line] = [i & 255, i >> 8];
    const [inX, inY] = [column - LAYOUT.CAPTION_X, line - LAYOUT.CAPTION_Y];
    if (caption[inX >> 3] && inY >> 3 === 0) return isLit(caption[inX >> 3], inX & 7, inY) ? 0x7fff : 0;
    const slide = palette === "smoke" ? 2 * WAVE[(phase + line) % WAVE.length] : 0;
    const texel = [x + TEXELS_PER_PIXEL * column - slide, y + TEXELS_PER_PIXEL * (line + 1)];
    return COLOURS[palette][shade(perm, texel[0] & ~7, texel[1] & ~7)];
  });
}

/** Plays a script whose only answers are LOOKs. */
async function looks(rom, script, core = FAST_CORE) {
  const { answers } = await play(rom, script, { core });
  return Array.from({ length: answers.length / 3 }, (_, i) => {
    const reports = answers.slice(3 * i, 3 * i + 2).map(readDemoReport);
    const colours = screenColours(answers[3 * i + 2]);
    const wrongPixels = (palette = "smoke", caption = "CRC A72D PASS") =>
      Math.min(
        ...reports.map(
          (report) => expectedScreen(report, palette, caption).filter((c, k) => c !== colours[k]).length,
        ),
      );
    return { ...reports[1], colours, wrongPixels };
  });
}

/** In pixels. */
function travel(from, to) {
  return [to.x - from.x, to.y - from.y].map((texels) => ((texels << 16) >> 16) / TEXELS_PER_PIXEL);
}

describe.skipIf(NO_CONSOLE)("the demo ROM", () => {
  let rom: Buffer;
  beforeAll(async () => {
    rom = Buffer.from(await buildRom(demoProgram()));
  });

  test("is a FastROM LoROM with a correct header and checksum", () => {
    expect(rom.toString("ascii", 0x7fc0, 0x7fd5)).toBe("FIXNOISE".padEnd(21));
    expect(rom[0x7fd5]).toBe(0x30);
    expect(1024 << rom[0x7fd7]).toBe(rom.length);
    expect(rom.readUInt16LE(0x7fde)).toBe(rom.reduce((sum, byte) => sum + byte, 0) & 0xffff);
    expect(rom.readUInt16LE(0x7fdc) ^ rom.readUInt16LE(0x7fde)).toBe(0xffff);
    const SEI = 0x78;
    expect(rom[rom.readUInt16LE(0x7ffc) - 0x8000]).toBe(SEI);
  });

  test("fills the screen and drifts within three seconds, on the accurate core", async () => {
    const script = [["run", 3 * SECOND - 2], ...LOOK, ...LOOK, ["run", SECOND], ...LOOK];
    const [first, next, later] = await looks(rom, script, ACCURATE_CORE);
    expect(first.crc).toBe(0xa72d);
    expect([first.wrongPixels(), next.wrongPixels(), later.wrongPixels()]).toEqual([0, 0, 0]);
    expect(travel(first, next)[1]).toBe(1);
    expect(new Set(first.colours).size).toBeGreaterThanOrEqual(32 + 2);
  });

  test("drops no frame in a minute", async () => {
    const tenSeconds = [["run", 10 * SECOND - 1], ...LOOK];
    const views = await looks(rom, [["run", 3 * SECOND - 1], ...LOOK, ...Array(6).fill(tenSeconds).flat()]);
    // The camera moves down one pixel in a frame, or none if it is dropped.
    const dropped = 60 * SECOND - travel(views[0], views[6])[1];
    expect(dropped).toBe(0);
    expect(travel(views[0], views[6])[0]).toBe(30 * SECOND);
    expect(views.map((view) => view.wrongPixels())).toEqual(Array(7).fill(0));
  });

  test("steers in every direction, across the place where the field repeats", async () => {
    const turns = [
      [["Up"], [0, -100]],
      [["Left"], [-100, 0]],
      [
        ["Up", "Left"],
        [-50, -100],
      ],
      [["Right"], [100, 0]],
      [
        ["Down", "Left"],
        [-50, 100],
      ],
      [
        ["Up", "Right"],
        [50, -100],
      ],
      [["Down"], [0, 100]],
    ];
    const script = turns.flatMap(([buttons]) => [
      hold(...buttons),
      ["run", 3],
      hold(),
      ...LOOK,
      ["run", 99],
      ...LOOK,
    ]);
    const views = await looks(rom, [["run", 4 * SECOND], ...script]);
    expect(turns.map((_, i) => travel(views[2 * i], views[2 * i + 1]))).toEqual(
      turns.map(([, moved]) => moved),
    );
    expect(turns.map((_, i) => views[2 * i + 1].wrongPixels())).toEqual(turns.map(() => 0));
  });

  test("switches colours with B or A, and seeds with Start", async () => {
    const press = (button, frames) => [hold(button), ["run", 3], hold(), ["run", frames], ...LOOK];
    const script = [
      ["run", 3 * SECOND],
      ...press("B", 2),
      ...press("A", 2),
      ...press("Start", 4 * SECOND),
      ...LOOK,
    ];
    const [terrain, smoke, reseeded, next] = await looks(rom, script);
    expect([terrain.wrongPixels("terrain"), smoke.wrongPixels(), reseeded.wrongPixels()]).toEqual([0, 0, 0]);
    expect([smoke.seed, reseeded.seed]).toEqual([0, 1]);
    expect(travel(reseeded, next)[1]).toBe(1);
  });

  test("shows FAIL, and the value that it computed, when the kernel is wrong", async () => {
    const faulty = await buildWithFault("q8_classic.c", "+ 2560", "+ 2561")(demoProgram());
    const [view] = await looks(faulty, [["run", 3 * SECOND], ...LOOK]);
    expect(view.crc).not.toBe(0xa72d);
    expect(
      view.wrongPixels("smoke", `CRC ${view.crc.toString(16).toUpperCase().padStart(4, "0")} FAIL`),
    ).toBe(0);
  });
});
