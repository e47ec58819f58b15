/* Steps through the errors of a reviewed game, and lets the player look for a better move at each. */
#pragma once

#include "sw-exercise.h"
#include "sw-review.h"

#define SW_TYPE_RETRY (sw_retry_get_type())
G_DECLARE_FINAL_TYPE(SwRetry, sw_retry, SW, RETRY, SwExercise)

/*
 * Takes the mistakes and blunders of one side, or of both for SW_EMPTY; where there are none, the
 * inaccuracies. With `nodes` above 0, attempts are checked by that many instead of by time.
 */
SwExercise *sw_retry_new(const SwRecord *record, SwColor side, SwEngine *engine, guint64 nodes);
/* For one error of the main line. */
SwExercise *sw_retry_new_for_move(const SwRecord *record, const SwNode *error, SwEngine *engine,
                                  guint64 nodes);

/* The one at hand, or NULL once it is over. */
const SwNode *sw_retry_get_error(SwRetry *self);
