// A world as C text: its header, its plan with a self-check, and a program that runs the check.
import { crc32 } from "../../fixed/crc32.js";
import { hash } from "../../fixed/hash.js";
import type { IntegerNoise as Noise } from "../integer/noise.js";

/** Starts each file, and marks it as one that a later export may replace. */
export const NOTICE = "Written by `fixnoise export`. Do not edit.";

/** Few enough for a console. Position i is shifted right by i bits, so that they come at every scale. */
const CHECK_POSITIONS = 32;
/** Crosses the origin, and the edges of the fill's tiles. */
const FILL_BOX = { x: -200, y: -50, z: -3, width: 141, height: 37, depth: 2, step: 3 };

/** C has no literal for the least int32, and a bare one may be a 16-bit int. */
function int32InC(word: number): string {
  return word === -(2 ** 31) ? "-2147483647L - 1" : `${word}L`;
}

function crcInC(crc: number): string {
  return `0x${crc.toString(16).toUpperCase().padStart(8, "0")}UL`;
}

/** Still JSON, but plain ASCII in which no seed or name can end a comment, open one or form a trigraph. */
function asComment(settings: object): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(settings, null, 2).replace(/[^\n -~]|[*/?]/g, escaped);
}

/** What `<name>_checksum` computes. */
function checksumOf(noise: Noise): number {
  const samples = Array.from({ length: CHECK_POSITIONS }, (_, i) => {
    const [x, y, z] = [0, 1, 2].map((axis) => hash(0, i, axis, 0) >> i);
    return [noise.sample(x, y), noise.sample(x, y, z)];
  });
  return crc32(Int32Array.from(samples.flat()));
}

function header(noise: Noise, name: string, words: number): string {
  const NAME = name.toUpperCase();
  return `/* ${NOTICE} */
#ifndef FIXNOISE_EXPORT_${NAME}_H
#define FIXNOISE_EXPORT_${NAME}_H

#include "fixnoise/fixnoise.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Peers with equal fingerprints have equal worlds. */
#define ${NAME}_FINGERPRINT "${noise.fingerprint}"

/* No sample lies outside these. 65536 is 1.0. */
#define ${NAME}_RANGE_MIN (${int32InC(noise.range[0])})
#define ${NAME}_RANGE_MAX (${int32InC(noise.range[1])})

/* For fixnoise_sample2, fixnoise_sample3 and fixnoise_fill. */
#define ${NAME}_PLAN_WORDS ${words}
extern const int32_t ${name}_plan[${NAME}_PLAN_WORDS];

/* The CRC of ${2 * CHECK_POSITIONS} samples as this machine computes them, and as the exporter did. */
uint32_t ${name}_checksum(void);
#define ${NAME}_CHECKSUM ${crcInC(checksumOf(noise))}

/* 1 if the plan is sound and the two CRCs agree. Run it once with each compiler, on each machine. */
int ${name}_self_check(void);

#ifdef __cplusplus
}
#endif

#endif
`;
}

function source(noise: Noise, name: string, plan: Int32Array): string {
  const NAME = name.toUpperCase();
  const words = Array.from(plan, int32InC)
    .join(", ")
    .replace(/(.{1,100})(,|$) ?/g, "    $1,\n");
  return `/* ${NOTICE} The settings were:

${asComment(noise.toJSON())}
*/
#include "${name}.h"

const int32_t ${name}_plan[${NAME}_PLAN_WORDS] = {
${words}};

uint32_t ${name}_checksum(void) {
    uint32_t crc = 0;
    int32_t at[3], samples[2];
    int i, axis;
    for (i = 0; i < ${CHECK_POSITIONS}; i++) {
        for (axis = 0; axis < 3; axis++) at[axis] = (int32_t)fixnoise_hash(0, i, axis, 0) >> i;
        samples[0] = fixnoise_sample2(${name}_plan, at[0], at[1]);
        samples[1] = fixnoise_sample3(${name}_plan, at[0], at[1], at[2]);
        crc = fixnoise_crc32(crc, samples, 2);
    }
    return crc;
}

int ${name}_self_check(void) {
    if (fixnoise_plan_check(${name}_plan, ${NAME}_PLAN_WORDS) != FIXNOISE_OK) return 0;
    return ${name}_checksum() == ${NAME}_CHECKSUM;
}
`;
}

function checkProgram(noise: Noise, name: string): string {
  const { x, y, z, width, height, depth, step } = FILL_BOX;
  const NAME = name.toUpperCase();
  return `/* ${NOTICE} Exits with 0 if this build computes the world as it was exported. */
#include <stdio.h>

#include "../${name}.h"

static int report(const char *what, uint32_t crc, uint32_t expected) {
    printf("%s: CRC %08lx, expected %08lx\\n", what, (unsigned long)crc, (unsigned long)expected);
    return crc == expected;
}

/* With 16-bit addresses there is seldom room for the fill. */
#if SIZE_MAX > 0xFFFFUL
static int check_fill(const char *what, int32_t dimensions, size_t count, uint32_t expected) {
    static fixnoise_scratch scratch;
    static int32_t out[${width * height * depth}];
    fixnoise_box box = {0, ${[x, y, z, width, height, depth, step].join(", ")}};
    box.dimensions = dimensions;
    if (fixnoise_fill(${name}_plan, out, &box, &scratch) != FIXNOISE_OK) return 0;
    return report(what, fixnoise_crc32(0, out, count), expected);
}
#endif

int main(void) {
    int is_right = fixnoise_plan_check(${name}_plan, ${NAME}_PLAN_WORDS) == FIXNOISE_OK;
    if (!is_right) {
        puts("the plan is damaged, or is for another version of fixnoise");
        return 1;
    }
    is_right &= report("points", ${name}_checksum(), ${NAME}_CHECKSUM);
#if SIZE_MAX > 0xFFFFUL
    is_right &= check_fill("2D fill", 2, ${width * height}, ${crcInC(noise.checksum({ x, y, width, height, step }))});
    is_right &= check_fill("3D fill", 3, ${width * height * depth}, ${crcInC(noise.checksum(FILL_BOX))});
#else
    puts("fills: not run");
#endif
    puts(is_right ? "ok" : "MISMATCH");
    return !is_right;
}
`;
}

/** The files of the world `name`, which is a C identifier, by their paths within an export. */
export function worldFiles(noise: Noise, name: string): Record<string, string> {
  const plan = noise.toPlan();
  return {
    [`${name}.h`]: header(noise, name, plan.length),
    [`${name}.c`]: source(noise, name, plan),
    [`check/${name}_check.c`]: checkProgram(noise, name),
  };
}
