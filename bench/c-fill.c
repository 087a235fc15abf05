/* Times fixnoise_fill for c.ts. Reads a box and then a plan from standard input, as native int32.
 * Prints the best time in milliseconds and the output's CRC. */
#include <stdio.h>
#include <time.h>

#include "fixnoise.h"

#define MILLISECONDS 60

static fixnoise_scratch scratch;
static int32_t plan[1 << 16], out[1 << 18];

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

int main(void) {
    fixnoise_box box;
    if (fread(&box, sizeof box, 1, stdin) != 1) return 1;
    size_t words = fread(plan, sizeof *plan, sizeof plan / sizeof *plan, stdin);
    size_t count = (size_t)box.width * (size_t)box.height * (size_t)box.depth;
    if (fixnoise_plan_check(plan, words) != FIXNOISE_OK || count > sizeof out / sizeof *out) return 1;

    double best = 1e9, end = now() + MILLISECONDS;
    for (int runs = 0; runs < 3 || now() < end; runs++) {
        double start = now();
        if (fixnoise_fill(plan, out, &box, &scratch) != FIXNOISE_OK) return 1;
        double time = now() - start;
        if (time < best) best = time;
    }
    printf("%f %lu\n", best, (unsigned long)fixnoise_crc32(0, out, count));
    return 0;
}
