#include "q8_scale.h"

int16_t fixnoise_q8_scale(int16_t value, uint8_t weight) {
    return (int16_t)(((int32_t)value * (int32_t)weight) >> 8);
}
