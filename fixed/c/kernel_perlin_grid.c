/* SPEC.md, "Perlin" and "Value", a line at a time. A row serves every line of the cells on both sides. */
#include "kernel_tile.h"
#include "kernel_perlin.h"

static void weigh(fixnoise_perlin_axis *axis, const fixnoise_places *places, int count) {
    uint32_t period = places->period, multiplier = places->multiplier, seed = places->seed;
    int i;
    EACH_LANE(i, count) {
        int32_t fraction = places->fraction[i], v = fade(fraction), m = faded(fraction, v);
        axis->keys[0][i] = cell_key(places->cell[i], multiplier, seed);
        axis->keys[1][i] = cell_key(next_cell(places->cell[i], period), multiplier, seed);
        axis->v[i] = v;
        axis->rise[i] = (fraction >> 1) - m;
        axis->fall[i] = m - v;
    }
}

static void weigh_axes(const fixnoise_tile *tile, const fixnoise_places *places, int y_count) {
    fixnoise_perlin_axis *axes = tile->scratch->perlin_axes;
    weigh(axes, places, tile->columns);
    weigh(axes + 1, places + 1, y_count);
    if (tile->dimensions == 3) weigh(axes + 2, places + 2, tile->columns);
}

static void perlin_edge(const fixnoise_tile *tile, fixnoise_perlin_ramps *out, const uint32_t *y,
                        const uint32_t *z) {
    const fixnoise_perlin_axis *x = tile->scratch->perlin_axes;
    fixnoise_gradients *g = tile->scratch->gradients, *h = g + 1;
    int count = tile->columns, i;
    fixnoise_gradient_line(tile, g, fixnoise_q16_perlin3_gradients, x->keys[0], y, z);
    fixnoise_gradient_line(tile, h, fixnoise_q16_perlin3_gradients, x->keys[1], y, z);
    EACH_LANE(i, count) {
        out->height[i] = ROUND(LOW_HALF(g->xy[i]) * x->rise[i] + LOW_HALF(h->xy[i]) * x->fall[i], 15);
        out->slope_y[i] = blend(HIGH_HALF(g->xy[i]), HIGH_HALF(h->xy[i]), x->v[i]);
    }
    if (tile->dimensions == 2) return;
    EACH_LANE(i, count) out->slope_z[i] = blend(LOW_HALF(g->z[i]), LOW_HALF(h->z[i]), x->v[i]);
}

static void perlin_row(const fixnoise_tile *tile, fixnoise_perlin_ramps *e, const uint32_t *y) {
    const fixnoise_perlin_axis *z = tile->scratch->perlin_axes + 2;
    fixnoise_perlin_ramps *f = &tile->scratch->perlin_edge;
    int count = tile->columns, i;
    perlin_edge(tile, e, y, z->keys[0]);
    if (tile->dimensions == 2) return;
    perlin_edge(tile, f, y, z->keys[1]);
    EACH_LANE(i, count) {
        int32_t v = z->v[i];
        e->height[i] = ROUND(
            join(e->height[i], e->slope_z[i], f->height[i], f->slope_z[i], v, z->rise[i], z->fall[i]), 15);
        e->slope_y[i] = blend(e->slope_y[i], f->slope_y[i], v);
    }
}

#define VALUE_EDGE(key) blend(POINT_VALUE(x->keys[0][i] ^ (key)), POINT_VALUE(x->keys[1][i] ^ (key)), x->v[i])

/* With slopes of 0, a join is a blend. */
static void value_row(const fixnoise_tile *tile, fixnoise_perlin_ramps *out, const uint32_t *y) {
    const fixnoise_perlin_axis *x = tile->scratch->perlin_axes, *z = x + 2;
    int count = tile->columns, i;
    if (tile->dimensions == 2) {
        EACH_LANE(i, count) out->height[i] = VALUE_EDGE(y[i]);
        return;
    }
    EACH_LANE(i, count) {
        out->height[i] = blend(VALUE_EDGE(y[i] ^ z->keys[0][i]), VALUE_EDGE(y[i] ^ z->keys[1][i]), z->v[i]);
    }
}

static void row(const fixnoise_tile *tile, int is_value, fixnoise_perlin_ramps *out, const uint32_t *y) {
    if (is_value) value_row(tile, out, y);
    else perlin_row(tile, out, y);
}

#define PERLIN_SAMPLE(v, rise, fall) \
    ROUND(join(a->height[i], a->slope_y[i], b->height[i], b->slope_y[i], v, rise, fall), 13)
#define VALUE_SAMPLE(v) ROUND(join(a->height[i], 0, b->height[i], 0, v, 0, 0), 13)

void fixnoise_perlin_grid(const fixnoise_tile *tile, const int32_t *field, fixnoise_sink *sink) {
    const fixnoise_perlin_axis *y = tile->scratch->perlin_axes + 1;
    fixnoise_perlin_ramps *a = tile->scratch->perlin_rows, *b = a + 1;
    int is_value = field[FIELD_TYPE] == TYPE_VALUE, count = tile->columns, lines = tile->lines, line, i;
    weigh_axes(tile, tile->scratch->places, PADDED(lines));
    for (line = 0; line < lines; line++) {
        int32_t v = y->v[line], rise = y->rise[line], fall = y->fall[line];
        uint32_t key = y->keys[0][line];
        if (line == 0 || key != y->keys[0][line - 1] || y->keys[1][line] != y->keys[1][line - 1]) {
            fixnoise_perlin_ramps *passed = a;
            a = b;
            b = passed;
            if (line == 0 || key != y->keys[1][line - 1]) {
                row(tile, is_value, a, fixnoise_key_line(tile, key));
            }
            row(tile, is_value, b, fixnoise_key_line(tile, y->keys[1][line]));
        }
        if (is_value) EMIT_LINE(sink, i, count, VALUE_SAMPLE(v));
        else EMIT_LINE(sink, i, count, PERLIN_SAMPLE(v, rise, fall));
    }
}

void fixnoise_perlin_line(const fixnoise_tile *tile, const int32_t *field, fixnoise_sink *sink) {
    const fixnoise_perlin_axis *y = tile->scratch->perlin_axes + 1;
    fixnoise_perlin_ramps *a = tile->scratch->perlin_rows, *b = a + 1;
    int is_value = field[FIELD_TYPE] == TYPE_VALUE, count = tile->columns, i;
    weigh_axes(tile, tile->scratch->displaced, count);
    row(tile, is_value, a, y->keys[0]);
    row(tile, is_value, b, y->keys[1]);
    if (is_value) EMIT_LINE(sink, i, count, VALUE_SAMPLE(y->v[i]));
    else EMIT_LINE(sink, i, count, PERLIN_SAMPLE(y->v[i], y->rise[i], y->fall[i]));
}
