#include "sw-go-problem.h"

#include "sw-go-contest.h"
#include "sw-go-rules.h"

enum {
    ROUND_NODES = 2000, /* between two looks at the clock */
    LEAST_SLICE = 20,
    MOST_THREADS = 16,
    MOST_RIVALS = 8,
    POLICY_RIVALS = 3,
    RIVAL_NODES = 10000,
    USUAL_MEMORY = 256 << 20,
};

/* By when the contests, and the choice among equal moves, leave the rest of the budget to the next step. */
#define READING_SHARE 0.7
#define CHOOSING_SHARE 0.85

typedef struct {
    const SwGoBoard *board;
    const SwBudget *budget;
    const SwLimits *limits;
    const float *policy;
    SwGoSet legal;
    SwGoContest *contests;
    guint n_contests;
} Problem;

static uint64_t count_nodes(const Problem *problem)
{
    uint64_t nodes = 0;

    for (guint i = 0; i < problem->n_contests; i++)
        nodes += sw_go_prover_nodes(problem->contests[i].prover);
    return nodes;
}

static bool has_spent(const Problem *problem, double share)
{
    return sw_budget_share_spent(problem->budget, count_nodes(problem)) >= share;
}

/* The nodes for the next stretch of work; 0 once time, nodes or memory have run out. */
static uint64_t next_round(const Problem *problem)
{
    uint64_t nodes = count_nodes(problem);
    gsize bytes = 0;

    for (guint i = 0; i < problem->n_contests; i++)
        bytes += sw_go_prover_bytes(problem->contests[i].prover);
    if (sw_budget_is_spent(problem->budget, nodes) ||
        bytes >= (problem->limits->memory_bytes ? problem->limits->memory_bytes : USUAL_MEMORY))
        return 0;
    return problem->limits->nodes ? MIN(problem->limits->nodes - nodes, ROUND_NODES) : ROUND_NODES;
}

/* The one that gains most, or else the largest; NULL where there is none. */
static SwGoContest *main_contest(const Problem *problem)
{
    SwGoContest *best = NULL;

    for (SwGoContest *contest = problem->contests; contest < problem->contests + problem->n_contests;
         contest++) {
        if (!best || sw_go_contest_gain(contest) > sw_go_contest_gain(best))
            best = contest;
    }
    return best;
}

typedef struct {
    const Problem *problem;
    const uint64_t *slices; /* nodes by contest */
    atomic_uint next;
} Round;

static gpointer work_on_round(gpointer data)
{
    Round *round = data;

    for (guint i; (i = atomic_fetch_add(&round->next, 1)) < round->problem->n_contests;) {
        if (round->slices[i] > 0)
            sw_go_contest_advance(&round->problem->contests[i], round->slices[i]);
    }
    return NULL;
}

static float claim_of(const SwGoContest *contest, float to_beat)
{
    float promise = sw_go_contest_promise(contest);

    return promise > to_beat ? promise * promise : 0;
}

/* Shares nodes among the contests that could yet beat the best one read out. Returns how many got some. */
static guint share_out(const Problem *problem, uint64_t nodes, uint64_t *slices)
{
    float to_beat = 0;
    float total = 0;
    guint count = 0;

    for (guint i = 0; i < problem->n_contests; i++) {
        if (sw_go_contest_promise(&problem->contests[i]) == 0)
            to_beat = MAX(to_beat, sw_go_contest_gain(&problem->contests[i]));
    }
    for (guint i = 0; i < problem->n_contests; i++)
        total += claim_of(&problem->contests[i], to_beat);
    for (guint i = 0; i < problem->n_contests; i++) {
        float claim = claim_of(&problem->contests[i], to_beat);

        slices[i] = claim > 0 ? MAX((uint64_t)((float)nodes * claim / total), LEAST_SLICE) : 0;
        count += claim > 0;
    }
    return count;
}

static bool has_read_enough(const Problem *problem)
{
    const SwGoContest *contest = main_contest(problem);

    return !contest || (contest->first.reading.fate != SW_GO_FATE_UNKNOWN &&
                        sw_go_contest_gain(contest) > 0 && has_spent(problem, READING_SHARE));
}

static void read_contests(const Problem *problem)
{
    g_autofree uint64_t *slices = g_new0(uint64_t, problem->n_contests);

    while (!has_read_enough(problem)) {
        uint64_t nodes = next_round(problem);
        guint busy = nodes > 0 ? share_out(problem, nodes, slices) : 0;
        Round round = {problem, slices, 0};
        GThread *helpers[MOST_THREADS];
        guint n_helpers = 0;

        if (busy == 0)
            return;
        while (n_helpers + 1 < MIN(MIN(problem->limits->threads, busy), MOST_THREADS) &&
               (helpers[n_helpers] = g_thread_try_new("go-reading", work_on_round, &round, NULL)))
            n_helpers++;
        work_on_round(&round);
        while (n_helpers > 0)
            g_thread_join(helpers[--n_helpers]);
    }
}

