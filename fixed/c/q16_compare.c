/* SPEC.md, "Arithmetic": min, max and abs, which under cc65 every kernel calls. */
#include "q16.h"

int32_t fixnoise_q16_min(int32_t a, int32_t b) { return a < b ? a : b; }

int32_t fixnoise_q16_max(int32_t a, int32_t b) { return a > b ? a : b; }

int32_t fixnoise_q16_abs(int32_t a) { return a < 0 ? -most(a, -INT32_MAX) : a; }
