/* Rows and grids of 2D Perlin: what the 65816 routines in retro/kernels compute. */
#include "q8.h"

void fixnoise_q8_fill_row(const uint8_t *perm, int16_t *out, uint16_t x, uint16_t y, uint16_t step,
                          uint16_t width) {
    for (; width > 0; width--) {
        *out++ = fixnoise_q8_perlin2(perm, x, y);
        x = (uint16_t)(x + step);
    }
}

void fixnoise_q8_fill_grid(const uint8_t *perm, int16_t *out, uint16_t x, uint16_t y, uint16_t step,
                           uint16_t width, uint16_t height) {
    /* An empty grid may come with a null `out`, to which not even 0 may be added. */
    if (width == 0) return;
    for (; height > 0; height--) {
        fixnoise_q8_fill_row(perm, out, x, y, step, width);
        out += width;
        y = (uint16_t)(y + step);
    }
}
