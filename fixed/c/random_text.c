/* SPEC.md, "Random streams": starting one from text. Apart, so that integer seeds link none of Unicode. */
#include "seed.h"

int fixnoise_random_fork_text(fixnoise_random *child, const fixnoise_random *parent, const char *utf8,
                              size_t length) {
    fixnoise_digest halves[2];
    fixnoise_status status;
    fixnoise_start_halves(halves, parent);
    status = fixnoise_digest_text(halves, utf8, length);
    if (status != FIXNOISE_OK) return (int)status;
    fixnoise_digest_text(halves + 1, utf8, length);
    fixnoise_end_halves(halves, child);
    return FIXNOISE_OK;
}

int fixnoise_random_seed_text(fixnoise_random *stream, const char *utf8, size_t length) {
    return fixnoise_random_fork_text(stream, NULL, utf8, length);
}
