/* Words into and out of planes: coordinates, narrow shapes made wide, and SPEC.md's "Output formats". */

/* `real` coordinates, and then copies of the last. */
LANES_APART void count_up_line(int32_t *to, int32_t first, int32_t step, int real, int count) {
    int i;
    EACH_VECTOR(i, count) {
        lanes index = v_min(v_add(v_indices(), v_splat(i)), v_splat(real - 1));
        v_store(to + i, v_add(v_splat(first), v_mul(index, v_splat(step))));
    }
}

/* Fills `lines` lines of `columns` from a shape that is not BY_SAMPLE. */
LANES_APART void spread_line(int32_t *to, const int32_t *from, int shape, int columns, int lines) {
    int i;
    for (; lines > 0; lines--, to += columns) {
        lanes word = v_splat(*from);
        if (shape == BY_COLUMN)
            EACH_VECTOR(i, columns) v_store(to + i, v_load(from + i));
        else
            EACH_VECTOR(i, columns) v_store(to + i, word);
        if (shape == BY_LINE) from++;
    }
}

/* Shifts a number left if its top `bits` are 0, and lowers its exponent to match. */
LANES_INLINE void v_normalise(lanes *size, lanes *exponent, int bits) {
    lanes has_room = v_equal(v_shr_u(*size, 32 - bits), v_splat(0));
    *size = v_select(has_room, v_shl(*size, bits), *size);
    *exponent = v_sub(*exponent, v_and(has_room, v_splat(bits)));
}

/* The bits of the float nearest to value / 65536. Bit 31 stands for 2^15, whose exponent is 142. That starts
 * 1 lower, since the mantissa's leading bit is added to it, as is a carry out of the rounding. */
LANES_INLINE lanes v_float_bits(lanes value) {
    lanes size = v_abs(value), exponent = v_splat(141), mantissa, is_odd;
    v_normalise(&size, &exponent, 16);
    v_normalise(&size, &exponent, 8);
    v_normalise(&size, &exponent, 4);
    v_normalise(&size, &exponent, 2);
    v_normalise(&size, &exponent, 1);
    mantissa = v_shr_u(size, 8);
    is_odd = v_and(mantissa, v_splat(1));
    mantissa = v_add(mantissa, v_shr(v_add(v_add(v_and(size, v_splat(255)), is_odd), v_splat(127)), 8));
    return v_or(v_and(v_add(v_shl(exponent, 23), mantissa), v_sign(size)), v_and(value, v_splat(INT32_MIN)));
}

LANES_APART void level_line(int32_t *to, const int32_t *from, int format, const int32_t *range, int count) {
    uint32_t span = range[0] == range[1] ? UINT32_C(1) : (uint32_t)range[1] - (uint32_t)range[0];
    lanes low = v_splat(range[0]), high = v_splat(range[1]),
          lowest = v_splat(format == FIXNOISE_INT16 ? -HALF : INT32_C(0));
    lanes by[3], wide[2], level;
    int is_vast = span >> 31 != 0, shift = format == FIXNOISE_UINT8 ? 8 : 0, i;
    v_start_dividing(by, is_vast ? UINT32_C(1) : span);
    EACH_VECTOR(i, count) {
        wide[0] = v_splat(0);
        wide[1] = v_sub(v_clamp(v_load(from + i), low, high), low);
        /* At the top of the range, long division sets every bit, which is the level that is wanted there. */
        level = is_vast ? w_divide(wide, v_splat_u(span), 16) : v_divide_by(by, wide[1], wide[0]);
        v_store(to + i, v_add(v_shr(v_min(level, v_splat(ALMOST_ONE)), shift), lowest));
    }
}

/* From samples to an output's elements, each still a word. */
LANES_APART void convert_line(int32_t *to, const int32_t *from, const fixnoise_output *output,
                              const int32_t *range, int count) {
    int format = (int)output->format, i;
    if (format == FIXNOISE_FLOAT32) {
        lanes kept = v_splat(output->whole != 0 ? -ONE : INT32_C(-1));
        EACH_VECTOR(i, count) v_store(to + i, v_float_bits(v_and(v_load(from + i), kept)));
    } else if (output->whole != 0) {
        lanes low = v_splat(format >= FIXNOISE_UINT16 ? INT32_C(0) : -HALF);
        lanes high = v_splat(format == FIXNOISE_UINT8 ? INT32_C(255) : HALF);
        EACH_VECTOR(i, count) v_store(to + i, v_clamp(v_shr(v_load(from + i), 16), low, high));
    } else {
        level_line(to, from, format, range, count);
    }
}

/* Copies `count` elements. Whole blocks go by way of a variable, which nothing can alias, so that compilers
 * vectorise them with no checks. */
#define COPY_ELEMENTS(type, to, from, count) \
    do { \
        type *next = (to), block[ALIGNMENT_WORDS]; \
        int done, k; \
        for (done = 0; done + ALIGNMENT_WORDS <= (count); done += ALIGNMENT_WORDS) { \
            for (k = 0; k < ALIGNMENT_WORDS; k++) block[k] = (type)(from)[done + k]; \
            for (k = 0; k < ALIGNMENT_WORDS; k++) next[done + k] = block[k]; \
        } \
        for (; done < (count); done++) next[done] = (type)(from)[done]; \
    } while (0)

LANES_APART void store_lines(const fixnoise_tile *tile, const fixnoise_output *output, const int32_t *from) {
    void *array = output->array;
    size_t start = tile->start, stride = tile->stride;
    int format = (int)output->format, columns = tile->columns, width = tile->width, lines = tile->lines, i;
    if (width == columns && (size_t)width == stride) {
        width *= lines;
        lines = 1;
    }
    for (; lines > 0; lines--, from += columns, start += stride) {
        if (format == FIXNOISE_INT32) {
            int32_t *to = (int32_t *)array + start;
            EACH_VECTOR(i, width - LANE_COUNT + 1) v_store(to + i, v_load(from + i));
            for (; i < width; i++) to[i] = from[i];
        } else if (format == FIXNOISE_FLOAT32) {
            /* Only bytes may stand in for a float. */
            COPY_ELEMENTS(unsigned char, (unsigned char *)array + 4 * start, (const unsigned char *)from,
                          4 * width);
        } else if (format == FIXNOISE_UINT8) {
            COPY_ELEMENTS(uint8_t, (uint8_t *)array + start, from, width);
        } else {
            COPY_ELEMENTS(uint16_t, (uint16_t *)array + start, from, width);
        }
    }
}
