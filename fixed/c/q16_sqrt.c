/* SPEC.md, "Arithmetic": the square root, one bit for each two of the 48 in 65536 a. */
#include "q16.h"

int32_t fixnoise_q16_sqrt(int32_t a) {
    uint32_t bits = (uint32_t)a, root = 0, remainder = 0;
    int pair;
    if (a < 0) return 0;
    /* The remainder is at most twice the root, so below 2^25. */
    for (pair = 0; pair < 24; pair++) {
        uint32_t trial = root << 2 | 1;
        remainder = remainder << 2 | bits >> 30;
        bits <<= 2;
        root <<= 1;
        if (remainder >= trial) {
            remainder -= trial;
            root |= 1;
        }
    }
    return (int32_t)root;
}
