/* How to Play. */
#pragma once

#include "sw-help-card.h"

extern const SwHelpCard *const sw_gomoku_help_cards[];
extern const SwHelpCard *const sw_gomoku_standard_help_cards[];
extern const SwHelpCard *const sw_renju_help_cards[];
