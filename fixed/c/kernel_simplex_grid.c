/* SPEC.md, "Simplex", a line at a time. */
#include "kernel_tile.h"
#include "kernel_simplex.h"

enum { NEAR_POINT, FAR_POINT };

/* A grid's rows for each sub-lattice: its nearest points, and their neighbours along each axis. */
enum { NEAREST, ALONG_X, ALONG_Y, ALONG_Z, ROW_KINDS };

/* `salt` is XORed into the keys. */
static void find_points(fixnoise_simplex_axis *axis, const fixnoise_places *places, int count, int lattice,
                        int32_t scale, uint32_t salt) {
    uint32_t period = places->period, multiplier = places->multiplier, seed = places->seed;
    int32_t is_centres = -(int32_t)lattice;
    int i;
    EACH_LANE(i, count) {
        int32_t offset = NEAR_OFFSET(places->fraction[i], lattice), is_past = offset >> 31;
        /* A centre's far point may be in the cell before. A corner's near one may be in the next: a swap. */
        uint32_t own = places->cell[i], before = previous_cell(own, period), after = next_cell(own, period);
        uint32_t other = (is_past & is_centres) != 0 ? before : after;
        uint32_t swap = (own ^ other) & (uint32_t)(is_past & ~is_centres);
        axis->keys[NEAR_POINT][i] = cell_key(own ^ swap, multiplier, seed) ^ salt;
        axis->keys[FAR_POINT][i] = cell_key(other ^ swap, multiplier, seed) ^ salt;
        axis->u[NEAR_POINT][i] = to_radii(offset, scale);
        axis->u[FAR_POINT][i] = to_radii(FAR_OFFSET(offset), scale);
    }
}

static void find_axes(const fixnoise_tile *tile, const fixnoise_places *places, int y_count, int lattice) {
    fixnoise_simplex_axis *axes = tile->scratch->simplex_axes[lattice];
    int axis;
    for (axis = 0; axis < tile->dimensions; axis++) {
        find_points(axes + axis, places + axis, axis == 1 ? y_count : tile->columns, lattice,
                    SIMPLEX_SCALE(axis, tile->dimensions), lattice && axis == 0 ? GOLDEN : UINT32_C(0));
    }
}

static void build_row(const fixnoise_tile *tile, int lattice, int kind, uint32_t key_y) {
    fixnoise_scratch *s = tile->scratch;
    fixnoise_simplex_row *row = s->simplex_rows[lattice] + kind;
    const fixnoise_simplex_axis *x = s->simplex_axes[lattice], *z = x + 2;
    const fixnoise_gradients *g = s->gradients;
    const int32_t *ux = x->u[kind == ALONG_X], *uz = z->u[kind == ALONG_Z];
    int count = tile->columns, i;
    fixnoise_gradient_line(tile, s->gradients, fixnoise_q16_simplex3_gradients, x->keys[kind == ALONG_X],
                            fixnoise_key_line(tile, key_y), z->keys[kind == ALONG_Z]);
    EACH_LANE(i, count) {
        row->t[i] = FULL_T - SQUARED(ux[i]);
        row->dot[i] = LOW_HALF(g->xy[i]) * ux[i] + DOT_ROUND;
        row->slope_y[i] = HIGH_HALF(g->xy[i]);
    }
    if (tile->dimensions == 2) return;
    EACH_LANE(i, count) {
        row->t[i] -= SQUARED(uz[i]);
        row->dot[i] += LOW_HALF(g->z[i]) * uz[i];
    }
}

/* Which rows a grid holds, by their key on y. */
typedef struct {
    uint32_t keys[ROW_KINDS];
    int is_built[ROW_KINDS];
} row_tags;

/* Builds a row unless it is already held, and returns it. */
static const fixnoise_simplex_row *keep_row(const fixnoise_tile *tile, row_tags *tags, int lattice, int kind,
                                            uint32_t key_y) {
    tags += lattice;
    if (!tags->is_built[kind] || tags->keys[kind] != key_y) build_row(tile, lattice, kind, key_y);
    tags->is_built[kind] = 1;
    tags->keys[kind] = key_y;
    return tile->scratch->simplex_rows[lattice] + kind;
}

#define FROM_ROW(row, uy, squared) \
    contribution((row)->t[i] - (squared), (row)->dot[i] + (row)->slope_y[i] * (uy))
#define FROM_PAIR(rows, lattice) \
    (FROM_ROW(rows + NEAREST, uy[lattice], squared[lattice]) + \
     FROM_ROW(rows + ALONG_X, uy[lattice], squared[lattice]))

/* Of a line's neighbours along y and z, only that on the axis where |u| is larger can be in reach. Returns
 * what the line sums to so far: `sum`, or a spare line if that neighbour was added to it. */
static const int32_t *add_side(const fixnoise_tile *tile, row_tags *tags, int lattice, int line,
                               const int32_t *sum) {
    const fixnoise_simplex_axis *y = tile->scratch->simplex_axes[lattice] + 1, *z = y + 1;
    int is_along_y = magnitude(y->u[NEAR_POINT][line]) > magnitude(z->u[NEAR_POINT][0]);
    int count = tile->columns, i;
    int32_t uy = y->u[is_along_y][line], uz = z->u[!is_along_y][0], squared = SQUARED(uy);
    int32_t *added = tile->scratch->spare[1];
    const fixnoise_simplex_row *row;
    if (squared + SQUARED(uz) >= FULL_T) return sum;
    row = keep_row(tile, tags, lattice, is_along_y ? ALONG_Y : ALONG_Z, y->keys[is_along_y][line]);
    EACH_LANE(i, count) added[i] = sum[i] + FROM_ROW(row, uy, squared);
    return added;
}

