/* Hands a kernel's results to a sink. The mode is the same for a whole loop, so its tests cost little. */

LANES_INLINE void emit_value(int32_t *to, int mode, lanes weight, lanes value) {
    if (mode != SINK_STORE) {
        value = v_shr(v_mul(value, weight), 6);
        if (mode == SINK_ADD) value = v_add(value, v_load(to));
    }
    v_store(to, value);
}

/* `at` counts words from the sink's first. */
LANES_INLINE void emit_noise(const fixnoise_sink *sink, size_t at, lanes value) {
    emit_value(sink->to[0] + at, sink->mode, v_splat(sink->weights[0]), value);
}

LANES_INLINE void emit_slope(const fixnoise_sink *sink, int axis, size_t at, lanes slope) {
    int32_t *to = sink->to[1 + axis] + at;
    if (sink->mode != SINK_STORE) {
        slope = v_mul(slope, v_splat(sink->weights[1 + axis]));
        if (sink->mode == SINK_ADD) slope = v_add(slope, v_load(to));
    }
    v_store(to, slope);
}
