/* SPEC.md, "8.8 Perlin 3D". */
#include "q8_scale.h"

/* The offset along one of a cube's twelve edge directions, in Q12, times 15/16 so that the peak is under 1. */
static int16_t perlin3_corner(uint8_t hash, int16_t dx, int16_t dy, int16_t dz) {
    /* A third of the hashes for each plane: xy, xz, yz. */
    int16_t first = hash < 168 ? dx : dy;
    int16_t second = hash < 84 ? dy : dz;
    int16_t dot = (int16_t)((hash & 1 ? -first : first) + (hash & 2 ? -second : second));
    return (int16_t)(dot * 16 - dot);
}

/* One edge of the cell, at dx and dy from that edge, blended along z. */
static int16_t edge(const uint8_t *perm, uint8_t row, uint16_t z, int16_t dx, int16_t dy) {
    uint8_t hash = (uint8_t)(perm[row] + FIXNOISE_Q8_CELL(z));
    int16_t fz = (int16_t)(z & 255);
    return fixnoise_q8_blend(perlin3_corner(perm[hash], dx, dy, fz),
                             perlin3_corner(perm[(uint8_t)(hash + 1)], dx, dy, (int16_t)(fz - 256)), (uint8_t)z);
}

/* One face of the cell, at dx from that face, blended along z and then y. */
static int16_t face(const uint8_t *perm, uint8_t column, uint16_t y, uint16_t z, int16_t dx) {
    uint8_t hash = (uint8_t)(perm[column] + FIXNOISE_Q8_CELL(y));
    int16_t fy = (int16_t)(y & 255);
    return fixnoise_q8_blend(edge(perm, hash, z, dx, fy),
                             edge(perm, (uint8_t)(hash + 1), z, dx, (int16_t)(fy - 256)), (uint8_t)y);
}

int16_t fixnoise_q8_perlin3(const uint8_t *perm, uint16_t x, uint16_t y, uint16_t z) {
    int16_t fx = (int16_t)(x & 255);
    int16_t left = face(perm, FIXNOISE_Q8_CELL(x), y, z, fx);
    int16_t right = face(perm, (uint8_t)(FIXNOISE_Q8_CELL(x) + 1), y, z, (int16_t)(fx - 256));
    return (int16_t)((fixnoise_q8_blend(left, right, (uint8_t)x) + 8) >> 4);
}
