/* SPEC.md, "Arithmetic": the products, which are all that most plans need of it. */
#include "q16_wide.h"

int32_t fixnoise_q16_mul_high(int32_t a, uint32_t b) { return mul_high(a, b); }

int32_t fixnoise_q16_mul(int32_t a, int32_t b) { return MUL(a, b); }
