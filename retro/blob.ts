// The routines as a binary with a jump table, and an include file that WLA-DX, asar and ca65 all read.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ALL_ROUTINES, retroFiles } from "./sources.js";
import { assemble, inBuildFolder } from "./toolchains.js";

/** Leaves 768 bytes for a stack that grows down from the end of low RAM. */
export const USUAL_RAM = 0x1c00;
const RAM_BYTES = 256;
/** The rest of the RAM block is for the blocks of parameters. */
const DIRECT_PAGE_BYTES = 128;

/** The jump table, in order. Each entry is a `jsr` and an `rtl`. */
const ROUTINES = [
  "permutation",
  "fbm_ppu",
  "fbm_cpu",
  "fbm_piece_ppu",
  "fbm_piece_cpu",
  "fill_ppu",
  "fill_cpu",
  "perlin2",
];
const ENTRY_BYTES = 4;

const hex = (value: number): string => `$${value.toString(16).toUpperCase().padStart(4, "0")}`;

const TABLE = `.include "fixnoise_snes.inc"
.p816
.segment "TABLE"
${ROUTINES.map((name) => `  jsr fixnoise_snes_${name}\n  rtl\n`).join("")}`;

function linkerConfig(ram: number): string {
  return `MEMORY {
  ZP:  start = 0, size = ${DIRECT_PAGE_BYTES};
  RAM: start = ${ram + DIRECT_PAGE_BYTES}, size = ${RAM_BYTES - DIRECT_PAGE_BYTES};
  ROM: start = $8000, size = $8000, file = %O;
}
SEGMENTS {
  ZEROPAGE: load = ZP, type = zp;
  BSS:      load = RAM, type = bss;
  TABLE:    load = ROM, type = ro;
  CODE:     load = ROM, type = ro;
}
`;
}

/** A name for each member of each `.struct` in fixnoise_snes.inc, with its comment. `labels` is ld65's list. */
function parameters(header: string, labels: string): string[] {
  return [...header.matchAll(/^\.struct Fixnoise(\w+)\n(.*?)^\.endstruct/gms)].map(([, type, body]) => {
    const block = `fixnoise_snes_${type.toLowerCase()}`;
    let address = Number.parseInt(new RegExp(`(\\w+) \\.${block}$`, "m").exec(labels)?.[1] ?? "", 16);
    const lines = [...body.matchAll(/^ +(\w+) +\.(\w+) *(;.*)?$/gm)].map(([, member, size, comment = ""]) => {
      const line = `${block}_${member} = ${hex(address)} ${comment}`.trimEnd();
      address += size === "dword" ? 4 : 2;
      return `${line}\n`;
    });
    return lines.join("");
  });
}

function includeFile(ram: number, size: number, header: string, labels: string): string {
  const entries = ROUTINES.map((name, i) => `fixnoise_snes_${name}_far = FIXNOISE_BLOB+${ENTRY_BYTES * i}\n`);
  return `; Written by \`make blob\`. Do not edit.
;
; fixnoise.bin goes at $8000 in any bank from $00 to $3F or $80 to $BF. Define FIXNOISE_BLOB as that 24-bit address
; before you include this. Set a routine's parameters, which are words, and call it with jsl. fixnoise_snes.inc says
; what each routine does, and docs/snes.md has the rules.
FIXNOISE_BLOB_BYTES = ${size}
${/^FIXNOISE_WORK_BYTES.*/m.exec(header)}

; The blob owns this much low RAM, and uses none of your direct page.
FIXNOISE_RAM = ${hex(ram)}
FIXNOISE_RAM_BYTES = ${RAM_BYTES}

${[entries.join(""), ...parameters(header, labels)].join("\n")}`;
}

/** The files of retro/blob, by name, for a RAM block at `ram`. */
export function buildBlob(ram: number = USUAL_RAM): Promise<Record<string, Uint8Array | string>> {
  if (!(ram >= 0 && ram < 0x2000 && ram % RAM_BYTES === 0)) {
    throw new RangeError("the blob's RAM must start at a multiple of 0x100 below 0x2000");
  }
  return inBuildFolder([], async (build) => {
    const path = (file: string): string => join(build.folder, file);
    await writeFile(path("table.s"), TABLE);
    await writeFile(path("blob.cfg"), linkerConfig(ram));
    const objects = await assemble(build, ["table.s", ...ALL_ROUTINES], "-D", `FIXNOISE_DIRECT_PAGE=${ram}`);
    await build.run("ld65", "-C", "blob.cfg", "-Ln", "labels", "-o", "blob.bin", ...objects);
    const blob = await readFile(path("blob.bin"));
    const header = await readFile(retroFiles("kernels/fixnoise_snes.inc")[0], "utf8");
    const labels = await readFile(path("labels"), "utf8");
    return { "fixnoise.bin": blob, "fixnoise.inc": includeFile(ram, blob.length, header, labels) };
  });
}
