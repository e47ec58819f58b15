#include "sw-go-history.h"

#include "sw-go-board.h"

struct SwGoPast {
    SwGoPast *earlier;
    guint64 hash;
    int to_move;
    gatomicrefcount references;
};

void sw_go_history_share(SwGoHistory *history)
{
    if (history->latest)
        g_atomic_ref_count_inc(&history->latest->references);
}

void sw_go_history_clear(SwGoHistory *history)
{
    SwGoPast *past = history->latest;

    while (past && g_atomic_ref_count_dec(&past->references)) {
        SwGoPast *earlier = past->earlier;

        g_free(past);
        past = earlier;
    }
    *history = (SwGoHistory){0};
}

static guint filter_word(const SwGoHistory *history, guint64 hash)
{
    return hash % G_N_ELEMENTS(history->filter);
}

static guint64 filter_bits(guint64 hash)
{
    return (guint64)1 << (hash >> 58) | (guint64)1 << (hash >> 52 & 63) | (guint64)1 << (hash >> 46 & 63);
}

void sw_go_history_add(SwGoHistory *history, guint64 hash, int to_move)
{
    SwGoPast *past = g_new(SwGoPast, 1);

    *past = (SwGoPast){history->latest, hash, to_move};
    g_atomic_ref_count_init(&past->references);
    history->latest = past;
    history->length++;
    history->filter[filter_word(history, hash)] |= filter_bits(hash);
}

guint sw_go_history_count(const SwGoHistory *history, guint64 hash, int to_move, guint reach)
{
    guint count = 0;

    if (filter_bits(hash) & ~history->filter[filter_word(history, hash)])
        return 0;
    for (const SwGoPast *past = history->latest; past && reach > 0; past = past->earlier, reach--)
        count += past->hash == hash && (to_move == SW_GO_EMPTY || past->to_move == to_move);
    return count;
}
