/* SPEC.md, "Angles". */
#include "q16_angles.h"

/* 32768 * lesser / greater, rounded down, for a greater of 1 to 2^31. */
static int32_t ratio_q15(uint32_t lesser, uint32_t greater) {
    int shift = fixnoise_q16_leading_zeros(greater);
    /* The divisor keeps 17 bits and is rounded up, so the guess is right or 1 too small. */
    uint32_t guess = (lesser << shift) / ((greater << shift >> 15) + 1);
    return (int32_t)guess + (int32_t)((lesser << 15) - guess * greater >= greater);
}

int32_t fixnoise_q16_atan2(int32_t y, int32_t x) {
    uint32_t across = SIZE(x), up = SIZE(y);
    int32_t r, q, p, angle;
    if (y == 0) return x < 0 ? HALF : 0;
    r = ratio_q15(up > across ? across : up, up > across ? up : across);
    q = r * r >> 15;
    p = ATAN_2 - (q * ATAN_3 >> 15);
    p = ATAN_1 - (q * p >> 15);
    p = ATAN_0 - (q * p >> 15);
    /* Adding 5/8 of a step rounds, and returns the mean that the ratio lost. */
    angle = (r * HALF + ((r * (HALF - q) >> 14) * p >> 3) + INT32_C(81920)) >> 17;
    if (up > across) angle = QUARTER - angle;
    if (x < 0) angle = least(HALF - angle, HALF - 1);
    return y < 0 ? -angle : angle;
}
