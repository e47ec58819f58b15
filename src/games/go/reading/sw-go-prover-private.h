/* What the three files of the prover share. */
#pragma once

#include "sw-go-graph.h"
#include "sw-go-prover.h"

typedef struct {
    SwGoBoard board;
    int threats;  /* that the winner of kos has left */
    int captures; /* by the attacker; in the key, it keeps the graph free of cycles */
    bool may_pass;
} SwGoState;

struct SwGoProver {
    SwGoGoal goal;
    const SwGoHunchWeights *weights;
    const SwGoPupil *pupil;
    SwGoGraph *graph;
    SwGoQuestion question;
    uint64_t nodes;
    uint64_t node_limit;
    SwGoState *states; /* the line being searched */
};

static inline SwGoVertex *sw_go_child_of(const SwGoProver *self, const SwGoBranch *branch)
{
    return branch->child ? sw_go_graph_vertex(self->graph, branch->child) : NULL;
}

static inline bool sw_go_may_play(const SwGoProver *self, const SwGoState *state, int point)
{
    const SwGoBoard *board = &state->board;

    if (point == board->ko)
        return board->to_move == self->question.ko_winner && state->threats > 0;
    return !sw_go_board_is_suicide(board, board->to_move, point);
}

static inline bool sw_go_is_stone_taken(const SwGoProver *self, const SwGoState *state)
{
    return sw_go_color(&state->board, self->goal.stone) != self->goal.defender;
}

static inline void sw_go_add_branch(SwGoVertex *vertex, int point, float doubt, float share)
{
    vertex->branches[vertex->n_branches++] = (SwGoBranch){.point = point, .doubt = doubt, .share = share};
}

/* sw-go-expansion.c */
/* Gives a new vertex its moves and its first numbers. `known` is a move that won the guess, or a pass. */
void sw_go_expand(SwGoProver *self, const SwGoState *state, SwGoVertex *vertex, const SwGoGlance *glance,
                  int known);
/* Once the stone is off the board, its owner's only move is to put it back. */
void sw_go_expand_taken(SwGoProver *self, const SwGoState *state, SwGoVertex *vertex);
/* Offers a settled position, or one whose numbers have become one-sided after much work. */
void sw_go_offer_lesson(const SwGoProver *self, const SwGoState *state, const SwGoVertex *vertex,
                        uint32_t work_before);

/* sw-go-settling.c */
void sw_go_settle(SwGoProver *self, SwGoVertex *vertex, int winner, bool is_sound, const SwGoSet *zone);
/* The next state holds the position after the move. */
void sw_go_settle_win(SwGoProver *self, const SwGoState *state, SwGoVertex *vertex, const SwGoBranch *branch);
void sw_go_note_refutation(const SwGoProver *self, const SwGoState *state, SwGoVertex *vertex,
                           SwGoBranch *branch);
/* Every move so far has failed: finds more that could matter, or else settles the loss. */
void sw_go_widen_or_settle(SwGoProver *self, const SwGoState *state, SwGoVertex *vertex);
