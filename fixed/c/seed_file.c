/* SPEC.md, "The seed table": a plan file, which is a plan, its fingerprint, its seed table and a CRC. */
#include "seed_table.h"

static int is_seed_record(const int32_t *record, int32_t plan_length, int has_octave) {
    const int32_t *words = record + SEED_WORDS;
    int32_t code = record[SEED_CODE], count = record[SEED_COUNT];
    int i;
    if (code == SEED_FOLD || code == SEED_IDENTITY) return 1;
    if (code == SEED_OCTAVE) return count == SEED_AXES + SEEDED_AXES * AXIS_WORDS;
    if (code == SEED_DRAW) return count == 1 && words[SEED_INDEX] >= PLAN_LAYERS && words[SEED_INDEX] < plan_length;
    if (code != SEED_PLACE || count != SEED_NUDGES + SEEDED_AXES || !has_octave) return 0;
    for (i = SEED_NUDGES; i < count; i++) {
        if (words[i] < -LEAST_OFFSET || words[i] > LEAST_OFFSET) return 0;
    }
    return words[SEED_INDEX] >= PLAN_LAYERS && words[SEED_INDEX] <= plan_length - SEEDED_AXES * AXIS_WORDS;
}

static int has_seed_records(const int32_t *seeds, int32_t plan_length) {
    int32_t at = SEEDS_RECORDS, length = seeds[SEEDS_LENGTH];
    int has_octave = 0;
    while (at < length) {
        const int32_t *record = RECORD(seeds, at);
        int32_t room = length - at - SEED_WORDS;
        if (room < 0 || record[SEED_COUNT] < 0 || record[SEED_COUNT] > room) return 0;
        if (!is_seed_record(record, plan_length, has_octave)) return 0;
        has_octave |= record[SEED_CODE] == SEED_OCTAVE;
        at += SEED_WORDS + record[SEED_COUNT];
    }
    return 1;
}

/* Where the CRC is, which is also how many words it covers. */
static size_t crc_index(const fixnoise_export *file) { return file->words + (size_t)file->seeds[SEEDS_LENGTH]; }

static fixnoise_status open_plan_file(fixnoise_export *file, const int32_t *plan, size_t words) {
    fixnoise_status status = fixnoise_plan_check(plan, words);
    const int32_t *seeds;
    size_t rest;
    if (status != FIXNOISE_OK) return status;
    rest = words - (size_t)plan[PLAN_LENGTH];
    if (rest == 0) return FIXNOISE_NO_SEEDS;
    if (rest < FINGERPRINT_WORDS + SEEDS_RECORDS) return FIXNOISE_TRUNCATED;
    file->plan = plan;
    file->words = (size_t)plan[PLAN_LENGTH] + FINGERPRINT_WORDS;
    file->seeds = seeds = plan + file->words;
    if (seeds[0] != SEEDS_MAGIC) return FIXNOISE_NO_SEEDS;
    if (seeds[SEEDS_LENGTH] < SEEDS_RECORDS) return FIXNOISE_CORRUPT;
    if ((uint32_t)seeds[SEEDS_LENGTH] >= rest - FINGERPRINT_WORDS) return FIXNOISE_TRUNCATED;
    if ((uint32_t)plan[crc_index(file)] != fixnoise_crc32(0, plan, crc_index(file))) return FIXNOISE_CORRUPT;
    return has_seed_records(seeds, plan[PLAN_LENGTH]) ? FIXNOISE_OK : FIXNOISE_CORRUPT;
}

/* A table that was made to pass its CRC could have written anywhere in the plan, so that is checked again. */
static fixnoise_status close_plan_file(const fixnoise_export *file, int32_t *plan) {
    if (fixnoise_plan_check(plan, file->words) != FIXNOISE_OK) return FIXNOISE_CORRUPT;
    plan[crc_index(file)] = (int32_t)fixnoise_crc32(0, plan, crc_index(file));
    return FIXNOISE_OK;
}

fixnoise_status fixnoise_plan_seed_text(int32_t *plan, size_t words, const char *utf8, size_t length) {
    fixnoise_export file;
    fixnoise_status status = open_plan_file(&file, plan, words);
    if (status == FIXNOISE_OK) status = fixnoise_export_seed_text(&file, plan, utf8, length);
    return status == FIXNOISE_OK ? close_plan_file(&file, plan) : status;
}

fixnoise_status fixnoise_plan_seed_int(int32_t *plan, size_t words, int32_t high, uint32_t low) {
    fixnoise_export file;
    fixnoise_status status = open_plan_file(&file, plan, words);
    if (status == FIXNOISE_OK) status = fixnoise_export_seed_int(&file, plan, high, low);
    return status == FIXNOISE_OK ? close_plan_file(&file, plan) : status;
}

fixnoise_status fixnoise_plan_fingerprint(const int32_t *plan, size_t words, char out[17]) {
    fixnoise_export file;
    fixnoise_status status = open_plan_file(&file, plan, words);
    if (status == FIXNOISE_OK) fixnoise_spell_fingerprint(RECORD(plan, plan[PLAN_LENGTH]), out);
    return status;
}
