/* SPEC.md, "Layers", a tile at a time: layers accumulate in the scratch, and each output is written once. */
#include "q16_wide.h"
#include "run.h"
#include "run_mix.h"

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
    int32_t *result = PLANE(tile, RESULT_PLANE), *value = PLANE(tile, VALUE_PLANE);
    int32_t *mask = PLANE(tile, MASK_PLANE);
    int32_t amplitude = layer[LAYER_AMPLITUDE], offset = layer[LAYER_OFFSET], factor = layer[LAYER_FACTOR];
    int count = tile->samples, i;
    fixnoise_field_tile(tile, RECORD(tile->plan, layer[LAYER_FIELD]), value);
    if (is_scaled(layer)) {
        EACH_LANE(i, count) value[i] = add(MUL(value[i], amplitude), offset);
    }
    blend_layer((int)layer[LAYER_BLEND], result, value, is_opaque(layer) ? result : value, count);
    if (layer[LAYER_MASK] != 0) {
        fixnoise_field_tile(tile, RECORD(tile->plan, layer[LAYER_MASK]), mask);
        EACH_LANE(i, count) result[i] = lerp_within(result[i], value[i], MASKED(mask[i], factor));
    } else if (factor != ONE) {
        EACH_LANE(i, count) result[i] = lerp_within(result[i], value[i], factor);
    }
}

void fixnoise_run_tile(const fixnoise_tile *tile, int32_t *out, int width, size_t stride) {
    const int32_t *layer = tile->plan + PLAN_LAYERS, *field = RECORD(tile->plan, layer[LAYER_FIELD]);
    int32_t *result = PLANE(tile, RESULT_PLANE);
    int left = (int)tile->plan[PLAN_LAYER_COUNT], count = tile->samples, line, i;
    int is_lone_noise =
        left == 1 && layer[LAYER_BLEND] == BLEND_REPLACE && is_opaque(layer) && !is_scaled(layer);
    if (is_lone_noise && field[FIELD_CURVE_POINTS] == 0) {
        fixnoise_field_output(tile, field, out, width, stride);
        return;
    }
    EACH_LANE(i, count) result[i] = 0;
    for (; left > 0; left--, layer += LAYER_WORDS) add_layer(tile, layer);
    for (line = 0; line < tile->lines; line++, result += tile->columns) {
        int32_t *to = out + (size_t)line * stride;
        EACH_LANE(i, width) to[i] = result[i];
    }
}
