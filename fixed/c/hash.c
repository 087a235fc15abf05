/* SPEC.md, "Hashes". */
#include "q16.h"

static uint32_t mix(uint32_t h) {
    h = (h ^ (h >> 16)) * MIX_FIRST;
    h = (h ^ (h >> 15)) * MIX_SECOND;
    return h ^ (h >> 16);
}

uint32_t fixnoise_hash(uint32_t seed, int32_t x, int32_t y, int32_t z) {
    uint32_t s = mix(seed + GOLDEN);
    return mix((mix(mix(s + (uint32_t)x) + (uint32_t)y) ^ s) + (uint32_t)z);
}
