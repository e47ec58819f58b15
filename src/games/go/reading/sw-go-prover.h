/* A depth-first proof-number search for one goal. It keeps what it learns, so a question that ran out of
 * nodes goes on where it stopped when it is asked again. */
#pragma once

#include "sw-go-hunch.h"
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
    float chance;                  /* that the first player wins, by how the search stands */
    int line[SW_GO_MAX_READ_LINE]; /* without a winner, the likeliest so far */
    int line_length;
} SwGoAnswer;

/* For training: hears of each position as it is settled, and of the nodes that this took. */
typedef struct {
    /* It is a surprise if the network expected the other side to win, or liked another move best. */
    bool (*wants)(uint32_t work, bool is_surprise, gpointer data);
    /* `best` is the winning move's place in the sight, or -1. */
    void (*learn)(const SwGoSight *sight, bool mover_wins, int best, float work, gpointer data);
    gpointer data;
} SwGoPupil;

SwGoProver *sw_go_prover_new(const SwGoGoal *goal, const SwGoHunchWeights *weights);
void sw_go_prover_free(SwGoProver *prover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGoProver, sw_go_prover_free)

void sw_go_prover_teach(SwGoProver *prover, const SwGoPupil *pupil);

const SwGoGoal *sw_go_prover_goal(const SwGoProver *prover);
uint64_t sw_go_prover_nodes(const SwGoProver *prover);
gsize sw_go_prover_bytes(const SwGoProver *prover);
bool sw_go_prover_is_full(const SwGoProver *prover);

/* Searches with `board->to_move` first, until the prover has used `node_limit` nodes since it was made. */
SwGoAnswer sw_go_prover_ask(SwGoProver *prover, const SwGoBoard *board, SwGoQuestion question,
                            uint64_t node_limit);
