/* The rules of ataxx and ataxx-clone. */
#pragma once

#include "sw-ataxx-board.h"
#include "sw-rules.h"

/* In the order of the choices of the option "gaps", which is each variant's first. */
typedef enum {
    SW_ATAXX_GAPS_NONE,
    SW_ATAXX_GAPS_CENTRE,
    SW_ATAXX_GAPS_PILLARS,
    SW_ATAXX_GAPS_DIAMOND,
    SW_ATAXX_GAPS_CROSS,
    SW_ATAXX_GAPS_DIAGONALS,
    SW_ATAXX_GAPS_RING,
    SW_ATAXX_GAPS_LATTICE,
    SW_ATAXX_GAPS_COUNT,
} SwAtaxxGaps;

extern const SwRules sw_ataxx_rules, sw_ataxx_clone_rules;

/* The start of a game: 7×7 with jumps, 8×8 without. */
SwAtaxxBoard sw_ataxx_start(gboolean jumps, SwAtaxxGaps gaps);
/* Takes a position of either variant. */
const SwAtaxxBoard *sw_ataxx_board_of(const SwPosition *position);
