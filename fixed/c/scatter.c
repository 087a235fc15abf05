/* SPEC.md, "Scatter". Cells just outside int32 take part, so positions are kept mod 2^32, where the difference
 * of two near ones is still right. */
#include "run.h"
#include "seed.h"

#define DARTS 8
#define MAX_SPACING (INT32_C(1) << 28)
#define MAX_CELLS (INT32_C(1) << 20)

/* A point depends on cells at most 7 away along x, 3 along y and 1 along z. So a window of 16 by 8 by 4 holds
 * all that one needs, and one as wide as the box keeps them for the next line too. */
#define CELL_REACH 7
#define WINDOW_ROWS 32
#define SCRATCH_WORDS (sizeof(fixnoise_scratch) / sizeof(uint32_t))

/* How one axis is cut. A period has `cells` cells, and the first `wider` are one more than `side` wide. */
typedef struct {
    int32_t period, cells, side, wider;
    int32_t low, high, first, last; /* the box's ends, and their cells */
} cut;

typedef struct {
    cut cuts[3];
    int dimensions, shift;
    int32_t spacing;
    uint32_t seed, radius_squared;
    /* For each slot of the window, 16 times the number of a cell, plus 1, plus its dart. 0 is no cell. */
    uint32_t *window, window_width;
} scattering;

/* Where a cell lies, and its hash. */
typedef struct {
    uint32_t start[3], size[3], hash;
} cell_site;

static int32_t floor_quotient(int32_t a, int32_t b) { return a < 0 ? ~(~a / b) : a / b; }

static int32_t cell_holding(const cut *c, int32_t position) {
    int32_t within = wrap_coordinate(position, c->period);
    if (c->period == 0) return floor_quotient(position, c->side);
    /* Each of the two is exact on its own kind of cell, and too small on the other. */
    return floor_quotient(position, c->period) * c->cells +
           most(within / (c->side + 1), (within - c->wider) / c->side);
}

/* Returns how many cells the box spans on this axis, less one. */
static uint32_t cut_axis(cut *c, int32_t spacing, int32_t period, int32_t first, int32_t count, int32_t step) {
    int32_t last = (int32_t)((uint32_t)first + (uint32_t)(count - 1) * (uint32_t)step);
    c->period = period;
    c->cells = 2 * (period / (2 * spacing));
    c->side = period == 0 ? spacing : period / c->cells;
    c->wider = period == 0 ? period : period % c->cells;
    c->low = first;
    c->high = fixnoise_q16_add(last, step - 1);
    c->first = cell_holding(c, c->low);
    c->last = cell_holding(c, c->high);
    return (uint32_t)c->last - (uint32_t)c->first;
}

static void find_site(cell_site *site, const scattering *s, const int32_t *cell) {
    int32_t keys[3];
    int k;
    keys[2] = 0;
    for (k = 0; k < s->dimensions; k++) {
        const cut *c = s->cuts + k;
        int32_t key = wrap_coordinate(cell[k], c->cells);
        keys[k] = key;
        site->start[k] = (uint32_t)key * (uint32_t)c->side;
        site->size[k] = (uint32_t)c->side;
        if (c->period == 0) continue;
        site->start[k] +=
            (uint32_t)floor_quotient(cell[k], c->cells) * (uint32_t)c->period + (uint32_t)least(key, c->wider);
        if (key < c->wider) site->size[k]++;
    }
    site->hash = fixnoise_hash(s->seed, keys[0], keys[1], keys[2]);
}

static void place_dart(uint32_t *at, const scattering *s, const cell_site *site, int dart) {
    int k;
    for (k = 0; k < s->dimensions; k++) {
        at[k] = site->start[k] + fixnoise_hash(site->hash, dart, k, 0) % site->size[k];
    }
}

static int is_too_close(const scattering *s, const uint32_t *a, const uint32_t *b) {
    uint32_t sum = 0;
    int k;
    for (k = 0; k < s->dimensions; k++) {
        uint32_t distance = (uint32_t)least(magnitude((int32_t)(a[k] - b[k])), 2 * s->spacing) >> s->shift;
        sum += distance * distance;
    }
    return sum < s->radius_squared;
}

static int colour_of(const int32_t *cell) {
    return (int)((cell[0] & 1) + 2 * (cell[1] & 1) + 4 * (cell[2] & 1));
}

