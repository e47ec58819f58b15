/*
 * Steps through the errors of a reviewed game, and lets the player look for a better move at each. It works
 * on copies, so the game stays as it is.
 *
 * Signals:
 *   changed  anything that it has to show is different
 */
#pragma once

#include "sw-game.h"
#include "sw-review.h"

#define SW_TYPE_RETRY (sw_retry_get_type())
G_DECLARE_FINAL_TYPE(SwRetry, sw_retry, SW, RETRY, GObject)

typedef enum {
    SW_RETRY_ASKING,
    SW_RETRY_CHECKING,
    SW_RETRY_REFUTED, /* a wrong try stands on the board, and its answer is played out */
    SW_RETRY_SOLVED,
    SW_RETRY_ANSWERED, /* the player asked for the answer */
    SW_RETRY_OVER,
} SwRetryState;

/*
 * Takes the mistakes and blunders of one side, or of both for SW_EMPTY; where there are none, the
 * inaccuracies. With `nodes` above 0, attempts are checked by that many instead of by time.
 */
SwRetry *sw_retry_new(const SwRecord *record, SwColor side, SwEngine *engine, guint64 nodes);
/* For one error of the main line. */
SwRetry *sw_retry_new_for_move(const SwRecord *record, const SwNode *error, SwEngine *engine, guint64 nodes);

SwRetryState sw_retry_get_state(SwRetry *self);
guint sw_retry_count(SwRetry *self);
guint sw_retry_get_index(SwRetry *self);
/* How many the player has solved without seeing the answer. */
guint sw_retry_count_solved(SwRetry *self);
/* The error at hand, and a game that stands just before it; each step has a new one. NULL once it is over. */
const SwNode *sw_retry_get_error(SwRetry *self);
SwGame *sw_retry_get_game(SwRetry *self);
/* A sentence on why the last attempt was not taken, or a hint; or NULL. */
const char *sw_retry_get_objection(SwRetry *self);
/* The points that the hints so far have ringed, or the stones that a refutation is about. */
const SwPointSet *sw_retry_get_hint(SwRetry *self);

/* Plays a move that the rules allow. */
void sw_retry_try(SwRetry *self, SwMove move);
/* First the idea, where there is one; then the area; then the move. */
void sw_retry_give_hint(SwRetry *self);
void sw_retry_give_answer(SwRetry *self);
/* Takes back the last try, or hides the answer. */
void sw_retry_ask_again(SwRetry *self);
void sw_retry_next(SwRetry *self);
