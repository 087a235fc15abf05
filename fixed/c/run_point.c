/* SPEC.md, "Layers", one sample at a time. */
#include "field.h"
#include "run_mix.h"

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

static int32_t run_point(const int32_t *plan, int dimensions, int32_t x, int32_t y, int32_t z) {
    const int32_t *layer = plan + PLAN_LAYERS;
    int32_t result = 0;
    int left;
    fixnoise_point r;
    r.plan = plan;
    r.dimensions = dimensions;
    r.at[0] = x;
    r.at[1] = y;
    r.at[2] = z;
    for (left = (int)plan[PLAN_LAYER_COUNT]; left > 0; left--, layer += LAYER_WORDS) {
        int32_t scaled = fixnoise_q16_mul(fixnoise_field_point(&r, layer[LAYER_FIELD]), layer[LAYER_AMPLITUDE]);
        int32_t blended = blend_layer((int)layer[LAYER_BLEND], result, add(scaled, layer[LAYER_OFFSET]));
        int32_t t = layer[LAYER_FACTOR];
        if (layer[LAYER_MASK] != 0) t = MASKED(fixnoise_field_point(&r, layer[LAYER_MASK]), t);
        result = lerp_within(result, blended, t);
    }
    return result;
}

int32_t fixnoise_sample2(const int32_t *plan, int32_t x, int32_t y) { return run_point(plan, 2, x, y, 0); }

int32_t fixnoise_sample3(const int32_t *plan, int32_t x, int32_t y, int32_t z) {
    return run_point(plan, 3, x, y, z);
}
