/* SPEC.md, "Fields", one sample at a time. */
#include "field.h"
#include "kernel_cellular.h"
#include "kernel_perlin.h"
#include "kernel_simplex.h"
#include "q16_wide.h"

static void locate(fixnoise_place *place, const int32_t *axis, int32_t c, int32_t d) {
    int32_t fine = fixnoise_q16_mul_high(c, (uint32_t)axis[AXIS_LOW]);
    uint32_t low = position_low(c, fine, axis[AXIS_HIGH], axis[AXIS_OFFSET]);
    uint32_t cell = position_cell(c, fine, axis[AXIS_HIGH], low), period = (uint32_t)axis[AXIS_PERIOD];
    int32_t fraction = (int32_t)LOW_BITS(low);
    if (period != 0 && cell >= period) cell %= period;
    if (d != 0) {
        int32_t shift = displacement(d, axis[AXIS_REACH]);
        cell = displaced_cell(cell, fraction, shift, period);
        fraction = DISPLACED_FRACTION(fraction, shift);
    }
    place->cell = cell;
    place->fraction = fraction;
    place->period = period;
    place->multiplier = (uint32_t)axis[AXIS_MULTIPLIER];
    place->seed = (uint32_t)axis[AXIS_SEED];
}

static int32_t kernel(const int32_t *field, const fixnoise_place *places, int dimensions) {
    int type = (int)field[FIELD_TYPE];
    if (type == TYPE_SIMPLEX) return fixnoise_simplex_point(places, dimensions);
    if (type == TYPE_CELLULAR) return fixnoise_cellular_point(places, dimensions, field);
    return fixnoise_perlin_point(places, dimensions, type == TYPE_VALUE);
}

/* A field before its curve, displaced by `d` on each axis. */
static int32_t fractal(const fixnoise_point *r, const int32_t *field, const int32_t *d) {
    const int32_t *octave = field + FIELD_OCTAVES;
    int dimensions = r->dimensions, kind = (int)field[FIELD_FRACTAL], axis, left;
    int32_t at[3], sum = 0, w = ONE;
    fixnoise_place places[3];
    for (axis = 0; axis < dimensions; axis++) {
        at[axis] = wrap_coordinate(r->at[axis], field[FIELD_WRAP + axis]);
    }
    for (left = (int)field[FIELD_OCTAVE_COUNT]; left > 0; left--, octave += OCTAVE_WORDS) {
        int32_t n;
        for (axis = 0; axis < dimensions; axis++) {
            locate(places + axis, axis_of(field, octave, axis, dimensions), at[axis], d[axis]);
        }
        n = kernel(field, places, dimensions);
        if (kind == FRACTAL_TURBULENCE) n = magnitude(n);
        if (kind == FRACTAL_PINGPONG) n = pingpong(n, field[FIELD_STRENGTH]);
        if (kind == FRACTAL_RIDGED) {
            n = ridge(n, w);
            w = least(2 * n, ONE);
            sum += w * octave[OCTAVE_CARRY + dimensions - 2];
        }
        sum += TERM(n, octave[OCTAVE_WEIGHT]);
    }
    return CLAMP(ROUND(sum, 9) + field[FIELD_BIAS + dimensions - 2], field[FIELD_MIN], field[FIELD_MAX]);
}

int32_t fixnoise_field_point(const fixnoise_point *r, int32_t index) {
    static const int32_t undisplaced[3] = {0, 0, 0};
    const int32_t *field = RECORD(r->plan, index), *point;
    int32_t d[3], value;
    int axis, is_warped = field[FIELD_WARP] != 0;
    for (axis = 0; is_warped && axis < r->dimensions; axis++) {
        d[axis] = fractal(r, RECORD(r->plan, field[FIELD_WARP + axis]), undisplaced);
    }
    value = fractal(r, field, is_warped ? (const int32_t *)d : undisplaced);
    if (field[FIELD_CURVE_POINTS] == 0) return value;
    point = fixnoise_find_knot(r->plan, field, value);
    return add(point[POINT_OUTPUT],
               fixnoise_q16_mul(most(value - point[POINT_INPUT], 0), point[POINT_SLOPE]));
}
