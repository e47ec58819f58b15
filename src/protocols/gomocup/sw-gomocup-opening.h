/* A program's own decisions in an opening: Gomocup's SWAP2BOARD, and Yixin's commands for Swap2 and
 * Soosyrv-8. */
#pragma once

#include "sw-driver-private.h"

/* What the program has decided and the game has not yet asked for. All zero for a new program. */
typedef struct {
    SwMove stones[3];
    guint stone_count;
    guint64 before_stones; /* the hash of the position that the first of them is for */
    int number;            /* of offers, which Yixin names with its fourth move */
    gboolean is_ignorant;  /* it was asked, and did not understand */
} SwGomocupPlan;

/* Whether the program may know this opening rule. */
gboolean sw_gomocup_may_open(SwDriver *driver, const SwGomocupPlan *plan, const SwPosition *position);
/* `stones` are the position's moves in order. Sets `is_ignorant`, and no error, where it does not answer. */
SwAnalysis *sw_gomocup_open(SwDriver *driver, SwGomocupPlan *plan, const SwRequest *request,
                            const GArray *stones, GError **error);
