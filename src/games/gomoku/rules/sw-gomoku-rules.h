/* The rules of Gomoku, standard Gomoku and Renju. */
#pragma once

#include "sw-gomoku-grid.h"
#include "sw-rules.h"

extern const SwRules sw_gomoku_rules;
extern const SwVariant sw_gomoku_variant, sw_gomoku_standard_variant, sw_renju_variant;

static inline SwGomokuRule sw_gomoku_rule(const SwConfig *config)
{
    if (config->variant == &sw_renju_variant)
        return SW_RULE_RENJU;
    return config->variant == &sw_gomoku_standard_variant ? SW_RULE_STANDARD : SW_RULE_FREESTYLE;
}
