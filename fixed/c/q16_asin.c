/* SPEC.md, "Angles". */
#include "q16_angles.h"

int32_t fixnoise_q16_asin(int32_t value) {
    int32_t x = magnitude(CLAMP(value, -ONE, ONE)), root = fixnoise_q16_sqrt(ONE - x), p, angle;
    p = ASIN_2 - (x * ASIN_3 >> 16);
    p = ASIN_1 - (x * p >> 16);
    p = ASIN_0 - (x * p >> 16);
    p = (int32_t)HIGH_BITS((uint32_t)x * (uint32_t)p);
    /* Adding 9/16 of a step rounds, and returns some of what the root lost. */
    angle = QUARTER - ((root * QUARTER - (root * p >> 4) + INT32_C(36864)) >> 16);
    return value < 0 ? -angle : angle;
}

int32_t fixnoise_q16_acos(int32_t value) { return QUARTER - fixnoise_q16_asin(value); }
