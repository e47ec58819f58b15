#include "sw-go-prover.h"

#include "sw-go-graph.h"
#include "sw-go-tries.h"
#include "sw-go-zone.h"

#include <string.h>

enum {
    KO_THREATS = 4,
    MAX_DEPTH = 200,   /* a ladder across the largest board and back */
    MAX_CAPTURES = 24, /* a line with more is taken to go round in circles */
    ENDLESS = 1 << 30,
    PASS_COST = 40,
    LATE_COST = 4,
    HINT_PROMISE = 40,
    REPLY_PROMISE = 15,
};

typedef struct {
    SwGoBoard board;
    int threats;  /* that the winner of kos has left */
    int captures; /* moves that captured; in the key, it keeps the graph free of cycles */
    bool may_pass;
} State;

struct SwGoProver {
    SwGoGoal goal;
    SwGoGraph *graph;
    SwGoQuestion question;
    uint64_t nodes;
    uint64_t node_limit;
    uint16_t replies[3][SW_GO_MAX_POINTS]; /* by colour and move: what last refuted that move */
    State *states;                         /* the line being searched */
};

SwGoProver *sw_go_prover_new(const SwGoGoal *goal)
{
    SwGoProver *self = g_new0(SwGoProver, 1);

    self->goal = *goal;
    self->graph = sw_go_graph_new();
    self->states = g_new(State, MAX_DEPTH + 2);
    return self;
}

void sw_go_prover_free(SwGoProver *prover)
{
    sw_go_graph_free(prover->graph);
    g_free(prover->states);
    g_free(prover);
}

const SwGoGoal *sw_go_prover_goal(const SwGoProver *prover)
{
    return &prover->goal;
}

uint64_t sw_go_prover_nodes(const SwGoProver *prover)
{
    return prover->nodes;
}

bool sw_go_prover_is_full(const SwGoProver *prover)
{
    return sw_go_graph_is_full(prover->graph);
}

static bool is_spent(const SwGoProver *self)
{
    return self->nodes >= self->node_limit || sw_go_graph_is_full(self->graph);
}

static SwGoVertex *child_of(const SwGoProver *self, const SwGoBranch *branch)
{
    return branch->child ? sw_go_graph_vertex(self->graph, branch->child) : NULL;
}

static uint64_t key_of(const State *state, SwGoQuestion question)
{
    uint64_t rest = (uint64_t)state->board.ko << 32 | state->captures << 16 | state->threats << 8 |
                    state->board.to_move << 6 | question.ko_winner << 4 | question.doubted << 2 |
                    question.needs_eyes << 1 | state->may_pass;

    return state->board.hash ^ sw_go_scatter(~rest);
}

static bool may_play(const SwGoProver *self, const State *state, int point)
{
    const SwGoBoard *board = &state->board;

    if (point == board->ko)
        return board->to_move == self->question.ko_winner && state->threats > 0;
    return !sw_go_board_is_suicide(board, board->to_move, point);
}

/* The side that has to get somewhere may not answer a pass with a pass. */
static void play(const SwGoProver *self, const State *state, int point, State *next)
{
    int mover = state->board.to_move;
    bool is_content = (mover == self->goal.defender) != self->question.needs_eyes;

    sw_go_board_copy(&next->board, &state->board);
    sw_go_board_play(&next->board, mover, point);
    next->threats = state->threats - (point != SW_GO_PASS && point == state->board.ko);
    next->captures = state->captures + (next->board.prisoners[mover] > state->board.prisoners[mover]);
    next->may_pass = point != SW_GO_PASS || !is_content;
}

static void settle(SwGoProver *self, SwGoVertex *vertex, int winner, bool is_sound, const SwGoSet *zone)
{
    vertex->winner = winner;
    vertex->is_sound = is_sound;
    vertex->zone = memcpy(sw_go_graph_allocate(self->graph, sizeof *zone), zone, sizeof *zone);
}

static bool is_stone_taken(const SwGoProver *self, const State *state)
{
    return sw_go_color(&state->board, self->goal.stone) != self->goal.defender;
}

