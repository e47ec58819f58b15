/* What a player should take away from each reason. */
#pragma once

#include "sw-fact.h"

extern const SwTopic sw_go_topic_own_liberties;
extern const SwTopic sw_go_topic_capture;
extern const SwTopic sw_go_topic_double_atari;
extern const SwTopic sw_go_topic_ladder;
extern const SwTopic sw_go_topic_net;
extern const SwTopic sw_go_topic_snapback;
extern const SwTopic sw_go_topic_race;
extern const SwTopic sw_go_topic_live;
extern const SwTopic sw_go_topic_two_eyes;
extern const SwTopic sw_go_topic_kill;
extern const SwTopic sw_go_topic_false_eye;
extern const SwTopic sw_go_topic_connect;
extern const SwTopic sw_go_topic_cut;
extern const SwTopic sw_go_topic_ko;
extern const SwTopic sw_go_topic_urgent;
extern const SwTopic sw_go_topic_defend;
extern const SwTopic sw_go_topic_attack;
extern const SwTopic sw_go_topic_border;
extern const SwTopic sw_go_topic_gap;
extern const SwTopic sw_go_topic_let_go;
extern const SwTopic sw_go_topic_safe;
extern const SwTopic sw_go_topic_lines;
extern const SwTopic sw_go_topic_size;
extern const SwTopic sw_go_topic_own_plan;
extern const SwTopic sw_go_topic_answer;
extern const SwTopic sw_go_topic_atari_side;
extern const SwTopic sw_go_topic_spare_atari;
extern const SwTopic sw_go_topic_key_point;
extern const SwTopic sw_go_topic_finish;
