/* The memory that a fill works in. Only its size matters to callers; kernel_tile.h explains how it is used. */
#ifndef FIXNOISE_FILL_SCRATCH_H
#define FIXNOISE_FILL_SCRATCH_H

#include <stdint.h>

/* The most columns in a tile. It must be the same in every file of a program, and changes no result. */
#ifndef FIXNOISE_TILE
#if SIZE_MAX > 0xFFFFUL
#define FIXNOISE_TILE 128
#else
#define FIXNOISE_TILE 8
#endif
#endif
#if FIXNOISE_TILE < 8 || FIXNOISE_TILE > 256 || FIXNOISE_TILE % 8 != 0
#error FIXNOISE_TILE must be a multiple of 8, from 8 to 256
#endif

#define FIXNOISE_TILE_SAMPLES (FIXNOISE_TILE * (FIXNOISE_TILE / 4))

/* The most columns that one cellular search covers. More would share fewer of their candidates. */
#if FIXNOISE_TILE > 32
#define FIXNOISE_BLOCK 32
#else
#define FIXNOISE_BLOCK FIXNOISE_TILE
#endif

typedef int32_t fixnoise_lanes[FIXNOISE_TILE];
typedef uint32_t fixnoise_key_lanes[FIXNOISE_TILE];
typedef int32_t fixnoise_plane[FIXNOISE_TILE_SAMPLES];

/* Where each lane lies on one axis, and how that axis makes keys. */
typedef struct {
    fixnoise_key_lanes cell;
    fixnoise_lanes fraction;
    uint32_t period, multiplier, seed;
    uint32_t padding[5]; /* so that an aligned scratch has every array on a 32-byte boundary */
} fixnoise_places;

/* The two words of each lane's row in a gradient table. */
typedef struct {
    fixnoise_key_lanes xy, z;
} fixnoise_gradients;

typedef struct {
    fixnoise_key_lanes keys[2];
    fixnoise_lanes v, rise, fall;
} fixnoise_perlin_axis;

/* An edge, or a row, which has no slope_z. */
typedef struct {
    fixnoise_lanes height, slope_y, slope_z;
} fixnoise_perlin_ramps;

/* The near point, then the far one. */
typedef struct {
    fixnoise_key_lanes keys[2];
    fixnoise_lanes u[2];
} fixnoise_simplex_axis;

/* One point for each column: its t and G . u without their y terms, and G.y. */
typedef struct {
    fixnoise_lanes t, dot, slope_y;
} fixnoise_simplex_row;

/* For each visit, the cell's key and the offset to its centre; and the furthest cell so far on each side. */
typedef struct {
    uint32_t keys[7][FIXNOISE_BLOCK], cells[2][FIXNOISE_BLOCK];
    int32_t centres[7][FIXNOISE_BLOCK];
} fixnoise_cellular_axis;

typedef struct {
    fixnoise_plane result, value, mask, displacements[3], noise, ridge_weights, nearest, runners_up;
    fixnoise_lanes coordinates[3], spare[4];
    fixnoise_key_lanes line_keys, indices;
    fixnoise_places places[3], displaced[3];
    fixnoise_gradients gradients[2];
    fixnoise_perlin_axis perlin_axes[3];
    fixnoise_perlin_ramps perlin_rows[2], perlin_edge;
    fixnoise_simplex_axis simplex_axes[2][3];
    fixnoise_simplex_row simplex_rows[2][4];
    fixnoise_cellular_axis cellular_axes[3];
} fixnoise_scratch;

#endif