static int find_cell_point(uint32_t *at, cell_site *site, const scattering *s, const int32_t *cell);

/* The first dart that keeps its distance, or DARTS. Colours fall, so this recurses at most 7 deep. */
static int throw_darts(const scattering *s, const int32_t *cell, const cell_site *site) {
    uint32_t darts[DARTS][3], rival[3];
    int32_t neighbour[3];
    cell_site other;
    int colour = colour_of(cell), missed = 0, i, dart;
    if (colour == 0) return 0;
    for (dart = 0; dart < DARTS; dart++) place_dart(darts[dart], s, site, dart);
    for (i = 0; i < (s->dimensions == 3 ? 27 : 9); i++) {
        neighbour[0] = cell[0] + i % 3 - 1;
        neighbour[1] = cell[1] + i / 3 % 3 - 1;
        neighbour[2] = s->dimensions == 3 ? cell[2] + i / 9 - 1 : cell[2];
        if (colour_of(neighbour) >= colour || !find_cell_point(rival, &other, s, neighbour)) continue;
        for (dart = 0; dart < DARTS; dart++) missed |= is_too_close(s, darts[dart], rival) << dart;
    }
    for (dart = 0; missed & 1; missed >>= 1) dart++;
    return dart;
}

/* Whether a cell has a point. Numbers stay below (2^20 + 14) 15 15, which is under 2^28. */
static int find_cell_point(uint32_t *at, cell_site *site, const scattering *s, const int32_t *cell) {
    uint32_t row = ((uint32_t)cell[1] & 7) + 8 * ((uint32_t)cell[2] & 3), number = 0;
    uint32_t *slot = s->window + (size_t)(row * s->window_width + ((uint32_t)cell[0] & (s->window_width - 1)));
    int k, dart;
    for (k = 0; k < s->dimensions; k++) {
        const cut *c = s->cuts + k;
        number = number * (uint32_t)(c->last - c->first + 1 + 2 * CELL_REACH) +
                 (uint32_t)(cell[k] - c->first + CELL_REACH);
    }
    find_site(site, s, cell);
    dart = *slot != 0 && *slot >> 4 == number ? (int)(*slot & 15) - 1 : throw_darts(s, cell, site);
    *slot = 16 * number + 1 + (uint32_t)dart;
    place_dart(at, s, site, dart);
    return dart < DARTS;
}

static int is_in_box(const scattering *s, const int32_t *cell, const uint32_t *at) {
    int k;
    for (k = 0; k < s->dimensions; k++) {
        const cut *c = s->cuts + k;
        if (cell[k] == c->first && (int32_t)(at[k] - (uint32_t)c->low) < 0) return 0;
        if (cell[k] == c->last && (int32_t)((uint32_t)c->high - at[k]) < 0) return 0;
    }
    return 1;
}

static fixnoise_status digest_seed(fixnoise_digest *digest, const fixnoise_seed *seed) {
    if (seed->text != NULL) return fixnoise_digest_text(digest, seed->text, seed->length);
    fixnoise_digest_int(digest, seed->high, seed->low);
    return FIXNOISE_OK;
}

static fixnoise_status seed_scattering(scattering *s, const fixnoise_scatter_options *options) {
    fixnoise_digest digest;
    fixnoise_status status;
    fixnoise_digest_start(&digest);
    status = digest_seed(&digest, &options->world_seed);
    if (status == FIXNOISE_OK) status = digest_seed(&digest, &options->seed);
    fixnoise_digest_word(&digest, 2);
    fixnoise_digest_end(&digest);
    s->seed = digest.a;
    return status;
}

static void start_scattering(scattering *s, const fixnoise_scatter_options *options,
                             fixnoise_scratch *scratch) {
    uint32_t wanted = (uint32_t)(s->cuts[0].last - s->cuts[0].first + 2 * CELL_REACH), radius, i;
    s->spacing = options->spacing;
    for (s->shift = 0; s->spacing >> s->shift >= 16384;) s->shift++;
    radius = (uint32_t)((s->spacing - 1) >> s->shift) + 1;
    s->radius_squared = radius * radius;
    s->window = (uint32_t *)(void *)scratch;
    s->window_width = 16;
    while (s->window_width <= wanted && 2 * s->window_width * WINDOW_ROWS <= SCRATCH_WORDS)
        s->window_width *= 2;
    for (i = 0; i < s->window_width * WINDOW_ROWS; i++) s->window[(size_t)i] = 0;
}

