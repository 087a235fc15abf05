/* What the wide steps shift by, to give a word its full precision. */
#include "q16_wide.h"

int fixnoise_q16_leading_zeros(uint32_t word) {
#if defined(__GNUC__) && (defined(__i386__) || defined(__x86_64__) || defined(__aarch64__) || defined(__wasm__))
    /* Elsewhere this might call the compiler's library. */
    return word == 0 ? 32 : __builtin_clz(word);
#else
    int zeros = 0, bits;
    for (bits = 16; bits > 0; bits >>= 1) {
        if (word >> (32 - bits) == 0) {
            word <<= bits;
            zeros += bits;
        }
    }
    return word == 0 ? 32 : zeros;
#endif
}
