/* SPEC.md, "Fields" and "Layers", one sample at a time. */
#include "plan.h"
#include "q16_cellular.h"
#include "q16_perlin.h"
#include "q16_simplex.h"
#include "q16_wide.h"

typedef struct {
    const int32_t *plan;
    int dimensions;
    int32_t at[3];
} request;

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
    if (type == TYPE_SIMPLEX) return fixnoise_q16_simplex(places, dimensions);
    if (type == TYPE_CELLULAR) return fixnoise_q16_cellular(places, dimensions, field);
    return fixnoise_q16_perlin(places, dimensions, type == TYPE_VALUE);
}

/* A field before its curve, displaced by `d` on each axis. */
static int32_t fractal(const request *r, const int32_t *field, const int32_t *d) {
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
        sum += WEIGHED(n, octave[OCTAVE_WEIGHT]);
    }
    return CLAMP(ROUND(sum, 9) + field[FIELD_BIAS + dimensions - 2], field[FIELD_MIN], field[FIELD_MAX]);
}

static int32_t sample_field(const request *r, int32_t index) {
    static const int32_t undisplaced[3] = {0, 0, 0};
    const int32_t *field = RECORD(r->plan, index), *point;
    int32_t d[3], value;
    int axis, is_warped = field[FIELD_WARP] != 0;
    for (axis = 0; is_warped && axis < r->dimensions; axis++) {
        d[axis] = fractal(r, RECORD(r->plan, field[FIELD_WARP + axis]), undisplaced);
    }
    value = fractal(r, field, is_warped ? (const int32_t *)d : undisplaced);
    if (field[FIELD_CURVE_POINTS] == 0) return value;
    point = fixnoise_curve_point(r->plan, field, value);
    return add(point[POINT_OUTPUT],
               fixnoise_q16_mul(most(value - point[POINT_INPUT], 0), point[POINT_SLOPE]));
}

static int32_t blend_layer(int how, int32_t result, int32_t value) {
    switch (how) {
    case BLEND_ADD: return add(result, value);
    case BLEND_SUBTRACT: return SUBTRACT(result, value);
    case BLEND_MULTIPLY: return fixnoise_q16_mul(result, value);
    case BLEND_MIN: return least(result, value);
    case BLEND_MAX: return most(result, value);
    }
    return value;
}

static int32_t sample(const int32_t *plan, int dimensions, int32_t x, int32_t y, int32_t z) {
    const int32_t *layer = plan + PLAN_LAYERS;
    int32_t result = 0;
    int left;
    request r;
    r.plan = plan;
    r.dimensions = dimensions;
    r.at[0] = x;
    r.at[1] = y;
    r.at[2] = z;
    for (left = (int)plan[PLAN_LAYER_COUNT]; left > 0; left--, layer += LAYER_WORDS) {
        int32_t scaled = fixnoise_q16_mul(sample_field(&r, layer[LAYER_FIELD]), layer[LAYER_AMPLITUDE]);
        int32_t blended = blend_layer((int)layer[LAYER_BLEND], result, add(scaled, layer[LAYER_OFFSET]));
        int32_t t = layer[LAYER_FACTOR];
        if (layer[LAYER_MASK] != 0) t = MASKED(sample_field(&r, layer[LAYER_MASK]), t);
        result = lerp_within(result, blended, t);
    }
    return result;
}

int32_t fixnoise_sample2(const int32_t *plan, int32_t x, int32_t y) { return sample(plan, 2, x, y, 0); }

int32_t fixnoise_sample3(const int32_t *plan, int32_t x, int32_t y, int32_t z) {
    return sample(plan, 3, x, y, z);
}
