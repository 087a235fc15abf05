/* SPEC.md, "Programs": positions on lanes. */

LANES_APART int split_line(int32_t *to, const int32_t *low, const int32_t *high, int count) {
    lanes laps = v_splat(0);
    int i;
    EACH_VECTOR(i, count) {
        lanes upper = v_load(high + i), whole = v_or(v_shl(upper, 16), v_shr_u(v_load(low + i), 16));
        laps = v_or(laps, v_xor(v_shr(upper, 16), v_sign(whole)));
        v_store(to + i, whole);
    }
    return !v_any(v_flip(v_equal(laps, v_splat(0))));
}

/* Adds an unsigned word to the lowest of three. */
LANES_INLINE void w_add_under(lanes *words, lanes word) {
    words[0] = v_add(words[0], word);
    w_add(words + 1, v_negate(v_below_u(words[0], word)), v_splat(0));
}

/* i64(round(a b, 48)), from the top three words of the product. The high words are read as signed, and the low
 * ones as unsigned, so a product of one with the other gains the high word where the low one's top bit is set.
 */
LANES_INLINE void w_scale(lanes *out, lanes a0, lanes a1, lanes b0, lanes b1) {
    lanes words[3], upper;
    words[0] = v_mul_high_u(a0, b0);
    w_product(words + 1, a1, b1);
    w_add_under(words, v_splat(HALF));
    w_add_under(words, v_mul(a1, b0));
    w_add_under(words, v_mul(a0, b1));
    upper = v_add(v_mul_high(a1, b0), v_and(a1, v_sign(b0)));
    w_add(words + 1, upper, v_sign(upper));
    upper = v_add(v_mul_high(b1, a0), v_and(b1, v_sign(a0)));
    w_add(words + 1, upper, v_sign(upper));
    out[0] = v_or(v_shl(words[1], 16), v_shr_u(words[0], 16));
    out[1] = v_or(v_shl(words[2], 16), v_shr_u(words[1], 16));
}
