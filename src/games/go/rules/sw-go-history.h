/* The earlier positions of a game, for superko. Copies share them, so copying costs the same at any length.
 */
#pragma once

#include <glib.h>

typedef struct SwGoPast SwGoPast;

/* All zero is empty. */
typedef struct {
    SwGoPast *latest;
    guint length;
    guint64 filter[128]; /* a Bloom filter, which spares most questions the walk through the game */
} SwGoHistory;

/* Call on a copy made by assignment. */
void sw_go_history_share(SwGoHistory *history);
void sw_go_history_clear(SwGoHistory *history);
void sw_go_history_add(SwGoHistory *history, guint64 hash, int to_move);

/* How often those stones stood there among the latest `reach` positions. SW_GO_EMPTY matches either side. */
guint sw_go_history_count(const SwGoHistory *history, guint64 hash, int to_move, guint reach);
