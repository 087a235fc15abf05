/* SPEC.md, "Layers": mixing a value into a result. */
#ifndef FIXNOISE_RUN_MIX_H
#define FIXNOISE_RUN_MIX_H

#include "plan.h"

/* lerp for t within 0 to 65536, where it is round(a (65536 - t) + b t, 16) and cannot saturate. */
FORMULA int32_t lerp_within(int32_t a, int32_t b, int32_t t) {
    uint32_t low = LOW_BITS(a) * (uint32_t)(ONE - t) + LOW_BITS(b) * (uint32_t)t + (uint32_t)HALF;
    return HIGH_HALF(a) * (ONE - t) + HIGH_HALF(b) * t + (int32_t)HIGH_BITS(low);
}

/* A masked layer's t. */
#define MASKED(mask, factor) lerp_within(0, CLAMP(mask, 0, ONE), factor)

#endif
