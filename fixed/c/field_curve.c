/* SPEC.md, "Fields": finding a value on a curve. */
#include "field.h"

const int32_t *fixnoise_find_knot(const int32_t *plan, const int32_t *field, int32_t value) {
    const int32_t *point = RECORD(plan, field[FIELD_CURVE]);
    int count = (int)field[FIELD_CURVE_POINTS];
    value = most(value, point[POINT_INPUT]);
    while (count > 1) {
        int half = count >> 1;
        const int32_t *middle = point + POINT_WORDS * half;
        if (middle[POINT_INPUT] <= value) point = middle;
        count -= half;
    }
    return point;
}
