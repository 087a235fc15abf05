/* The steps that SPEC.md marks as wide, built from 16-bit pieces. */
#ifndef FIXNOISE_Q16_WIDE_H
#define FIXNOISE_Q16_WIDE_H

#include "q16.h"

/* a * b >> 32. With a = (a1, a0) and b = (b1, b0), the partial products line up like this:
 *
 *                  [  a0 b0  ]
 *             [  a0 b1  ]
 *             [  a1 b0  ]
 *        [  a1 b1  ]
 *
 * Each is at most (2^16 - 1)^2, which leaves room for the 16 bits that are carried into it. */
FORMULA int32_t mul_high(int32_t a, uint32_t b) {
    uint32_t lower = LOW_BITS(a) * HIGH_BITS(b) + HIGH_BITS(LOW_BITS(a) * LOW_BITS(b));
    int32_t upper = HIGH_HALF(a) * (int32_t)LOW_BITS(b) + (int32_t)LOW_BITS(lower);
    return HIGH_HALF(a) * (int32_t)HIGH_BITS(b) + (int32_t)HIGH_BITS(lower) + HIGH_HALF(upper);
}

/* sat(round(high * 2^32 + low, 16)), for a `high` below INT32_MAX. */
FORMULA int32_t narrow(int32_t high, uint32_t low) {
    uint32_t rounded = low + (uint32_t)HALF;
    int32_t whole = high + (int32_t)(rounded < low);
    int32_t result = (int32_t)((uint32_t)whole << 16 | rounded >> 16);
    return HIGH_HALF(result) == whole ? result : (whole >> 31) ^ INT32_MAX;
}

/* mul_high reads a negative b as b + 2^32, which adds a to its result. */
#define MUL(a, b) narrow(mul_high(a, (uint32_t)(b)) - ((a) & ((b) >> 31)), (uint32_t)(a) * (uint32_t)(b))

/* mul_high, compiled once for the code that samples points. */
int32_t fixnoise_q16_mul_high(int32_t a, uint32_t b);

#endif
