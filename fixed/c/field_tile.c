/* SPEC.md, "Fields", a tile at a time. */
#include "field.h"
#include "q16_wide.h"

static fixnoise_kernel *grid_kernel(const int32_t *field) {
    if (field[FIELD_TYPE] == TYPE_SIMPLEX) return fixnoise_simplex_grid;
    return field[FIELD_TYPE] == TYPE_CELLULAR ? fixnoise_cellular_grid : fixnoise_perlin_grid;
}

static fixnoise_kernel *line_kernel(const int32_t *field) {
    if (field[FIELD_TYPE] == TYPE_SIMPLEX) return fixnoise_simplex_line;
    return field[FIELD_TYPE] == TYPE_CELLULAR ? fixnoise_cellular_line : fixnoise_perlin_line;
}

static void run_kernel(const fixnoise_tile *tile, const int32_t *field, const int32_t *octave, int32_t *to,
                       size_t stride, int32_t weight) {
    fixnoise_sink sink;
    sink.first = to;
    sink.stride = stride;
    sink.weight = weight;
    sink.lines_done = 0;
    fixnoise_locate_tile(tile, field, octave);
    if (field[FIELD_WARP] == 0) grid_kernel(field)(tile, field, &sink);
    while (sink.lines_done < tile->lines) {
        fixnoise_displace_line(tile, field, octave, sink.lines_done);
        line_kernel(field)(tile, field, &sink);
    }
}

static void add_octave(const fixnoise_tile *tile, const int32_t *field, const int32_t *octave, int32_t *sum) {
    int32_t *noise = tile->scratch->noise, *w = tile->scratch->ridge_weights;
    int32_t weight = octave[OCTAVE_WEIGHT], strength = field[FIELD_STRENGTH];
    int32_t carry = octave[OCTAVE_CARRY + tile->dimensions - 2];
    int kind = (int)field[FIELD_FRACTAL], count = tile->samples, i;
    if (kind == FRACTAL_FBM) {
        run_kernel(tile, field, octave, sum, (size_t)tile->columns, weight);
        return;
    }
    run_kernel(tile, field, octave, noise, (size_t)tile->columns, UNWEIGHED);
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
    int32_t *w = tile->scratch->ridge_weights;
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
                            tile->scratch->displacements[axis]);
    }
    fixnoise_wrap_tile(tile, field);
    /* A kernel writes its padding too, so it may write to `out` only where there is none. */
    if (width == tile->columns && is_bare_kernel(field, bias)) {
        run_kernel(tile, field, field + FIELD_OCTAVES, out, stride, UNWEIGHED);
        return;
    }
    sum_octaves(tile, field, sum);
    for (line = 0; line < tile->lines; line++, sum += tile->columns) {
        int32_t *to = out + (size_t)line * stride;
        EACH_SAMPLE(i, width) to[i] = CLAMP(ROUND(sum[i], 9) + bias, min, max);
    }
}

/* Neighbouring samples mostly share a segment, so the search is rare. The products are vectorised. */
static void apply_curve(const fixnoise_tile *tile, const int32_t *field, int32_t *values) {
    int32_t *outputs = tile->scratch->spare[0], *slopes = tile->scratch->spare[1];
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
    fractal(tile, field, tile->scratch->value, out, width, stride);
}
