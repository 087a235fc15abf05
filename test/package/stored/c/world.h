/* Written by `fixnoise export`. Do not edit. */
#ifndef FIXNOISE_EXPORT_WORLD_H
#define FIXNOISE_EXPORT_WORLD_H

#include "fixnoise/fixnoise.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Peers with equal fingerprints have equal worlds. */
#define WORLD_FINGERPRINT "d03ebd4ec7de166c"

/* No sample lies outside these. 65536 is 1.0. */
#define WORLD_RANGE_MIN (-65536L)
#define WORLD_RANGE_MAX (72089L)

/* For fixnoise_sample2, fixnoise_sample3 and fixnoise_fill. */
#define WORLD_PLAN_WORDS 451
extern const int32_t world_plan[WORLD_PLAN_WORDS];

/* The CRC of 64 samples as this machine computes them, and as the exporter did. */
uint32_t world_checksum(void);
#define WORLD_CHECKSUM 0x20C4EC1BUL

/* 1 if the plan is sound and the two CRCs agree. Run it once with each compiler, on each machine. */
int world_self_check(void);

#ifdef __cplusplus
}
#endif

#endif
