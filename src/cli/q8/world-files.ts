// An 8.8 world as source for the console: C that generates it, and its constants for any assembler.
import { type Rgb, tileColors } from "../../q8/colors.js";
import type { Q8World } from "../../q8/world.js";
import { NOTICE } from "../c-text.js";
import { hexAddress, MAP_ADDRESS } from "./placement.js";

/** The last of bank $7E, clear of the largest map. */
const WORK_ADDRESS = "0xFC00";
const GREYS = 32;

function colorsOf({ parameters: { thresholds } }: Q8World): number[] {
  const greys = Array.from({ length: GREYS }, (_, i): Rgb => [8 * i, 8 * i, 8 * i]);
  const colors = thresholds.length > 0 ? tileColors(thresholds.length + 1) : greys;
  return colors.map(([red, green, blue]) => (red >> 3) | ((green >> 3) << 5) | ((blue >> 3) << 10));
}

function initialiser(values: readonly (number | string)[]): string {
  return `{\n${values.join(", ").replace(/(.{1,100})(?:, |$)/g, "  $1,\n")}}`;
}

/** Text by file name. */
export function worldFiles(world: Q8World, name: string, [width, height]: number[]): Record<string, string> {
  const { seed, step, octaves, wrapX, wrapY, thresholds } = world.parameters;
  const NAME = name.toUpperCase();
  const colors = colorsOf(world);
  const constants = Object.entries({
    ...{ SEED: seed, WIDTH: width, HEIGHT: height, STEP: step, OCTAVES: octaves },
    ...{ WRAP_X: wrapX, WRAP_Y: wrapY, THRESHOLD_COUNT: thresholds.length },
  });
  const tile = thresholds.length > 0 ? "a byte, its number" : "an int16_t, its 8.8 value";
  const thresholdLines = thresholds.map((value, i) => [`THRESHOLD_${i}`, value]);

  const header = `/* ${NOTICE} */
#ifndef ${NAME}_H
#define ${NAME}_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ${NAME}_FINGERPRINT "${world.fingerprint}"
${constants.map(([key, value]) => `#define ${NAME}_${key} ${value}${key === "SEED" ? "u" : ""}\n`).join("")}
/* Where the map goes, line by line. Each tile is ${tile}. */
#define ${NAME}_ADDRESS 0x${hexAddress(MAP_ADDRESS)}UL

/* The colours in which \`fixnoise render\` draws it, for the console's palette. */
#define ${NAME}_COLOR_COUNT ${colors.length}
extern const uint16_t ${name}_colors[${NAME}_COLOR_COUNT];

/* Writes the map of any seed, and then "DONE" after it, for \`fixnoise gate --rom\`. It uses the 1 KB at $7E:${WORK_ADDRESS.slice(2)}
 * meanwhile, and the PPU's multiplier: call it while the screen is off, or not in Mode 7. */
void ${name}_generate(uint16_t seed);

#ifdef __cplusplus
}
#endif

#endif
`;

  const source = `/* ${NOTICE} */
#include "${name}.h"

#include "fixnoise_snes.h"

#define WRAM_PORT(n) (*(volatile uint8_t *)(0x2180 + n))
#define MAP_END (${NAME}_ADDRESS + ${thresholds.length > 0 ? 1 : 2}UL * ${NAME}_WIDTH * ${NAME}_HEIGHT)

const uint16_t ${name}_colors[${NAME}_COLOR_COUNT] = ${initialiser(colors)};
static const int16_t thresholds[] = ${initialiser(thresholds.length > 0 ? thresholds : [0])};
static uint8_t perm[256];

static void mark(const char *text) {
  uint8_t i;
  WRAM_PORT(1) = (uint8_t)MAP_END;
  WRAM_PORT(2) = (uint8_t)(MAP_END >> 8);
  WRAM_PORT(3) = (uint8_t)(MAP_END >> 16);
  for (i = 0; i < 4; i++) WRAM_PORT(0) = (uint8_t)text[i];
}

void ${name}_generate(uint16_t seed) {
  mark("BUSY");
  fixnoise_snes_shuffle.perm = perm;
  fixnoise_snes_shuffle.seed = seed;
  fixnoise_snes_permutation();

  fixnoise_snes_fbm.perm = perm;
  fixnoise_snes_fbm.work = (void *)${WORK_ADDRESS};
  fixnoise_snes_fbm.out = ${NAME}_ADDRESS;
  fixnoise_snes_fbm.stride = 0;
  fixnoise_snes_fbm.x = 0;
  fixnoise_snes_fbm.y = 0;
${constants
  .slice(1)
  .map(([key]) => `  fixnoise_snes_fbm.${key.toLowerCase()} = ${NAME}_${key};\n`)
  .join("")}  fixnoise_snes_fbm.thresholds = thresholds;
  fixnoise_snes_fbm_ppu();
  mark("DONE");
}
`;

  const include = [...constants, ...thresholdLines].map(([key, value]) => `${NAME}_${key} = ${value}\n`);
  return {
    [`${name}.h`]: header,
    [`${name}.c`]: source,
    [`${name}.inc`]: `; ${NOTICE}\n; The world ${world.fingerprint}, for ca65, WLA-DX or asar.\n${include.join("")}`,
  };
}