static void add_branches(SwGoProver *self, const State *state, SwGoVertex *vertex, const SwGoGlance *glance,
                         int hint)
{
    const SwGoBoard *board = &state->board;
    int reply = self->replies[sw_go_other(board->to_move)][board->recent[0]];
    bool is_taken = is_stone_taken(self, state);
    SwGoTry tries[SW_GO_MAX_AREA + 1] = {{self->goal.stone, 0}};
    int count = is_taken ? 1 : sw_go_list_tries(&self->goal, board, glance, tries);
    int most = -ENDLESS;

    for (int i = 0; i < count; i++) {
        tries[i].promise +=
            (tries[i].point == hint) * HINT_PROMISE + (tries[i].point == reply) * REPLY_PROMISE;
        most = MAX(most, tries[i].promise);
    }
    vertex->branches = sw_go_graph_allocate(self->graph, (count + 1) * sizeof(SwGoBranch));
    for (int i = 0; i < count; i++) {
        int behind = most - tries[i].promise;

        if (tries[i].point != board->ko || may_play(self, state, board->ko))
            vertex->branches[vertex->n_branches++] =
                (SwGoBranch){.point = tries[i].point, .cost = MIN(1 + behind * (behind + 20) / 60, 255)};
    }
    if (state->may_pass && !is_taken)
        vertex->branches[vertex->n_branches++] = (SwGoBranch){.point = SW_GO_PASS, .cost = PASS_COST};
}

/* A search for a proof builds on what the search for a guess found in the same position. */
static const SwGoVertex *find_guess(const SwGoProver *self, const State *state)
{
    SwGoQuestion lenient = {self->question.ko_winner, SW_GO_EMPTY, self->question.needs_eyes};
    uint32_t number = self->question.doubted ? sw_go_graph_find(self->graph, key_of(state, lenient)) : 0;
    const SwGoVertex *guess = number ? sw_go_graph_vertex(self->graph, number) : NULL;

    return guess && guess->winner ? guess : NULL;
}

static uint32_t find_or_add(SwGoProver *self, const State *state, int hint)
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
        settle(self, vertex, glance.winner, glance.is_sound, &glance.zone);
    } else if (state->captures > MAX_CAPTURES || state - self->states >= MAX_DEPTH) {
        int content = self->question.needs_eyes ? sw_go_other(self->goal.defender) : self->goal.defender;

        settle(self, vertex, doubted ? sw_go_other(doubted) : content, false, &self->goal.group.inside);
        vertex->by_standoff = true;
    } else {
        add_branches(self, state, vertex, &glance, guess && guess->best ? guess->best : hint);
    }
    return number;
}

static void settle_win(SwGoProver *self, State *state, SwGoVertex *vertex, const SwGoBranch *branch)
{
    const SwGoVertex *child = child_of(self, branch);
    SwGoSet zone = *child->zone;

    play(self, state, branch->point, state + 1);
    sw_go_zone_undo_move(&state->board, &state[1].board, branch->point, &zone);
    settle(self, vertex, child->winner, child->is_sound, &zone);
    vertex->best = branch->point;
    vertex->by_standoff = child->by_standoff;
    self->replies[sw_go_other(child->winner)][state->board.recent[0]] = branch->point;
}

static void note_refutation(const SwGoProver *self, const State *state, SwGoVertex *vertex,
                            SwGoBranch *branch)
{
    const SwGoSet *zone = child_of(self, branch)->zone;
    bool is_idle = branch->point == SW_GO_PASS ||
                   (!sw_go_set_has(zone, branch->point) &&
                    sw_go_board_captures(&state->board, state->board.to_move, branch->point) == 0);

    branch->state = is_idle ? SW_GO_BRANCH_IDLE : SW_GO_BRANCH_REFUTED;
    for (int i = 0; i < vertex->n_branches; i++) {
        SwGoBranch *other = &vertex->branches[i];

        if (other->state == SW_GO_BRANCH_OPEN && is_idle && !sw_go_set_has(zone, other->point))
            other->state = SW_GO_BRANCH_PRUNED;
        /* The mover may well be lost, and then the refutation of a pass saves the most work. */
        if (other->point == SW_GO_PASS)
            other->cost = 0;
    }
}

