/* SPEC.md, "8.8 permutation". */
#include "q8.h"

#define CLASSIC_SEED 0x2A6Du
/* 2^16 / phi. Xorshift alone would stay at 0 for seed 0. */
#define STRIDE 0x9E37u

static void shuffle(uint8_t *perm, uint16_t state, uint16_t stride) {
    uint16_t counter = 0;
    uint8_t i = 0, j, held;
    do {
        perm[i] = i;
    } while (++i != 0);
    for (i = 255; i > 0; i--) {
        counter = (uint16_t)(counter + stride);
        state = (uint16_t)(state + counter);
        state ^= (uint16_t)(state << 7);
        state ^= (uint16_t)(state >> 9);
        state ^= (uint16_t)(state << 8);
        j = (uint8_t)(state % (i + 1u));
        held = perm[i];
        perm[i] = perm[j];
        perm[j] = held;
    }
}

void fixnoise_q8_permutation(uint8_t *perm, uint16_t seed) {
    shuffle(perm, seed, STRIDE);
}

void fixnoise_q8_classic_permutation(uint8_t *perm) {
    shuffle(perm, CLASSIC_SEED, 0);
}
