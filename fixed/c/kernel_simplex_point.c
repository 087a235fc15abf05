/* SPEC.md, "Simplex", one sample at a time. */
#include "kernel_simplex.h"

#include "q16_wide.h"

/* `u` has a third entry of 0 in 2D. */
static int32_t point(uint32_t key, const int32_t *u, int dimensions) {
    int32_t x = u[0], y = u[1], z = u[2];
    int32_t t = FULL_T - SQUARED(x) - SQUARED(y), dot = DOT_ROUND;
    const uint32_t *g;
    if (t <= 0) return 0;
    if (dimensions == 2) {
        g = fixnoise_q16_gradients2 + (size_t)GRADIENT2_INDEX(key);
    } else {
        g = fixnoise_q16_simplex3_gradients + (size_t)GRADIENT3_INDEX(key);
        t -= SQUARED(z);
        dot += LOW_HALF(g[1]) * z;
    }
    return contribution(t, dot + LOW_HALF(*g) * x + HIGH_HALF(*g) * y);
}

/* The nearest point of a sub-lattice, and its neighbour along the axis `side`. */
static int32_t sub_lattice(const fixnoise_place *places, int dimensions, int lattice) {
    uint32_t key = lattice ? GOLDEN : UINT32_C(0), keys[3];
    int32_t offsets[3], u[3], sum;
    int axis, side = 0, steps[3];
    u[2] = 0;
    for (axis = 0; axis < dimensions; axis++) {
        int32_t offset = NEAR_OFFSET(places[axis].fraction, lattice);
        int step = lattice == 0 && offset < 0;
        keys[axis] = fixnoise_key(places + axis, step);
        key ^= keys[axis];
        offsets[axis] = offset;
        steps[axis] = offset < 0 ? step - 1 : step + 1;
        u[axis] = to_radii(offset, SIMPLEX_SCALE(axis, dimensions));
        if (dimensions == 3 && magnitude(u[axis]) > magnitude(u[side])) side = axis;
    }
    sum = point(key, u, dimensions);
    u[side] = to_radii(FAR_OFFSET(offsets[side]), SIMPLEX_SCALE(side, dimensions));
    return sum + point(key ^ keys[side] ^ fixnoise_key(places + side, steps[side]), u, dimensions);
}

int32_t fixnoise_simplex_point(const fixnoise_place *places, int dimensions) {
    int32_t sum = dimensions == 2 ? SIMPLEX2_ROUND : SIMPLEX3_ROUND;
    return (sum + sub_lattice(places, dimensions, 0) + sub_lattice(places, dimensions, 1)) >> 10;
}

int32_t fixnoise_q16_simplex2(uint32_t seed, int32_t x, int32_t y) {
    fixnoise_place places[3];
    int32_t tall_y = fixnoise_q16_mul_high(y, TALL_FREQUENCY);
    return fixnoise_simplex_point(fixnoise_bare_places(places, seed, x, tall_y, 0), 2);
}

int32_t fixnoise_q16_simplex3(uint32_t seed, int32_t x, int32_t y, int32_t z) {
    fixnoise_place places[3];
    return fixnoise_simplex_point(fixnoise_bare_places(places, seed, x, y, z), 3);
}
