/* SPEC.md, "Vectors". */
#include "q16.h"

void fixnoise_q16_rotate2(int32_t *out, int32_t x, int32_t y, int32_t angle) {
    int32_t s = fixnoise_q16_sin(angle), c = fixnoise_q16_cos(angle);
    out[0] = fixnoise_q16_cross2(x, y, s, c);
    out[1] = fixnoise_q16_dot2(x, y, s, c);
}
