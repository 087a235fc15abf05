/* SPEC.md, "Fade" and "Kernel slopes", on halves: two axes at once. */

/* An axis's weights for v_dot, or their derivatives. The weights are negated, because a half holds -32768 but
 * not 32768. */
typedef struct {
    lanes blend; /* (32768 - v, v), for two heights */
    lanes ramps; /* (rise, fall), for two slopes */
    lanes join[2]; /* (32768 - v, rise) and (v, fall), for the height and the slope on each side */
} axis_weights;

typedef struct {
    axis_weights weights, tilts;
} axis_span;

LANES_INLINE void split_weights(axis_weights *low, axis_weights *high, lanes keep, lanes take, lanes rise,
                                lanes fall) {
    low->blend = v_pair(keep, take);
    low->ramps = v_pair(rise, fall);
    low->join[0] = v_pair(keep, rise);
    low->join[1] = v_pair(take, fall);
    high->blend = v_pair_of_highs(keep, take);
    high->ramps = v_pair_of_highs(rise, fall);
    high->join[0] = v_pair_of_highs(keep, rise);
    high->join[1] = v_pair_of_highs(take, fall);
}

/* Two axes' fractions, their v, and for slopes their v'. */
typedef struct {
    lanes fractions, v, speed;
} fade_pair;

/* q is the high half of (2 s)^2. At a fraction of 0 that saturates at 65534, which changes no result.
 * r is 32768 to 61440, so as a signed half it is 65536 too low, and s makes up for that. */
LANES_INLINE void fade_halves(fade_pair *to, lanes fractions, int has_slopes) {
    lanes s = v_xor(fractions, h_splat(HALF)), size = h_abs(s);
    lanes twice = h_add_sat_u(size, size), q = h_mul_high_u(twice, twice);
    lanes p = h_sub(h_splat(INT32_C(40960)), h_mul_high_u(q, h_splat(3 << 12)));
    lanes r = h_sub(h_splat(INT32_C(61440)), h_mul_q16_u(p, q));
    to->fractions = fractions;
    to->v = h_add(h_add(s, h_splat(16384)), h_mul_q16(s, r));
    if (has_slopes) {
        lanes h = h_sub(h_splat(HALF), h_shr_u(q, 1));
        to->speed = h_mul_q16_u(h_mul_q15(h, h), h_splat(INT32_C(61440)));
    }
}

LANES_INLINE void weigh_spans(axis_span *low, axis_span *high, const fade_pair *f, int has_slopes) {
    lanes zero = v_splat(0), m = h_mul_q16_u(f->fractions, f->v);
    split_weights(&low->weights, &high->weights, v_xor(f->v, h_splat(HALF)), h_sub(zero, f->v),
                  h_sub(m, h_shr_u(f->fractions, 1)), h_sub(f->v, m));
    if (has_slopes) {
        lanes shared = h_add(h_shr_u(f->v, 1), h_mul_q16_u(f->fractions, f->speed));
        split_weights(&low->tilts, &high->tilts, h_sub(zero, f->speed), f->speed, h_sub(h_splat(16384), shared),
                      h_sub(shared, f->speed));
    } else {
        split_weights(&low->tilts, &high->tilts, zero, zero, zero, zero);
    }
}

LANES_INLINE lanes join_sides(lanes low, lanes high, lanes low_weights, lanes high_weights) {
    return v_add(v_dot(low, low_weights), v_dot(high, high_weights));
}

/* round(-sum, bits), for a sum under negated weights. */
LANES_INLINE lanes round_weighed(lanes sum, int bits) {
    return v_shr(v_sub(v_splat(INT32_C(1) << (bits - 1)), sum), bits);
}

/* Two sums under weights, or under tilts, rounded into a pair. */
LANES_INLINE lanes round_pair(lanes low, lanes high, int is_tilt) {
    if (is_tilt) return v_pair_of_highs(v_add(low, v_splat(HALF)), v_add(high, v_splat(HALF)));
    return v_halves(round_weighed(low, 15), v_shl(v_sub(v_splat(16384), high), 1));
}
