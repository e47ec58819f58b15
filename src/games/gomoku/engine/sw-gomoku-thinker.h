/* All that one thread needs to search: its board, its evaluation, and its view of the hash table. */
#pragma once

#include "sw-deepening.h"
#include "sw-gomoku-eval.h"
#include "sw-gomoku-experience.h"
#include "sw-gomoku-tactics.h"
#include "sw-table.h"

#include <math.h>

/* Less the plies from the root to the five. */
#define SW_GOMOKU_WIN 30000
#define SW_GOMOKU_PROVEN (SW_GOMOKU_WIN - 1000)
#define SW_GOMOKU_NO_EVAL G_MININT16
/* Leaves room on the board for a leaf's continuous fours, and for the moves that check a three. */
#define SW_GOMOKU_SEARCH_PLY (SW_GOMOKU_MAX_PLY - 2 * SW_MAX_FOURS - 10)

typedef struct {
    int length;
    guint16 cells[SW_GOMOKU_SEARCH_PLY + 1];
} SwCellLine;

typedef struct {
    SwWorker worker;
    const SwTable *table;
    const SwTable *shortlists; /* or NULL */
    const SwGomokuTuning *tuning;
    guint64 seed;
    gboolean pass_draws;                        /* at the root */
    SwPointSet barred_replies;                  /* by an opening rule, one ply from the root */
    gboolean ends_at_proof;                     /* without looking for a shorter win or a longer defence */
    int proof_depth;                            /* the iteration that first saw the end, or 0 */
    SwCellLine lines[SW_GOMOKU_SEARCH_PLY + 2]; /* by ply: the best play from there */
    SwExperience experience;
    SwGomokuBoard board;
    SwGomokuEval eval;
} SwGomokuThinker;

/* An array of them, each at the position. Outside sw_deepen(), nothing interrupts them. */
SwGomokuThinker *sw_gomoku_thinkers_new(guint count, const SwPosition *position,
                                        const SwGomokuNetwork *network, const SwTable *table);
void sw_gomoku_thinkers_free(SwGomokuThinker *thinkers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGomokuThinker, sw_gomoku_thinkers_free)

/* The plies to a win by continuous fours, or 0. It counts its nodes. */
int sw_gomoku_try_fours(SwGomokuThinker *thinker, SwFoursSearch *fours);

static inline gboolean sw_gomoku_is_proven(int score)
{
    return ABS(score) >= SW_GOMOKU_PROVEN;
}

static inline double sw_gomoku_chance_of(int score)
{
    return sw_gomoku_is_proven(score) ? score > 0 : 1 / (1 + exp(-(double)score / SW_GOMOKU_SCORE_UNIT));
}

/* Reads the position's entry, in which a win's plies count from this position. Its move is an empty cell. */
static inline gboolean sw_gomoku_recall(const SwGomokuThinker *thinker, guint64 key, SwEntry *entry)
{
    if (!sw_table_probe(thinker->table, key, entry))
        return FALSE;
    if (entry->move >= SW_GRID_CELLS || !sw_gomoku_board_is_empty(&thinker->board, entry->move))
        entry->move = SW_NO_CELL;
    return TRUE;
}

/* The plies to the end, as in an SwForecast, where the entry proves a win or a loss. */
static inline int sw_gomoku_proof_in(SwEntry entry)
{
    if (entry.score >= SW_GOMOKU_PROVEN && entry.bound & SW_BOUND_LOWER)
        return SW_GOMOKU_WIN - entry.score;
    return entry.score <= -SW_GOMOKU_PROVEN && entry.bound & SW_BOUND_UPPER ? -SW_GOMOKU_WIN - entry.score
                                                                            : 0;
}

static inline void sw_gomoku_play(SwGomokuThinker *thinker, int cell)
{
    sw_table_prefetch(thinker->table, sw_gomoku_board_hash_after(&thinker->board, cell));
    sw_gomoku_board_play(&thinker->board, cell);
}

/* A move and its rating in one number, which sorts by the rating. */
static inline int sw_rated_move(int cell, int rating)
{
    return CLAMP(rating, G_MININT16, G_MAXINT16) * SW_GRID_CELLS + cell;
}

/* Writes each move with its rating, and returns the best of them. */
static inline int sw_gomoku_list_rated(SwGomokuThinker *thinker, const SwCellList *moves, int *rated)
{
    int best = G_MININT;
    sw_gomoku_rate_moves(&thinker->eval, &thinker->board, moves, rated);
    for (int i = 0, count = moves->count; i < count; i++) {
        rated[i] = sw_rated_move(moves->cells[i], rated[i]);
        best = MAX(best, rated[i]);
    }
    return best;
}

static inline int sw_rated_cell(int rated)
{
    return rated & (SW_GRID_CELLS - 1);
}

/* How much lower the second is rated. */
static inline int sw_rated_gap(int better, int worse)
{
    return (better - sw_rated_cell(better) - worse + sw_rated_cell(worse)) / SW_GRID_CELLS;
}

/* Removes the best, and returns it. */
static inline int sw_rated_take_best(int *rated, int *count)
{
    int best = rated[--*count];
    for (int i = 0; i < *count; i++) {
        int other = rated[i];
        rated[i] = MIN(best, other);
        best = MAX(best, other);
    }
    return best;
}
