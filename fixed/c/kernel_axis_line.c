/* SPEC.md, "Axes" and "Gradients", for all the lanes of a line at once. */
#include "kernel_tile.h"
#include "kernel_axis.h"
#include "q16_wide.h"

static int lanes_of(const fixnoise_tile *tile, int axis) {
    return axis == 1 ? PADDED(tile->lines) : tile->columns;
}

/* Padding may run past the end of int32, so these sums are unsigned. */
static void count_up(int32_t *at, int count, int32_t first, int32_t step, int32_t period) {
    uint32_t c = (uint32_t)wrap_coordinate(first, period), by = (uint32_t)wrap_coordinate(step, period);
    int i;
    if (period == 0) {
        EACH_LANE(i, count) at[i] = (int32_t)(c + (uint32_t)i * by);
        return;
    }
    for (i = 0; i < count; i++) {
        at[i] = (int32_t)c;
        c += by;
        if (c >= (uint32_t)period) c -= (uint32_t)period;
    }
}

void fixnoise_wrap_tile(const fixnoise_tile *tile, const int32_t *field) {
    int axis;
    for (axis = 0; axis < tile->dimensions; axis++) {
        count_up(tile->scratch->coordinates[axis], lanes_of(tile, axis), tile->origin[axis],
                 axis == 2 ? INT32_C(0) : tile->step, field[FIELD_WRAP + axis]);
    }
}

static void locate(fixnoise_places *places, const int32_t *axis, const int32_t *at, int count) {
    int32_t high = axis[AXIS_HIGH], offset = axis[AXIS_OFFSET];
    uint32_t frequency_low = (uint32_t)axis[AXIS_LOW], period = (uint32_t)axis[AXIS_PERIOD];
    int i;
    EACH_LANE(i, count) {
        int32_t fine = mul_high(at[i], frequency_low);
        uint32_t low = position_low(at[i], fine, high, offset);
        places->cell[i] = position_cell(at[i], fine, high, low);
        places->fraction[i] = (int32_t)LOW_BITS(low);
    }
    for (i = 0; period != 0 && i < count; i++) {
        if (places->cell[i] >= period) places->cell[i] %= period;
    }
    places->period = period;
    places->multiplier = (uint32_t)axis[AXIS_MULTIPLIER];
    places->seed = (uint32_t)axis[AXIS_SEED];
}

void fixnoise_locate_tile(const fixnoise_tile *tile, const int32_t *field, const int32_t *octave) {
    fixnoise_scratch *s = tile->scratch;
    int axis;
    for (axis = 0; axis < tile->dimensions; axis++) {
        locate(s->places + axis, axis_of(field, octave, axis, tile->dimensions), s->coordinates[axis],
               lanes_of(tile, axis));
    }
}

/* `to` may be `from`. */
static void displace(fixnoise_places *to, const fixnoise_places *from, const int32_t *d, int32_t reach,
                     int count) {
    uint32_t period = to->period;
    int i;
    EACH_LANE(i, count) {
        int32_t shift = displacement(d[i], reach), fraction = from->fraction[i];
        to->cell[i] = displaced_cell(from->cell[i], fraction, shift, period);
        to->fraction[i] = DISPLACED_FRACTION(fraction, shift);
    }
}

void fixnoise_displace_line(const fixnoise_tile *tile, const int32_t *field, const int32_t *octave,
                            int line) {
    fixnoise_scratch *s = tile->scratch;
    uint32_t cell_y = s->places[1].cell[line];
    int32_t fraction_y = s->places[1].fraction[line];
    int count = tile->columns, axis, i;
    EACH_LANE(i, count) {
        s->displaced[1].cell[i] = cell_y;
        s->displaced[1].fraction[i] = fraction_y;
    }
    for (axis = 0; axis < tile->dimensions; axis++) {
        const fixnoise_places *from = s->places + axis;
        fixnoise_places *to = s->displaced + axis;
        int32_t reach = axis_of(field, octave, axis, tile->dimensions)[AXIS_REACH];
        to->period = from->period;
        to->multiplier = from->multiplier;
        to->seed = from->seed;
        if (axis == 1) from = to;
        displace(to, from, s->displacements[axis] + line * count, reach, count);
    }
}

const uint32_t *fixnoise_key_line(const fixnoise_tile *tile, uint32_t key) {
    uint32_t *keys = tile->scratch->line_keys;
    int count = tile->columns, i;
    EACH_LANE(i, count) keys[i] = key;
    return keys;
}

/* The loads have a loop to themselves: on most CPUs they cannot be SIMD, and would hold the rest back. */
void fixnoise_gradient_line(const fixnoise_tile *tile, fixnoise_gradients *out, const uint32_t *table3,
                             const uint32_t *x, const uint32_t *y, const uint32_t *z) {
    uint32_t *indices = tile->scratch->indices;
    int count = tile->columns, i;
    if (tile->dimensions == 2) {
        EACH_LANE(i, count) indices[i] = GRADIENT2_INDEX(x[i] ^ y[i]);
        for (i = 0; i < count; i++) out->xy[i] = fixnoise_q16_gradients2[(size_t)indices[i]];
        return;
    }
    EACH_LANE(i, count) indices[i] = GRADIENT3_INDEX(x[i] ^ y[i] ^ z[i]);
    for (i = 0; i < count; i++) {
        const uint32_t *row = table3 + (size_t)indices[i];
        out->xy[i] = row[0];
        out->z[i] = row[1];
    }
}
