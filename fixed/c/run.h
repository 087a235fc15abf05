/* Running a plan. */
#ifndef FIXNOISE_RUN_H
#define FIXNOISE_RUN_H

#include "field.h"

/* Writes `width` samples of each line to `out`, whose lines are `stride` apart. */
void fixnoise_run_tile(const fixnoise_tile *tile, int32_t *out, int width, size_t stride);

#endif
