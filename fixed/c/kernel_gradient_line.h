/* SPEC.md, "Gradients", on lanes. Each lane looks up two lattice points at once, one in each half. */

typedef struct {
    lanes x, y, z;
} gradient_pair;

/* The top 16 bits of first(K), for two keys. */
LANES_INLINE lanes first_draws(lanes low_key, lanes high_key) {
    return v_pair_of_highs(v_mul(low_key, v_splat_u(DRAW_FIRST)), v_mul(high_key, v_splat_u(DRAW_FIRST)));
}

#if HAS_LOOKUP

/* Every table is 16 rows and their mirror images, so it fits in registers and needs no gather. */
#if LANE_COUNT == 16
#define PERLIN3_TABLE fixnoise_q16_perlin3_columns
#define SIMPLEX3_TABLE fixnoise_q16_simplex3_columns

LANES_INLINE void find_gradients2(gradient_pair *g, lanes draws) {
    g->x = h_lookup64(fixnoise_q16_gradient2_columns, h_shr_u(draws, 10));
    g->y = h_lookup64(fixnoise_q16_gradient2_columns + 32, h_shr_u(draws, 10));
    g->z = v_splat(0);
}
#else
#define PERLIN3_TABLE fixnoise_q16_perlin3_bytes
#define SIMPLEX3_TABLE fixnoise_q16_simplex3_bytes

/* A row's top two bits are its quadrant. The second and the fourth run backwards, and flipping all bits there
 * also leaves the sign of x at the top. */
LANES_INLINE void find_gradients2(gradient_pair *g, lanes draws) {
    lanes mirrored = v_xor(draws, h_shr(h_add(draws, draws), 15)), rows = h_shr_u(mirrored, 10);
    g->x = h_negate_where(h_lookup(fixnoise_q16_gradient2_bytes, rows), mirrored);
    g->y = h_negate_where(h_lookup(fixnoise_q16_gradient2_bytes + 8, rows), draws);
    g->z = v_splat(0);
}
#endif

/* A row's low three bits are its signs. */
LANES_INLINE void find_gradients3(gradient_pair *g, const uint32_t *table, lanes draws) {
    lanes rows = h_shr_u(draws, 12);
    g->x = h_negate_where(h_lookup(table, rows), h_shl(draws, 6));
    g->y = h_negate_where(h_lookup(table + 8, rows), h_shl(draws, 5));
    g->z = h_negate_where(h_lookup(table + 16, rows), h_shl(draws, 4));
}

#else

#define PERLIN3_TABLE fixnoise_q16_perlin3_gradients
#define SIMPLEX3_TABLE fixnoise_q16_simplex3_gradients

LANES_INLINE void find_gradients2(gradient_pair *g, lanes draws) {
    const int32_t *words = (const int32_t *)fixnoise_q16_gradients2;
    lanes low = v_gather(words, v_shr_u(v_low_bits(draws), 10)), high = v_gather(words, v_shr_u(draws, 26));
    g->x = v_pair(low, high);
    g->y = v_pair_of_highs(low, high);
    g->z = v_splat(0);
}

LANES_INLINE void find_gradients3(gradient_pair *g, const uint32_t *table, lanes draws) {
    const int32_t *words = (const int32_t *)table;
    lanes low_row = v_and(v_shr_u(draws, 8), v_splat(254)), high_row = v_and(v_shr_u(draws, 24), v_splat(254));
    lanes low = v_gather(words, low_row), high = v_gather(words, high_row);
    g->x = v_pair(low, high);
    g->y = v_pair_of_highs(low, high);
    g->z = v_pair(v_gather(words + 1, low_row), v_gather(words + 1, high_row));
}

#endif
