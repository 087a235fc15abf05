/* SPEC.md, "Hashes". */
#include "seed.h"

uint32_t fixnoise_mix(uint32_t h) {
    h = (h ^ (h >> 16)) * MIX_FIRST;
    h = (h ^ (h >> 15)) * MIX_SECOND;
    return h ^ (h >> 16);
}

uint32_t fixnoise_hash(uint32_t seed, int32_t x, int32_t y, int32_t z) {
    uint32_t s = fixnoise_mix(seed + GOLDEN), plane = fixnoise_mix(fixnoise_mix(s + (uint32_t)x) + (uint32_t)y);
    return fixnoise_mix((plane ^ s) + (uint32_t)z);
}
