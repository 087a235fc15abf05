/* SPEC.md, "Seeds": a digest that takes its words one at a time. */
#ifndef FIXNOISE_SEED_H
#define FIXNOISE_SEED_H

#include "q16.h"

/* The high word of 2^53, which is the first integer that is not safe. */
#define UNSAFE_HIGH (INT32_C(1) << 21)

typedef struct {
    uint32_t a, b, count;
} fixnoise_digest;

uint32_t fixnoise_mix(uint32_t h);

void fixnoise_digest_start(fixnoise_digest *digest);
void fixnoise_digest_word(fixnoise_digest *digest, uint32_t word);

/* Both fold words(seed). Text that is no seed folds nothing. */
void fixnoise_digest_int(fixnoise_digest *digest, int32_t high, uint32_t low);
fixnoise_status fixnoise_digest_text(fixnoise_digest *digest, const char *utf8, size_t length);

/* Folds the count, which leaves the result in a and b. */
void fixnoise_digest_end(fixnoise_digest *digest);

/* The two digests that give a random stream its four words, before and after its seed. `parent` may be null. */
void fixnoise_start_halves(fixnoise_digest *halves, const fixnoise_random *parent);
void fixnoise_end_halves(fixnoise_digest *halves, fixnoise_random *stream);

#endif
