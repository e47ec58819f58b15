/* The opening rules: who sets the first stones, where, and who then holds which colour. */
#pragma once

#include "sw-rules.h"

typedef enum {
    SW_STAGE_OVER,
    SW_STAGE_PRO,
    SW_STAGE_LOT,
    SW_STAGE_SETTING,
    SW_STAGE_FIRST_CHOICE,
    SW_STAGE_ADDING,
    SW_STAGE_LAST_CHOICE,
} SwOpeningStage;

typedef struct {
    SwOpeningStage stage;
    guint stones;
    gboolean swapped; /* whoever acts holds the colour that is to move, until the choice settles it */
} SwGomokuOpening;

extern const SwOption sw_gomoku_options[];

SwGomokuOpening sw_gomoku_opening_start(const SwConfig *config);
SwTurn sw_gomoku_opening_turn(const SwGomokuOpening *opening, SwColor to_move);
/* Why the next stone may not go on an empty point, or NULL. */
const SwReason *sw_gomoku_opening_refusal(const SwGomokuOpening *opening, const SwConfig *config,
                                          SwPoint point);
void sw_gomoku_opening_add_stone(SwGomokuOpening *opening);
void sw_gomoku_opening_choose(SwGomokuOpening *opening, SwChoice choice);
