/* SPEC.md, "Vectors": sums of products. */
#include "q16_wide.h"

static int32_t signed_high(int32_t a, int32_t b) { return fixnoise_q16_mul_high(a, (uint32_t)b) - (a & (b >> 31)); }

int32_t fixnoise_q16_dot3(int32_t ax, int32_t ay, int32_t az, int32_t bx, int32_t by, int32_t bz) {
    uint32_t first = (uint32_t)ax * (uint32_t)bx, second = first + (uint32_t)ay * (uint32_t)by;
    uint32_t low = second + (uint32_t)az * (uint32_t)bz;
    int32_t carries = (int32_t)(second < first) + (int32_t)(low < second);
    /* Each high word is within 2^30 of 0, so a sum that saturates stays far out of range. */
    int32_t high = add(add(signed_high(ax, bx), signed_high(ay, by)), signed_high(az, bz) + carries);
    return narrow(least(high, ONE), low);
}

int32_t fixnoise_q16_dot2(int32_t ax, int32_t ay, int32_t bx, int32_t by) {
    return fixnoise_q16_dot3(ax, ay, 0, bx, by, 0);
}

/* -ay may not fit, but it is ~ay + 1. */
int32_t fixnoise_q16_cross2(int32_t ax, int32_t ay, int32_t bx, int32_t by) {
    return fixnoise_q16_dot3(ax, ~ay, 1, by, bx, bx);
}

void fixnoise_q16_cross3(int32_t *out, int32_t ax, int32_t ay, int32_t az, int32_t bx, int32_t by, int32_t bz) {
    out[0] = fixnoise_q16_cross2(ay, az, by, bz);
    out[1] = fixnoise_q16_cross2(az, ax, bz, bx);
    out[2] = fixnoise_q16_cross2(ax, ay, bx, by);
}
