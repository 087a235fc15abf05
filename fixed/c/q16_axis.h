/* SPEC.md, "Axes" and "Gradients": from a place on each axis to a lattice point's key and gradient. */
#ifndef FIXNOISE_Q16_AXIS_H
#define FIXNOISE_Q16_AXIS_H

#include "q16.h"

/* Where a sample lies on one axis, and how that axis makes keys. With a period, `cell` is below it. */
typedef struct {
    uint32_t cell;
    int32_t fraction;
    uint32_t period, multiplier, seed;
} fixnoise_place;

/* These need no test for an endless axis: its period of 0 is 2^32 too. */
FORMULA uint32_t next_cell(uint32_t cell, uint32_t period) { return cell + 1 == period ? 0 : cell + 1; }
FORMULA uint32_t previous_cell(uint32_t cell, uint32_t period) { return (cell == 0 ? period : cell) - 1; }

FORMULA uint32_t cell_key(uint32_t cell, uint32_t multiplier, uint32_t seed) {
    uint32_t t = cell * multiplier + seed;
    return (t ^ (t >> 15)) * KEY_MIX;
}

#define FIRST(key) ((int32_t)((key) * DRAW_FIRST))
#define SECOND(key) ((int32_t)((key) * DRAW_SECOND))
#define THIRD(key) ((int32_t)((key) * DRAW_THIRD))
#define FOURTH(key) ((int32_t)((key) * DRAW_FOURTH))

/* Where a point's gradient starts in its table. A row is the word (x, y), and in 3D then the word (z, 0). */
#define GRADIENT2_INDEX(key) ((key) * DRAW_FIRST >> 26)
#define GRADIENT3_INDEX(key) ((key) * DRAW_FIRST >> 25 << 1)

/* The key of the cell that is `step` cells from the sample's. */
uint32_t fixnoise_q16_key(const fixnoise_place *place, int step);

/* Writes the places on a bare kernel's three axes, and returns `places`. */
fixnoise_place *fixnoise_q16_bare(fixnoise_place *places, uint32_t seed, int32_t x, int32_t y, int32_t z);

#endif
