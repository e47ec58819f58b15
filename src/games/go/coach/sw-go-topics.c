#include "sw-go-topics.h"

#include "sw-go-glossary.h"
#include "sw-go-help.h"

#include <glib/gi18n.h>

const SwTopic sw_go_topic_own_liberties = {
    .title = N_("Count your liberties"),
    .idea = N_("Some of your stones are short of liberties."),
    .sight = SW_SIGHT_GLANCE,
    .term = &sw_go_card_atari,
};

const SwTopic sw_go_topic_capture = {
    .title = N_("Look for captures"),
    .idea = N_("Some enemy stones are short of liberties."),
    .sight = SW_SIGHT_GLANCE,
    .term = &sw_go_card_capture,
};

const SwTopic sw_go_topic_double_atari = {
    .title = N_("Watch for double atari"),
    .idea = N_("One move can put two groups in atari at once."),
    .sight = SW_SIGHT_GLANCE,
    .term = &sw_go_card_double_atari,
};

const SwTopic sw_go_topic_ladder = {
    .title = N_("Read the ladder first"),
    .idea = N_("Follow the ladder to its end, one atari at a time."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_ladder,
};

const SwTopic sw_go_topic_net = {
    .title = N_("Watch for nets"),
    .idea = N_("Stones can be caught without an atari, by blocking their way out."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_net,
};

const SwTopic sw_go_topic_snapback = {
    .title = N_("Watch for snapbacks"),
    .idea = N_("Giving up one stone can capture several."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_snapback,
};

const SwTopic sw_go_topic_race = {
    .title = N_("Count the liberties in a race"),
    .idea = N_("Two groups are trying to capture each other. Count the liberties of both."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_race,
};

const SwTopic sw_go_topic_live = {
    .title = N_("Keep your groups alive"),
    .idea = N_("One of your groups needs two eyes or a way out."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_eyes,
};

const SwTopic sw_go_topic_two_eyes = {
    .title = N_("Make two eyes before you pass"),
    .idea = N_("Count the eyes of each of your groups."),
    .sight = SW_SIGHT_GLANCE,
    .term = &sw_go_card_eyes,
};

const SwTopic sw_go_topic_kill = {
    .title = N_("Stop the second eye"),
    .idea = N_("An enemy group is not alive yet."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_vital_point,
};

const SwTopic sw_go_topic_false_eye = {
    .title = N_("Check that eyes are real"),
    .idea = N_("An eye needs its corners, or it becomes false."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_false_eye,
};

const SwTopic sw_go_topic_connect = {
    .title = N_("Keep your stones connected"),
    .idea = N_("The opponent can split your stones."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_cut,
};

const SwTopic sw_go_topic_cut = {
    .title = N_("Cut the enemy stones apart"),
    .idea = N_("Some enemy stones are not connected yet."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_cut,
};

const SwTopic sw_go_topic_ko = {
    .title = N_("Fight the important ko"),
    .idea = N_("A ko matters more than anything else here."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_ko,
};

const SwTopic sw_go_topic_urgent = {
    .title = N_("Play urgent moves before big ones"),
    .idea = N_("A fight is not over yet, and your stones need help."),
    .sight = SW_SIGHT_JUDGEMENT,
    .term = &sw_go_card_weak_group,
};

const SwTopic sw_go_topic_defend = {
    .title = N_("Look after weak stones"),
    .idea = N_("Some of your stones could come under attack."),
    .sight = SW_SIGHT_JUDGEMENT,
    .term = &sw_go_card_weak_group,
};

const SwTopic sw_go_topic_attack = {
    .title = N_("Attack weak stones"),
    .idea = N_("Some enemy stones are not safe yet."),
    .sight = SW_SIGHT_JUDGEMENT,
    .term = &sw_go_card_weak_group,
};

const SwTopic sw_go_topic_border = {
    .title = N_("Close your borders"),
    .idea = N_("There is a gap in the wall around your territory."),
    .sight = SW_SIGHT_JUDGEMENT,
    .term = &sw_go_card_border,
};

const SwTopic sw_go_topic_gap = {
    .title = N_("Look for open borders"),
    .idea = N_("There is a gap in the wall around the opponent’s territory."),
    .sight = SW_SIGHT_JUDGEMENT,
    .term = &sw_go_card_border,
};

const SwTopic sw_go_topic_let_go = {
    .title = N_("Let dead stones go"),
    .idea = N_("Stones that cannot live are not worth another move."),
    .sight = SW_SIGHT_JUDGEMENT,
    .term = &sw_go_card_dead_stones,
};

const SwTopic sw_go_topic_safe = {
    .title = N_("Leave safe places alone"),
    .idea = N_("What is already yours needs no more stones. Look for something undecided."),
    .sight = SW_SIGHT_JUDGEMENT,
    .term = &sw_go_card_eyes,
};

const SwTopic sw_go_topic_lines = {
    .title = N_("Stay off the edge early on"),
    .idea = N_("Early in the game, the third and fourth lines gain the most."),
    .sight = SW_SIGHT_JUDGEMENT,
    .term = &sw_go_card_lines,
};

const SwTopic sw_go_topic_size = {
    .title = N_("Play the biggest move"),
    .idea = N_("Look over the whole board for the place where the most is at stake."),
    .sight = SW_SIGHT_JUDGEMENT,
};

const SwTopic sw_go_topic_own_plan = {
    .title = N_("Not every move needs an answer"),
    .idea = N_("The opponent’s last move can wait. Look for something bigger."),
    .sight = SW_SIGHT_JUDGEMENT,
};

const SwTopic sw_go_topic_answer = {
    .title = N_("Ask what the last move wants"),
    .idea = N_("The opponent’s last move has a strong follow-up."),
    .sight = SW_SIGHT_JUDGEMENT,
};

const SwTopic sw_go_topic_atari_side = {
    .title = N_("Choose the side of an atari"),
    .idea = N_("Some enemy stones have two liberties. Take the one that they would run to."),
    .sight = SW_SIGHT_READING,
    .term = &sw_go_card_atari,
};

const SwTopic sw_go_topic_spare_atari = {
    .title = N_("Think before you give atari"),
    .idea = N_("An atari that captures nothing can make the enemy stones stronger."),
    .sight = SW_SIGHT_JUDGEMENT,
    .term = &sw_go_card_atari,
};

const SwTopic sw_go_topic_key_point = {
    .title = N_("Take the key point first"),
    .idea = N_("Ask where the opponent would most like to play."),
    .sight = SW_SIGHT_JUDGEMENT,
};

const SwTopic sw_go_topic_finish = {
    .title = N_("Finish before you pass"),
    .idea = N_("There are still points to win."),
    .sight = SW_SIGHT_GLANCE,
    .term = &sw_go_card_count,
};
