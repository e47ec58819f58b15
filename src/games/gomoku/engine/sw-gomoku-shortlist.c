#include "sw-gomoku-shortlist.h"

/* So that a list still serves a few plies deeper. */
#define SPARE_GAP (3 * SW_GOMOKU_RATING_UNIT / 2)
#define NARROWING_STEP (SW_GOMOKU_RATING_UNIT / 3)
#define WORDS (sizeof(SwShortlist) / sizeof(guint64))

/* Takes one of the table's buckets. Threads share it without locks: a torn list fails its check. */
typedef struct {
    _Atomic guint64 check; /* the key XOR the words */
    _Atomic guint64 words[WORDS];
} Stored;
G_STATIC_ASSERT(sizeof(Stored) == SW_BUCKET_BYTES);

static gboolean recall(Stored *stored, const SwGomokuBoard *board, SwShortlist *shortlist)
{
    guint64 words[WORDS], key = atomic_load_explicit(&stored->check, memory_order_relaxed);
#pragma GCC unroll 8
    for (guint i = 0; i < WORDS; i++)
        key ^= words[i] = atomic_load_explicit(&stored->words[i], memory_order_relaxed);
    memcpy(shortlist, words, sizeof words);
    return key == board->hash;
}

static void store(Stored *stored, guint64 key, const SwShortlist *shortlist)
{
    guint64 words[WORDS];
    memcpy(words, shortlist, sizeof words);
#pragma GCC unroll 8
    for (guint i = 0; i < WORDS; i++) {
        atomic_store_explicit(&stored->words[i], words[i], memory_order_relaxed);
        key ^= words[i];
    }
    atomic_store_explicit(&stored->check, key, memory_order_relaxed);
}

static const SwCellList *moves_of(SwGomokuThinker *thinker, const SwCellList *defences)
{
    return defences ? defences : sw_gomoku_near_cells(&thinker->eval, &thinker->board);
}

static int keep_within(int *rated, int count, int best, int gap)
{
    int kept = 0;
    for (int i = 0, bar = best - gap * SW_GRID_CELLS; i < count; i++) {
        int move = rated[kept] = rated[i];
        kept += move >= bar;
    }
    return kept;
}

static SwShortlist draw_up(SwGomokuThinker *thinker, const SwCellList *moves, int gap)
{
    int rated[SW_GOMOKU_MAX_CELLS], best = sw_gomoku_list_rated(thinker, moves, rated);
    int count = keep_within(rated, moves->count, best, gap);
    SwShortlist shortlist = {.is_crowded = count > SW_SHORTLIST_MOVES};
    while (count > SW_SHORTLIST_MOVES) {
        gap = MAX(gap - NARROWING_STEP, 0);
        count = keep_within(rated, count, best, gap);
    }
    memcpy(shortlist.rated, rated, count * sizeof *rated);
    shortlist.count = count;
    shortlist.gap = (gint16)gap;
    return shortlist;
}

SwShortlist sw_gomoku_shortlist(SwGomokuThinker *thinker, const SwCellList *defences, int gap)
{
    const SwGomokuBoard *board = &thinker->board;
    Stored *stored = thinker->shortlists ? (Stored *)sw_table_bucket(thinker->shortlists, board->hash) : NULL;
    SwShortlist shortlist;
    if (stored && recall(stored, board, &shortlist) && (shortlist.gap >= gap || shortlist.is_crowded))
        return shortlist;
    shortlist = draw_up(thinker, moves_of(thinker, defences), gap + SPARE_GAP);
    if (stored)
        store(stored, board->hash, &shortlist);
    return shortlist;
}

/* They are told by their cells, because ratings depend on the order of moves, and a proof may miss none. */
int sw_gomoku_list_others(SwGomokuThinker *thinker, const SwCellList *defences, const SwShortlist *shortlist,
                          int *rated)
{
    const SwCellList *moves = moves_of(thinker, defences);
    guint32 listed[SW_GRID_STRIDE] = {0};
    int count = 0;
    for (int i = 0; i < shortlist->count; i++) {
        guint cell = sw_rated_cell(shortlist->rated[i]);
        listed[cell / SW_GRID_STRIDE] |= 1U << cell % SW_GRID_STRIDE;
    }
    sw_gomoku_list_rated(thinker, moves, rated);
    for (int i = 0; i < moves->count; i++) {
        guint cell = moves->cells[i];
        rated[count] = rated[i];
        count += !(listed[cell / SW_GRID_STRIDE] >> cell % SW_GRID_STRIDE & 1);
    }
    return count;
}