/* What the refutations of a position's moves add up to. */
typedef struct {
    SwGoSet zone;
    SwGoSet urgent; /* the moves that no idle move stands for */
    bool has_idle_move;
    bool is_sound;
    bool by_standoff;
} Refutation;

static Refutation join_refutations(const SwGoProver *self, const State *state, const SwGoVertex *vertex)
{
    Refutation all = {.is_sound = true};

    memset(&all.urgent, 0xff, sizeof all.urgent);
    for (int i = 0; i < vertex->n_branches; i++) {
        if (vertex->branches[i].state == SW_GO_BRANCH_IDLE) {
            sw_go_set_intersect(&all.urgent, child_of(self, &vertex->branches[i])->zone);
            all.has_idle_move = true;
        }
    }
    for (int i = 0; i < vertex->n_branches; i++) {
        const SwGoBranch *branch = &vertex->branches[i];
        const SwGoVertex *child = child_of(self, branch);

        if (branch->state != SW_GO_BRANCH_IDLE &&
            (branch->state != SW_GO_BRANCH_REFUTED || !sw_go_set_has(&all.urgent, branch->point)))
            continue;
        sw_go_set_join(&all.zone, child->zone);
        all.is_sound &= child->is_sound;
        all.by_standoff |= child->by_standoff;
    }
    sw_go_set_add(&all.zone, self->goal.stone);
    if (!state->may_pass && !all.has_idle_move) {
        all.by_standoff = true;
        sw_go_zone_keep_chain(&state->board, self->goal.stone, SW_GO_MAX_AREA, &all.zone);
        /* That the defender can make no eyes from here is only what the moves near it suggest. */
        all.is_sound &= !self->question.needs_eyes;
    }
    return all;
}

/* Stores the urgent moves in the zone that have no branch. Illegal ones make the zone grow instead. */
static int find_missed_moves(const SwGoProver *self, const State *state, const SwGoVertex *vertex,
                             Refutation *all, int *missed)
{
    const SwGoBoard *board = &state->board;
    bool is_confined =
        self->goal.enough_liberties == 0 && self->question.doubted != sw_go_other(board->to_move);
    SwGoSet known = {0};
    int count = 0;

    for (int i = 0; i < vertex->n_branches; i++)
        sw_go_set_add(&known, vertex->branches[i].point);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        sw_go_zone_close(board, sw_go_other(board->to_move), &all->zone);
        SW_GO_FOR_EACH_MEMBER(&all->zone, point)
        {
            if (sw_go_color(board, point) != SW_GO_EMPTY || !sw_go_set_has(&all->urgent, point) ||
                !sw_go_set_add(&known, point))
                continue;
            if (!may_play(self, state, point)) {
                sw_go_zone_keep_illegal(board, board->to_move, point, &all->zone);
                has_grown = true;
            } else if (is_stone_taken(self, state)) {
                continue;
            } else if (is_confined && !sw_go_set_has(&self->goal.group.field, point)) {
                all->is_sound = false;
            } else {
                missed[count++] = point;
            }
        }
    }
    return count;
}

/* Every move so far has failed: finds more that could matter, or else settles the loss. */
static void widen(SwGoProver *self, const State *state, SwGoVertex *vertex)
{
    Refutation all = join_refutations(self, state, vertex);
    int missed[SW_GO_MAX_AREA];
    int count = find_missed_moves(self, state, vertex, &all, missed);

    if (count == 0) {
        settle(self, vertex, sw_go_other(state->board.to_move), all.is_sound, &all.zone);
        vertex->by_standoff = all.by_standoff;
        return;
    }
    SwGoBranch *branches =
        sw_go_graph_allocate(self->graph, (vertex->n_branches + count) * sizeof(SwGoBranch));
    vertex->branches = memcpy(branches, vertex->branches, vertex->n_branches * sizeof(SwGoBranch));
    for (int i = 0; i < count; i++)
        branches[vertex->n_branches++] = (SwGoBranch){.point = missed[i], .cost = LATE_COST};
}

typedef struct {
    SwGoBranch *branch; /* the easiest way to win, or NULL */
    uint32_t runner_up; /* how hard the next easiest is */
    int hint;           /* a move that has refuted another */
} Choice;

