/* SPEC.md, "8.8 arithmetic". */
#include "q8.h"

static int16_t saturate(int32_t value) {
    return (int16_t)(value < -32768L ? -32768L : value > 32767L ? 32767L : value);
}

static uint32_t size_of(int16_t a) {
    return (uint32_t)(a < 0 ? -(int32_t)a : (int32_t)a);
}

int16_t fixnoise_q8_mul(int16_t a, int16_t b) {
    return saturate(((int32_t)a * (int32_t)b + 128) >> 8);
}

int16_t fixnoise_q8_div(int16_t a, int16_t b) {
    int32_t quotient;
    if (b == 0) return saturate((int32_t)a * 256 * 256);
    quotient = (int32_t)(((size_of(a) << 8) + (size_of(b) >> 1)) / size_of(b));
    return saturate((a ^ b) < 0 ? -quotient : quotient);
}

int16_t fixnoise_q8_sqrt(int16_t a) {
    int32_t square = (int32_t)a * 256, root = 0, bit;
    for (bit = 2048; bit > 0; bit >>= 1) {
        if ((root | bit) * (root | bit) <= square) root |= bit;
    }
    return (int16_t)root;
}

int16_t fixnoise_q8_lerp(int16_t a, int16_t b, int16_t t) {
    /* |b - a| <= 65535 and |t| <= 32768, so the product and the half fit 32 bits. */
    return saturate((int32_t)a + ((((int32_t)b - (int32_t)a) * (int32_t)t + 128) >> 8));
}

int16_t fixnoise_q8_from_int(int16_t whole) {
    return saturate((int32_t)whole * 256);
}

int16_t fixnoise_q8_to_int(int16_t a) {
    return (int16_t)(a >> 8);
}
