/* SPEC.md, "Axes" and "Bare kernels". */
#include "q16_axis.h"

uint32_t fixnoise_q16_key(const fixnoise_place *place, int step) {
    uint32_t cell = place->cell;
    for (; step > 0; step--) cell = next_cell(cell, place->period);
    for (; step < 0; step++) cell = previous_cell(cell, place->period);
    return cell_key(cell, place->multiplier, place->seed);
}

static void place_bare(fixnoise_place *place, int32_t coordinate, uint32_t multiplier, uint32_t seed) {
    place->cell = (uint32_t)HIGH_HALF(coordinate);
    place->fraction = (int32_t)LOW_BITS(coordinate);
    place->period = 0;
    place->multiplier = multiplier;
    place->seed = seed;
}

fixnoise_place *fixnoise_q16_bare(fixnoise_place *places, uint32_t seed, int32_t x, int32_t y, int32_t z) {
    place_bare(places, x, MULTIPLIER_X, seed + SALT_X);
    place_bare(places + 1, y, MULTIPLIER_Y, seed + SALT_Y);
    place_bare(places + 2, z, MULTIPLIER_Z, seed + SALT_Z);
    return places;
}
