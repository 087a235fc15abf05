/* SPEC.md, "Seeds": a digest that takes its words one at a time. */
#ifndef FIXNOISE_SEED_H
#define FIXNOISE_SEED_H

#include "q16.h"

typedef struct {
    uint32_t a, b, count;
} fixnoise_digest;

uint32_t fixnoise_mix(uint32_t h);

void fixnoise_digest_start(fixnoise_digest *digest);
void fixnoise_digest_word(fixnoise_digest *digest, uint32_t word);

/* Both fold words(seed). The text is trusted to be UTF-8 in NFC. */
void fixnoise_digest_int(fixnoise_digest *digest, int32_t high, uint32_t low);
void fixnoise_digest_text(fixnoise_digest *digest, const char *utf8, size_t length);

/* Folds the count, which leaves the result in a and b. */
void fixnoise_digest_end(fixnoise_digest *digest);

/* Whether the text is exactly how a safe integer prints. If so, that is high * 2^32 + low. */
int fixnoise_seed_is_integer(const char *utf8, size_t length, int32_t *high, uint32_t *low);

#endif
