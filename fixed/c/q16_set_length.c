/* SPEC.md, "Vectors". */
#include "q16_wide.h"

void fixnoise_q16_set_length3(int32_t *out, int32_t x, int32_t y, int32_t z, int32_t size) {
    /* Shifted as far left as it goes, even the shortest vector has a length with 31 good bits. */
    int zeros = fixnoise_q16_leading_zeros(SIZE(x) | SIZE(y) | SIZE(z)), shift = zeros > 0 ? zeros - 1 : 0, axis;
    uint32_t old;
    out[0] = (int32_t)((uint32_t)x << shift);
    out[1] = (int32_t)((uint32_t)y << shift);
    out[2] = (int32_t)((uint32_t)z << shift);
    old = fixnoise_q16_length(out[0], out[1], out[2]);
    for (axis = 0; axis < 3; axis++) out[axis] = fixnoise_q16_scale(out[axis], size, old, 0);
}

void fixnoise_q16_set_length2(int32_t *out, int32_t x, int32_t y, int32_t size) {
    int32_t scaled[3];
    fixnoise_q16_set_length3(scaled, x, y, 0, size);
    out[0] = scaled[0];
    out[1] = scaled[1];
}
