/* SPEC.md, "Fields", a tile at a time. */
#include "field.h"
#include "kernel_axis.h"
#include "q16_wide.h"

/* Padding may run past the end of int32, so these sums are unsigned. */
static void count_up(int32_t *at, int count, int32_t first, int32_t step, int32_t period) {
    uint32_t c = (uint32_t)wrap_coordinate(first, period), by = (uint32_t)wrap_coordinate(step, period);
    int i;
    for (i = 0; i < count; i++) {
        at[i] = (int32_t)c;
        c += by;
        if (c >= (uint32_t)period) c -= (uint32_t)period;
    }
}

static void wrap_tile(const fixnoise_tile *tile, const int32_t *field) {
    int axis;
    for (axis = 0; axis < tile->dimensions; axis++) {
        int count = axis == 0 ? tile->columns : axis == 1 ? padded(tile->path, tile->lines) : 1;
        count_up(SPARE_LINE(tile, axis), count, tile->origin[axis], tile->step, field[FIELD_WRAP + axis]);
    }
}

static void run_kernel(const fixnoise_tile *tile, const int32_t *field, const int32_t *octave, int32_t *to,
                       size_t stride, int mode) {
    fixnoise_batch batch;
    fixnoise_sink sink;
    int axis;
    batch.scratch = tile->scratch;
    batch.dimensions = tile->dimensions;
    batch.columns = tile->columns;
    batch.lines = tile->lines;
    batch.is_grid = 1;
    for (axis = 0; axis < 3; axis++) {
        batch.whole[axis] = SPARE_LINE(tile, axis);
        batch.fraction[axis] = NULL;
        batch.displacement[axis] = field[FIELD_WARP] != 0 ? PLANE(tile, WARP_PLANES + axis) : NULL;
    }
    sink.to[0] = to;
    sink.to[1] = NULL;
    sink.stride = stride;
    sink.mode = mode;
    sink.weights[0] = octave[OCTAVE_WEIGHT];
    tile->path->octave(&batch, field, octave, &sink);
}

static void add_octave(const fixnoise_tile *tile, const int32_t *field, const int32_t *octave, int32_t *sum) {
    int32_t *noise = PLANE(tile, NOISE_PLANE), *w = PLANE(tile, RIDGE_PLANE);
    int32_t weight = octave[OCTAVE_WEIGHT], strength = field[FIELD_STRENGTH];
    int32_t carry = octave[OCTAVE_CARRY + tile->dimensions - 2];
    int kind = (int)field[FIELD_FRACTAL], count = tile->samples, i;
    if (kind == FRACTAL_FBM) {
        run_kernel(tile, field, octave, sum, (size_t)tile->columns, SINK_ADD);
        return;
    }
    run_kernel(tile, field, octave, noise, (size_t)tile->columns, SINK_STORE);
    if (kind == FRACTAL_TURBULENCE) {
        EACH_LANE(i, count) sum[i] += TERM(magnitude(noise[i]), weight);
    } else if (kind == FRACTAL_PINGPONG) {
        EACH_LANE(i, count) sum[i] += TERM(pingpong(noise[i], strength), weight);
    } else {
        EACH_LANE(i, count) {
            int32_t shaped = ridge(noise[i], w[i]);
            w[i] = least(2 * shaped, ONE);
            sum[i] += TERM(shaped, weight) + w[i] * carry;
        }
    }
}

static void sum_octaves(const fixnoise_tile *tile, const int32_t *field, int32_t *sum) {
    const int32_t *octave = field + FIELD_OCTAVES;
    int32_t *w = PLANE(tile, RIDGE_PLANE);
    int left = (int)field[FIELD_OCTAVE_COUNT], count = tile->samples, i;
    EACH_LANE(i, count) sum[i] = 0;
    if (field[FIELD_FRACTAL] == FRACTAL_RIDGED) {
        EACH_LANE(i, count) w[i] = ONE;
    }
    for (; left > 0; left--, octave += OCTAVE_WORDS) add_octave(tile, field, octave, sum);
}

/* Whether a field, before its curve, is just its one kernel's result. */
static int is_bare_kernel(const int32_t *field, int32_t bias) {
    if (field[FIELD_OCTAVE_COUNT] != 1 || field[FIELD_FRACTAL] != FRACTAL_FBM || bias != 0) return 0;
    return field[FIELD_OCTAVES + OCTAVE_WEIGHT] == HALF && field[FIELD_MIN] <= -ONE &&
           field[FIELD_MAX] >= ONE;
}

/* A field before its curve. It is summed in `sum`, which may be `out`. */
static void fractal(const fixnoise_tile *tile, const int32_t *field, int32_t *sum, int32_t *out, int width,
                    size_t stride) {
    int32_t bias = field[FIELD_BIAS + tile->dimensions - 2], min = field[FIELD_MIN], max = field[FIELD_MAX];
    int axis, line, i;
    for (axis = 0; field[FIELD_WARP] != 0 && axis < tile->dimensions; axis++) {
        fixnoise_field_tile(tile, RECORD(tile->plan, field[FIELD_WARP + axis]),
                            PLANE(tile, WARP_PLANES + axis));
    }
    wrap_tile(tile, field);
    /* A kernel writes its padding too, so it may write to `out` only where there is none. */
    if (width == tile->columns && is_bare_kernel(field, bias)) {
        run_kernel(tile, field, field + FIELD_OCTAVES, out, stride, SINK_STORE);
        return;
    }
    sum_octaves(tile, field, sum);
    for (line = 0; line < tile->lines; line++, sum += tile->columns) {
        int32_t *to = out + (size_t)line * stride;
        EACH_LANE(i, width) to[i] = CLAMP(ROUND(sum[i], 9) + bias, min, max);
    }
}

/* Neighbouring samples mostly share a segment, so the search is rare. The products are vectorised. */
static void apply_curve(const fixnoise_tile *tile, const int32_t *field, int32_t *values) {
    int32_t *outputs = SPARE_LINE(tile, 3), *slopes = SPARE_LINE(tile, 4);
    const int32_t *point = RECORD(tile->plan, field[FIELD_CURVE]);
    const int32_t *last = point + POINT_WORDS * ((int)field[FIELD_CURVE_POINTS] - 1);
    int32_t first_input = point[POINT_INPUT], from = 0, to = 0, output = 0, slope = 0;
    int count = tile->columns, line, i;
    for (line = 0; line < tile->lines; line++, values += count) {
        for (i = 0; i < count; i++) {
            int32_t value = most(values[i], first_input);
            if (value < from || value >= to) {
                point = fixnoise_find_knot(tile->plan, field, value);
                from = point[POINT_INPUT];
                to = point == last ? INT32_MAX : point[POINT_WORDS + POINT_INPUT];
                output = point[POINT_OUTPUT];
                slope = point[POINT_SLOPE];
            }
            values[i] = value - from;
            outputs[i] = output;
            slopes[i] = slope;
        }
        EACH_LANE(i, count) values[i] = add(outputs[i], MUL(values[i], slopes[i]));
    }
}

void fixnoise_field_tile(const fixnoise_tile *tile, const int32_t *field, int32_t *values) {
    fractal(tile, field, values, values, tile->columns, (size_t)tile->columns);
    if (field[FIELD_CURVE_POINTS] != 0) apply_curve(tile, field, values);
}

void fixnoise_field_output(const fixnoise_tile *tile, const int32_t *field, int32_t *out, int width,
                          size_t stride) {
    fractal(tile, field, PLANE(tile, VALUE_PLANE), out, width, stride);
}
