/* The reasons for which a move can be poor. Each gives no kind where it does not hold. */
#pragma once

#include "sw-go-fight.h"

/* The most telling of those below. */
SwFact sw_go_choose_reason(const SwGoMistake *mistake, bool only_oversights);

/* Read out on the board. */
SwFact sw_go_explain_capture(const SwGoFight *fight);
SwFact sw_go_explain_broken_ladder(const SwGoFight *fight);
SwFact sw_go_explain_death(const SwGoFight *fight);
SwFact sw_go_explain_eyeless_pass(const SwGoMistake *mistake);
SwFact sw_go_explain_ko(const SwGoMistake *mistake);

/* By comparing who owns what in the two lines. */
SwFact sw_go_explain_cut(const SwGoFight *fight);
SwFact sw_go_explain_danger(const SwGoFight *fight);
SwFact sw_go_explain_weakness(const SwGoFight *fight);
SwFact sw_go_explain_border(const SwGoFight *fight);
SwFact sw_go_explain_waste(const SwGoMistake *mistake);
SwFact sw_go_explain_size(const SwGoMistake *mistake);
SwFact sw_go_explain_key_point(const SwGoMistake *mistake);
SwFact sw_go_explain_early_pass(const SwGoMistake *mistake);
/* Only an amount and a place. */
SwFact sw_go_explain_region(const SwGoMistake *mistake);
