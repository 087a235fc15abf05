/* A box, cut into tiles. */
#include "run.h"

/* index * step alone may not fit an int32. */
static int32_t coordinate(int32_t first, int32_t index, int32_t step) {
    return (int32_t)((uint32_t)first + (uint32_t)index * (uint32_t)step);
}

/* Tiles go across and then down, so that `out` is written nearly in order. Narrow boxes get taller ones. */
static void fill_plane(fixnoise_tile *tile, int32_t *out, const fixnoise_box *box) {
    int widest = (int)least(box->width, FIXNOISE_TILE), width;
    int32_t tallest = least(FIXNOISE_TILE_SAMPLES / padded(tile->path, widest), FIXNOISE_TILE), row, column;
    for (row = 0; row < box->height; row += tile->lines) {
        tile->origin[1] = coordinate(box->y, row, box->step);
        tile->lines = (int)least(box->height - row, tallest);
        for (column = 0; column < box->width; column += width) {
            width = (int)least(box->width - column, FIXNOISE_TILE);
            tile->origin[0] = coordinate(box->x, column, box->step);
            tile->columns = padded(tile->path, width);
            tile->samples = tile->columns * tile->lines;
            fixnoise_run_tile(tile, out + (size_t)row * (size_t)box->width + (size_t)column, width,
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
    tile.path = fixnoise_choose_path();
    tile.scratch = scratch;
    tile.dimensions = (int)box->dimensions;
    tile.step = box->step;
    for (slice = 0; slice < depth; slice++, out += (size_t)box->width * (size_t)box->height) {
        if (tile.dimensions == 3) tile.origin[2] = coordinate(box->z, slice, box->step);
        fill_plane(&tile, out, box);
    }
    return FIXNOISE_OK;
}
