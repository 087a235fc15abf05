/* SPEC.md, "Axes", "Fields" and "Layers": the formulas that points and fills share. */
#ifndef FIXNOISE_PLAN_H
#define FIXNOISE_PLAN_H

#include "plan_layout.generated.h"
#include "q16.h"

/* The record that starts at an index of the plan. */
#define RECORD(plan, index) ((plan) + (size_t)(index))

/* An octave's axis for x, y or z. */
FORMULA const int32_t *axis_of(const int32_t *field, const int32_t *octave, int axis, int dimensions) {
    if (axis == 1 && dimensions == 2 && field[FIELD_TYPE] == TYPE_SIMPLEX) return octave + OCTAVE_TALL_Y;
    return octave + OCTAVE_X + AXIS_WORDS * axis;
}

/* c mod period, or c for a period of 0. A negative c is mirrored, since C89 does not say how % treats it. */
FORMULA int32_t wrap_coordinate(int32_t c, int32_t period) {
    if (period == 0) return c;
    return c < 0 ? period - 1 - ~c % period : c % period;
}

/* P without a warp is c high + fine + offset, where `fine` is c low >> 32. This is the sum of their lowest
 * pieces, which just fits. Its low half is the fraction, and its high half is carried into the cell. */
FORMULA uint32_t position_low(int32_t c, int32_t fine, int32_t high, int32_t offset) {
    return LOW_BITS(c) * LOW_BITS(high) + LOW_BITS(fine) + (uint32_t)offset;
}

FORMULA uint32_t position_cell(int32_t c, int32_t fine, int32_t high, uint32_t low) {
    return (uint32_t)c * HIGH_BITS(high) + (uint32_t)HIGH_HALF(c) * LOW_BITS(high) +
           (uint32_t)HIGH_HALF(fine) + HIGH_BITS(low);
}

/* What a warp adds to P: at most `reach` either way. */
FORMULA int32_t displacement(int32_t d, int32_t reach) {
    return (d >> 1) * (reach >> 15) + ((d >> 1) * (reach & 32767) >> 15);
}

/* The cell after P moves by `shift`. That is at most one period, so one correction brings it back. */
FORMULA uint32_t displaced_cell(uint32_t cell, int32_t fraction, int32_t shift, uint32_t period) {
    cell += (uint32_t)HIGH_HALF(shift) + HIGH_BITS((uint32_t)fraction + LOW_BITS(shift));
    cell += (uint32_t)((int32_t)cell >> 31) & period;
    return cell >= period ? cell - period : cell;
}

#define DISPLACED_FRACTION(fraction, shift) ((int32_t)LOW_BITS((uint32_t)(fraction) + (uint32_t)(shift)))

FORMULA int32_t pingpong(int32_t n, int32_t strength) {
    int32_t t = (int32_t)((uint32_t)(n + ONE) * (uint32_t)strength >> 12) & (2 * ONE - 1);
    return 2 * least(t, 2 * ONE - 1 - t) - ALMOST_ONE;
}

FORMULA int32_t ridge(int32_t n, int32_t w) {
    uint32_t r = (uint32_t)(ALMOST_ONE - magnitude(n));
    return (int32_t)HIGH_BITS(HIGH_BITS(r * r) * (uint32_t)w);
}

/* An octave's term of a field's sum, in Q25. */
#define WEIGHED(shaped, weight) ((shaped) * (weight) >> 6)

/* A sum overflowed if its sign differs from both of its operands'. */
FORMULA int32_t add(int32_t a, int32_t b) {
    int32_t sum = (int32_t)((uint32_t)a + (uint32_t)b);
    return ((a ^ sum) & (b ^ sum)) < 0 ? (a >> 31) ^ INT32_MAX : sum;
}

/* a - b is ~(~a + b), and ~ swaps the two limits. */
#define SUBTRACT(a, b) (~add(~(a), b))

/* lerp for t within 0 to 65536, where it is round(a (65536 - t) + b t, 16) and cannot saturate. */
FORMULA int32_t lerp_within(int32_t a, int32_t b, int32_t t) {
    uint32_t low = LOW_BITS(a) * (uint32_t)(ONE - t) + LOW_BITS(b) * (uint32_t)t + (uint32_t)HALF;
    return HIGH_HALF(a) * (ONE - t) + HIGH_HALF(b) * t + (int32_t)HIGH_BITS(low);
}

/* A masked layer's t. */
#define MASKED(mask, factor) lerp_within(0, CLAMP(mask, 0, ONE), factor)

/* The last point of a field's curve whose input is at most `value`. A lower value counts as the first input. */
const int32_t *fixnoise_curve_point(const int32_t *plan, const int32_t *field, int32_t value);

#endif
