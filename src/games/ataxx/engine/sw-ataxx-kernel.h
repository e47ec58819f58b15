/* The engine's inner loops. They are built twice, with and without AVX2, and give the same answers. */
#pragma once

#include "sw-ataxx-network.h"
#include "sw-ataxx-tuning.h"
#include "sw-deepening.h"
#include "sw-table.h"

#define SW_ATAXX_MAX_PLY 120

/*
 * A won game scores this, plus SW_ATAXX_WIN_STONE for each stone of the margin, less its distance in plies.
 * No pruning hides a defence, so such a score is a proof, though a larger margin may exist.
 */
#define SW_ATAXX_WIN 20000
#define SW_ATAXX_WIN_STONE 128

/* One thread's state. Besides the base and the pointers, it may start as zeros. */
typedef struct {
    SwWorker base;
    const SwAtaxxNet *net;
    const SwTable *table;
    const SwTable *proofs; /* only the solver needs it */
    const SwAtaxxTuning *tuning;
    guint64 seed;
    gboolean narrow; /* the principal line tries no more moves than any other, which suits self-play */
    gint16 history[2][SW_ATAXX_PASS + 1];                 /* by the ply's parity and the move */
    SwAtaxxMove lines[SW_ATAXX_MAX_PLY + 1][SW_MAX_LINE]; /* the best play from each ply on */
    guint line_lengths[SW_ATAXX_MAX_PLY + 1];
} SwAtaxxWorker;

/* Where the mover's final lead lies. */
typedef struct {
    int least, most;
} SwAtaxxRange;

/* Fail-soft, for the side to move. A score inside the window leaves its line in worker->lines[ply]. */
typedef int SwAtaxxSearch(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int depth, int ply, int alpha,
                          int beta);
/*
 * For a board without jumps: the mover's final lead under perfect play is at least the answer where that
 * reaches `goal`, and otherwise at most the answer. A move that reaches it is left in worker->lines[0][0].
 */
typedef int SwAtaxxSolve(SwAtaxxWorker *worker, const SwAtaxxBoard *board, int goal);
/* The number of move sequences of exactly this length. */
typedef guint64 SwAtaxxPerft(const SwAtaxxBoard *board, guint depth);

SwAtaxxSearch sw_ataxx_search_portable, sw_ataxx_search_avx2;
SwAtaxxSolve sw_ataxx_solve_portable, sw_ataxx_solve_avx2;
SwAtaxxPerft sw_ataxx_perft_portable, sw_ataxx_perft_avx2;

/* These call the fastest build that the processor can run. */
SwAtaxxSearch sw_ataxx_search;
SwAtaxxSolve sw_ataxx_solve;
SwAtaxxPerft sw_ataxx_perft;

static inline gboolean sw_ataxx_is_proof(int score)
{
    return ABS(score) >= SW_ATAXX_WIN;
}

/* What a proof says: the winner's margin, and the plies to the end. */
static inline int sw_ataxx_proof_margin(int score)
{
    return (ABS(score) - SW_ATAXX_WIN) / SW_ATAXX_WIN_STONE + 1;
}

static inline int sw_ataxx_proof_plies(int score)
{
    return SW_ATAXX_WIN_STONE - (ABS(score) - SW_ATAXX_WIN) % SW_ATAXX_WIN_STONE;
}
