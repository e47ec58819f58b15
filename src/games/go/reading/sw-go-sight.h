/* What the reading's own small network sees of a position. Changing it makes trained weights worthless. */
#pragma once

#include "sw-go-goal.h"

enum {
    SW_GO_ROLES = 4,   /* attacker or defender, of a capture or of a life */
    SW_GO_WINDOW = 21, /* the five by five points around a move, without the corners */
    SW_GO_MOVE_MARKS = SW_GO_WINDOW + 3,
    SW_GO_FIGHT_MARKS = 4,
    SW_GO_MARK_VALUES = 24,
    SW_GO_MAX_TRIES = 48,
};

/* The column and row of each point of the window, from its centre. */
extern const int8_t sw_go_window[SW_GO_WINDOW][2];

typedef struct {
    uint8_t role;
    uint8_t n_moves;
    uint8_t fight[SW_GO_FIGHT_MARKS];
    uint8_t moves[SW_GO_MAX_TRIES][SW_GO_MOVE_MARKS];
} SwGoSight;

typedef struct {
    bool wins_kos;
    bool may_pass;
    bool needs_eyes;
} SwGoMoverTerms;

void sw_go_look(const SwGoGoal *goal, const SwGoBoard *board, const SwGoGlance *glance, SwGoMoverTerms terms,
                const int *moves, int n_moves, SwGoSight *sight);
