/* Outcomes as SGF's RE writes them, which is how every record holds its result. */
#pragma once

#include "sw-rules.h"

/* Endings that no position shows. */
extern const SwReason sw_reason_resignation, sw_reason_time, sw_reason_forfeit, sw_reason_agreement;

/* "B+3.5", "W+R", "B+", "0" or "Void"; NULL while the game goes on. */
char *sw_result_from_outcome(SwOutcome outcome);
/* The outcome has no reason where `result` is NULL or is none of those. */
SwOutcome sw_result_to_outcome(const char *result);
/* For people, translated: "Black wins", "White wins by 3.5", "Draw". */
char *sw_outcome_headline(SwOutcome outcome);

/* Whether the game ended with no result, which counts for nobody. */
static inline gboolean sw_outcome_is_void(SwOutcome outcome)
{
    return outcome.reason && outcome.reason->voids;
}
