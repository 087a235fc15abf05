/* Writes the 8.8 twin's results on a spread of inputs, as native int16, for c.test.ts to compare. */
#include <stdio.h>

#include "q8.h"

static void put(int16_t value) {
    fwrite(&value, sizeof value, 1, stdout);
}

int main(void) {
    uint8_t perm[256];
    int16_t grid[6];
    uint32_t i;
    for (i = 0; i < SWEEP_COUNT; i++) {
        uint16_t x = (uint16_t)(i * 0xD1B54A33u >> 16), y = (uint16_t)(i * 0xABC98389u >> 16);
        uint16_t z = (uint16_t)(i * 0x8CB92BA7u >> 16);
        uint8_t octaves = (uint8_t)(i % 7 + 1);
        /* Shifted operands reach the results that do not saturate. */
        int16_t a = (int16_t)((int16_t)x >> i % 13), b = (int16_t)((int16_t)y >> i % 16);
        if (i % 256 == 0) fixnoise_q8_permutation(perm, (uint16_t)i);
        put(fixnoise_q8_perlin2(perm, x, y));
        put(fixnoise_q8_perlin3(perm, x, y, z));
        put(fixnoise_q8_simplex2(perm, x, y));
        put(fixnoise_q8_classic(perm, x, y));
        put(fixnoise_q8_fbm_perlin2(perm, x, y, octaves));
        put(fixnoise_q8_fbm_perlin3(perm, x, y, z, octaves));
        put(fixnoise_q8_fbm_simplex2(perm, x, y, octaves));
        fixnoise_q8_fill_grid(perm, grid, x, y, z, 3, 2);
        put(grid[i % 6]);
        put(fixnoise_q8_mul(a, b));
        put(fixnoise_q8_div(a, b));
        put(fixnoise_q8_lerp(a, b, (int16_t)z));
        put(fixnoise_q8_sqrt(a));
        put(fixnoise_q8_from_int(a));
        put(fixnoise_q8_to_int(a));
    }
    return 0;
}
