/* SPEC.md, "Arithmetic", on lanes. A wide number is two lanes, the low word first. */

LANES_INLINE lanes v_sign(lanes a) { return v_shr(a, 31); }
LANES_INLINE lanes v_flip(lanes a) { return v_xor(a, v_splat(-1)); }
LANES_INLINE lanes v_negate_where(lanes mask, lanes a) { return v_sub(v_xor(a, mask), mask); }

/* The end of int32 on the side of `a`. */
LANES_INLINE lanes v_limit(lanes a) { return v_xor(v_sign(a), v_splat(INT32_MAX)); }

LANES_INLINE lanes v_below_u(lanes a, lanes b) {
    return v_greater(v_xor(b, v_splat(INT32_MIN)), v_xor(a, v_splat(INT32_MIN)));
}

LANES_INLINE lanes v_mul_high_u(lanes a, lanes b) {
    return v_add(v_mul_high(a, b), v_add(v_and(a, v_sign(b)), v_and(b, v_sign(a))));
}

/* A sum overflowed if its sign differs from both of its operands'. */
LANES_INLINE lanes v_add_sat(lanes a, lanes b) {
    lanes sum = v_add(a, b);
    return v_select(v_sign(v_and(v_xor(a, sum), v_xor(b, sum))), v_limit(a), sum);
}

LANES_INLINE lanes v_sub_sat(lanes a, lanes b) { return v_flip(v_add_sat(v_flip(a), b)); }

LANES_INLINE void w_add(lanes *sum, lanes low, lanes high) {
    sum[0] = v_add(sum[0], low);
    sum[1] = v_sub(v_add(sum[1], high), v_below_u(sum[0], low));
}

LANES_INLINE void w_sub(lanes *sum, lanes low, lanes high) {
    sum[1] = v_add(v_sub(sum[1], high), v_below_u(sum[0], low));
    sum[0] = v_sub(sum[0], low);
}

LANES_INLINE void w_product(lanes *product, lanes a, lanes b) {
    product[0] = v_mul(a, b);
    product[1] = v_mul_high(a, b);
}

/* sat(round(wide, bits)), for 1 to 32 bits. It adds the half to `wide`, which must have room for that. */
LANES_INLINE lanes w_narrow(lanes *wide, int bits) {
    lanes result;
    w_add(wide, v_splat_u(UINT32_C(1) << (bits - 1)), v_splat(0));
    result = v_or(v_shl(wide[1], 32 - bits), v_shr_u(v_shr_u(wide[0], bits - 1), 1));
    return v_select(v_equal(v_shr(wide[1], bits - 1), v_sign(result)), result, v_limit(wide[1]));
}

/* sat(round(a b, bits)), for 1 to 32 bits. */
LANES_INLINE lanes v_rescale(lanes a, lanes b, int bits) {
    lanes product[2];
    w_product(product, a, b);
    return w_narrow(product, bits);
}

/* The quotient of two words by a divisor above the high one, after `bits` steps of long division. All unsigned.
 * Leaves the remainder in wide[1]. The quotient's bits take the place of the low word's as those are used. */
LANES_INLINE lanes w_divide(lanes *wide, lanes divisor, int bits) {
    for (; bits > 0; bits--) {
        lanes doubled = v_sub(v_shl(wide[1], 1), v_sign(wide[0]));
        lanes fits = v_or(v_sign(wide[1]), v_flip(v_below_u(doubled, divisor)));
        wide[0] = v_sub(v_shl(wide[0], 1), fits);
        wide[1] = v_sub(doubled, v_and(fits, divisor));
    }
    return wide[0];
}

/* Sets three lanes for v_divide_by: a divisor of 1 to 2^31, and the two words of 2^48 / divisor, rounded down.
 */
LANES_INLINE void v_start_dividing(lanes *by, uint32_t divisor) {
    uint32_t nearest = fixnoise_q16_quotient((uint32_t)ONE % divisor << 1, UINT32_C(1) << 31, divisor);
    by[0] = v_splat_u(divisor);
    /* Mod 2^32, this product is how far the rounding went up. */
    by[1] = v_splat_u(nearest - (uint32_t)((int32_t)(nearest * divisor) > 0));
    by[2] = v_splat_u((uint32_t)ONE / divisor);
}

/* (65536 size + extra) / divisor, rounded down, where that fits. `size` is at most 2^31, and `extra` at most
 * half of the divisor. The product is under 1.5 too small, so what it leaves fits a uint32. */
LANES_INLINE lanes v_divide_by(const lanes *by, lanes size, lanes extra) {
    lanes quotient = v_add(v_mul(size, by[2]), v_mul_high_u(size, by[1]));
    lanes rest = v_sub(v_shl(size, 16), v_mul(quotient, by[0])), once = v_sub(by[0], extra);
    lanes is_short = v_below_u(rest, once);
    /* Twice the divisor may not fit, so the second test is of what the first leaves. */
    lanes is_long = v_and_not(v_flip(v_below_u(v_sub(rest, once), by[0])), is_short);
    return v_sub(v_sub(quotient, v_flip(is_short)), is_long);
}
