/*
 * Analyses the position at a game's cursor, up to a budget, and then rests. It waits while the computer is
 * thinking about its own move.
 *
 * Signals:
 *   changed  its analysis, its error or whether it searches is different
 */
#pragma once

#include "sw-engine.h"
#include "sw-game.h"

#define SW_TYPE_ANALYST (sw_analyst_get_type())
G_DECLARE_FINAL_TYPE(SwAnalyst, sw_analyst, SW, ANALYST, GObject)

/* Dropping it ends its search. */
SwAnalyst *sw_analyst_new(SwGame *game, SwEngine *engine);
/* The budget for each position; NULL stops the search and keeps what it has found. It starts stopped. */
void sw_analyst_set_limits(SwAnalyst *self, const SwLimits *limits);
/* Takes `allowed`, which may be NULL and holds for the position shown. Any question but a move goes to the
 * built-in engine. */
void sw_analyst_set_question(SwAnalyst *self, SwQuestion question, GArray *allowed);

/* The latest on the position shown, or NULL. */
const SwAnalysis *sw_analyst_get_analysis(SwAnalyst *self);
gboolean sw_analyst_is_searching(SwAnalyst *self);
/* Why it gave up on this position, or NULL. */
const GError *sw_analyst_get_error(SwAnalyst *self);
