/* SPEC.md, "Layers", a tile at a time: layers accumulate in the scratch, and each output is written once. */
#include "fill.h"

#include "q16_wide.h"

/* `to` may be either of the others. */
static void blend_layer(int how, const int32_t *result, const int32_t *value, int32_t *to, int count) {
    int i;
    switch (how) {
    case BLEND_ADD:
        EACH_LANE(i, count) to[i] = add(result[i], value[i]);
        break;
    case BLEND_SUBTRACT:
        EACH_LANE(i, count) to[i] = SUBTRACT(result[i], value[i]);
        break;
    case BLEND_MULTIPLY:
        EACH_LANE(i, count) to[i] = MUL(result[i], value[i]);
        break;
    case BLEND_MIN:
        EACH_LANE(i, count) to[i] = least(result[i], value[i]);
        break;
    case BLEND_MAX:
        EACH_LANE(i, count) to[i] = most(result[i], value[i]);
        break;
    default:
        EACH_LANE(i, count) to[i] = value[i];
        break;
    }
}

static int is_scaled(const int32_t *layer) {
    return layer[LAYER_AMPLITUDE] != ONE || layer[LAYER_OFFSET] != 0;
}

static int is_opaque(const int32_t *layer) { return layer[LAYER_MASK] == 0 && layer[LAYER_FACTOR] == ONE; }

static void add_layer(const fixnoise_tile *tile, const int32_t *layer) {
    int32_t *result = tile->scratch->result, *value = tile->scratch->value, *mask = tile->scratch->mask;
    int32_t amplitude = layer[LAYER_AMPLITUDE], offset = layer[LAYER_OFFSET], factor = layer[LAYER_FACTOR];
    int count = tile->samples, i;
    fixnoise_fill_field(tile, RECORD(tile->plan, layer[LAYER_FIELD]), value);
    if (is_scaled(layer)) {
        EACH_LANE(i, count) value[i] = add(MUL(value[i], amplitude), offset);
    }
    blend_layer((int)layer[LAYER_BLEND], result, value, is_opaque(layer) ? result : value, count);
    if (layer[LAYER_MASK] != 0) {
        fixnoise_fill_field(tile, RECORD(tile->plan, layer[LAYER_MASK]), mask);
        EACH_LANE(i, count) result[i] = lerp_within(result[i], value[i], MASKED(mask[i], factor));
    } else if (factor != ONE) {
        EACH_LANE(i, count) result[i] = lerp_within(result[i], value[i], factor);
    }
}

/* Writes `width` samples of each line to `out`, whose lines are `stride` apart. */
static void fill_tile(const fixnoise_tile *tile, int32_t *out, int width, size_t stride) {
    const int32_t *layer = tile->plan + PLAN_LAYERS, *field = RECORD(tile->plan, layer[LAYER_FIELD]);
    int32_t *result = tile->scratch->result;
    int left = (int)tile->plan[PLAN_LAYER_COUNT], count = tile->samples, line, i;
    int is_lone_noise =
        left == 1 && layer[LAYER_BLEND] == BLEND_REPLACE && is_opaque(layer) && !is_scaled(layer);
    if (is_lone_noise && field[FIELD_CURVE_POINTS] == 0) {
        fixnoise_fill_output(tile, field, out, width, stride);
        return;
    }
    EACH_LANE(i, count) result[i] = 0;
    for (; left > 0; left--, layer += LAYER_WORDS) add_layer(tile, layer);
    for (line = 0; line < tile->lines; line++, result += tile->columns) {
        int32_t *to = out + (size_t)line * stride;
        EACH_SAMPLE(i, width) to[i] = result[i];
    }
}

/* index * step alone may not fit an int32. */
static int32_t coordinate(int32_t first, int32_t index, int32_t step) {
    return (int32_t)((uint32_t)first + (uint32_t)index * (uint32_t)step);
}

/* Tiles go across and then down, so that `out` is written nearly in order. Narrow boxes get taller ones. */
static void fill_plane(fixnoise_tile *tile, int32_t *out, const fixnoise_box *box) {
    int widest = (int)least(box->width, FIXNOISE_TILE), width;
    int32_t tallest = least(FIXNOISE_TILE_SAMPLES / PADDED(widest), FIXNOISE_TILE), row, column;
    for (row = 0; row < box->height; row += tile->lines) {
        tile->origin[1] = coordinate(box->y, row, box->step);
        tile->lines = (int)least(box->height - row, tallest);
        for (column = 0; column < box->width; column += width) {
            width = (int)least(box->width - column, FIXNOISE_TILE);
            tile->origin[0] = coordinate(box->x, column, box->step);
            tile->columns = PADDED(width);
            tile->samples = tile->columns * tile->lines;
            fill_tile(tile, out + (size_t)row * (size_t)box->width + (size_t)column, width,
                      (size_t)box->width);
        }
    }
}

/* Whether `count` is a size, and that many samples stay within int32. */
static int is_span(int32_t first, int32_t count, int32_t step) {
    if (count <= 0) return count == 0;
    return (uint32_t)(count - 1) <= ((uint32_t)INT32_MAX - (uint32_t)first) / (uint32_t)step;
}

static int is_box(const fixnoise_box *box) {
    if (box->step < 1 || !is_span(box->x, box->width, box->step) || !is_span(box->y, box->height, box->step)) {
        return 0;
    }
    return box->dimensions == 2 || (box->dimensions == 3 && is_span(box->z, box->depth, box->step));
}

fixnoise_status fixnoise_fill(const int32_t *plan, int32_t *out, const fixnoise_box *box,
                              fixnoise_scratch *scratch) {
    int32_t depth = box->dimensions == 3 ? box->depth : INT32_C(1), slice;
    fixnoise_tile tile;
    if (!is_box(box)) return FIXNOISE_BAD_BOX;
    if (box->width == 0 || box->height == 0) return FIXNOISE_OK;
    tile.plan = plan;
    tile.scratch = scratch;
    tile.dimensions = (int)box->dimensions;
    tile.step = box->step;
    for (slice = 0; slice < depth; slice++, out += (size_t)box->width * (size_t)box->height) {
        if (tile.dimensions == 3) tile.origin[2] = coordinate(box->z, slice, box->step);
        fill_plane(&tile, out, box);
    }
    return FIXNOISE_OK;
}
