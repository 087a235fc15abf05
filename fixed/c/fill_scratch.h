/* How a fill is built: the size of the memory that it works in, and the instructions that it may use. */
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

/* Define FIXNOISE_PATH as one of these to compile that path alone, and take it without asking the CPU. */
#define FIXNOISE_PORTABLE 1
#define FIXNOISE_NEON 2
#define FIXNOISE_SSE2 3
#define FIXNOISE_AVX2 4
#define FIXNOISE_AVX512 5

#define FIXNOISE_TILE_SAMPLES (FIXNOISE_TILE * (FIXNOISE_TILE / 4))

/* Only its size matters to callers. Bindings have that size built in, so these sums must not change. */
typedef struct {
    int32_t pool[10 * FIXNOISE_TILE_SAMPLES + 16 * FIXNOISE_TILE + 16];
#if FIXNOISE_TILE < 32
    int32_t kernel[129 * FIXNOISE_TILE + 32];
#else
    int32_t kernel[81 * FIXNOISE_TILE + 1568];
#endif
} fixnoise_scratch;

#endif
