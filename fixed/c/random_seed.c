/* SPEC.md, "Random streams": starting one. Two digests give the four words, and a fork has a parent. */
#include "seed.h"

void fixnoise_start_halves(fixnoise_digest *halves, const fixnoise_random *parent) {
    int half, i;
    for (half = 0; half < 2; half++) {
        fixnoise_digest_start(halves + half);
        fixnoise_digest_word(halves + half, (uint32_t)(2 + half));
        for (i = 0; parent && i < 4; i++) fixnoise_digest_word(halves + half, parent->state[i]);
    }
}

void fixnoise_end_halves(fixnoise_digest *halves, fixnoise_random *stream) {
    fixnoise_digest_end(halves);
    fixnoise_digest_end(halves + 1);
    stream->state[0] = halves[0].a | 1;
    stream->state[1] = halves[0].b;
    stream->state[2] = halves[1].a;
    stream->state[3] = halves[1].b;
}

void fixnoise_random_fork_int(fixnoise_random *child, const fixnoise_random *parent, int32_t high, uint32_t low) {
    fixnoise_digest halves[2];
    fixnoise_start_halves(halves, parent);
    fixnoise_digest_int(halves, high, low);
    fixnoise_digest_int(halves + 1, high, low);
    fixnoise_end_halves(halves, child);
}

void fixnoise_random_seed_int(fixnoise_random *stream, int32_t high, uint32_t low) {
    fixnoise_random_fork_int(stream, NULL, high, low);
}
