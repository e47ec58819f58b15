/* How to Play. */
#pragma once

#include "sw-help-card.h"

extern const SwHelpCard *const sw_go_help_cards[];
