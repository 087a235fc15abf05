/* SPEC.md, "Programs" and "Layers": the operations that are worth doing on lanes. */

/* Word `k` of the operands. A uniform one is a vector that its mask keeps the index from leaving. */
#define WORD_AT(k) v_load(from[k] + (i & masks[k]))
#define A_AT WORD_AT(0)
#define B_AT WORD_AT(2)
#define C_AT WORD_AT(4)
#define EACH_RESULT(result) \
    EACH_VECTOR(i, count) v_store(out + i, result)

/* lerp for t within 0 to 65536, as run_operations.c has it. */
LANES_INLINE lanes v_lerp_within(lanes a, lanes b, lanes t) {
    lanes rest = v_sub(v_splat(ONE), t);
    lanes low = v_add(v_add(v_mul(v_low_bits(a), rest), v_mul(v_low_bits(b), t)), v_splat(HALF));
    return v_add(v_add(v_mul(v_shr(a, 16), rest), v_mul(v_shr(b, 16), t)), v_shr_u(low, 16));
}

LANES_INLINE lanes v_blend(int how, lanes result, lanes value) {
    switch (how) {
    case BLEND_ADD: return v_add_sat(result, value);
    case BLEND_SUBTRACT: return v_sub_sat(result, value);
    case BLEND_MULTIPLY: return v_rescale(result, value, 16);
    case BLEND_MIN: return v_min(result, value);
    case BLEND_MAX: return v_max(result, value);
    }
    return value;
}

LANES_APART void mix_line(const int32_t *layer, int32_t *out, const int32_t *const *from, const int *masks,
                          int count) {
    lanes amplitude = v_splat(layer[LAYER_AMPLITUDE]), offset = v_splat(layer[LAYER_OFFSET]);
    lanes factor = v_splat(layer[LAYER_FACTOR]), zero = v_splat(0);
    int how = (int)layer[LAYER_BLEND], is_scaled = layer[LAYER_AMPLITUDE] != ONE || layer[LAYER_OFFSET] != 0;
    int is_masked = layer[LAYER_MASK] != 0, is_opaque = !is_masked && layer[LAYER_FACTOR] == ONE, i;
    EACH_VECTOR(i, count) {
        lanes value = A_AT, result = C_AT, t = factor;
        if (is_scaled) value = v_add_sat(v_rescale(value, amplitude, 16), offset);
        value = v_blend(how, result, value);
        if (is_masked) t = v_lerp_within(zero, v_clamp(B_AT, zero, v_splat(ONE)), factor);
        v_store(out + i, is_opaque ? value : v_lerp_within(result, value, t));
    }
}

#if FIXNOISE_FORMULAS
LANES_INLINE lanes v_truth(lanes mask) { return v_and(mask, v_splat(ONE)); }
LANES_INLINE lanes v_untruth(lanes mask) { return v_and_not(v_splat(ONE), mask); }
LANES_INLINE lanes v_is_zero(lanes a) { return v_equal(a, v_splat(0)); }

/* Past 2^17 the high word saturates whatever a is. */
LANES_INLINE lanes v_lerp(lanes a, lanes b, lanes t) {
    lanes sum[2];
    w_product(sum, b, t);
    w_sub(sum, v_mul(a, t), v_mul_high(a, t));
    sum[1] = v_within(sum[1], 2 * ONE);
    w_add(sum, v_shl(a, 16), v_shr(a, 16));
    return w_narrow(sum, 16);
}

/* a / b, from `size`, which is the size of that wherever it is below 2^31. */
LANES_INLINE lanes v_signed_quotient(lanes a, lanes b, lanes size) {
    lanes sign = v_sign(v_xor(a, b)),
          fits = v_and_not(v_below_u(v_shr_u(v_abs(a), 15), v_abs(b)), v_sign(size));
    return v_and_not(v_select(fits, v_negate_where(sign, size), v_limit(sign)), v_is_zero(a));
}

LANES_INLINE lanes v_div(lanes a, lanes b) {
    lanes wide[2], divisor = v_abs(b);
    wide[0] = v_shl(v_abs(a), 16);
    wide[1] = v_shr_u(v_abs(a), 16);
    w_add(wide, v_shr_u(divisor, 1), v_splat(0));
    return v_signed_quotient(a, b, w_divide(wide, divisor, 32));
}

LANES_APART void divide_by_one_line(int32_t *out, const int32_t *from, int32_t b, int count) {
    lanes by[3], half = v_splat_u(SIZE(b) >> 1);
    int i;
    v_start_dividing(by, SIZE(b));
    EACH_VECTOR(i, count) {
        lanes a = v_load(from + i);
        v_store(out + i, v_signed_quotient(a, v_splat(b), v_divide_by(by, v_abs(a), half)));
    }
}

/* Returns 0 for edges that are equal, or 2^31 or more apart. */
LANES_APART int smoothstep_line(int32_t *out, const int32_t *from, int32_t low, int32_t high, int count) {
    lanes by[3], first = v_splat(least(low, high)), last = v_splat(most(low, high));
    uint32_t span = (uint32_t)most(low, high) - (uint32_t)least(low, high);
    int i;
    if ((int32_t)span <= 0) return 0;
    v_start_dividing(by, span);
    EACH_VECTOR(i, count) {
        lanes value = v_clamp(v_load(from + i), first, last);
        lanes past_middle = v_sub(v_abs(v_sub(value, v_splat(low))), v_abs(v_sub(v_splat(high), value)));
        lanes u = v_min(v_divide_by(by, v_abs(past_middle), v_splat_u(span >> 1)), v_splat(ALMOST_ONE));
        lanes h = v_shr(v_add(v_sub(v_mul(u, v_splat(3)), v_mul_high_u(v_mul(u, u), u)), v_splat(1)), 2);
        v_store(out + i, v_add(v_splat(HALF), v_negate_where(v_sign(past_middle), h)));
    }
    return 1;
}

