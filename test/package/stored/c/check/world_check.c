/* Written by `fixnoise export`. Do not edit. Exits with 0 if this build computes the world as it was exported. */
#include <stdio.h>

#include "../world.h"

static int report(const char *what, uint32_t crc, uint32_t expected) {
    printf("%s: CRC %08lx, expected %08lx\n", what, (unsigned long)crc, (unsigned long)expected);
    return crc == expected;
}

/* With 16-bit addresses there is seldom room for the fill. */
#if SIZE_MAX > 0xFFFFUL
static int check_fill(const char *what, int32_t dimensions, size_t count, uint32_t expected) {
    static fixnoise_scratch scratch;
    static int32_t out[10434];
    fixnoise_box box = {0, -200, -50, -3, 141, 37, 2, 3};
    box.dimensions = dimensions;
    if (fixnoise_fill(world_plan, out, &box, &scratch) != FIXNOISE_OK) return 0;
    return report(what, fixnoise_crc32(0, out, count), expected);
}
#endif

int main(void) {
    int is_right = fixnoise_plan_check(world_plan, WORLD_PLAN_WORDS) == FIXNOISE_OK;
    if (!is_right) {
        puts("the plan is damaged, or is for another version of fixnoise");
        return 1;
    }
    is_right &= report("points", world_checksum(), WORLD_CHECKSUM);
#if SIZE_MAX > 0xFFFFUL
    is_right &= check_fill("2D fill", 2, 5217, 0xB8EA37A4UL);
    is_right &= check_fill("3D fill", 3, 10434, 0x9362C2B8UL);
#else
    puts("fills: not run");
#endif
    puts(is_right ? "ok" : "MISMATCH");
    return !is_right;
}
