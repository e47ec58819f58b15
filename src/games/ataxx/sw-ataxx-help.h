/* How to Play. */
#pragma once

#include "sw-help-card.h"

extern const SwHelpCard *const sw_ataxx_help_cards[];
extern const SwHelpCard *const sw_ataxx_clone_help_cards[];
