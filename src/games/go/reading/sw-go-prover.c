#include "sw-go-prover-private.h"

#include <math.h>

enum {
    KO_THREATS = 2,
    MAX_DEPTH = 200,   /* a ladder across the largest board and back */
    MAX_CAPTURES = 10, /* a line with more is taken to go round in circles */
};

#define ENDLESS 1e30F
#define HARDEST 1e20F
#define LEAST_WORK 0.1F
#define PATIENCE 1.5F

SwGoProver *sw_go_prover_new(const SwGoGoal *goal, const SwGoHunchWeights *weights)
{
    SwGoProver *self = g_new0(SwGoProver, 1);

    self->goal = *goal;
    self->weights = weights;
    self->graph = sw_go_graph_new();
    self->states = g_new(SwGoState, MAX_DEPTH + 2);
    return self;
}

void sw_go_prover_free(SwGoProver *prover)
{
    sw_go_graph_free(prover->graph);
    g_free(prover->states);
    g_free(prover);
}

void sw_go_prover_teach(SwGoProver *prover, const SwGoPupil *pupil)
{
    prover->pupil = pupil;
}

const SwGoGoal *sw_go_prover_goal(const SwGoProver *prover)
{
    return &prover->goal;
}

uint64_t sw_go_prover_nodes(const SwGoProver *prover)
{
    return prover->nodes;
}

gsize sw_go_prover_bytes(const SwGoProver *prover)
{
    return sw_go_graph_bytes(prover->graph);
}

bool sw_go_prover_is_full(const SwGoProver *prover)
{
    return sw_go_graph_is_full(prover->graph);
}

static bool is_spent(const SwGoProver *self)
{
    return self->nodes >= self->node_limit || sw_go_graph_is_full(self->graph);
}

static uint64_t key_of(const SwGoState *state, SwGoQuestion question)
{
    uint64_t rest = (uint64_t)state->board.ko << 32 | state->captures << 16 | state->threats << 8 |
                    state->board.to_move << 6 | question.ko_winner << 4 | question.doubted << 2 |
                    question.needs_eyes << 1 | state->may_pass;

    return state->board.hash ^ sw_go_scatter(~rest);
}

/* The side that has to get somewhere may not answer a pass with a pass. */
static void play(const SwGoProver *self, const SwGoState *state, int point, SwGoState *next)
{
    int mover = state->board.to_move;
    bool is_content = (mover == self->goal.defender) != self->question.needs_eyes;

    sw_go_board_copy(&next->board, &state->board);
    sw_go_board_play(&next->board, mover, point);
    next->threats = state->threats - (point != SW_GO_PASS && point == state->board.ko);
    next->captures = state->captures + (mover != self->goal.defender &&
                                        next->board.prisoners[mover] > state->board.prisoners[mover]);
    next->may_pass = point != SW_GO_PASS || !is_content;
}

/* Whether the move to `state` brings back earlier stones, with no ko threat used since. A proof has to allow
 * its opponent that, because another line may reach the same position. */
static bool repeats(const SwGoProver *self, const SwGoState *state)
{
    if (state->board.recent[0] == SW_GO_PASS || state->board.to_move == self->question.doubted)
        return false;
    for (const SwGoState *earlier = state; earlier > self->states && earlier[-1].threats == state->threats;) {
        if ((--earlier)->board.hash == state->board.hash)
            return true;
    }
    return false;
}

/* A search for a proof builds on what the search for a guess found in the same position. */
static const SwGoVertex *find_guess(const SwGoProver *self, const SwGoState *state)
{
    SwGoQuestion lenient = {self->question.ko_winner, SW_GO_EMPTY, self->question.needs_eyes};
    uint32_t number = self->question.doubted ? sw_go_graph_find(self->graph, key_of(state, lenient)) : 0;
    const SwGoVertex *guess = number ? sw_go_graph_vertex(self->graph, number) : NULL;

    return guess && guess->winner ? guess : NULL;
}

