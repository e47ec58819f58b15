/* How to Play, and the cards that explain the coach's words. */
#pragma once

#include "sw-help-card.h"

extern const SwHelpCard *const sw_ataxx_help_cards[];
extern const SwHelpCard *const sw_ataxx_clone_help_cards[];

extern const SwHelpCard sw_ataxx_reach_card, sw_ataxx_flip_card, sw_ataxx_jump_card, sw_ataxx_hole_card,
    sw_ataxx_last_cell_card, sw_ataxx_shut_in_card, sw_ataxx_corner_card, sw_ataxx_space_card;
