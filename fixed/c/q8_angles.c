/* SPEC.md, "8.8 angles": two tables of bytes, and no product. */
#include "q8.h"
#include "q8_angles.generated.h"

int16_t fixnoise_q8_sin(int16_t angle) {
    uint8_t index = (uint8_t)(angle & 127);
    int16_t size = FIXNOISE_Q8_ONE;
    if (index > 64) index = (uint8_t)(128 - index);
    if (index < sizeof q8_sine) size = q8_sine[index];
    return (int16_t)(angle & 128 ? -size : size);
}

int16_t fixnoise_q8_cos(int16_t angle) { return fixnoise_q8_sin((int16_t)((angle & 255) + 64)); }

/* The arctangent of rest / greater, from six bits of long division. The ratio's first 1 counts the turns. */
static uint8_t q8_octant(uint16_t rest, uint16_t greater) {
    uint8_t ratio = 1;
    /* Any lesser remainder is below 32768, and so can be doubled. */
    if (rest == greater) return 32;
    do {
        ratio = (uint8_t)(ratio << 1);
        rest = (uint16_t)(rest << 1);
        if (rest >= greater) {
            rest = (uint16_t)(rest - greater);
            ++ratio;
        }
    } while (ratio < 64);
    return q8_arctangent[ratio & 63];
}

int16_t fixnoise_q8_atan2(int16_t y, int16_t x) {
    uint16_t across = (uint16_t)x, up = (uint16_t)y;
    int16_t angle;
    if (y == 0) return x < 0 ? 128 : 0;
    if (x < 0) across = (uint16_t)(0u - across);
    if (y < 0) up = (uint16_t)(0u - up);
    angle = (int16_t)(up > across ? 64 - q8_octant(across, up) : q8_octant(up, across));
    if (x < 0) angle = (int16_t)(angle == 0 ? 127 : 128 - angle);
    return (int16_t)(y < 0 ? -angle : angle);
}
