/* SPEC.md, "Random streams": drawing. The generator is Blackman and Vigna's xoshiro128**. */
#include "q16_wide.h"

static uint32_t rotate_left(uint32_t word, int bits) { return word << bits | word >> (32 - bits); }

uint32_t fixnoise_random_next(fixnoise_random *stream) {
    uint32_t *state = stream->state;
    uint32_t s0 = state[0], s1 = state[1], s2 = state[2] ^ s0, s3 = state[3] ^ s1;
    state[0] = s0 ^ s3;
    state[1] = s1 ^ s2;
    state[2] = s2 ^ s1 << 9;
    state[3] = rotate_left(s3, 11);
    return rotate_left(s1 * 5, 7) * 9;
}

/* Lemire's method, which rarely divides, or draws twice. */
uint32_t fixnoise_random_int(fixnoise_random *stream, uint32_t count) {
    uint32_t word, low;
    do {
        word = fixnoise_random_next(stream);
        low = word * count;
    } while (low < count && low < (~count + 1) % count);
    return UNSIGNED_HIGH(word, count);
}

void fixnoise_random_shuffle(fixnoise_random *stream, void *items, size_t count, size_t size) {
    unsigned char *bytes = (unsigned char *)items;
    for (; count > 1; count--) {
        unsigned char *last = bytes + (count - 1) * size;
        unsigned char *other = bytes + (size_t)fixnoise_random_int(stream, (uint32_t)count) * size;
        size_t i;
        for (i = 0; i < size; i++) {
            unsigned char kept = last[i];
            last[i] = other[i];
            other[i] = kept;
        }
    }
}