/* Does an operation that writes a position. Returns 0 for any other, and for WIDE_MOD. */
LANES_APART int position_line(int code, int32_t *const *to, const int32_t *const *from, const int *masks,
                              int count) {
    int32_t *out = to[0], *high = to[1];
    lanes sum[2];
    int i;
    if (code < OP_POSITION || code > OP_WIDE_SELECT || code == OP_WIDE_MOD) return 0;
    EACH_VECTOR(i, count) {
        sum[0] = A_AT;
        sum[1] = WORD_AT(1);
        if (code == OP_WIDE_ADD) {
            w_add(sum, B_AT, WORD_AT(3));
        } else if (code == OP_WIDE_SUB) {
            w_sub(sum, B_AT, WORD_AT(3));
        } else if (code == OP_WIDEN) {
            sum[1] = v_sign(sum[0]);
        } else if (code == OP_WIDE_SCALE) {
            w_scale(sum, sum[0], sum[1], B_AT, WORD_AT(3));
        } else if (code == OP_POSITION) {
            sum[1] = v_shr(sum[0], 16);
            sum[0] = v_shl(sum[0], 16);
        } else if (code == OP_WIDE_FLOOR) {
            sum[0] = v_and(sum[0], v_splat(-ONE));
        } else {
            sum[1] = v_select(v_is_zero(sum[0]), WORD_AT(5), WORD_AT(3));
            sum[0] = v_select(v_is_zero(sum[0]), C_AT, B_AT);
        }
        v_store(out + i, sum[0]);
        v_store(high + i, sum[1]);
    }
    return 1;
}
#endif

LANES_APART int operate_line(const int32_t *plan, const int32_t *operation, const fixnoise_operands *o) {
    int32_t splats[6][LANE_COUNT], *out = o->out[0], data = operation[OPERATION_DATA];
    const int32_t *from[6];
    int masks[6], code = (int)operation[OPERATION_CODE], count = o->count, i;
    for (i = 0; i < 6; i++) {
        masks[i] = o->shapes[i] == UNIFORM ? 0 : -1;
        from[i] = masks[i] ? o->words[i] : (const int32_t *)splats[i];
        v_store(splats[i], v_splat(*o->words[i]));
    }
    switch (code) {
    case OP_MIX: mix_line(RECORD(plan, data), out, from, masks, count); return 1;
#if FIXNOISE_FORMULAS
    case OP_ADD: EACH_RESULT(v_add_sat(A_AT, B_AT)); return 1;
    case OP_SUB: EACH_RESULT(v_sub_sat(A_AT, B_AT)); return 1;
    case OP_MUL: EACH_RESULT(v_rescale(A_AT, B_AT, 16)); return 1;
    case OP_MIN: EACH_RESULT(v_min(A_AT, B_AT)); return 1;
    case OP_MAX: EACH_RESULT(v_max(A_AT, B_AT)); return 1;
    case OP_CLAMP: EACH_RESULT(v_clamp(A_AT, B_AT, C_AT)); return 1;
    case OP_ABS: EACH_RESULT(v_abs(v_max(A_AT, v_splat(-INT32_MAX)))); return 1;
    case OP_FLOOR: EACH_RESULT(v_and(A_AT, v_splat(-ONE))); return 1;
    case OP_LERP: EACH_RESULT(v_lerp(A_AT, B_AT, C_AT)); return 1;
    case OP_LESS: EACH_RESULT(v_truth(v_greater(B_AT, A_AT))); return 1;
    case OP_AT_MOST: EACH_RESULT(v_untruth(v_greater(A_AT, B_AT))); return 1;
    case OP_EQUAL: EACH_RESULT(v_truth(v_equal(A_AT, B_AT))); return 1;
    case OP_UNEQUAL: EACH_RESULT(v_untruth(v_equal(A_AT, B_AT))); return 1;
    case OP_SELECT: EACH_RESULT(v_select(v_is_zero(A_AT), C_AT, B_AT)); return 1;
    case OP_NARROW:
        EACH_RESULT(v_select(v_equal(WORD_AT(1), v_sign(A_AT)), A_AT, v_limit(WORD_AT(1))));
        return 1;
    case OP_CURVE: apply_knots_line(RECORD(plan, data), out, from[0], count); return 1;
    case OP_RESCALE:
        if (data > 32) EACH_RESULT(v_round(v_mul_high(A_AT, B_AT), (int)data - 32));
        else EACH_RESULT(v_rescale(A_AT, B_AT, (int)data));
        return 1;
    case OP_DIV:
        if (masks[2] == 0 && *from[2] != 0) divide_by_one_line(out, from[0], *from[2], count);
        else if (LANE_COUNT >= 8) EACH_RESULT(v_div(A_AT, B_AT));
        else return 0;
        return 1;
    case OP_SMOOTHSTEP:
        return (masks[0] | masks[2]) == 0 && smoothstep_line(out, from[4], *from[0], *from[2], count);
    default: return position_line(code, o->out, from, masks, count);
#else
    default: return 0;
#endif
    }
}
