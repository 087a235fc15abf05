/* SPEC.md, "Seeds". */
#include "seed.h"

/* The high word of 2^53, which is the first integer that is not safe. */
#define UNSAFE_HIGH (UINT32_C(1) << 21)

/* Not '-' and '0': cc65 translates characters for some machines. */
enum { UTF8_MINUS = 0x2D, UTF8_ZERO = 0x30 };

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

int fixnoise_seed_is_integer(const char *utf8, size_t length, int32_t *high, uint32_t *low) {
    const unsigned char *bytes = (const unsigned char *)utf8;
    int is_negative = length > 0 && bytes[0] == UTF8_MINUS;
    size_t i = (size_t)is_negative;
    uint32_t upper = 0, lower = 0;
    if (i == length || (bytes[i] == UTF8_ZERO && length > 1)) return 0;
    for (; i < length; i++) {
        uint32_t digit = (uint32_t)bytes[i] - UTF8_ZERO;
        if (digit > 9) return 0;
        upper = upper * 10 + HIGH_BITS(HIGH_BITS(lower) * 10 + HIGH_BITS(LOW_BITS(lower) * 10 + digit));
        lower = lower * 10 + digit;
        if (upper >= UNSAFE_HIGH) return 0;
    }
    *high = is_negative ? -(int32_t)upper - (int32_t)(lower != 0) : (int32_t)upper;
    *low = is_negative ? ~lower + 1 : lower;
    return 1;
}

void fixnoise_digest_text(fixnoise_digest *digest, const char *utf8, size_t length) {
    int32_t high;
    uint32_t low;
    size_t i;
    if (fixnoise_seed_is_integer(utf8, length, &high, &low)) {
        fixnoise_digest_int(digest, high, low);
        return;
    }
    fixnoise_digest_word(digest, 1);
    fixnoise_digest_word(digest, (uint32_t)length);
    for (i = 0; i < length; i++) fixnoise_digest_word(digest, (unsigned char)utf8[i]);
}

uint32_t fixnoise_seed_of_int(int32_t high, uint32_t low) {
    fixnoise_digest digest;
    fixnoise_digest_start(&digest);
    fixnoise_digest_int(&digest, high, low);
    fixnoise_digest_end(&digest);
    return digest.a;
}

uint32_t fixnoise_seed_of_text(const char *utf8, size_t length) {
    fixnoise_digest digest;
    fixnoise_digest_start(&digest);
    fixnoise_digest_text(&digest, utf8, length);
    fixnoise_digest_end(&digest);
    return digest.a;
}
