/* A network's arithmetic is built once for each kind of processor. Every build gives the same answers. */
#pragma once

typedef enum {
    SW_BUILD_PORTABLE,
    SW_BUILD_AVX2,
    SW_BUILD_AVX512,
    SW_BUILD_COUNT,
} SwBuild;

/* The name that something has in the build that is being compiled. */
#if defined(SW_BUILDING_AVX512)
#define SW_BUILT(name) name##_avx512
#elif defined(SW_BUILDING_AVX2)
#define SW_BUILT(name) name##_avx2
#else
#define SW_BUILT(name) name##_portable
#endif

/* Its names in all builds, in the order of SwBuild. */
#ifdef SW_HAVE_X86_BUILDS
#define SW_EACH_BUILD(name) name##_portable, name##_avx2, name##_avx512
#else
#define SW_EACH_BUILD(name) name##_portable
#endif

/* This processor also runs the builds before it. */
static inline SwBuild sw_fastest_build(void)
{
#ifdef SW_HAVE_X86_BUILDS
    if (__builtin_cpu_supports("avx2"))
        return __builtin_cpu_supports("avx512bw") ? SW_BUILD_AVX512 : SW_BUILD_AVX2;
#endif
    return SW_BUILD_PORTABLE;
}
