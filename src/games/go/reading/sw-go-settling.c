/* Turns the results of a position's moves into its own, with the zone that the result depends on. */
#include "sw-go-prover-private.h"
#include "sw-go-zone.h"

/* Of a move that only a zone brought up. */
#define LATE_DOUBT 4.0F
#define LATE_SHARE 0.06F

void sw_go_settle(SwGoProver *self, SwGoVertex *vertex, int winner, bool is_sound, const SwGoSet *zone)
{
    vertex->winner = winner;
    vertex->is_sound = is_sound;
    vertex->zone = memcpy(sw_go_graph_allocate(self->graph, sizeof *zone), zone, sizeof *zone);
}

void sw_go_settle_win(SwGoProver *self, const SwGoState *state, SwGoVertex *vertex, const SwGoBranch *branch)
{
    const SwGoVertex *child = sw_go_child_of(self, branch);
    SwGoSet zone = *child->zone;

    sw_go_zone_undo_move(&state->board, &state[1].board, branch->point, &zone);
    sw_go_settle(self, vertex, child->winner, child->is_sound, &zone);
    vertex->best = branch->point;
    vertex->by_standoff = child->by_standoff;
}

void sw_go_note_refutation(const SwGoProver *self, const SwGoState *state, SwGoVertex *vertex,
                           SwGoBranch *branch)
{
    const SwGoSet *zone = sw_go_child_of(self, branch)->zone;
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
            other->doubt = 1;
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

static Refutation join_refutations(const SwGoProver *self, const SwGoState *state, const SwGoVertex *vertex)
{
    Refutation all = {.is_sound = true};

    memset(&all.urgent, 0xff, sizeof all.urgent);
    for (int i = 0; i < vertex->n_branches; i++) {
        if (vertex->branches[i].state == SW_GO_BRANCH_IDLE) {
            sw_go_set_intersect(&all.urgent, sw_go_child_of(self, &vertex->branches[i])->zone);
            all.has_idle_move = true;
        }
    }
    for (int i = 0; i < vertex->n_branches; i++) {
        const SwGoBranch *branch = &vertex->branches[i];
        const SwGoVertex *child = sw_go_child_of(self, branch);

        if (branch->state == SW_GO_BRANCH_BARRED && sw_go_set_has(&all.urgent, branch->point)) {
            sw_go_set_add(&all.zone, branch->point);
            all.is_sound = false;
        }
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
        if (self->question.needs_eyes)
            sw_go_zone_keep_eyeless(&state->board, self->goal.stone, &all.zone);
    }
    return all;
}

/* Refutes a move that leaves the chain in atari without playing it, or a ladder would try dozens at each
 * step. */
static bool refute_neglect(const SwGoGoal *goal, const SwGoBoard *board, int point, SwGoSet *zone)
{
    if (board->to_move != goal->defender || sw_go_liberties(board, goal->stone) > 1 ||
        sw_go_stones(board, goal->stone) == 1 || sw_go_board_captures(board, goal->defender, point) > 0 ||
        sw_go_goal_is_liberty(goal, board, point))
        return false;
    sw_go_zone_seal_chain(board, goal->stone, zone);
    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        if (sw_go_color(board, neighbor) == sw_go_other(goal->defender))
            sw_go_zone_keep_chain(board, neighbor, 2, zone);
    }
    return true;
}

/* Stores the urgent moves in the zone that have no branch. Illegal ones make the zone grow instead. */
static int find_missed_moves(const SwGoProver *self, const SwGoState *state, const SwGoVertex *vertex,
                             Refutation *all, int *missed)
{
    const SwGoBoard *board = &state->board;
    bool is_confined = !self->question.doubted || self->question.doubted == board->to_move;
    SwGoSet known = {0};
    int count = 0;

    for (int i = 0; i < vertex->n_branches; i++)
        sw_go_set_add(&known, vertex->branches[i].point);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        sw_go_zone_close(board, sw_go_other(board->to_move), &all->zone);
        SW_GO_FOR_EACH_MEMBER (&all->zone, point) {
            if (sw_go_color(board, point) != SW_GO_EMPTY || !sw_go_set_has(&all->urgent, point) ||
                !sw_go_set_add(&known, point))
                continue;
            if (!sw_go_may_play(self, state, point)) {
                sw_go_zone_keep_illegal(board, board->to_move, point, &all->zone);
                has_grown = true;
                /* The winner of kos would have found another threat. */
                all->is_sound &= point != board->ko || board->to_move != self->question.ko_winner;
            } else if (sw_go_is_stone_taken(self, state)) {
                continue;
            } else if (refute_neglect(&self->goal, board, point, &all->zone)) {
                has_grown = true;
            } else if (is_confined && !sw_go_goal_allows(&self->goal, board, point)) {
                all->is_sound = false;
            } else {
                missed[count++] = point;
            }
        }
    }
    return count;
}

void sw_go_widen_or_settle(SwGoProver *self, const SwGoState *state, SwGoVertex *vertex)
{
    Refutation all = join_refutations(self, state, vertex);
    int missed[SW_GO_MAX_AREA];
    int count = find_missed_moves(self, state, vertex, &all, missed);

    if (count == 0) {
        sw_go_settle(self, vertex, sw_go_other(state->board.to_move), all.is_sound, &all.zone);
        vertex->by_standoff = all.by_standoff;
        return;
    }
    SwGoBranch *branches =
        sw_go_graph_allocate(self->graph, (vertex->n_branches + count) * sizeof(SwGoBranch));
    vertex->branches = memcpy(branches, vertex->branches, vertex->n_branches * sizeof(SwGoBranch));
    for (int i = 0; i < count; i++)
        sw_go_add_branch(vertex, missed[i], LATE_DOUBT, LATE_SHARE);
}
