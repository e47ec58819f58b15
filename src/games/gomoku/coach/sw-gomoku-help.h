/* How to Play, and the cards that explain the coach's words. */
#pragma once

#include "sw-help-card.h"

extern const SwHelpCard *const sw_gomoku_help_cards[];
extern const SwHelpCard *const sw_renju_help_cards[];

extern const SwHelpCard sw_gomoku_five_card, sw_gomoku_four_card, sw_gomoku_open_three_card,
    sw_gomoku_four_three_card, sw_gomoku_double_three_card, sw_gomoku_double_four_card,
    sw_gomoku_overline_card, sw_gomoku_trap_card;
/* The glossary, which How to Play leaves out. */
extern const SwHelpCard sw_gomoku_open_two_card, sw_gomoku_crossing_card, sw_gomoku_fours_card,
    sw_gomoku_threats_card;
