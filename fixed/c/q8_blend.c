#include "q8_scale.h"
#include "q8_tables.generated.h"

int16_t fixnoise_q8_blend(int16_t a, int16_t b, uint8_t fraction) {
    if (fraction >= FIXNOISE_Q8_FADE_END) return b;
    return (int16_t)(a + fixnoise_q8_scale((int16_t)(b - a), fixnoise_q8_fade[fraction]));
}
