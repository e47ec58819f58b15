#include "sw-gomoku-thinker.h"

const SwGomokuTuning sw_gomoku_usual_tuning = {
#define USUAL(name, value) .name = (value),
    SW_GOMOKU_SETTINGS(USUAL)
#undef USUAL
};

SwGomokuThinker *sw_gomoku_thinkers_new(guint count, const SwPosition *position,
                                        const SwGomokuNetwork *network, const SwTable *table)
{
    SwGomokuThinker *thinkers = g_aligned_alloc(count, sizeof *thinkers, _Alignof(SwGomokuThinker));
    for (SwGomokuThinker *thinker = thinkers; thinker < thinkers + count; thinker++) {
        memset(thinker, 0, offsetof(SwGomokuThinker, board));
        thinker->worker.next_poll = G_MAXUINT64;
        thinker->table = table;
        thinker->tuning = &sw_gomoku_usual_tuning;
        sw_gomoku_board_load(&thinker->board, position);
        sw_gomoku_eval_load(&thinker->eval, network, &thinker->board);
    }
    return thinkers;
}

void sw_gomoku_thinkers_free(SwGomokuThinker *thinkers)
{
    g_aligned_free(thinkers);
}

int sw_gomoku_try_fours(SwGomokuThinker *thinker, SwFoursSearch *fours)
{
    fours->nodes_left = thinker->tuning->fours_nodes;
    int plies = sw_gomoku_win_by_fours(&thinker->board, fours);
    thinker->worker.nodes += thinker->tuning->fours_nodes - fours->nodes_left;
    return plies;
}
