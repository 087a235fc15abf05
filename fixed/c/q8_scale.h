/* What the 8.8 kernels share. Not part of the public interface.
 * cc65 makes a sum unsigned if any operand is, even a uint8_t, so the kernels cast before they shift. */
#ifndef FIXNOISE_Q8_SCALE_H
#define FIXNOISE_Q8_SCALE_H

#include "q8.h"

/* value * weight / 256, rounded down. Every product in the kernels goes through it, so a machine with a
 * multiplier links its own in place of q8_scale.c. */
int16_t fixnoise_q8_scale(int16_t value, uint8_t weight);

/* An exact product, for a factor from -128 to 127. */
#define FIXNOISE_Q8_TIMES(factor, weight) fixnoise_q8_scale((int16_t)((factor) * 256), weight)

/* From a at fraction 0 to b at fraction 256, along the fade. b - a must fit 16 bits. */
int16_t fixnoise_q8_blend(int16_t a, int16_t b, uint8_t fraction);

#define FIXNOISE_Q8_CELL(coordinate) ((uint8_t)((coordinate) >> 8))

#endif
