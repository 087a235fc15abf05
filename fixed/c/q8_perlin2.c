/* SPEC.md, "8.8 Perlin 2D". Each side of the cell collapses along y to a line in x; the sample blends the two. */
#include "q8_scale.h"
#include "q8_tables.generated.h"

int16_t fixnoise_q8_perlin2_side(const uint8_t *perm, uint16_t x, uint16_t y, uint8_t far_row,
                                 uint8_t is_right) {
    uint8_t hash = perm[FIXNOISE_Q8_CELL(x)];
    uint8_t near_gradient = perm[hash ^ FIXNOISE_Q8_CELL(y)] & 7;
    uint8_t far_gradient = perm[hash ^ far_row] & 7;
    uint8_t fy = (uint8_t)y;
    int16_t slope_q13 = fixnoise_q8_blend((int16_t)(fixnoise_q8_perlin2_x[near_gradient] * 256),
                                          (int16_t)(fixnoise_q8_perlin2_x[far_gradient] * 256), fy);
    int16_t slope_q6 = (int16_t)((slope_q13 + 64) >> 7);
    int16_t line = (int16_t)(FIXNOISE_Q8_TIMES(fixnoise_q8_perlin2_y[near_gradient], fixnoise_q8_lean[fy]) -
                             FIXNOISE_Q8_TIMES(fixnoise_q8_perlin2_y[far_gradient], fixnoise_q8_lean[256 - fy]) +
                             FIXNOISE_Q8_TIMES(slope_q6, (uint8_t)x));
    return is_right ? (int16_t)(line - slope_q6 * 256) : line;
}

int16_t fixnoise_q8_perlin2(const uint8_t *perm, uint16_t x, uint16_t y) {
    uint8_t far_row = (uint8_t)(FIXNOISE_Q8_CELL(y) + 1);
    return FIXNOISE_Q8_PERLIN2(perm, x, (uint16_t)(x + 256u), y, far_row);
}
