/* SPEC.md, "CRC". Four bits at a time, because a table for eight would take 1 KB of a small ROM. */
#include "fixnoise.h"

#define POLYNOMIAL UINT32_C(0xEDB88320)

/* What four shifts leave of a nibble: bit 3 meets the polynomial last, and bit 0 first. */
#define REMAINDER(n) \
    (((n) >> 3 & 1) * POLYNOMIAL ^ ((n) >> 2 & 1) * (POLYNOMIAL >> 1) ^ ((n) >> 1 & 1) * (POLYNOMIAL >> 2) ^ \
     ((n) & 1) * (POLYNOMIAL >> 3))
#define FOUR_REMAINDERS(n) REMAINDER(n), REMAINDER(n + 1), REMAINDER(n + 2), REMAINDER(n + 3)

static const uint32_t remainders[16] = {FOUR_REMAINDERS(0), FOUR_REMAINDERS(4), FOUR_REMAINDERS(8),
                                        FOUR_REMAINDERS(12)};

uint32_t fixnoise_crc32(uint32_t crc, const int32_t *samples, size_t count) {
    int nibble;
    crc = ~crc;
    for (; count > 0; count--) {
        crc ^= (uint32_t)*samples++;
        for (nibble = 0; nibble < 8; nibble++) crc = (crc >> 4) ^ remainders[(uint8_t)crc & 15];
    }
    return ~crc;
}
