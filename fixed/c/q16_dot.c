/* SPEC.md, "Vectors": sums of products. */
#include "q16_wide.h"

typedef struct {
    int32_t high;
    uint32_t low;
} product_sum;

/* A product's high word is within 2^30 of 0, so a sum of three that saturates stays far out of range. */
static void add_product(product_sum *sum, int32_t a, int32_t b) {
    uint32_t low = (uint32_t)a * (uint32_t)b;
    int32_t high = fixnoise_q16_mul_high(a, (uint32_t)b) - (a & (b >> 31));
    sum->low += low;
    sum->high = add(sum->high, high + (int32_t)(sum->low < low));
}

static int32_t narrow_sum(const product_sum *sum) { return narrow(least(sum->high, ONE), sum->low); }

/* Not dot3 with zeros: on the AVR, clang 14 miscompiles passing on that many arguments. */
int32_t fixnoise_q16_dot2(int32_t ax, int32_t ay, int32_t bx, int32_t by) {
    product_sum sum;
    sum.high = 0;
    sum.low = 0;
    add_product(&sum, ax, bx);
    add_product(&sum, ay, by);
    return narrow_sum(&sum);
}

int32_t fixnoise_q16_dot3(int32_t ax, int32_t ay, int32_t az, int32_t bx, int32_t by, int32_t bz) {
    product_sum sum;
    sum.high = 0;
    sum.low = 0;
    add_product(&sum, ax, bx);
    add_product(&sum, ay, by);
    add_product(&sum, az, bz);
    return narrow_sum(&sum);
}

int32_t fixnoise_q16_cross2(int32_t ax, int32_t ay, int32_t bx, int32_t by) {
    /* -ay may not fit, but it is ~ay + 1, so the sum starts at bx. */
    product_sum sum;
    sum.high = bx >> 31;
    sum.low = (uint32_t)bx;
    add_product(&sum, ax, by);
    add_product(&sum, ~ay, bx);
    return narrow_sum(&sum);
}

void fixnoise_q16_cross3(int32_t *out, int32_t ax, int32_t ay, int32_t az, int32_t bx, int32_t by, int32_t bz) {
    out[0] = fixnoise_q16_cross2(ay, az, by, bz);
    out[1] = fixnoise_q16_cross2(az, ax, bz, bx);
    out[2] = fixnoise_q16_cross2(ax, ay, bx, by);
}
