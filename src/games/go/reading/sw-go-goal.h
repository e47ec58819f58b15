/* What a reading is about, and what can be told of it from a position without playing on. */
#pragma once

#include "sw-go-group.h"

typedef struct {
    int stone; /* the attacker wins by capturing this one */
    int defender;
    int enough_liberties; /* with which its chain has got away; 0 where it has to live */
    SwGoGroup group;
} SwGoGoal;

typedef struct {
    int winner;    /* SW_GO_EMPTY while the fight goes on */
    bool is_sound; /* the win follows from the rules alone */
    SwGoSet zone;  /* of the win */

    /* Where the chain has to live. */
    SwGoList reach; /* the points that it may yet connect to or surround */
    SwGoSet eyes;   /* those of them that could become eyes */
    int n_eyes;
} SwGoGlance;

/* `doubted` is a colour that wins only by what is sound, or SW_GO_EMPTY. */
void sw_go_glance(const SwGoGoal *goal, const SwGoBoard *board, int doubted, SwGoGlance *glance);
