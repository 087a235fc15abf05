/* SPEC.md, "Cellular", a block at a time. A block is a few columns, by the lines that lie in the same half of
 * a cell. All of its lanes visit cells in step, each in its own order of nearness, while any of them can
 * still gain. */
#include "kernel_tile.h"
#include "kernel_cellular.h"

/* How far along one axis a search has come. Its cells' keys are computed when they are first visited. */
typedef struct {
    fixnoise_cellular_axis *lanes;
    const fixnoise_places *places;
    int32_t least_own, most_own; /* the span of |offset| to a sample's own centre */
    int prepared, visit;
} walk;

typedef struct {
    fixnoise_scratch *scratch;
    int dimensions, is_manhattan, result, columns, lines, stride;
    int32_t jitter;
    walk walks[3];
    int32_t least_shift, most_shift; /* the span of SHIFTS */
    /* `other` is the second measure, or the nearest point's key, or unused, by the result. */
    int32_t *nearest, *other;
    int32_t limit; /* the greatest of LIMITS */
} search;

/* What each line adds to the first line's y offsets. */
#define SHIFTS(s) ((s)->scratch->spare[0])
/* For each column, the measure past which a point matters to none of its lines. */
#define LIMITS(s) ((s)->scratch->spare[1])
/* For each column, the visited point's measure along x and z, its offset along y, and its key. */
#define ACROSS(s) ((s)->scratch->spare[2])
#define DOWN(s) ((s)->scratch->spare[3])
#define KEYS(s) ((s)->scratch->line_keys)

/* Starts a walk from `count` lanes of `places`, which begin at `first`. */
static void start_walk(walk *w, const fixnoise_places *places, int first, int count) {
    fixnoise_cellular_axis *lanes = w->lanes;
    const uint32_t *cells = places->cell + first;
    const int32_t *fractions = places->fraction + first;
    int32_t low = CELL_SIZE, high = 0;
    int i;
    EACH_LANE(i, count) {
        int32_t own = TO_CENTRE(fractions[i]);
        lanes->cells[0][i] = lanes->cells[1][i] = cells[i];
        lanes->centres[0][i] = own;
        low = least(low, magnitude(own));
        high = most(high, magnitude(own));
    }
    w->places = places;
    w->least_own = low;
    w->most_own = high;
    w->prepared = 0;
}

static void prepare_visit(walk *w, int count) {
    int visit = w->prepared++, i;
    uint32_t period = w->places->period, multiplier = w->places->multiplier, seed = w->places->seed;
    uint32_t *cells = w->lanes->cells[visit & 1], *keys = w->lanes->keys[visit];
    int32_t *centres = w->lanes->centres[visit], towards = CELL_SIZE * (int32_t)TOWARDS(visit);
    const int32_t *own = w->lanes->centres[0];
    if (visit == 0) {
        EACH_LANE(i, count) keys[i] = cell_key(cells[i], multiplier, seed);
        return;
    }
    EACH_LANE(i, count) {
        int32_t move = own[i] > 0 ? -towards : towards;
        uint32_t before = previous_cell(cells[i], period), after = next_cell(cells[i], period);
        uint32_t cell = move < 0 ? before : after;
        cells[i] = cell;
        keys[i] = cell_key(cell, multiplier, seed);
        centres[i] = own[i] + move;
    }
}

#define VISITED(s, axis, array) ((s)->walks[axis].lanes->array[(s)->walks[axis].visit])

