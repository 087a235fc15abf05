/* What the files of the fill share.
 *
 * A box is a stack of planes, and each is cut into tiles. Every step is a plain loop over the lanes of a line
 * or of a whole tile, with no branch or call in it, which gcc and clang turn into SIMD code.
 *
 * A kernel has two forms. Its grid form reads places on x and z for each column, and on y for each line, and
 * keeps all that does not depend on y from one line to the next. Its line form, for warped fields, computes
 * one line from places on every axis for each column. */
#ifndef FIXNOISE_KERNEL_TILE_H
#define FIXNOISE_KERNEL_TILE_H

#include "field_fractal.h"
#include "plan.h"

/* Tells the compiler that no lane reads what another writes, so that it need not check as it runs. */
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed" /* as under sanitizers, or on a CPU with no SIMD */
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety) interleave_count(1)")
#elif defined(__GNUC__)
#define INDEPENDENT _Pragma("GCC ivdep")
#else
#define INDEPENDENT
#endif

/* Counts of lanes are multiples of 8. EACH_LANE says so, which spares each loop a scalar tail. */
#define PADDED(count) (((count) + 7) & ~7)
#define EACH_SAMPLE(i, count) INDEPENDENT for (i = 0; i < (count); i++)
#define EACH_LANE(i, count) EACH_SAMPLE(i, (count) & ~7)

typedef struct {
    const int32_t *plan;
    fixnoise_scratch *scratch;
    int dimensions;
    int32_t origin[3], step;
    /* `columns` is padded, and is the stride of the scratch's planes. The extra columns are never output. */
    int columns, lines, samples;
} fixnoise_tile;

/* Where a kernel's lines go. Each is weighed and added to what is there, or if UNWEIGHED just stored. */
typedef struct {
    int32_t *first;
    size_t stride;
    int32_t weight;
    int lines_done;
} fixnoise_sink;

#define UNWEIGHED INT32_C(-1)

/* A kernel's last loop over `count` lanes `i`, which gives the sink its next line. */
#define EMIT_LINE(sink, i, count, noise) \
    do { \
        int32_t *to = (sink)->first + (size_t)(sink)->lines_done++ * (sink)->stride; \
        int32_t weight = (sink)->weight; \
        if (weight == UNWEIGHED) { \
            EACH_LANE(i, count) to[i] = (noise); \
        } else { \
            EACH_LANE(i, count) to[i] += TERM(noise, weight); \
        } \
    } while (0)

typedef void fixnoise_kernel(const fixnoise_tile *tile, const int32_t *field, fixnoise_sink *sink);

fixnoise_kernel fixnoise_perlin_line, fixnoise_simplex_line, fixnoise_cellular_line;
fixnoise_kernel fixnoise_perlin_grid, fixnoise_simplex_grid, fixnoise_cellular_grid;

/* The first reduces the tile's coordinates by a field's `wrap`, the second finds their places
 * for one of its octaves, and the third moves one line of those by the displacements. */
void fixnoise_wrap_tile(const fixnoise_tile *tile, const int32_t *field);
void fixnoise_locate_tile(const fixnoise_tile *tile, const int32_t *field, const int32_t *octave);
void fixnoise_displace_line(const fixnoise_tile *tile, const int32_t *field, const int32_t *octave, int line);

/* Sets the scratch's line_keys, and returns them: a line's y key, where one is wanted for each column. */
const uint32_t *fixnoise_key_line(const fixnoise_tile *tile, uint32_t key);

/* The gradients of the points with these keys on each axis. 2D ignores `table3` and `z`. */
void fixnoise_gradient_line(const fixnoise_tile *tile, fixnoise_gradients *out, const uint32_t *table3,
                            const uint32_t *x, const uint32_t *y, const uint32_t *z);

/* Emits the lines that a search left in the scratch's `nearest` and `runners_up`. */
void fixnoise_cellular_result(const fixnoise_tile *tile, const int32_t *field, int lines, fixnoise_sink *sink);

#endif
