/* How to Play. */
#pragma once

#include "sw-help-card.h"

extern const SwHelpCard *const sw_go_help_cards[];
/* Those that also explain a word of the coach. */
extern const SwHelpCard sw_go_card_capture, sw_go_card_ko, sw_go_card_eyes, sw_go_card_count;
