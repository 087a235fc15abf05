/* Hands a kernel's results to a sink. The mode is the same for a whole loop, so its tests cost little. */

/* A copy of a sink that a loop can keep in registers. The sink itself would be read again after each store. */
typedef struct {
    lanes weights[4];
    int32_t *to[4];
    int mode;
} open_sink;

LANES_INLINE void open_channel(open_sink *out, const fixnoise_sink *sink, int channel) {
    out->weights[channel] = v_splat(sink->weights[channel]);
    out->to[channel] = sink->to[channel];
}

LANES_INLINE void start_sinking(open_sink *out, const fixnoise_sink *sink) {
    open_channel(out, sink, 0);
    open_channel(out, sink, 1);
    open_channel(out, sink, 2);
    open_channel(out, sink, 3);
    out->mode = sink->mode;
}

/* `at` counts words from the sink's first. A weighed value loses 6 bits, and a weighed slope none. */
LANES_INLINE void emit_channel(const open_sink *out, int channel, size_t at, lanes result) {
    int32_t *to = out->to[channel] + at;
    if (out->mode != SINK_STORE) {
        result = v_mul(result, out->weights[channel]);
        if (channel == 0) result = v_shr(result, 6);
        if (out->mode == SINK_ADD) result = v_add(result, v_load(to));
    }
    v_store(to, result);
}

LANES_INLINE void emit_noise(const open_sink *out, size_t at, lanes value) { emit_channel(out, 0, at, value); }

LANES_INLINE void emit_slope(const open_sink *out, int axis, size_t at, lanes slope) {
    emit_channel(out, 1 + axis, at, slope);
}
