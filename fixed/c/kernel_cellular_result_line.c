/* SPEC.md, "Cellular": from the measures that a search found to noise. */
#include "kernel_tile.h"
#include "kernel_cellular.h"

/* One bit of a square root. `root` holds the bits so far, shifted left by as many as are still to come. */
#define ROOT_BIT(place) \
    trial = root + (UINT32_C(1) << 2 * (place)); \
    fits = UINT32_C(0) - (uint32_t)(rest >= trial); \
    rest -= trial & fits; \
    root = (root >> 1) + (fits & UINT32_C(1) << 2 * (place))
#define FOUR_ROOT_BITS(place) \
    ROOT_BIT(place + 3); \
    ROOT_BIT(place + 2); \
    ROOT_BIT(place + 1); \
    ROOT_BIT(place)

/* Written out, because a loop inside a loop over lanes would stop it being vectorised. */
FORMULA int32_t square_root(uint32_t rest) {
    uint32_t root = 0, trial, fits;
    FOUR_ROOT_BITS(12);
    FOUR_ROOT_BITS(8);
    FOUR_ROOT_BITS(4);
    FOUR_ROOT_BITS(0);
    return (int32_t)root;
}

static void to_distances(int32_t *m, int count, int32_t distance) {
    int i;
    if (distance == DISTANCE_SQUARED) {
        EACH_LANE(i, count) m[i] >>= 10;
    } else if (distance == DISTANCE_MANHATTAN) {
        EACH_LANE(i, count) m[i] *= 8;
    } else {
        EACH_LANE(i, count) m[i] = 2 * square_root((uint32_t)m[i] << 4);
    }
}

void fixnoise_cellular_result(const fixnoise_tile *tile, const int32_t *field, int lines,
                                   fixnoise_sink *sink) {
    int32_t *nearest = tile->scratch->nearest, *other = tile->scratch->runners_up;
    int32_t result = field[FIELD_RESULT], gain = fixnoise_cellular_gain(field);
    const int32_t *found = result == RESULT_NEAREST ? nearest : other;
    int columns = tile->columns, count = lines * columns, i;
    if (result == RESULT_NEAREST || result == RESULT_DIFFERENCE) {
        to_distances(nearest, count, field[FIELD_DISTANCE]);
    }
    if (result == RESULT_SECOND || result == RESULT_DIFFERENCE) {
        to_distances(other, count, field[FIELD_DISTANCE]);
    }
    if (result == RESULT_DIFFERENCE) {
        EACH_LANE(i, count) other[i] -= nearest[i];
    }
    for (; lines > 0; lines--, found += columns) {
        if (result == RESULT_CELL) EMIT_LINE(sink, i, columns, CELL_VALUE((uint32_t)found[i]));
        else EMIT_LINE(sink, i, columns, FROM_DISTANCE(found[i], gain));
    }
}
