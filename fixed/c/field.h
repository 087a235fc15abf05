/* SPEC.md, "Fields": a field's value at a point, and over a tile. */
#ifndef FIXNOISE_FIELD_H
#define FIXNOISE_FIELD_H

#include "field_fractal.h"
#include "kernel_tile.h"

#define EACH_LANE(i, count) for (i = 0; i < (count); i++)

/* The runner's planes, and then its lines. */
enum { RESULT_PLANE, VALUE_PLANE, MASK_PLANE, NOISE_PLANE, RIDGE_PLANE, WARP_PLANES, PLANES = WARP_PLANES + 3 };
#define PLANE(tile, which) (ALIGNED((tile)->scratch->pool) + (which) * FIXNOISE_TILE_SAMPLES)
#define SPARE_LINE(tile, which) (PLANE(tile, PLANES) + (which) * FIXNOISE_TILE)

typedef struct {
    const int32_t *plan;
    const fixnoise_path *path;
    fixnoise_scratch *scratch;
    int dimensions;
    int32_t origin[3], step;
    /* `columns` is padded, and is the stride of the scratch's planes. The extra columns are never output. */
    int columns, lines, samples;
} fixnoise_tile;

typedef struct {
    const int32_t *plan;
    int dimensions;
    int32_t at[3];
} fixnoise_point;

int32_t fixnoise_field_point(const fixnoise_point *r, int32_t index);

/* The last point of a field's curve whose input is at most `value`. A lower value counts as the first input. */
const int32_t *fixnoise_find_knot(const int32_t *plan, const int32_t *field, int32_t value);

/* The first writes a field's values to a plane of the scratch. The second, for a field with no
 * curve, writes `width` of them from each line to `out`, whose lines are `stride` apart. */
void fixnoise_field_tile(const fixnoise_tile *tile, const int32_t *field, int32_t *values);
void fixnoise_field_output(const fixnoise_tile *tile, const int32_t *field, int32_t *out, int width,
                           size_t stride);

#endif
