/* SPEC.md, "Angles". */
#include "q16_angles.h"

int32_t fixnoise_q16_cos(int32_t angle) { return cosine(angle); }

int32_t fixnoise_q16_sin(int32_t angle) { return fixnoise_q16_cos(LOW_HALF(angle) - QUARTER); }
