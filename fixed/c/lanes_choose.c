/* Picks a path as the program runs. */
#include "lanes.h"

#if (TRIES_AVX2 || TRIES_AVX512) && defined(_MSC_VER)
/* Microsoft's runtime sets this to a level of <isa_availability.h>. */
#ifdef __cplusplus
extern "C" int __isa_available;
#else
extern int __isa_available;
#endif
#define CPU_HAS_AVX2 (__isa_available >= 5)
#define CPU_HAS_AVX512 (__isa_available >= 6)
#else
#define CPU_HAS_AVX2 __builtin_cpu_supports("avx2")
/* VBMI2 is not used. The CPUs that have AVX-512 without it lower their clock for wide vectors. */
#define CPU_HAS_AVX512 \
    (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") && \
     __builtin_cpu_supports("avx512vbmi2"))
#endif

const fixnoise_path *fixnoise_choose_path(void) {
#if TRIES_AVX512
    if (CPU_HAS_AVX512) return &fixnoise_path_avx512;
#endif
#if TRIES_AVX2
    if (CPU_HAS_AVX2) return &fixnoise_path_avx2;
#endif
#if SURE_PATH == FIXNOISE_AVX512
    return &fixnoise_path_avx512;
#elif SURE_PATH == FIXNOISE_AVX2
    return &fixnoise_path_avx2;
#elif SURE_PATH == FIXNOISE_SSE2
    return &fixnoise_path_sse2;
#elif SURE_PATH == FIXNOISE_NEON
    return &fixnoise_path_neon;
#else
    return &fixnoise_path_portable;
#endif
}
