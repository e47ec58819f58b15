/* The reasons for which a move can be poor. Each gives no kind where it does not hold. */
#pragma once

#include "sw-go-clash.h"

/* The most telling of those below. */
SwFact sw_go_choose_reason(const SwGoMistake *mistake, bool only_oversights);

/* Read out on the board. */
SwFact sw_go_explain_capture(const SwGoClash *clash);
SwFact sw_go_explain_broken_ladder(const SwGoClash *clash);
SwFact sw_go_explain_death(const SwGoClash *clash);
SwFact sw_go_explain_eyeless_pass(const SwGoMistake *mistake);
SwFact sw_go_explain_ko(const SwGoMistake *mistake);

/* By comparing who owns what in the two lines. */
SwFact sw_go_explain_cut(const SwGoClash *clash);
SwFact sw_go_explain_danger(const SwGoClash *clash);
SwFact sw_go_explain_weakness(const SwGoClash *clash);
SwFact sw_go_explain_border(const SwGoClash *clash);
SwFact sw_go_explain_atari(const SwGoMistake *mistake);
SwFact sw_go_explain_neglect(const SwGoMistake *mistake);
SwFact sw_go_explain_waste(const SwGoMistake *mistake);
SwFact sw_go_explain_size(const SwGoMistake *mistake);
SwFact sw_go_explain_key_point(const SwGoMistake *mistake);
SwFact sw_go_explain_early_pass(const SwGoMistake *mistake);
/* Only an amount and a place. */
SwFact sw_go_explain_region(const SwGoMistake *mistake);

/* For Capture Go: the capture that ends the game, allowed or missed. */
SwFact sw_go_explain_last_capture(const SwMistake *mistake);
