/* What the checks of the two formats share. */
#ifndef FIXNOISE_RUN_CHECK_H
#define FIXNOISE_RUN_CHECK_H

#include "run.h"

/* `count` words from the one at `first` lie within min to max. A rule with no words ends a list. */
typedef struct {
    uint8_t first, count;
    int32_t min, max;
} fixnoise_rule;

int fixnoise_obeys(const int32_t *record, const fixnoise_rule *rules);

/* Whether the plan has `words` words from `index` on. */
int fixnoise_holds(const int32_t *plan, int32_t index, int32_t words);

int fixnoise_is_field(const int32_t *plan, int32_t index, int is_warp);

/* Whether all is well after the header of a plan of programs. */
int fixnoise_has_entries(const int32_t *plan);

#endif
