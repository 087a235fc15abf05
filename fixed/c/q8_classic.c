/* SPEC.md, "The classic kernel": the Perlin demo of the llvm-mos 65816 toolchain, whose gate value is published. */
#include "q8_scale.h"

int16_t fixnoise_q8_classic_fade(uint8_t t) {
    int16_t signed_t = (int16_t)t;
    uint8_t cube = (uint8_t)fixnoise_q8_scale(fixnoise_q8_scale(signed_t, t), t);
    return fixnoise_q8_scale((int16_t)(fixnoise_q8_scale((int16_t)(signed_t * 6 - 3840), t) + 2560), cube);
}

static int16_t classic_corner(const uint8_t *perm, uint8_t column, uint8_t row, int16_t dx, int16_t dy) {
    uint8_t hash = perm[(uint8_t)(perm[column] + row)];
    return (int16_t)((hash & 1 ? -dx : dx) + (hash & 2 ? -dy : dy));
}

/* The fade never reaches 256, so it fits a byte. */
static int16_t classic_blend(int16_t a, int16_t b, uint8_t fraction) {
    return (int16_t)(a + fixnoise_q8_scale((int16_t)(b - a), (uint8_t)fixnoise_q8_classic_fade(fraction)));
}

/* One lattice row, at dy from it, blended along x. */
static int16_t across(const uint8_t *perm, uint16_t x, uint8_t row, int16_t dy) {
    int16_t fx = (int16_t)(x & 255);
    return classic_blend(classic_corner(perm, FIXNOISE_Q8_CELL(x), row, fx, dy),
                 classic_corner(perm, (uint8_t)(FIXNOISE_Q8_CELL(x) + 1), row, (int16_t)(fx - 256), dy), (uint8_t)x);
}

int16_t fixnoise_q8_classic(const uint8_t *perm, uint16_t x, uint16_t y) {
    int16_t fy = (int16_t)(y & 255);
    return classic_blend(across(perm, x, FIXNOISE_Q8_CELL(y), fy),
                 across(perm, x, (uint8_t)(FIXNOISE_Q8_CELL(y) + 1), (int16_t)(fy - 256)), (uint8_t)y);
}

static uint16_t fold(uint16_t value, int16_t sample) {
    return (uint16_t)(((uint16_t)(value << 1) | (value >> 15)) ^ (uint16_t)sample);
}

uint16_t fixnoise_q8_classic_gate(const uint8_t *perm) {
    uint16_t value = 0;
    uint8_t i;
    for (i = 0; i < 120; i++) {
        value = fold(value, fixnoise_q8_classic(perm, (uint16_t)(i * 96u), (uint16_t)(i * 53u + 128u)));
        value = fold(value, fixnoise_q8_classic_fade(i));
    }
    return value;
}
