/* SPEC.md, "Arithmetic": sums. */
#include "q16_wide.h"

int32_t fixnoise_q16_add(int32_t a, int32_t b) { return add(a, b); }

int32_t fixnoise_q16_sub(int32_t a, int32_t b) { return SUBTRACT(a, b); }
