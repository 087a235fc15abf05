/* SPEC.md, "8.8 simplex 2D". Lattice rows lie along x, every other one shifted by half a cell. */
#include "q8_scale.h"
#include "q8_tables.generated.h"

/* Rows in a band of 32 cells; the field is 8 bands tall. */
#define BAND_ROWS 37
#define FIELD_ROWS (8 * BAND_ROWS)

/* a^2 in Q14 from one product: a^2 is nearly (a + e)(a - e), where e is the low 6 bits of a. */
static int16_t square(int16_t a) {
    return fixnoise_q8_scale((int16_t)(a + (a & 63)), (uint8_t)(a >> 6));
}

/* factor * offset, for an offset from -255 to 255. */
static int16_t along(int16_t factor, int16_t offset) {
    if (offset < 0) return (int16_t)-FIXNOISE_Q8_TIMES(factor, (uint8_t)-offset);
    return FIXNOISE_Q8_TIMES(factor, (uint8_t)offset);
}

/* offset^2 / 4, rounded down: the square of a Q8 offset in Q14. */
static int16_t offset_squared(int16_t offset) {
    int16_t size = offset < 0 ? (int16_t)-offset : offset;
    return fixnoise_q8_scale((int16_t)(size * 64), (uint8_t)size);
}

/* One lattice point's share, in Q12: (1 - 4r^2/3)^4 times the offset along its gradient. */
static int16_t simplex2_corner(uint8_t hash, int16_t dx, int16_t dy) {
    int16_t r2, base, falloff, dot;
    /* Out of reach anyway; leaving now keeps the offset within a byte. */
    if (dx == -256) return 0;
    r2 = (int16_t)(offset_squared(dx) + offset_squared(dy));
    base = (int16_t)(16383 - r2 - fixnoise_q8_scale(r2, 85));
    if (base <= 0) return 0;
    falloff = square(square(base));
    dot = (int16_t)(along(fixnoise_q8_simplex2_x[hash & 15], dx) + along(fixnoise_q8_simplex2_y[hash & 15], dy));
    return (int16_t)(fixnoise_q8_scale(dot, (uint8_t)(falloff >> 6)) +
                     (fixnoise_q8_scale(dot, (uint8_t)(falloff & 63)) >> 6));
}

/* The two points of row `index` on either side of x. */
static int16_t row(const uint8_t *perm, uint16_t index, uint16_t x, int16_t dy) {
    uint8_t odd = (uint8_t)(index & 1);
    uint16_t shifted = odd ? (uint16_t)(x - 128u) : x;
    uint8_t hash = (uint8_t)(perm[(uint8_t)(perm[index >> 1] + odd)] + FIXNOISE_Q8_CELL(shifted));
    int16_t fx = (int16_t)(shifted & 255);
    return (int16_t)(simplex2_corner(perm[hash], fx, dy) +
                     simplex2_corner(perm[(uint8_t)(hash + 1)], (int16_t)(fx - 256), dy));
}

int16_t fixnoise_q8_simplex2(const uint8_t *perm, uint16_t x, uint16_t y) {
    int16_t in_band = (int16_t)(y & 8191);
    int16_t k = (int16_t)(fixnoise_q8_scale(in_band, BAND_ROWS) >> 5);
    uint16_t near_row = (uint16_t)(FIXNOISE_Q8_TIMES(BAND_ROWS, (uint8_t)(y >> 13)) + k);
    uint16_t far_row = near_row == FIELD_ROWS - 1 ? 0 : (uint16_t)(near_row + 1);
    int16_t sum = (int16_t)(row(perm, near_row, x, (int16_t)(in_band - fixnoise_q8_simplex_rows[k])) +
                            row(perm, far_row, x, (int16_t)(in_band - fixnoise_q8_simplex_rows[k + 1])));
    /* 8 rounds to nearest; 2 more makes up for the shares, which all round down. */
    return (int16_t)((sum + 10) >> 4);
}