/* Reads a contest after a move, within `most` nodes and the budget. */
static SwGoReading try_move(const Problem *problem, const SwGoContest *contest, int point, bool seeks_proof,
                            uint64_t most)
{
    uint64_t start = sw_go_prover_nodes(contest->prover);
    SwGoReading reading = {.nodes = start};

    while (reading.nodes - start < most && (seeks_proof || !has_spent(problem, CHOOSING_SHARE))) {
        uint64_t nodes = next_round(problem);
        uint64_t limit = reading.nodes + nodes;

        reading = sw_go_contest_try(contest, point, seeks_proof, nodes);
        if (nodes == 0 || reading.nodes < limit)
            break;
    }
    return reading;
}

static float worth_of(const SwGoContest *contest, SwGoFate fate)
{
    return sw_go_fate_worth(sw_go_prover_goal(contest->prover), fate, contest->board->to_move);
}

static int likeliest_move(const Problem *problem, const SwGoSet *among, const SwGoSet *except)
{
    int best = SW_GO_PASS;

    SW_GO_FOR_EACH_MEMBER (among, point) {
        if (sw_go_set_has(&problem->legal, point) && !sw_go_set_has(except, point) &&
            (best == SW_GO_PASS || problem->policy[point] > problem->policy[best]))
            best = point;
    }
    return best;
}

/* The points within two steps of a stone. */
static SwGoSet find_surroundings(const SwGoBoard *board, const SwGoSet *stones)
{
    SwGoSet near = {0};

    SW_GO_FOR_EACH_MEMBER (stones, stone) {
        SW_GO_FOR_EACH_NEIGHBOR (board, stone, neighbor) {
            if (sw_go_color(board, neighbor) != SW_GO_EMPTY)
                continue;
            sw_go_set_add(&near, neighbor);
            SW_GO_FOR_EACH_NEIGHBOR (board, neighbor, beyond)
                sw_go_set_add(&near, beyond);
        }
    }
    return near;
}

/* Other moves that may do as well in the main contest, and better elsewhere. */
static void list_rivals(const Problem *problem, const SwGoContest *contest, SwGoList *rivals)
{
    const SwGoGoal *goal = sw_go_prover_goal(contest->prover);
    SwGoSet stones = goal->group.stones;

    SW_GO_FOR_EACH_STONE (problem->board, goal->stone, stone)
        sw_go_set_add(&stones, stone);
    SwGoSet near = find_surroundings(problem->board, &stones);

    sw_go_list_clear(rivals);
    sw_go_list_add(rivals, contest->first.reading.move);
    if (contest->first.reading.line_length > 2)
        sw_go_list_add(rivals, contest->first.reading.line[2]);
    for (int i = 0; i < POLICY_RIVALS; i++)
        sw_go_list_add(rivals, likeliest_move(problem, &near, &rivals->set));
    for (guint i = 0; i < problem->n_contests && rivals->count < MOST_RIVALS; i++) {
        if (sw_go_contest_gain(&problem->contests[i]) > 0)
            sw_go_list_add(rivals, problem->contests[i].first.reading.move);
    }
}

/* What a move gains in the lesser contests that are read out. */
static float gain_elsewhere(const Problem *problem, const SwGoContest *contest, int point)
{
    float gain = 0;

    for (const SwGoContest *other = problem->contests; other < problem->contests + problem->n_contests;
         other++) {
        if (other == contest || sw_go_contest_promise(other) > 0 || sw_go_contest_gain(other) == 0)
            continue;
        SwGoFate fate = try_move(problem, other, point, false, ROUND_NODES).fate;

        gain += other->stake * (fate ? worth_of(other, fate) : 1 - other->second.prospect);
    }
    return gain;
}

static void prepend_move(SwGoReading *reading, int point)
{
    reading->line_length = MIN(reading->line_length + 1, SW_GO_MAX_READ_LINE);
    memmove(reading->line + 1, reading->line, (reading->line_length - 1) * sizeof(int));
    reading->move = reading->line[0] = point;
}

/* Whether `first` only forces an answer, and then has to be followed by a move that works without it. */
static bool is_detour(const SwGoReading *first, const SwGoReading *rival)
{
    for (int i = 0; i < rival->line_length; i += 2) {
        if (rival->line[i] == first->move)
            return false;
    }
    return first->line_length > 2 && first->line[2] == rival->move;
}

static SwGoReading choose_among_equals(const Problem *problem, const SwGoContest *contest)
{
    const SwGoReading *first = &contest->first.reading;
    SwGoReading best = *first;
    float most = -1;
    SwGoList rivals;

    list_rivals(problem, contest, &rivals);
    for (int i = 0; i < rivals.count; i++) {
        int point = rivals.points[i];

        if (!sw_go_set_has(&problem->legal, point))
            continue;
        SwGoReading rival = i == 0 ? *first : try_move(problem, contest, point, false, RIVAL_NODES);
        if (rival.fate != first->fate)
            continue;
        if (i > 0)
            prepend_move(&rival, point);
        float merit = gain_elsewhere(problem, contest, point) + problem->policy[point] / 2 +
                      (is_detour(first, &rival) ? 0.5F : 0);
        if (merit > most && (i == 0 || !has_spent(problem, CHOOSING_SHARE))) {
            most = merit;
            best = rival;
        }
    }
    return best;
}

