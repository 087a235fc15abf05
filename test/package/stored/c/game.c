/* A program that was written against version 1. It uses all of fixnoise.h, and printed game.txt. */
#include <stdio.h>

#include "world.h"

static fixnoise_scratch scratch;
static int32_t heights[32 * 32];

static void show(const char *what, int32_t value) { printf("%s %ld\n", what, (long)value); }

int main(void) {
    static int32_t (*const flat[])(uint32_t, int32_t, int32_t) = {
        fixnoise_q16_perlin2, fixnoise_q16_simplex2, fixnoise_q16_value2, fixnoise_q16_cellular2};
    static int32_t (*const solid[])(uint32_t, int32_t, int32_t, int32_t) = {
        fixnoise_q16_perlin3, fixnoise_q16_simplex3, fixnoise_q16_value3, fixnoise_q16_cellular3};
    fixnoise_status (*fill)(const int32_t *, int32_t *, const fixnoise_box *, fixnoise_scratch *) = &fixnoise_fill;
    fixnoise_box backwards = {2, 0, 0, 0, 1, 1, 0, -1};
    uint8_t perm[256];

    printf("%s\n", WORLD_FINGERPRINT);
    show("scratch", (int32_t)sizeof scratch);
    show("self check", world_self_check());
    show("cut short", fixnoise_plan_check(world_plan, WORLD_PLAN_WORDS - 1));
    show("sample2", fixnoise_sample2(world_plan, 10, -20));
    show("sample3", fixnoise_sample3(world_plan, 10, -20, 3));
    show("fill", fixnoise_fill(world_plan, heights,
                               &(fixnoise_box){.dimensions = 2, .width = 32, .height = 32, .step = 9}, &scratch));
    show("bad box", fill(world_plan, heights, &backwards, &scratch));
    show("crc", (int32_t)fixnoise_crc32(0, heights, 32 * 32));
    for (int i = 0; i < 4; i++) {
        show("kernel2", flat[i](7, 0x12345, -0x6789a));
        show("kernel3", solid[i](7, 0x12345, -0x6789a, 0xbcdef));
    }
    show("mul", fixnoise_q16_mul(3 * FIXNOISE_Q16_ONE, -12345));
    show("div", fixnoise_q16_div(FIXNOISE_Q16_ONE, 196608));
    show("sqrt", fixnoise_q16_sqrt(fixnoise_q16_from_int(2)));
    show("lerp", fixnoise_q16_to_int(fixnoise_q16_lerp(-655360, 6553600, 20000)));
    show("hash", (int32_t)fixnoise_hash(1, 2, -3, 4));
    fixnoise_q8_permutation(perm, 1);
    show("8.8", fixnoise_q8_perlin2(perm, 0x1234, 0xFEDC));
    printf("statuses %d %d %d %d %d %d\n", FIXNOISE_OK, FIXNOISE_NOT_A_PLAN, FIXNOISE_WRONG_VERSION,
           FIXNOISE_TRUNCATED, FIXNOISE_CORRUPT, FIXNOISE_BAD_BOX);
    return 0;
}
