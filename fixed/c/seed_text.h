/* What checking text and putting it into NFC share. */
#ifndef FIXNOISE_SEED_TEXT_H
#define FIXNOISE_SEED_TEXT_H

#include "seed.h"
#include "seed_unicode.generated.h"

/* A seed's limit is JavaScript's: so many UTF-16 units, once it is in NFC. */
#define MAX_TEXT_UNITS 1024
#define UTF16_UNITS(code) ((code) > INT32_C(0xFFFF) ? 2 : 1)
/* The most characters that NFC makes into one, and so the most bytes that could be a seed. */
#define MAX_PARTS 4
#define MAX_TEXT_BYTES (3 * MAX_PARTS * MAX_TEXT_UNITS)

/* The code point at `at`, which is below `length` and moves past it. Gives -1 for ill-formed UTF-8. */
int32_t fixnoise_read_utf8(const unsigned char *bytes, size_t length, size_t *at);

/* How many of `count` sorted rows of `width` words start with a word that is at most `key`. */
int fixnoise_count_up_to(const int32_t *rows, int count, int width, int32_t key);

/* Folds text(s), for well-formed UTF-8. */
fixnoise_status fixnoise_digest_nfc(fixnoise_digest *digest, const unsigned char *bytes, size_t length);

#endif
