/* SPEC.md, "Seeds". */
#include "seed.h"

void fixnoise_digest_start(fixnoise_digest *digest) {
    digest->a = SALT_X;
    digest->b = SALT_Y;
    digest->count = 0;
}

void fixnoise_digest_word(fixnoise_digest *digest, uint32_t word) {
    digest->a = fixnoise_mix(digest->a ^ word) + digest->b;
    digest->b = fixnoise_mix(digest->b ^ digest->a);
    digest->count++;
}

void fixnoise_digest_end(fixnoise_digest *digest) { fixnoise_digest_word(digest, digest->count); }

void fixnoise_digest_int(fixnoise_digest *digest, int32_t high, uint32_t low) {
    fixnoise_digest_word(digest, 0);
    fixnoise_digest_word(digest, low);
    fixnoise_digest_word(digest, (uint32_t)high);
}

uint32_t fixnoise_seed_of_int(int32_t high, uint32_t low) {
    fixnoise_digest digest;
    fixnoise_digest_start(&digest);
    fixnoise_digest_int(&digest, high, low);
    fixnoise_digest_end(&digest);
    return digest.a;
}
