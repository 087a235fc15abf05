/* SPEC.md, "Fade", "Perlin" and "Value": the formulas that points and fills share. */
#ifndef FIXNOISE_Q16_PERLIN_H
#define FIXNOISE_Q16_PERLIN_H

#include "q16_axis.h"

/* From a Q16 fraction to Q15. */
FORMULA int32_t fade(int32_t fraction) {
    int32_t s = fraction - HALF;
    int32_t q = s * s >> 14;
    int32_t p = INT32_C(40960) - (3 * q >> 4);
    int32_t r = INT32_C(61440) - ROUND(p * q, 16);
    return 16384 + ROUND(s * r, 16);
}

/* The m that `rise` and `fall` share. */
FORMULA int32_t faded(int32_t fraction, int32_t v) {
    return (int32_t)HIGH_BITS((uint32_t)fraction * (uint32_t)v + (uint32_t)HALF);
}

/* a (32768 - v) + b v with one product. b - a is below 2^16, so that product fits. */
FORMULA int32_t blend(int32_t a, int32_t b, int32_t v) { return a + ROUND((b - a) * v, 15); }

FORMULA int32_t join(int32_t a, int32_t slope_a, int32_t b, int32_t slope_b, int32_t v, int32_t rise,
                     int32_t fall) {
    return a * (HALF - v) + b * v + slope_a * rise + slope_b * fall;
}

#define POINT_VALUE(key) (FIRST(key) >> 17 | 1)

/* Perlin noise, or value noise if `is_value`. */
int32_t fixnoise_q16_perlin(const fixnoise_place *places, int dimensions, int is_value);

#endif
