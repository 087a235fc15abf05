/* SPEC.md, "Bare kernels": their places. Each kernel is in its own file, so that it links alone. */
#include "kernel_axis.h"

static void place_bare(fixnoise_place *place, int32_t coordinate, uint32_t multiplier, uint32_t seed) {
    place->cell = (uint32_t)HIGH_HALF(coordinate);
    place->fraction = (int32_t)LOW_BITS(coordinate);
    place->period = 0;
    place->multiplier = multiplier;
    place->seed = seed;
}

fixnoise_place *fixnoise_bare_places(fixnoise_place *places, uint32_t seed, int32_t x, int32_t y, int32_t z) {
    place_bare(places, x, MULTIPLIER_X, seed + SALT_X);
    place_bare(places + 1, y, MULTIPLIER_Y, seed + SALT_Y);
    place_bare(places + 2, z, MULTIPLIER_Z, seed + SALT_Z);
    return places;
}
