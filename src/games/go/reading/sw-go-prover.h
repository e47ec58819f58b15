/* A depth-first proof-number search for one goal. It keeps what it learns, so a question that ran out of
 * nodes goes on where it stopped when it is asked again. */
#pragma once

#include "sw-go-goal.h"
#include "sw-go-reading.h"

#include <glib.h>

typedef struct SwGoProver SwGoProver;

typedef struct {
    int ko_winner;   /* the colour that has ko threats */
    int doubted;     /* a colour that wins only by what is sound, or SW_GO_EMPTY */
    bool needs_eyes; /* a seki counts for the attacker */
} SwGoQuestion;

typedef struct {
    int winner; /* SW_GO_EMPTY where the nodes ran out */
    bool is_sound;
    bool by_standoff;
    int line[SW_GO_MAX_READ_LINE];
    int line_length;
} SwGoAnswer;

SwGoProver *sw_go_prover_new(const SwGoGoal *goal);
void sw_go_prover_free(SwGoProver *prover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGoProver, sw_go_prover_free)

const SwGoGoal *sw_go_prover_goal(const SwGoProver *prover);
uint64_t sw_go_prover_nodes(const SwGoProver *prover);
bool sw_go_prover_is_full(const SwGoProver *prover);

/* Searches with `board->to_move` first, until the prover has used `node_limit` nodes since it was made. */
SwGoAnswer sw_go_prover_ask(SwGoProver *prover, const SwGoBoard *board, SwGoQuestion question,
                            uint64_t node_limit);