/* Finds the points of the cells being visited. Returns whether any could matter. */
static int find_points(search *s) {
    const uint32_t *key_x = VISITED(s, 0, keys), *key_y = VISITED(s, 1, keys), *key_z = VISITED(s, 2, keys);
    const int32_t *x = VISITED(s, 0, centres), *y = VISITED(s, 1, centres), *z = VISITED(s, 2, centres);
    const int32_t *limits = LIMITS(s);
    int32_t *across = ACROSS(s), *down = DOWN(s);
    uint32_t *keys = KEYS(s);
    int32_t jitter = s->jitter, least_shift = s->least_shift, most_shift = s->most_shift, slack = -1;
    int is_manhattan = s->is_manhattan, count = s->columns, i;
    if (s->dimensions == 2) {
        EACH_LANE(i, count) {
            keys[i] = key_x[i] ^ key_y[i];
            across[i] = 0;
        }
    } else {
        EACH_LANE(i, count) {
            uint32_t key = key_x[i] ^ key_y[i] ^ key_z[i];
            keys[i] = key;
            across[i] = measure(z[i] + JITTERED(THIRD(key), jitter), is_manhattan);
        }
    }
    EACH_LANE(i, count) {
        int32_t dy = y[i] + JITTERED(SECOND(keys[i]), jitter);
        int32_t m = across[i] + measure(x[i] + JITTERED(FIRST(keys[i]), jitter), is_manhattan);
        int32_t closest = most(most(dy + least_shift, -dy - most_shift), 0);
        across[i] = m;
        down[i] = dy;
        slack = most(slack, limits[i] - m - measure(closest, is_manhattan));
    }
    return slack >= 0;
}

#define MEASURE (across[i] + measure(down[i] + shift, is_manhattan))

static void consider(search *s) {
    const int32_t *across = ACROSS(s), *down = DOWN(s);
    const uint32_t *keys = KEYS(s);
    int32_t *limits = LIMITS(s), limit = 0;
    int is_manhattan = s->is_manhattan, result = s->result, count = s->columns, lines = s->lines, line, i;
    EACH_LANE(i, count) limits[i] = 0;
    for (line = 0; line < lines; line++) {
        int32_t *nearest = s->nearest + line * s->stride, *other = s->other + line * s->stride;
        int32_t shift = SHIFTS(s)[line];
        if (result == RESULT_NEAREST) {
            EACH_LANE(i, count) {
                nearest[i] = least(nearest[i], MEASURE);
                limits[i] = most(limits[i], nearest[i]);
            }
        } else if (result == RESULT_CELL) {
            EACH_LANE(i, count) {
                int32_t m = MEASURE, key = (int32_t)keys[i], held = other[i];
                /* Of equal measures, the smaller key wins. */
                other[i] = m - (int32_t)(key < held) < nearest[i] ? key : held;
                nearest[i] = least(nearest[i], m);
                limits[i] = most(limits[i], nearest[i]);
            }
        } else {
            EACH_LANE(i, count) {
                int32_t m = MEASURE;
                other[i] = least(other[i], most(nearest[i], m));
                nearest[i] = least(nearest[i], m);
                limits[i] = most(limits[i], other[i]);
            }
        }
    }
    EACH_LANE(i, count) limit = most(limit, limits[i]);
    s->limit = limit;
}

/* Visits cells along `axis` and each axis below it. The axes above gave a measure of at least `bound`. */
static void scan(search *s, int axis, int32_t bound) {
    walk *w = s->walks + axis;
    int visit;
    for (visit = 0; visit < VISITS; visit++) {
        int32_t cells_away = CELL_SIZE * (int32_t)((visit + 1) >> 1);
        int32_t to_centre = visit & 1 ? cells_away - w->most_own : cells_away + w->least_own;
        int32_t at_least = bound + measure(CLOSEST(to_centre, s->jitter), s->is_manhattan);
        if (at_least > s->limit) return;
        if (visit == w->prepared) prepare_visit(w, s->columns);
        w->visit = visit;
        if (axis > 0) scan(s, axis - 1, at_least);
        else if (find_points(s)) consider(s);
    }
}

static void search_block(search *s, int offset) {
    int32_t *limits = LIMITS(s);
    int count = s->columns, i;
    EACH_LANE(i, count) limits[i] = INT32_MAX;
    s->limit = INT32_MAX;
    s->nearest = s->scratch->nearest + offset;
    s->other = s->scratch->runners_up + offset;
    scan(s, s->dimensions - 1, 0);
}

