/* Written by fixed/generator/q8.ts. Do not edit. */
#ifndef FIXNOISE_Q8_TABLES_H
#define FIXNOISE_Q8_TABLES_H

#include <stdint.h>

/* From this fraction on the fade is 256, which its table's bytes cannot hold. */
#define FIXNOISE_Q8_FADE_END 241

extern const uint8_t fixnoise_q8_fade[241];
extern const uint8_t fixnoise_q8_lean[257];
extern const int8_t fixnoise_q8_perlin2_x[8];
extern const int8_t fixnoise_q8_perlin2_y[8];
extern const int8_t fixnoise_q8_simplex2_x[16];
extern const int8_t fixnoise_q8_simplex2_y[16];
extern const int16_t fixnoise_q8_simplex_rows[38];

#endif
