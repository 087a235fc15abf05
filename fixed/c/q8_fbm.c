/* SPEC.md, "8.8 fBm". */
#include "q8_scale.h"

/* Exactly one of the kernels is given. */
static int16_t fbm(fixnoise_q8_kernel2 kernel2, fixnoise_q8_kernel3 kernel3, const uint8_t *perm, uint16_t x,
                   uint16_t y, uint16_t z, uint8_t octaves) {
    uint16_t sum = 0, total_weight = 0;
    if (octaves < 1 || octaves > FIXNOISE_Q8_MAX_OCTAVES) return 0;
    for (; octaves > 0; octaves--) {
        int16_t sample = kernel2 ? kernel2(perm, x, y) : kernel3(perm, x, y, z);
        sum = (uint16_t)(sum * 2u + (uint16_t)(sample + 256));
        total_weight = (uint16_t)(total_weight * 2u + 1u);
        x = (uint16_t)(x * 2u + FIXNOISE_Q8_SHIFT_X);
        y = (uint16_t)(y * 2u + FIXNOISE_Q8_SHIFT_Y);
        z = (uint16_t)(z * 2u + FIXNOISE_Q8_SHIFT_Z);
    }
    return FIXNOISE_Q8_MEAN(sum, total_weight);
}

int16_t fixnoise_q8_fbm2(fixnoise_q8_kernel2 kernel, const uint8_t *perm, uint16_t x, uint16_t y,
                         uint8_t octaves) {
    return fbm(kernel, 0, perm, x, y, 0, octaves);
}

int16_t fixnoise_q8_fbm3(fixnoise_q8_kernel3 kernel, const uint8_t *perm, uint16_t x, uint16_t y, uint16_t z,
                         uint8_t octaves) {
    return fbm(0, kernel, perm, x, y, z, octaves);
}
