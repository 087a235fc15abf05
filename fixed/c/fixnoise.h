/* fixnoise in C: the same bits as every other port. SPEC.md defines them.
 * Values are 16.16, where 65536 is 1.0; q8.h has the 8.8 format. Nothing here allocates, keeps state or
 * calls the C library, so any number of threads may share a plan. */
#ifndef FIXNOISE_H
#define FIXNOISE_H

#include <stddef.h>
#include <stdint.h>

#include "fill_scratch.h"
#include "fixnoise_simulation.h"
#include "q8.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FIXNOISE_Q16_ONE INT32_C(65536)

/* What a check found. */
typedef enum {
    FIXNOISE_OK = 0,
    FIXNOISE_NOT_A_PLAN, /* the first word is wrong, perhaps by its byte order */
    FIXNOISE_WRONG_VERSION, /* made for other arithmetic than this code's */
    FIXNOISE_TRUNCATED, /* the plan says that it is longer than the array */
    FIXNOISE_CORRUPT, /* a code, count, index or number is out of range */
    FIXNOISE_BAD_BOX /* see fixnoise_box */
} fixnoise_status;

/* A plan is a whole world as an array of words, from `fixnoise export` or toPlan(). It may sit in ROM.
 * The functions after this one trust their plan, so check any that comes from a file or a peer. */
fixnoise_status fixnoise_plan_check(const int32_t *plan, size_t words);

/* One sample at any world coordinates. These need no memory but a little stack. */
int32_t fixnoise_sample2(const int32_t *plan, int32_t x, int32_t y);
int32_t fixnoise_sample3(const int32_t *plan, int32_t x, int32_t y, int32_t z);

/* Sample (i, j, k) of a box is at (x + i step, y + j step, z + k step), which must be int32.
 * `dimensions` is 2, which ignores z and depth, or 3. Sizes may be 0, and `step` is at least 1. */
typedef struct {
    int32_t dimensions, x, y, z, width, height, depth, step;
} fixnoise_box;

/* Writes sample (i, j, k) to out[i + width (j + height k)], many times faster than sampling each.
 * `scratch` needs no setting up, and serves one fill at a time. A bad box leaves `out` untouched. */
fixnoise_status fixnoise_fill(const int32_t *plan, int32_t *out, const fixnoise_box *box,
                              fixnoise_scratch *scratch);

/* Bare kernels on 16.16 lattice coordinates. Results lie within -65535 to 65535. */
int32_t fixnoise_q16_perlin2(uint32_t seed, int32_t x, int32_t y);
int32_t fixnoise_q16_perlin3(uint32_t seed, int32_t x, int32_t y, int32_t z);
int32_t fixnoise_q16_simplex2(uint32_t seed, int32_t x, int32_t y);
int32_t fixnoise_q16_simplex3(uint32_t seed, int32_t x, int32_t y, int32_t z);
int32_t fixnoise_q16_value2(uint32_t seed, int32_t x, int32_t y);
int32_t fixnoise_q16_value3(uint32_t seed, int32_t x, int32_t y, int32_t z);
int32_t fixnoise_q16_cellular2(uint32_t seed, int32_t x, int32_t y);
int32_t fixnoise_q16_cellular3(uint32_t seed, int32_t x, int32_t y, int32_t z);

/* Arithmetic. Results saturate. mul and lerp round to nearest, ties up; div to nearest, ties away from zero;
 * sqrt and to_int round down. Division by zero saturates by the sign; the root of a negative is 0. */
int32_t fixnoise_q16_mul(int32_t a, int32_t b);
int32_t fixnoise_q16_div(int32_t a, int32_t b);
int32_t fixnoise_q16_sqrt(int32_t a);
int32_t fixnoise_q16_lerp(int32_t a, int32_t b, int32_t t);
int32_t fixnoise_q16_from_int(int32_t whole);
int32_t fixnoise_q16_to_int(int32_t a);

/* 32 well-mixed bits for a position: a random number that every peer agrees on. */
uint32_t fixnoise_hash(uint32_t seed, int32_t x, int32_t y, int32_t z);

/* zlib's CRC-32 of samples as little-endian int32. `crc` is 0, or the last result to go on from. */
uint32_t fixnoise_crc32(uint32_t crc, const int32_t *samples, size_t count);

#ifdef __cplusplus
}
#endif

#endif
