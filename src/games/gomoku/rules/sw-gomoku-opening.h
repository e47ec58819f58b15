/* The opening rules: who sets the first stones, where, and who then holds which colour. */
#pragma once

#include "sw-rules.h"

typedef struct SwOpeningStep SwOpeningStep;

typedef struct {
    const SwOpeningStep *step; /* NULL once the opening is over */
    gboolean swapped;
    guint number; /* of fifth moves to offer; 0 until it is known */
    SwOffers offers;
} SwGomokuOpening;

extern const SwOption sw_gomoku_options[], sw_renju_options[];

SwGomokuOpening sw_gomoku_opening_start(const SwConfig *config);
SwTurn sw_gomoku_opening_turn(const SwGomokuOpening *opening, SwColor to_move);
/* Why the next stone may not go on an empty point, or NULL. */
const SwReason *sw_gomoku_opening_refusal(const SwGomokuOpening *opening, const SwPosition *position,
                                          SwPoint point);
/* Whether the next stone must go within a square around the centre. */
gboolean sw_gomoku_opening_has_zone(const SwGomokuOpening *opening);
/* These two pass over the decisions that a record leaves out. */
void sw_gomoku_opening_add_stone(SwGomokuOpening *opening);
void sw_gomoku_opening_decide(SwGomokuOpening *opening, const SwPosition *position, SwDecision decision);
