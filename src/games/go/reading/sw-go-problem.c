#include "sw-go-problem-private.h"
#include "sw-go-rules.h"

enum {
    ROUND_NODES = 2000, /* between two looks at the clock */
    LEAST_SLICE = 20,
    MOST_THREADS = 16,
    USUAL_MEMORY = 256 << 20,
};

/* By when the contests leave the rest of the budget to the choice of a move: once one is won, and at the
 * latest. */
#define READING_SHARE 0.28
#define LONGEST_READING_SHARE 0.42

uint64_t sw_go_problem_next_round(const SwGoProblem *problem)
{
    uint64_t nodes = sw_go_problem_nodes(problem);
    gsize bytes = 0;

    for (guint i = 0; i < problem->n_contests; i++)
        bytes += sw_go_prover_bytes(problem->contests[i].prover);
    if (sw_budget_is_spent(problem->budget, nodes) ||
        bytes >= (problem->limits->memory_bytes ? problem->limits->memory_bytes : USUAL_MEMORY))
        return 0;
    return problem->limits->nodes ? MIN(problem->limits->nodes - nodes, ROUND_NODES) : ROUND_NODES;
}

/* The one that gains most, or else the largest; NULL where there is none. */
static SwGoContest *main_contest(const SwGoProblem *problem)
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
    const SwGoProblem *problem;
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
static guint share_out(const SwGoProblem *problem, uint64_t nodes, uint64_t *slices)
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

static bool has_read_enough(const SwGoProblem *problem)
{
    const SwGoContest *contest = main_contest(problem);

    return !contest ||
           sw_go_problem_share_spent(problem) >=
               (contest->first.reading.fate && sw_go_contest_gain(contest) > 0 ? READING_SHARE
                                                                               : LONGEST_READING_SHARE);
}

static void read_contests(const SwGoProblem *problem)
{
    g_autofree uint64_t *slices = g_new0(uint64_t, problem->n_contests);

    while (!has_read_enough(problem)) {
        uint64_t nodes = sw_go_problem_next_round(problem);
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

static float worth_of(const SwGoContest *contest, SwGoFate fate)
{
    return sw_go_fate_worth(sw_go_prover_goal(contest->prover), fate, contest->board->to_move);
}

/* Reads on towards a proof, until the budget ends. */
static SwGoReading read_to_end(const SwGoProblem *problem, const SwGoContest *contest, const SwGoBoard *board)
{
    SwGoReading reading;
    uint64_t limit;

    do {
        uint64_t nodes = sw_go_problem_next_round(problem);

        limit = nodes > 0 ? sw_go_prover_nodes(contest->prover) + nodes : 0;
        reading = sw_go_read_fate(contest->prover, board, limit);
    } while (limit > 0 && reading.nodes >= limit);
    return reading;
}

/* A success is proven by what follows its move. Anything less also needs every other move refuted. */
static bool prove(const SwGoProblem *problem, const SwGoContest *contest, const SwGoReading *reading)
{
    float worth = worth_of(contest, reading->fate);

    if (worth > 0) {
        SwGoBoard after = sw_go_after_move(problem->board, reading->move);
        SwGoReading reply = read_to_end(problem, contest, &after);

        if (!reply.proven || reply.fate != reading->fate || worth == 1)
            return reply.proven && reply.fate == reading->fate;
    }
    SwGoReading whole = read_to_end(problem, contest, problem->board);

    return whole.proven && whole.fate == reading->fate;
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

/* Where nothing is to be gained, a pass may be what keeps a seki. */
static bool must_pass(const SwGoContest *contest)
{
    const SwGoReading *first = &contest->first.reading;

    return first->fate && first->move == SW_GO_PASS && worth_of(contest, first->fate) > 0 &&
           sw_go_contest_gain(contest) == 0;
}

static void report(const SwGoProblem *problem, SwGoChoice choice, SwAnalysis *analysis)
{
    const SwGoContest *contest = choice.contest;
    SwGoReading reading = choice.reading;
    SwCandidate *candidate = sw_analysis_add(analysis, sw_go_move_to(problem->board, reading.move));
    for (int i = 1; i < MIN(reading.line_length, SW_MAX_LINE); i++)
        candidate->line[candidate->line_length++] = sw_go_move_to(problem->board, reading.line[i]);
    if (!contest)
        return;
    sw_point_set_add(&analysis->fought_over,
                     sw_go_point_to(problem->board, sw_go_prover_goal(contest->prover)->stone));
    analysis->solution = name_result(contest, reading.fate);
    analysis->solution_is_proven = reading.fate && prove(problem, contest, &reading);
}

SwAnalysis *sw_go_solve_problem(const SwRequest *request, const SwBudget *budget, const SwGoWeights *weights)
{
    const SwGoBoard *board = &sw_go_position(request->position)->board;
    g_autoptr(GArray) contests = sw_go_find_contests(board);
    SwGoProblem problem = {board,
                           budget,
                           &request->limits,
                           weights,
                           .contests = (SwGoContest *)(void *)contests->data,
                           .n_contests = contests->len};
    SwAnalysis *analysis = sw_analysis_new();
    SwMove moves[SW_MAX_MOVES];

    for (guint i = sw_request_root_moves(request, moves); i-- > 0;) {
        if (!sw_move_is_pass(moves[i]))
            sw_go_set_add(&problem.legal, sw_go_point_from(board, moves[i].to));
    }
    read_contests(&problem);
    const SwGoContest *contest = main_contest(&problem);

    report(&problem,
           contest && must_pass(contest) ? (SwGoChoice){contest, contest->first.reading}
                                         : sw_go_choose_answer(&problem, contest),
           analysis);
    analysis->nodes = sw_go_problem_nodes(&problem);
    return analysis;
}
