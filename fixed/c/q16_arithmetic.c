/* SPEC.md, "Arithmetic": what games need beside noise, and plans do not. */
#include "q16_wide.h"

static uint32_t distance_between(int32_t a, int32_t b) {
    return a < b ? (uint32_t)b - (uint32_t)a : (uint32_t)a - (uint32_t)b;
}

int32_t fixnoise_q16_div(int32_t a, int32_t b) {
    uint32_t remainder = distance_between(a, 0), divisor = distance_between(b, 0), quotient;
    int32_t limit = ((a ^ b) >> 31) ^ INT32_MAX;
    int bit;
    if (a == 0) return 0;
    if (remainder >> 15 >= divisor) return limit;
    quotient = remainder / divisor;
    remainder %= divisor;
    /* Long division for 16 bits of fraction and one to round by. The quotient starts below 2^15. */
    for (bit = 0; bit < 17; bit++) {
        remainder <<= 1;
        quotient <<= 1;
        if (remainder >= divisor) {
            remainder -= divisor;
            quotient |= 1;
        }
    }
    quotient = (quotient >> 1) + (quotient & 1);
    if (quotient >> 31) return limit;
    return limit < 0 ? -(int32_t)quotient : (int32_t)quotient;
}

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