static void start_search(search *s, const fixnoise_tile *tile, const int32_t *field, int count) {
    int32_t *nearest = tile->scratch->nearest, *other = tile->scratch->runners_up;
    int axis, i;
    s->scratch = tile->scratch;
    s->dimensions = tile->dimensions;
    s->stride = tile->columns;
    s->is_manhattan = field[FIELD_DISTANCE] == DISTANCE_MANHATTAN;
    s->result = (int)field[FIELD_RESULT];
    s->jitter = field[FIELD_JITTER];
    for (axis = 0; axis < 3; axis++) {
        s->walks[axis].lanes = tile->scratch->cellular_axes + axis;
        s->walks[axis].visit = 0;
    }
    EACH_LANE(i, count) nearest[i] = INT32_MAX;
    if (s->result == RESULT_NEAREST) return;
    EACH_LANE(i, count) other[i] = INT32_MAX;
}

/* Starts the walks along x and z for the block whose first column is `first`. */
static void start_columns(search *s, const fixnoise_places *places, int first) {
    s->columns = s->stride - first < FIXNOISE_BLOCK ? s->stride - first : FIXNOISE_BLOCK;
    start_walk(s->walks, places, first, s->columns);
    if (s->dimensions == 3) start_walk(s->walks + 2, places + 2, first, s->columns);
}

/* Starts the walk along y for a grid's block: the lines from `first` on that visit the same cells. */
static void start_lines(search *s, const fixnoise_places *y, int first, int end) {
    walk *w = s->walks + 1;
    int32_t first_own = TO_CENTRE(y->fraction[first]), low = first_own, high = first_own;
    uint32_t cell = y->cell[first];
    int count = s->columns, line, i;
    EACH_LANE(i, count) {
        w->lanes->cells[0][i] = w->lanes->cells[1][i] = cell;
        w->lanes->centres[0][i] = first_own;
    }
    w->places = y;
    w->prepared = 0;
    for (line = first; line < end; line++) {
        int32_t own = TO_CENTRE(y->fraction[line]);
        if (y->cell[line] != cell || (own > 0) != (first_own > 0)) break;
        SHIFTS(s)[line - first] = own - first_own;
        low = least(low, own);
        high = most(high, own);
    }
    s->lines = line - first;
    s->least_shift = low - first_own;
    s->most_shift = high - first_own;
    w->least_own = least(magnitude(low), magnitude(high));
    w->most_own = most(magnitude(low), magnitude(high));
}

void fixnoise_cellular_grid(const fixnoise_tile *tile, const int32_t *field, fixnoise_sink *sink) {
    const fixnoise_places *places = tile->scratch->places;
    search s;
    int column, line;
    start_search(&s, tile, field, tile->samples);
    for (column = 0; column < tile->columns; column += FIXNOISE_BLOCK) {
        start_columns(&s, places, column);
        for (line = 0; line < tile->lines; line += s.lines) {
            start_lines(&s, places + 1, line, tile->lines);
            search_block(&s, line * tile->columns + column);
        }
    }
    fixnoise_cellular_result(tile, field, tile->lines, sink);
}

void fixnoise_cellular_line(const fixnoise_tile *tile, const int32_t *field, fixnoise_sink *sink) {
    const fixnoise_places *places = tile->scratch->displaced;
    search s;
    int column;
    start_search(&s, tile, field, tile->columns);
    s.lines = 1;
    s.least_shift = s.most_shift = SHIFTS(&s)[0] = 0;
    for (column = 0; column < tile->columns; column += FIXNOISE_BLOCK) {
        start_columns(&s, places, column);
        start_walk(s.walks + 1, places + 1, column, s.columns);
        search_block(&s, column);
    }
    fixnoise_cellular_result(tile, field, 1, sink);
}
