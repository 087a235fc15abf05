/* SPEC.md, "Seeds": text, which is checked as JavaScript checks it. */
#include "seed_text.h"

/* Not '-' and '0': cc65 translates characters for some machines. */
enum { UTF8_MINUS = 0x2D, UTF8_ZERO = 0x30 };

/* Whether the text is exactly how a safe integer prints. If so, that is high * 2^32 + low. */
static int spells_integer(const unsigned char *bytes, size_t length, int32_t *high, uint32_t *low) {
    int is_negative = length > 0 && bytes[0] == UTF8_MINUS;
    size_t i = (size_t)is_negative;
    uint32_t upper = 0, lower = 0;
    if (i == length || (bytes[i] == UTF8_ZERO && length > 1)) return 0;
    for (; i < length; i++) {
        uint32_t digit = (uint32_t)bytes[i] - UTF8_ZERO;
        if (digit > 9) return 0;
        upper = upper * 10 + HIGH_BITS(HIGH_BITS(lower) * 10 + HIGH_BITS(LOW_BITS(lower) * 10 + digit));
        lower = lower * 10 + digit;
        if (upper >= (uint32_t)UNSAFE_HIGH) return 0;
    }
    *high = is_negative ? -(int32_t)upper - (int32_t)(lower != 0) : (int32_t)upper;
    *low = is_negative ? ~lower + 1 : lower;
    return 1;
}

int32_t fixnoise_read_utf8(const unsigned char *bytes, size_t length, size_t *at) {
    static const int32_t shortest[] = {0, 0x80, 0x800, INT32_C(0x10000)};
    int32_t code = bytes[(*at)++];
    int more = code < 0xE0 ? 1 : code < 0xF0 ? 2 : 3, i;
    if (code < 0x80) return code;
    if (code < 0xC0 || code >= 0xF8) return -1;
    code &= 0x3F >> more;
    for (i = 0; i < more; i++) {
        if (*at == length || (bytes[*at] & 0xC0) != 0x80) return -1;
        code = code << 6 | (int32_t)(bytes[(*at)++] & 0x3F);
    }
    return code < shortest[more] || code > INT32_C(0x10FFFF) || code >> 11 == 0x1B ? -1 : code;
}

int fixnoise_count_up_to(const int32_t *rows, int count, int width, int32_t key) {
    int low = 0;
    while (low < count) {
        int middle = (low + count) / 2;
        if (rows[middle * width] <= key) low = middle + 1;
        else count = middle;
    }
    return low;
}

fixnoise_status fixnoise_digest_text(fixnoise_digest *digest, const char *utf8, size_t length) {
    const unsigned char *bytes = (const unsigned char *)utf8;
    int32_t high;
    uint32_t low;
    int units = 0, may_change = 0;
    size_t at = 0;
    if (utf8 == NULL && length > 0) return FIXNOISE_BAD_UTF8;
    if (length > MAX_TEXT_BYTES) return FIXNOISE_SEED_TOO_LONG;
    if (spells_integer(bytes, length, &high, &low)) {
        fixnoise_digest_int(digest, high, low);
        return FIXNOISE_OK;
    }
    while (at < length) {
        int32_t code = fixnoise_read_utf8(bytes, length, &at);
        if (code < 0) return FIXNOISE_BAD_UTF8;
        units += UTF16_UNITS(code);
        may_change |= fixnoise_count_up_to(fixnoise_unsettled_edges, UNSETTLED_EDGES_ROWS, 1, code) & 1;
    }
#if FIXNOISE_NFC
    if (may_change) return fixnoise_digest_nfc(digest, bytes, length);
#else
    if (may_change) return FIXNOISE_NEEDS_NFC;
#endif
    if (units > MAX_TEXT_UNITS) return FIXNOISE_SEED_TOO_LONG;
    fixnoise_digest_word(digest, 1);
    fixnoise_digest_word(digest, (uint32_t)length);
    for (at = 0; at < length; at++) fixnoise_digest_word(digest, bytes[at]);
    return FIXNOISE_OK;
}

fixnoise_status fixnoise_seed_check(const char *utf8, size_t length) {
    fixnoise_digest digest;
    fixnoise_digest_start(&digest);
    return fixnoise_digest_text(&digest, utf8, length);
}

uint32_t fixnoise_seed_of_text(const char *utf8, size_t length) {
    fixnoise_digest digest;
    fixnoise_digest_start(&digest);
    if (fixnoise_digest_text(&digest, utf8, length) != FIXNOISE_OK) return 0;
    fixnoise_digest_end(&digest);
    return digest.a;
}
