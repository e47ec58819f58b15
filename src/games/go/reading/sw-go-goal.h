/* What a reading is about, and what can be told of it from a position without playing on. */
#pragma once

#include "sw-go-group.h"

typedef struct {
    int stone; /* the attacker wins by capturing this one */
    int defender;
    int enough_liberties; /* with which its chain has got away; 0 where it has to live */
    int first_size;       /* of that chain */
    SwGoGroup group;      /* where it has to live */
} SwGoGoal;

typedef struct {
    int winner;    /* SW_GO_EMPTY while the fight goes on */
    bool is_sound; /* the win follows from the rules alone */
    SwGoSet zone;  /* of the win */

    /* Where the chain has to live. */
    SwGoList reach; /* the points that it may yet connect to or surround */
    SwGoSet eyes;   /* those of them that could become eyes */
    int n_eyes;
    SwGoSet
        walls; /* the attacker's chains around the reach that are taken to be safe, each by its own point */
    bool is_open; /* the reach leads out of the field */
} SwGoGlance;

SwGoGoal sw_go_goal_to_capture(const SwGoBoard *board, int stone);
SwGoGoal sw_go_goal_to_kill(const SwGoBoard *board, int stone);

static inline bool sw_go_goal_is_target(const SwGoGoal *goal, const SwGoBoard *board, int point)
{
    return sw_go_color(board, point) == goal->defender &&
           sw_go_chain(board, point) == sw_go_chain(board, goal->stone);
}

/* Takes an empty point. */
static inline bool sw_go_goal_is_liberty(const SwGoGoal *goal, const SwGoBoard *board, int point)
{
    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        if (sw_go_goal_is_target(goal, board, neighbor))
            return true;
    }
    return false;
}

/* Whether a guess lets the side to move play there. Beyond the field, the attacker alone may, to block. */
bool sw_go_goal_allows(const SwGoGoal *goal, const SwGoBoard *board, int point);

/* `doubted` is a colour that wins only by what is sound, or SW_GO_EMPTY. */
void sw_go_glance(const SwGoGoal *goal, const SwGoBoard *board, int doubted, SwGoGlance *glance);
