/* SPEC.md, "Arithmetic": lerp, clamp, floor and the conversions. */
#include "q16_wide.h"

int32_t fixnoise_q16_lerp(int32_t a, int32_t b, int32_t t) {
    /* b - a has 33 bits, so its sign is kept apart. Past 2^17 the high word saturates whatever a is. */
    uint32_t span = distance_between(a, b);
    int32_t high = CLAMP(fixnoise_q16_mul_high(t, span), -2 * ONE, 2 * ONE);
    uint32_t low = (uint32_t)t * span, sum;
    if (b < a) {
        high = -high - (int32_t)(low != 0);
        low = ~low + 1;
    }
    sum = low + ((uint32_t)a << 16);
    return narrow(high + HIGH_HALF(a) + (int32_t)(sum < low), sum);
}

int32_t fixnoise_q16_from_int(int32_t whole) { return narrow(whole < HALF ? whole : HALF, 0); }

int32_t fixnoise_q16_to_int(int32_t a) { return a >> 16; }

int32_t fixnoise_q16_clamp(int32_t value, int32_t low, int32_t high) { return CLAMP(value, low, high); }

int32_t fixnoise_q16_floor(int32_t a) { return (int32_t)((uint32_t)a - LOW_BITS(a)); }