/* Adds each sub-lattice's nearest point and its neighbour along x to `sum`, and emits the line. */
static void finish_line(const fixnoise_tile *tile, row_tags *tags, int line, const int32_t *sum,
                        fixnoise_sink *sink) {
    const fixnoise_simplex_row *corners = tile->scratch->simplex_rows[0];
    const fixnoise_simplex_row *centres = tile->scratch->simplex_rows[1];
    int32_t uy[2], squared[2];
    int count = tile->columns, lattice, i;
    for (lattice = 0; lattice < 2; lattice++) {
        const fixnoise_simplex_axis *y = tile->scratch->simplex_axes[lattice] + 1;
        keep_row(tile, tags, lattice, NEAREST, y->keys[NEAR_POINT][line]);
        keep_row(tile, tags, lattice, ALONG_X, y->keys[NEAR_POINT][line]);
        uy[lattice] = y->u[NEAR_POINT][line];
        squared[lattice] = SQUARED(uy[lattice]);
    }
    EMIT_LINE(sink, i, count, (sum[i] + FROM_PAIR(corners, 0) + FROM_PAIR(centres, 1)) >> 10);
}

static void start_sum(const fixnoise_tile *tile, int32_t *sum) {
    int32_t round = tile->dimensions == 2 ? SIMPLEX2_ROUND : SIMPLEX3_ROUND;
    int count = tile->columns, i;
    EACH_LANE(i, count) sum[i] = round;
}

void fixnoise_simplex_grid(const fixnoise_tile *tile, const int32_t *field, fixnoise_sink *sink) {
    row_tags tags[2];
    int lattice, kind, line;
    (void)field;
    for (lattice = 0; lattice < 2; lattice++) {
        find_axes(tile, tile->scratch->places, PADDED(tile->lines), lattice);
        for (kind = 0; kind < ROW_KINDS; kind++) tags[lattice].is_built[kind] = 0;
    }
    start_sum(tile, tile->scratch->spare[0]);
    for (line = 0; line < tile->lines; line++) {
        const int32_t *sum = tile->scratch->spare[0];
        for (lattice = 0; tile->dimensions == 3 && lattice < 2; lattice++) {
            sum = add_side(tile, tags, lattice, line, sum);
        }
        finish_line(tile, tags, line, sum, sink);
    }
}

/* Makes the far point the near one, except in lanes where `mask` is all ones. */
#define KEEP_FAR(axis, mask) \
    axis->keys[FAR_POINT][i] ^= (axis->keys[FAR_POINT][i] ^ axis->keys[NEAR_POINT][i]) & ~(uint32_t)(mask); \
    axis->u[FAR_POINT][i] ^= (axis->u[FAR_POINT][i] ^ axis->u[NEAR_POINT][i]) & ~(mask)

/* Turns each lane's far point into its nearest point's neighbour, which is far only where |u| is largest. */
static void choose_neighbours(fixnoise_simplex_axis *x, int count) {
    fixnoise_simplex_axis *y = x + 1, *z = x + 2;
    int i;
    EACH_LANE(i, count) {
        int32_t size_x = magnitude(x->u[NEAR_POINT][i]), size_y = magnitude(y->u[NEAR_POINT][i]);
        int32_t is_z = (most(size_x, size_y) - magnitude(z->u[NEAR_POINT][i])) >> 31;
        int32_t is_y = ((size_x - size_y) >> 31) & ~is_z;
        KEEP_FAR(x, ~(is_y | is_z));
        KEEP_FAR(y, is_y);
        KEEP_FAR(z, is_z);
    }
}

/* A lane's t and G . u without their z terms. */
#define FLAT_T (FULL_T - SQUARED(ux[i]) - SQUARED(uy[i]))
#define FLAT_DOT (LOW_HALF(g->xy[i]) * ux[i] + HIGH_HALF(g->xy[i]) * uy[i] + DOT_ROUND)

static void add_points(const fixnoise_tile *tile, const fixnoise_simplex_axis *x, int point, int32_t *sum) {
    const fixnoise_simplex_axis *y = x + 1, *z = x + 2;
    fixnoise_gradients *g = tile->scratch->gradients;
    int point_y = tile->dimensions == 3 ? point : NEAR_POINT, count = tile->columns, i;
    const int32_t *ux = x->u[point], *uy = y->u[point_y], *uz = z->u[point];
    fixnoise_gradient_line(tile, g, fixnoise_q16_simplex3_gradients, x->keys[point], y->keys[point_y],
                            z->keys[point]);
    if (tile->dimensions == 2) {
        EACH_LANE(i, count) sum[i] += contribution(FLAT_T, FLAT_DOT);
    } else {
        EACH_LANE(i, count) {
            sum[i] += contribution(FLAT_T - SQUARED(uz[i]), FLAT_DOT + LOW_HALF(g->z[i]) * uz[i]);
        }
    }
}

void fixnoise_simplex_line(const fixnoise_tile *tile, const int32_t *field, fixnoise_sink *sink) {
    int32_t *sum = tile->scratch->spare[0];
    int count = tile->columns, lattice, i;
    (void)field;
    start_sum(tile, sum);
    for (lattice = 0; lattice < 2; lattice++) {
        fixnoise_simplex_axis *axes = tile->scratch->simplex_axes[lattice];
        find_axes(tile, tile->scratch->displaced, count, lattice);
        if (tile->dimensions == 3) choose_neighbours(axes, count);
        add_points(tile, axes, NEAR_POINT, sum);
        add_points(tile, axes, FAR_POINT, sum);
    }
    EMIT_LINE(sink, i, count, sum[i] >> 10);
}