static uint32_t find_or_add(SwGoProver *self, const SwGoState *state)
{
    int doubted = self->question.doubted;
    uint64_t key = key_of(state, self->question);
    uint32_t number = sw_go_graph_find(self->graph, key);
    SwGoGlance glance;

    if (number)
        return number;
    number = sw_go_graph_add(self->graph, key);
    self->nodes++;

    SwGoVertex *vertex = sw_go_graph_vertex(self->graph, number);
    const SwGoVertex *guess = find_guess(self, state);
    if (guess && (guess->is_sound || guess->winner != doubted)) {
        *vertex = *guess;
        vertex->key = key;
        return number;
    }
    sw_go_glance(&self->goal, &state->board, doubted, &glance);
    if (glance.winner) {
        sw_go_settle(self, vertex, glance.winner, glance.is_sound, &glance.zone);
    } else if (state->captures > MAX_CAPTURES) {
        int content = self->question.needs_eyes ? sw_go_other(self->goal.defender) : self->goal.defender;

        glance.zone = self->goal.group.inside;
        sw_go_set_add(&glance.zone, self->goal.stone);
        sw_go_settle(self, vertex, doubted ? sw_go_other(doubted) : content, false, &glance.zone);
        vertex->by_standoff = true;
    } else if (sw_go_is_stone_taken(self, state)) {
        sw_go_expand_taken(self, state, vertex);
    } else {
        sw_go_expand(self, state, vertex, &glance, guess ? guess->best : SW_GO_PASS);
    }
    return number;
}

typedef struct {
    SwGoBranch *branch; /* the easiest way to win, or NULL */
    float runner_up;    /* how hard the next easiest is */
} Choice;

/* What is left of the doubt once a move has been tried. */
static float lasting_doubt(const SwGoBranch *branch)
{
    return sqrtf(branch->doubt);
}

static float work_to_refute(const SwGoProver *self, const SwGoVertex *vertex, const SwGoBranch *branch)
{
    return branch->child ? sw_go_child_of(self, branch)->to_win
                         : vertex->first_to_lose * branch->share + LEAST_WORK;
}

/* Takes in the children's results, and works out the vertex's numbers. */
static Choice choose(SwGoProver *self, SwGoState *state, SwGoVertex *vertex)
{
    Choice choice = {.runner_up = ENDLESS};

    for (int i = 0; i < vertex->n_branches; i++) {
        SwGoBranch *branch = &vertex->branches[i];
        const SwGoVertex *child = branch->state == SW_GO_BRANCH_OPEN ? sw_go_child_of(self, branch) : NULL;

        if (child && child->winner == state->board.to_move) {
            play(self, state, branch->point, state + 1);
            sw_go_settle_win(self, state, vertex, branch);
            return choice;
        }
        if (child && child->winner)
            sw_go_note_refutation(self, state, vertex, branch);
    }
    vertex->to_win = ENDLESS;
    vertex->to_lose = 0;
    for (int i = 0; i < vertex->n_branches; i++) {
        SwGoBranch *branch = &vertex->branches[i];
        const SwGoVertex *child = sw_go_child_of(self, branch);

        if (branch->state != SW_GO_BRANCH_OPEN)
            continue;
        float to_win = child ? child->to_lose * lasting_doubt(branch) : vertex->first_to_win * branch->doubt;
        vertex->to_lose += work_to_refute(self, vertex, branch);
        if (!choice.branch || to_win < vertex->to_win) {
            choice.runner_up = vertex->to_win;
            choice.branch = branch;
            vertex->to_win = to_win;
        } else {
            choice.runner_up = MIN(choice.runner_up, to_win);
        }
    }
    vertex->to_win = MIN(vertex->to_win, HARDEST);
    vertex->to_lose = MIN(vertex->to_lose, HARDEST);
    return choice;
}

/* Works on a vertex until it is settled, or one of its numbers reaches its bound. One that is not new always
 * gets a step, so that rounding cannot stall the search. */
