/* The fingerprint of an export's plan, whichever seed it has.
 *
 * A fingerprint needs the digest of the seed, and a plan has no word for that. But each step of a digest can be
 * undone, so the plan's own seeded words lead back to it: from one octave to its field's identity, and from that
 * to the seed. Where they cannot settle it, the export keeps the fingerprint after the plan instead. */
#include "seed_table.h"
#include "seed_text.h"

/* The inverses of MIX_FIRST and MIX_SECOND, modulo 2^32. */
#define UNMIX_FIRST UINT32_C(0x1D69E2A5)
#define UNMIX_SECOND UINT32_C(0x43021123)

/* An axis's digest takes an identity, a stream, an octave's number and its own. */
#define AXIS_DIGEST_WORDS 5
/* An offset shows 15 bits of that digest's second word. */
#define HIDDEN_BITS 17
/* The most in words(seed): two, and then three bytes for each unit of text. */
#define MAX_SEED_WORDS (2 + 3 * MAX_TEXT_UNITS)

static uint32_t unmix(uint32_t h) {
    h = (h ^ (h >> 16)) * UNMIX_SECOND;
    h = (h ^ (h >> 15) ^ (h >> 30)) * UNMIX_FIRST;
    return h ^ (h >> 16);
}

static void undo_word(fixnoise_digest *digest, uint32_t word) {
    digest->b = unmix(digest->b) ^ digest->a;
    digest->a = unmix(digest->a - digest->b) ^ word;
}

/* Whether a digest that has taken all but an axis's number leads to the seeds of the other three axes. */
static int leads_to_axes(const fixnoise_digest *before, const int32_t *axes) {
    fixnoise_digest digest;
    int number;
    for (number = 1; number < SEEDED_AXES; number++) {
        digest.a = before->a;
        digest.b = before->b;
        digest.count = AXIS_DIGEST_WORDS - 1;
        fixnoise_digest_word(&digest, (uint32_t)number);
        fixnoise_digest_end(&digest);
        if (digest.a != (uint32_t)axes[number * AXIS_WORDS + AXIS_SEED]) return 0;
    }
    return 1;
}

/* Finds the two words of identity behind an octave of the plan, given those of its OCTAVE and PLACE records. */
static int find_identity(const int32_t *plan, const int32_t *octave, const int32_t *place, uint32_t *identity) {
    const int32_t *axes = RECORD(plan, place[SEED_INDEX]);
    uint32_t shown = (uint32_t)axes[AXIS_OFFSET] - (uint32_t)(place[SEED_NUDGES] + LEAST_OFFSET), hidden, a, b;
    fixnoise_digest digest;
    for (hidden = 0;; hidden++) {
        if (hidden >> HIDDEN_BITS != 0) return 0;
        digest.a = (uint32_t)axes[AXIS_SEED];
        digest.b = (hidden >> 1) << 16 | (hidden & 1) << 14 | shown;
        undo_word(&digest, AXIS_DIGEST_WORDS);
        undo_word(&digest, 0);
        if (leads_to_axes(&digest, axes)) break;
    }
    undo_word(&digest, (uint32_t)octave[SEED_NUMBER]);
    undo_word(&digest, (uint32_t)octave[SEED_STREAM]);
    /* The digest's start is known, so two steps from it have one solution. a and b are the state between them. */
    b = unmix(digest.b) ^ digest.a;
    a = unmix(b) ^ SALT_Y;
    identity[0] = unmix(a - SALT_Y) ^ SALT_X;
    identity[1] = unmix(digest.a - b) ^ a;
    return 1;
}

static int find_fingerprint(const int32_t *seeds, const int32_t *plan, int32_t *fingerprint) {
    const int32_t *record = seeds + SEEDS_RECORDS, *owner = record, *octave = record;
    uint32_t identity[2];
    fixnoise_digest seed;
    size_t i;
    for (; record[SEED_CODE] != SEED_PLACE; record = NEXT_SEED_RECORD(record)) {
        if (record[SEED_CODE] == SEED_IDENTITY) owner = record;
        if (record[SEED_CODE] == SEED_OCTAVE) octave = record;
    }
    if (!find_identity(plan, octave + SEED_WORDS, record + SEED_WORDS, identity)) return 0;
    /* A digest ends with its count, and the seed's length is unknown. Only the right one fits the other fields. */
    for (seed.count = 2; seed.count <= MAX_SEED_WORDS; seed.count++) {
        seed.a = identity[0];
        seed.b = identity[1];
        undo_word(&seed, seed.count + (uint32_t)owner[SEED_COUNT]);
        for (i = (size_t)owner[SEED_COUNT]; i > 0; i--) undo_word(&seed, (uint32_t)owner[SEED_WORDS + i - 1]);
        if (fixnoise_follow_seeds(seeds, &seed, plan, NULL, fingerprint)) return 1;
    }
    return 0;
}

void fixnoise_export_fingerprint(const fixnoise_export *world, const int32_t *plan, char out[17]) {
    size_t length = (size_t)world->plan[PLAN_LENGTH];
    int32_t found[FINGERPRINT_WORDS];
    if (world->words > length) fixnoise_spell_fingerprint(plan + length, out);
    else if (find_fingerprint(world->seeds, plan, found)) fixnoise_spell_fingerprint(found, out);
    else out[0] = '\0';
}
