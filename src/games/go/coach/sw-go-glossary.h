/* The words of Go teachers that How to Play leaves out, each in one diagram. */
#pragma once

#include "sw-help-card.h"

extern const SwHelpCard sw_go_card_atari;
extern const SwHelpCard sw_go_card_double_atari;
extern const SwHelpCard sw_go_card_ladder;
extern const SwHelpCard sw_go_card_net;
extern const SwHelpCard sw_go_card_snapback;
extern const SwHelpCard sw_go_card_race;
extern const SwHelpCard sw_go_card_vital_point;
extern const SwHelpCard sw_go_card_false_eye;
extern const SwHelpCard sw_go_card_cut;
extern const SwHelpCard sw_go_card_weak_group;
extern const SwHelpCard sw_go_card_border;
extern const SwHelpCard sw_go_card_dead_stones;
extern const SwHelpCard sw_go_card_lines;
