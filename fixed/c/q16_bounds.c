/* SPEC.md, "Arithmetic": the functions that neither multiply nor divide. */
#include "q16_wide.h"

int32_t fixnoise_q16_add(int32_t a, int32_t b) { return add(a, b); }

int32_t fixnoise_q16_sub(int32_t a, int32_t b) { return SUBTRACT(a, b); }

int32_t fixnoise_q16_abs(int32_t a) { return ABSOLUTE(a); }

int32_t fixnoise_q16_min(int32_t a, int32_t b) { return least(a, b); }

int32_t fixnoise_q16_max(int32_t a, int32_t b) { return most(a, b); }

int32_t fixnoise_q16_clamp(int32_t value, int32_t low, int32_t high) { return CLAMP(value, low, high); }

int32_t fixnoise_q16_floor(int32_t a) { return (int32_t)((uint32_t)a - LOW_BITS(a)); }