static void search(SwGoProver *self, SwGoState *state, SwGoVertex *vertex, float win_bound, float loss_bound,
                   bool is_new)
{
    uint64_t nodes_before = self->nodes;

    if (vertex->winner)
        return;
    for (bool may_leave = is_new; !vertex->winner;) {
        Choice choice = choose(self, state, vertex);
        SwGoBranch *branch = choice.branch;

        if (vertex->winner)
            break;
        if (!branch) {
            sw_go_widen_or_settle(self, state, vertex);
            continue;
        }
        if (is_spent(self) || (may_leave && (vertex->to_win >= win_bound || vertex->to_lose >= loss_bound)))
            break;
        float others = vertex->to_lose - work_to_refute(self, vertex, branch);
        /* Staying longer than the runner-up asks for saves much coming and going. */
        float switch_at = MIN(win_bound, choice.runner_up * PATIENCE);
        bool is_untried = !branch->child;

        play(self, state, branch->point, state + 1);
        if (state - self->states == MAX_DEPTH || (is_untried && repeats(self, state + 1))) {
            branch->state = SW_GO_BRANCH_BARRED;
            continue;
        }
        if (is_untried)
            branch->child = find_or_add(self, state + 1);
        search(self, state + 1, sw_go_child_of(self, branch), loss_bound - others,
               switch_at / lasting_doubt(branch), is_untried);
        may_leave = true;
    }
    uint32_t work_before = vertex->work;
    vertex->work += self->nodes - nodes_before;
    if (self->pupil)
        sw_go_offer_lesson(self, state, vertex, work_before);
}

/* How well a move that has not won has stood up: by the work that it drew, and by how its numbers stand. */
static float resistance_of(const SwGoVertex *child)
{
    return (float)(child->work + 1) * (child->winner ? 1 : sqrtf(child->to_win / child->to_lose));
}

/* The winning move, or else the one that resists most. */
static const SwGoBranch *main_branch(const SwGoProver *self, const SwGoVertex *vertex, int mover)
{
    SwGoBranchState wanted = vertex->winner ? SW_GO_BRANCH_REFUTED : SW_GO_BRANCH_OPEN;
    const SwGoBranch *best = NULL;

    for (int i = 0; i < vertex->n_branches; i++) {
        const SwGoBranch *branch = &vertex->branches[i];

        if (vertex->winner == mover && branch->point == vertex->best)
            return branch;
        if (vertex->winner != mover && branch->child && branch->state == wanted &&
            (!best ||
             resistance_of(sw_go_child_of(self, branch)) > resistance_of(sw_go_child_of(self, best))))
            best = branch;
    }
    return best;
}

static void trace_line(const SwGoProver *self, const SwGoVertex *vertex, SwGoAnswer *answer)
{
    SwGoBoard board;

    sw_go_board_copy(&board, &self->states[0].board);
    while (answer->line_length < SW_GO_MAX_READ_LINE) {
        const SwGoBranch *branch = main_branch(self, vertex, board.to_move);

        if (!branch || !sw_go_board_is_legal(&board, branch->point))
            break;
        answer->line[answer->line_length++] = branch->point;
        sw_go_board_play(&board, board.to_move, branch->point);
        vertex = sw_go_child_of(self, branch);
    }
}

SwGoAnswer sw_go_prover_ask(SwGoProver *prover, const SwGoBoard *board, SwGoQuestion question,
                            uint64_t node_limit)
{
    SwGoState *state = prover->states;

    prover->question = question;
    prover->node_limit = node_limit;
    sw_go_board_copy(&state->board, board);
    state->threats = KO_THREATS;
    state->captures = 0;
    state->may_pass = true;

    SwGoVertex *root = sw_go_graph_vertex(prover->graph, find_or_add(prover, state));
    search(prover, state, root, ENDLESS, ENDLESS, true);

    SwGoAnswer answer = {
        .winner = root->winner, .is_sound = root->is_sound, .by_standoff = root->by_standoff};
    answer.chance = root->winner ? (float)(root->winner == board->to_move)
                                 : root->to_lose / (root->to_lose + root->to_win);
    trace_line(prover, root, &answer);
    return answer;
}
