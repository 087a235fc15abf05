/* SPEC.md, "Seeds": NFC as Unicode 17 defines it. */
#include "seed_text.h"

#if FIXNOISE_NFC

/* A Hangul syllable is a lead, a vowel and perhaps a tail, by arithmetic. Tail 0 is none. */
#define FIRST_SYLLABLE INT32_C(0xAC00)
enum { FIRST_LEAD = 0x1100, FIRST_VOWEL = 0x1161, NO_TAIL = 0x11A7, LEADS = 19, VOWELS = 21, TAILS = 28 };
#define IS_AMONG(code, first, count) ((code) >= (first) && (code) < (first) + (count))

/* Each character has the rank of its combining class in its top byte. A starter's is 0. */
#define RANK_OF(character) ((character) >> 24)
#define CODE_OF(character) ((character) & INT32_C(0xFFFFFF))

/* In NFC, but for the marks after the last starter, which are only in order. That can absorb a few more. */
typedef struct {
    int32_t characters[MAX_TEXT_UNITS + MAX_PARTS];
    int count;
} nfc_text;

/* The one character that two make, or 0. */
static int32_t composite_of(int32_t starter, int32_t code) {
    int row;
    if (IS_AMONG(starter, FIRST_LEAD, LEADS) && IS_AMONG(code, FIRST_VOWEL, VOWELS)) {
        return FIRST_SYLLABLE + ((starter - FIRST_LEAD) * VOWELS + code - FIRST_VOWEL) * TAILS;
    }
    if (IS_AMONG(starter, FIRST_SYLLABLE, LEADS * VOWELS * TAILS) && (starter - FIRST_SYLLABLE) % TAILS == 0) {
        return IS_AMONG(code, NO_TAIL + 1, TAILS - 1) ? starter + code - NO_TAIL : 0;
    }
    row = fixnoise_count_up_to(fixnoise_composites, COMPOSITES_ROWS, 3, starter);
    while (row-- > 0 && fixnoise_composites[3 * row] == starter) {
        if (fixnoise_composites[3 * row + 1] == code) return fixnoise_composites[3 * row + 2];
    }
    return 0;
}

/* Joins the last starter to each mark after it that no other of the same class blocks. */
static void absorb_marks(nfc_text *text) {
    int32_t *characters = text->characters;
    int starter = text->count - 1, kept, i;
    while (starter >= 0 && RANK_OF(characters[starter]) != 0) starter--;
    if (starter < 0) return;
    for (kept = i = starter + 1; i < text->count; i++) {
        int32_t mark = characters[i], composite = 0;
        if (RANK_OF(mark) > RANK_OF(characters[kept - 1])) composite = composite_of(characters[starter], CODE_OF(mark));
        if (composite != 0) characters[starter] = composite;
        else characters[kept++] = mark;
    }
    text->count = kept;
}

/* Takes a character that does not decompose. Returns 0 if there is no room. */
static int append_part(nfc_text *text, int32_t code) {
    int32_t *characters = text->characters;
    int32_t rank = fixnoise_mark_ranks[fixnoise_count_up_to(fixnoise_mark_edges, MARK_EDGES_ROWS, 1, code)];
    int at;
    if (rank == 0 && text->count > 0) {
        int32_t composite;
        absorb_marks(text);
        /* A mark's rank keeps it from being found as a starter. */
        composite = composite_of(characters[text->count - 1], code);
        if (composite != 0) {
            characters[text->count - 1] = composite;
            return 1;
        }
    }
    if (text->count == MAX_TEXT_UNITS + MAX_PARTS) return 0;
    for (at = text->count++; rank != 0 && at > 0 && RANK_OF(characters[at - 1]) > rank; at--) {
        characters[at] = characters[at - 1];
    }
    characters[at] = rank << 24 | code;
    return 1;
}

/* A syllable stays whole, since its parts would only make it again. */
static int append_decomposed(nfc_text *text, int32_t code) {
    int row = fixnoise_count_up_to(fixnoise_decompositions, DECOMPOSITIONS_ROWS, 3, code);
    const int32_t *found = fixnoise_decompositions + 3 * (row > 0 ? row - 1 : 0);
    if (found[0] != code) return append_part(text, code);
    return append_decomposed(text, found[1]) && (found[2] == 0 || append_part(text, found[2]));
}

/* How many bytes of UTF-8 follow the first. */
static int continuations_of(int32_t code) { return (code >= 0x80) + (code >= 0x800) + (code > INT32_C(0xFFFF)); }

static void digest_utf8(fixnoise_digest *digest, int32_t code) {
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = continuations_of(code);
    fixnoise_digest_word(digest, (uint32_t)(leads[more] | code >> 6 * more));
    while (more-- > 0) fixnoise_digest_word(digest, (uint32_t)(0x80 | (code >> 6 * more & 0x3F)));
}

fixnoise_status fixnoise_digest_nfc(fixnoise_digest *digest, const unsigned char *bytes, size_t length) {
    nfc_text text;
    size_t at = 0;
    int units = 0, size = 0, i;
    text.count = 0;
    while (at < length) {
        if (!append_decomposed(&text, fixnoise_read_utf8(bytes, length, &at))) return FIXNOISE_SEED_TOO_LONG;
    }
    absorb_marks(&text);
    for (i = 0; i < text.count; i++) {
        units += UTF16_UNITS(CODE_OF(text.characters[i]));
        size += 1 + continuations_of(CODE_OF(text.characters[i]));
    }
    if (units > MAX_TEXT_UNITS) return FIXNOISE_SEED_TOO_LONG;
    fixnoise_digest_word(digest, 1);
    fixnoise_digest_word(digest, (uint32_t)size);
    for (i = 0; i < text.count; i++) digest_utf8(digest, CODE_OF(text.characters[i]));
    return FIXNOISE_OK;
}

#endif