/* Cuts the axes of a box that is not empty. Returns whether it spans few enough cells. */
static int cut_box(scattering *s, const fixnoise_box *box, const fixnoise_scatter_options *options) {
    uint32_t room = (uint32_t)MAX_CELLS;
    int k;
    s->cuts[2].first = s->cuts[2].last = 0;
    for (k = 0; k < s->dimensions; k++) {
        int32_t first = k == 0 ? box->x : k == 1 ? box->y : box->z;
        int32_t count = k == 0 ? box->width : k == 1 ? box->height : box->depth;
        uint32_t more = cut_axis(s->cuts + k, options->spacing, options->wrap[k], first, count, box->step);
        if (more >= room) return 0;
        room /= more + 1;
    }
    return 1;
}

static fixnoise_status check_scatter(const int32_t *plan, int32_t entry, const fixnoise_box *box,
                                     const fixnoise_scatter_options *options) {
    const int32_t *program;
    fixnoise_status status;
    int k;
    if (!fixnoise_is_box(box)) return FIXNOISE_BAD_BOX;
    if (options->spacing < 2 || options->spacing > MAX_SPACING) return FIXNOISE_BAD_ARGUMENT;
    for (k = 0; k < (int)box->dimensions; k++) {
        if (options->wrap[k] != 0 && options->wrap[k] < 2 * options->spacing) return FIXNOISE_BAD_ARGUMENT;
    }
    status = fixnoise_find_program(&program, plan, entry, 1, box->dimensions);
    if (status != FIXNOISE_OK || options->density == NULL) return status;
    return fixnoise_find_program(&program, options->density, options->density_entry, 1, box->dimensions);
}

static int is_kept(const fixnoise_scatter_options *options, uint32_t hash, const int32_t *at, int dimensions) {
    int32_t density = ONE;
    if (options->density != NULL) {
        fixnoise_sample_entry(options->density, options->density_entry, &density, 1, at, dimensions);
    }
    return (int32_t)HIGH_BITS(fixnoise_hash(hash, DARTS, 0, 0)) < density;
}

fixnoise_status fixnoise_scatter(const int32_t *plan, int32_t entry, fixnoise_scatter_point *points,
                                 size_t capacity, size_t *count, const fixnoise_box *box,
                                 const fixnoise_scatter_options *options, fixnoise_scratch *scratch) {
    scattering s;
    cell_site site;
    int32_t cell[3], at[3];
    size_t found = 0;
    fixnoise_status status = check_scatter(plan, entry, box, options);
    if (status == FIXNOISE_OK) status = seed_scattering(&s, options);
    if (status != FIXNOISE_OK) return status;
    s.dimensions = (int)box->dimensions;
    if (box->width == 0 || box->height == 0 || (s.dimensions == 3 && box->depth == 0)) {
        *count = 0;
        return FIXNOISE_OK;
    }
    if (!cut_box(&s, box, options)) return FIXNOISE_BAD_BOX;
    start_scattering(&s, options, scratch);
    at[2] = 0;
    for (cell[2] = s.cuts[2].first; cell[2] <= s.cuts[2].last; cell[2]++) {
        for (cell[1] = s.cuts[1].first; cell[1] <= s.cuts[1].last; cell[1]++) {
            for (cell[0] = s.cuts[0].first; cell[0] <= s.cuts[0].last; cell[0]++) {
                if (!find_cell_point((uint32_t *)at, &site, &s, cell) || !is_in_box(&s, cell, (uint32_t *)at)) {
                    continue;
                }
                if (!is_kept(options, site.hash, at, s.dimensions) || found++ >= capacity) continue;
                points->x = at[0];
                points->y = at[1];
                points->z = at[2];
                points->hash = site.hash;
                fixnoise_sample_entry(plan, entry, &points->value, 1, at, s.dimensions);
                points++;
            }
        }
    }
    *count = found;
    return found > capacity ? FIXNOISE_NO_ROOM : FIXNOISE_OK;
}
