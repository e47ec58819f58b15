/* Between the prover and its network: hunches become branches, and results become lessons. */
#include "sw-go-ladder.h"
#include "sw-go-prover-private.h"
#include "sw-go-tries.h"

#include <math.h>

#define LARGEST_LOGIT 12.0F
#define LADDER_LOGIT 5.0F
#define TRUST_IN_OUTCOME 1.0F
#define TRUST_IN_MOVES 1.4F
#define KNOWN_MOVE_BONUS 2.0F
#define PASS_DOUBT 40.0F

enum {
    LEAST_TELLING_WORK = 15,
    ONE_SIDED = 20,
};

/* Stores the moves to try first, and what the network is to see of them. */
static void look(const SwGoProver *self, const SwGoState *state, const SwGoGlance *glance, int *tries,
                 SwGoSight *sight)
{
    const SwGoBoard *board = &state->board;
    SwGoMoverTerms terms = {board->to_move == self->question.ko_winner && state->threats > 0, state->may_pass,
                            self->question.needs_eyes};
    int listed = sw_go_list_tries(&self->goal, board, glance, tries);
    int count = 0;

    for (int i = 0; i < listed; i++) {
        if (tries[i] != board->ko || terms.wins_kos)
            tries[count++] = tries[i];
    }
    sw_go_look(&self->goal, board, glance, terms, tries, count, sight);
}

/* The network cannot see where a ladder ends, so the ladder reader overrules it. */
static void foresee_ladder(const SwGoGoal *goal, const SwGoBoard *board, const int *tries, int count,
                           SwGoHunch *hunch)
{
    bool defends = board->to_move == goal->defender;
    bool is_caught = false;
    int points[SW_GO_MAX_ESCAPES];

    if (goal->enough_liberties == 0 || sw_go_liberties(board, goal->stone) != (defends ? 1 : 2))
        return;
    if (defends)
        is_caught = sw_go_ladder_find_escapes(board, goal->stone, points) == 0;
    else
        sw_go_board_find_liberties(board, goal->stone, points, 2);
    for (int i = 0; !defends && i < count; i++) {
        if ((tries[i] == points[0] || tries[i] == points[1]) &&
            sw_go_ladder_captures(board, goal->stone, tries[i])) {
            hunch->logits[i] += LARGEST_LOGIT;
            is_caught = true;
        }
    }
    if (is_caught) {
        hunch->totals[SW_GO_HUNCH_WINS] = defends ? -LADDER_LOGIT : LADDER_LOGIT;
        hunch->totals[defends ? SW_GO_HUNCH_LOSS_EFFORT : SW_GO_HUNCH_WIN_EFFORT] = 0;
    }
}

void sw_go_expand(SwGoProver *self, const SwGoState *state, SwGoVertex *vertex, const SwGoGlance *glance,
                  int known)
{
    int tries[SW_GO_MAX_TRIES];
    SwGoSight sight;
    SwGoHunch hunch;
    float highest = -G_MAXFLOAT;
    float total = 0;

    look(self, state, glance, tries, &sight);
    sw_go_hunch(self->weights, &sight, &hunch);
    foresee_ladder(&self->goal, &state->board, tries, sight.n_moves, &hunch);
    float odds =
        expf(TRUST_IN_OUTCOME * CLAMP(hunch.totals[SW_GO_HUNCH_WINS], -LARGEST_LOGIT, LARGEST_LOGIT));
    vertex->first_to_win =
        expf(CLAMP(hunch.totals[SW_GO_HUNCH_WIN_EFFORT], 0, LARGEST_LOGIT)) * (1 + 1 / odds);
    vertex->first_to_lose = expf(CLAMP(hunch.totals[SW_GO_HUNCH_LOSS_EFFORT], 0, LARGEST_LOGIT)) * (1 + odds);
    for (int i = 0; i < sight.n_moves; i++) {
        hunch.logits[i] += tries[i] == known ? KNOWN_MOVE_BONUS : 0;
        highest = MAX(highest, hunch.logits[i]);
    }
    vertex->branches = sw_go_graph_allocate(self->graph, (sight.n_moves + 1) * sizeof(SwGoBranch));
    for (int i = 0; i < sight.n_moves; i++) {
        float doubt = expf(TRUST_IN_MOVES * MIN(highest - hunch.logits[i], LARGEST_LOGIT));

        sw_go_add_branch(vertex, tries[i], doubt, 1 / doubt);
        total += 1 / doubt;
    }
    if (state->may_pass) {
        sw_go_add_branch(vertex, SW_GO_PASS, PASS_DOUBT, 1 / PASS_DOUBT);
        total += 1 / PASS_DOUBT;
    }
    for (int i = 0; i < vertex->n_branches; i++)
        vertex->branches[i].share /= total;
}

void sw_go_expand_taken(SwGoProver *self, const SwGoState *state, SwGoVertex *vertex)
{
    vertex->first_to_win = vertex->first_to_lose = 1;
    vertex->branches = sw_go_graph_allocate(self->graph, sizeof(SwGoBranch));
    if (sw_go_may_play(self, state, self->goal.stone))
        sw_go_add_branch(vertex, self->goal.stone, 1, 1);
}

static int easiest_move(const SwGoProver *self, const SwGoVertex *vertex)
{
    const SwGoBranch *best = NULL;

    for (const SwGoBranch *branch = vertex->branches; branch < vertex->branches + vertex->n_branches;
         branch++) {
        if (branch->state == SW_GO_BRANCH_OPEN && branch->child &&
            (!best || sw_go_child_of(self, branch)->to_lose < sw_go_child_of(self, best)->to_lose))
            best = branch;
    }
    return best ? best->point : SW_GO_PASS;
}

void sw_go_offer_lesson(const SwGoProver *self, const SwGoState *state, const SwGoVertex *vertex,
                        uint32_t work_before)
{
    bool mover_wins =
        vertex->winner ? vertex->winner == state->board.to_move : vertex->to_win < vertex->to_lose;
    bool is_surprise = mover_wins != (vertex->first_to_win < vertex->first_to_lose);
    float work_left = vertex->winner ? 0 : MIN(vertex->to_win, vertex->to_lose);
    bool has_doubled = g_bit_storage(vertex->work) > g_bit_storage(MAX(work_before, LEAST_TELLING_WORK));

    if (sw_go_is_stone_taken(self, state) ||
        (!vertex->winner && (!has_doubled || MAX(vertex->to_win, vertex->to_lose) < ONE_SIDED * work_left)))
        return;
    int best = vertex->winner ? vertex->best : easiest_move(self, vertex);
    for (int i = 0; mover_wins && i < vertex->n_branches; i++)
        is_surprise |= vertex->branches[i].point == best && vertex->branches[i].doubt > 1;
    if (!self->pupil->wants(vertex->work, is_surprise, self->pupil->data))
        return;

    int tries[SW_GO_MAX_TRIES];
    SwGoGlance glance;
    SwGoSight sight;
    int place = -1;

    sw_go_glance(&self->goal, &state->board, self->question.doubted, &glance);
    look(self, state, &glance, tries, &sight);
    for (int i = 0; mover_wins && i < sight.n_moves; i++)
        place = tries[i] == best ? i : place;
    self->pupil->learn(&sight, mover_wins, place, (float)vertex->work + work_left, self->pupil->data);
}
