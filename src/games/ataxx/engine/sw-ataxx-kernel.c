#include "sw-ataxx-kernel.h"

#ifdef SW_HAVE_X86_BUILDS
#define FASTEST(name)                                                                                        \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")       \
         ? name##_avx2                                                                                       \
         : name##_portable)
#else
#define FASTEST(name) name##_portable
#endif

const SwAtaxxTuning sw_ataxx_usual_tuning = {
#define USUAL(name, value) .name = (value),
    SW_ATAXX_SETTINGS(USUAL)
#undef USUAL
};

int sw_ataxx_search(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int depth, int ply, int alpha, int beta)
{
    return FASTEST(sw_ataxx_search)(worker, board, depth, ply, alpha, beta);
}

int sw_ataxx_solve(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int goal)
{
    return FASTEST(sw_ataxx_solve)(worker, board, goal);
}

guint64 sw_ataxx_perft(const SwAtaxxBoard *board, guint depth)
{
    return FASTEST(sw_ataxx_perft)(board, depth);
}
