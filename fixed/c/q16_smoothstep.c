/* SPEC.md, "Arithmetic". */
#include "q16_wide.h"

int32_t fixnoise_q16_smoothstep(int32_t low, int32_t high, int32_t value) {
    int32_t inside = CLAMP(value, least(low, high), most(low, high)), u, rise;
    uint32_t past = distance_between(inside, low), short_of = distance_between(inside, high);
    uint32_t off_centre = past < short_of ? short_of - past : past - short_of;
    if (low == high) return value < low ? 0 : ONE;
    u = least((int32_t)fixnoise_q16_quotient(off_centre, (uint32_t)ONE, past + short_of), ALMOST_ONE);
    rise = (3 * u - fixnoise_q16_mul_high(u, (uint32_t)u * (uint32_t)u) + 1) >> 2;
    return past < short_of ? HALF - rise : HALF + rise;
}
