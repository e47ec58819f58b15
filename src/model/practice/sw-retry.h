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
    SW_RETRY_SOLVED,
    SW_RETRY_ANSWERED, /* the player asked for the answer */
    SW_RETRY_OVER,
} SwRetryState;

/*
 * Takes the mistakes and blunders of one side, or of both for SW_EMPTY; where there are none, the
 * inaccuracies. With `nodes` above 0, attempts are checked by that many instead of by time.
 */
SwRetry *sw_retry_new(const SwRecord *record, SwColor side, SwEngine *engine, guint64 nodes);

SwRetryState sw_retry_get_state(SwRetry *self);
guint sw_retry_count(SwRetry *self);
guint sw_retry_get_index(SwRetry *self);
/* How many the player has solved without seeing the answer. */
guint sw_retry_count_solved(SwRetry *self);
/* The error at hand, and a game that stands just before it; each step has a new one. NULL once it is over. */
const SwNode *sw_retry_get_error(SwRetry *self);
SwGame *sw_retry_get_game(SwRetry *self);
/* A sentence on why the last attempt was not taken, or NULL. */
const char *sw_retry_get_objection(SwRetry *self);
/* A few points, one of which the better move goes to; empty until a hint is asked for. */
const SwPointSet *sw_retry_get_hint(SwRetry *self);

/* Plays a move that the rules allow. One that turns out not to be good enough is taken back. */
void sw_retry_try(SwRetry *self, SwMove move);
void sw_retry_give_hint(SwRetry *self);
void sw_retry_give_answer(SwRetry *self);
/* Takes back the last try, or hides the answer. */
void sw_retry_ask_again(SwRetry *self);
void sw_retry_next(SwRetry *self);