/* Takes in the children's results, and works out the vertex's numbers. */
static Choice choose(SwGoProver *self, State *state, SwGoVertex *vertex)
{
    Choice choice = {.runner_up = ENDLESS};
    uint64_t to_lose = 0;

    for (int i = 0; i < vertex->n_branches; i++) {
        SwGoBranch *branch = &vertex->branches[i];
        const SwGoVertex *child = branch->state == SW_GO_BRANCH_OPEN ? child_of(self, branch) : NULL;

        if (child && child->winner == state->board.to_move) {
            settle_win(self, state, vertex, branch);
            return choice;
        }
        if (child && child->winner)
            note_refutation(self, state, vertex, branch);
    }
    vertex->to_win = ENDLESS;
    for (int i = 0; i < vertex->n_branches; i++) {
        SwGoBranch *branch = &vertex->branches[i];
        const SwGoVertex *child = child_of(self, branch);

        if (branch->state != SW_GO_BRANCH_OPEN) {
            choice.hint = child && child->best ? child->best : choice.hint;
            continue;
        }
        uint32_t to_win = branch->cost + (child ? child->to_lose : 0);
        to_lose += child ? child->to_win : 1;
        if (!choice.branch || to_win < vertex->to_win) {
            choice.runner_up = vertex->to_win;
            choice.branch = branch;
            vertex->to_win = to_win;
        } else {
            choice.runner_up = MIN(choice.runner_up, to_win);
        }
    }
    vertex->to_win = CLAMP(vertex->to_win, 1, ENDLESS / 2);
    vertex->to_lose = MIN(to_lose, ENDLESS / 2);
    return choice;
}

/* Works on a vertex until it is settled, or one of its numbers reaches its bound. */
static void search(SwGoProver *self, State *state, SwGoVertex *vertex, int64_t win_bound, int64_t loss_bound)
{
    uint64_t nodes_before = self->nodes;

    while (!vertex->winner) {
        Choice choice = choose(self, state, vertex);
        SwGoBranch *branch = choice.branch;

        if (vertex->winner)
            break;
        if (!branch) {
            widen(self, state, vertex);
            continue;
        }
        if (vertex->to_win >= win_bound || vertex->to_lose >= loss_bound || is_spent(self))
            break;
        uint32_t share = branch->child ? child_of(self, branch)->to_win : 1;
        /* Staying a quarter longer than the runner-up asks for saves much coming and going. */
        int64_t switch_at = MIN(win_bound, (int64_t)choice.runner_up * 5 / 4 + 2);

        play(self, state, branch->point, state + 1);
        if (!branch->child)
            branch->child = find_or_add(self, state + 1, choice.hint);
        search(self, state + 1, child_of(self, branch), loss_bound - vertex->to_lose + share,
               switch_at - branch->cost);
    }
    vertex->work += self->nodes - nodes_before;
}

/* The winning move, or the loser's that took most work to refute. */
static const SwGoBranch *main_branch(const SwGoProver *self, const SwGoVertex *vertex, int mover)
{
    const SwGoBranch *best = NULL;

    for (int i = 0; i < vertex->n_branches; i++) {
        const SwGoBranch *branch = &vertex->branches[i];

        if (vertex->winner == mover && branch->point == vertex->best)
            return branch;
        if (vertex->winner != mover && branch->state == SW_GO_BRANCH_REFUTED &&
            (!best || child_of(self, branch)->work > child_of(self, best)->work))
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
        vertex = child_of(self, branch);
    }
}

SwGoAnswer sw_go_prover_ask(SwGoProver *prover, const SwGoBoard *board, SwGoQuestion question,
                            uint64_t node_limit)
{
    State *state = prover->states;

    prover->question = question;
    prover->node_limit = node_limit;
    sw_go_board_copy(&state->board, board);
    state->threats = KO_THREATS;
    state->captures = 0;
    state->may_pass = true;

    SwGoVertex *root = sw_go_graph_vertex(prover->graph, find_or_add(prover, state, SW_GO_PASS));
    search(prover, state, root, ENDLESS, ENDLESS);

    SwGoAnswer answer = {
        .winner = root->winner, .is_sound = root->is_sound, .by_standoff = root->by_standoff};
    if (root->winner)
        trace_line(prover, root, &answer);
    return answer;
}
