/* Go's threats, and why a move was poor. */
#pragma once

#include "sw-go-facts.h"
#include "sw-go-rules.h"

guint sw_go_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS]);
SwFact sw_go_explain(const SwMistake *mistake);