/* A success is proven by what follows its move. Anything less also needs every other move refuted. */
static bool prove(const Problem *problem, const SwGoContest *contest, const SwGoReading *reading)
{
    SwGoReading whole = {.nodes = sw_go_prover_nodes(contest->prover)};
    float worth = worth_of(contest, reading->fate);

    if (worth > 0) {
        SwGoReading after = try_move(problem, contest, reading->move, true, G_MAXUINT64);

        if (!after.proven || after.fate != reading->fate || worth == 1)
            return after.proven && after.fate == reading->fate;
    }
    for (uint64_t nodes; (nodes = next_round(problem)) > 0;) {
        uint64_t limit = sw_go_prover_nodes(contest->prover) + nodes;

        whole = sw_go_read_fate(contest->prover, problem->board, limit);
        if (whole.nodes < limit)
            break;
    }
    return whole.proven;
}

static SwSolution name_result(const SwGoContest *contest, SwGoFate fate)
{
    if (fate == SW_GO_FATE_UNKNOWN)
        return SW_SOLUTION_UNKNOWN;
    if (fate == SW_GO_FATE_KO || fate == SW_GO_FATE_SEKI)
        return fate == SW_GO_FATE_KO ? SW_SOLUTION_KO : SW_SOLUTION_SEKI;
    if (worth_of(contest, fate) == 0)
        return SW_SOLUTION_FAILS;
    if (fate == SW_GO_FATE_ALIVE)
        return SW_SOLUTION_LIVES;
    const SwGoGoal *goal = sw_go_prover_goal(contest->prover);
    bool is_short_chain = goal->group.size < 2 * sw_go_stones(contest->board, goal->stone) &&
                          sw_go_liberties(contest->board, goal->stone) <= 2;

    return goal->enough_liberties > 0 || is_short_chain ? SW_SOLUTION_CAPTURES : SW_SOLUTION_KILLS;
}

/* The likeliest move near the stones, or else anywhere. */
static int guess_move(const Problem *problem)
{
    SwGoSet stones = {0};

    SW_GO_FOR_EACH_POINT (problem->board, point) {
        if (sw_go_is_stone(sw_go_color(problem->board, point)))
            sw_go_set_add(&stones, point);
    }
    SwGoSet near = find_surroundings(problem->board, &stones);
    int point = likeliest_move(problem, &near, &stones);

    return point != SW_GO_PASS ? point : likeliest_move(problem, &problem->legal, &stones);
}

static void report(const Problem *problem, const SwGoContest *contest, SwAnalysis *analysis)
{
    SwGoReading reading = contest ? contest->first.reading : (SwGoReading){0};
    bool is_worth_a_move = reading.fate && worth_of(contest, reading.fate) > 0;

    if (is_worth_a_move)
        reading = choose_among_equals(problem, contest);
    if (!sw_go_set_has(&problem->legal, reading.move)) {
        /* A pass may be what keeps a seki, but a move that the rules forbid shows nothing. */
        bool passes = is_worth_a_move && reading.move == SW_GO_PASS && sw_go_contest_gain(contest) == 0;

        reading.fate = is_worth_a_move && !passes ? SW_GO_FATE_UNKNOWN : reading.fate;
        reading.move = passes ? SW_GO_PASS : guess_move(problem);
        reading.line_length = 1;
    }
    SwCandidate *candidate = sw_analysis_add(analysis, sw_go_move_to(problem->board, reading.move));
    for (int i = 1; i < MIN(reading.line_length, SW_MAX_LINE); i++)
        candidate->line[candidate->line_length++] = sw_go_move_to(problem->board, reading.line[i]);
    if (contest)
        sw_point_set_add(&analysis->fought_over,
                         sw_go_point_to(problem->board, sw_go_prover_goal(contest->prover)->stone));
    analysis->solution = name_result(contest, reading.fate);
    analysis->solution_is_proven = reading.fate && prove(problem, contest, &reading);
}

SwAnalysis *sw_go_solve_problem(const SwRequest *request, const SwBudget *budget, const float *policy)
{
    const SwGoBoard *board = &sw_go_position(request->position)->board;
    g_autoptr(GArray) contests = sw_go_find_contests(board);
    Problem problem = {board,
                       budget,
                       &request->limits,
                       policy,
                       .contests = (SwGoContest *)(void *)contests->data,
                       .n_contests = contests->len};
    SwAnalysis *analysis = sw_analysis_new();
    SwMove moves[SW_MAX_MOVES];

    for (guint i = sw_request_root_moves(request, moves); i-- > 0;) {
        if (!sw_move_is_pass(moves[i]))
            sw_go_set_add(&problem.legal, sw_go_point_from(board, moves[i].to));
    }
    read_contests(&problem);
    report(&problem, main_contest(&problem), analysis);
    analysis->nodes = count_nodes(&problem);
    return analysis;
}
