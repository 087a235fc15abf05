/* Answers requests from the tests, as int32 in the machine's byte order on standard input and output.
 * Plans and outputs are allocated to their exact size, so that ASan sees a step of one word past them.
 * A 6502 has no room for everything, so NO_FILL and NO_POINTS each leave a half out. */
#include <stdio.h>
#include <stdlib.h>

#include "fixnoise.h"

enum { END, CALLS, POINTS, FILL };

static int32_t get(void) {
    int32_t word;
    return fread(&word, sizeof word, 1, stdin) == 1 ? word : (int32_t)END;
}

static void put(int32_t word) { fwrite(&word, sizeof word, 1, stdout); }

#ifndef NO_POINTS
/* Reads four arguments, and writes what every bare function makes of them. */
static void run_calls(void) {
    uint32_t seed = (uint32_t)get();
    int32_t at[3], x, y, z;
    at[0] = x = get();
    at[1] = y = get();
    at[2] = z = get();
    put(fixnoise_q16_perlin2(seed, x, y));
    put(fixnoise_q16_simplex2(seed, x, y));
    put(fixnoise_q16_value2(seed, x, y));
    put(fixnoise_q16_cellular2(seed, x, y));
    put(fixnoise_q16_perlin3(seed, x, y, z));
    put(fixnoise_q16_simplex3(seed, x, y, z));
    put(fixnoise_q16_value3(seed, x, y, z));
    put(fixnoise_q16_cellular3(seed, x, y, z));
    put(fixnoise_q16_mul(x, y));
    put(fixnoise_q16_div(x, y));
    put(fixnoise_q16_lerp(x, y, z));
    put(fixnoise_q16_sqrt(x));
    put(fixnoise_q16_from_int(x));
    put(fixnoise_q16_to_int(x));
    put((int32_t)fixnoise_hash(seed, x, y, z));
    put((int32_t)fixnoise_crc32(fixnoise_crc32(0, at, 1), at + 1, 2));
}

#define ALONG(first, index) ((int32_t)((uint32_t)box->first + (uint32_t)(index) * (uint32_t)box->step))

static fixnoise_status by_points(const int32_t *plan, int32_t *out, const fixnoise_box *box) {
    int32_t i, j, k;
    for (k = 0; k < box->depth; k++) {
        for (j = 0; j < box->height; j++) {
            for (i = 0; i < box->width; i++) {
                if (box->dimensions == 2) *out++ = fixnoise_sample2(plan, ALONG(x, i), ALONG(y, j));
                else *out++ = fixnoise_sample3(plan, ALONG(x, i), ALONG(y, j), ALONG(z, k));
            }
        }
    }
    return FIXNOISE_OK;
}
#endif

#ifndef NO_FILL
static fixnoise_status by_fill(const int32_t *plan, int32_t *out, const fixnoise_box *box) {
    static fixnoise_scratch scratch;
    static size_t soiled;
    /* A fill must not care what its scratch holds, so it starts with junk. */
    for (; soiled < sizeof scratch; soiled++) {
        ((uint8_t *)&scratch)[soiled] = (uint8_t)(soiled * 151 + soiled / 32);
    }
    return fixnoise_fill(plan, out, box, &scratch);
}
#endif

static int32_t *allocate(int32_t words) {
    int32_t *array = (int32_t *)malloc((size_t)words * sizeof *array);
    if (array == NULL && words > 0) exit(EXIT_FAILURE);
    return array;
}

/* Reads a length, that many words, a box and the size of its output. Writes a status, and if that is
 * FIXNOISE_OK the samples. */
static void run_plan(fixnoise_status (*compute)(const int32_t *, int32_t *, const fixnoise_box *)) {
    int32_t words = get(), *plan = allocate(words), count, *out, i;
    fixnoise_box box;
    fixnoise_status status;
    for (i = 0; i < words; i++) plan[i] = get();
    if (fread(&box, sizeof box, 1, stdin) != 1) exit(EXIT_FAILURE);
    count = get();
    out = allocate(count);
    status = fixnoise_plan_check(plan, (size_t)words);
    if (status == FIXNOISE_OK) status = compute(plan, out, &box);
    put((int32_t)status);
    for (i = 0; status == FIXNOISE_OK && i < count; i++) put(out[i]);
    free(plan);
    free(out);
}

int main(void) {
    int32_t request;
    while ((request = get()) != END) {
#ifndef NO_POINTS
        if (request == CALLS) run_calls();
        if (request == POINTS) run_plan(by_points);
#endif
#ifndef NO_FILL
        if (request == FILL) run_plan(by_fill);
#endif
    }
    return 0;
}
