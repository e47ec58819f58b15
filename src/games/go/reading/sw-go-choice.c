/* Chooses a problem's answer. Each contest follows one chain, so every likely move is read in all of them,
 * and the network adds its own view. */
#include "sw-go-appraisal.h"
#include "sw-go-problem-private.h"

enum {
    MOST_CONTESTS = 6,
    MOST_MOVES = 12,
    NETWORK_MOVES = 4,
    NODES_A_VISIT = 200,
    MOST_VISITS = 2500,
    FIRST_SLICE = 100,
    LEAST_SLICE = 20,
    LEADERS_SLICES = 2,
};

/* The network's share of the budget, and by when the choice leaves the rest to a proof. */
#define NETWORK_SHARE 0.45
#define CHOOSING_SHARE 0.9

/* A move's merit is 1 for winning the largest contest. The other terms were fitted to classic problems. */
#define TRUST_IN_ESTIMATES 0.7F
#define MERIT_A_POINT 0.12F
#define WORST_GAIN (-15.0F)
#define MERIT_OF_STANDING_UP 0.3F
#define MERIT_OF_FIRST_WIN 0.06F

typedef struct {
    int point;
    float opinion;                      /* the merit that does not depend on further reading */
    SwGoOutlook replies[MOST_CONTESTS]; /* the opponent's, after the move */
} Rival;

typedef struct {
    SwGoProblem *problem;
    const SwGoContest *contests[MOST_CONTESTS]; /* the main one first */
    int n_contests;
    float largest_stake;
    Rival rivals[MOST_MOVES];
    int n_rivals;
} Table;

static void list_contests(Table *table, const SwGoContest *chief)
{
    const SwGoProblem *problem = table->problem;

    table->contests[table->n_contests++] = chief;
    for (guint i = 0; i < problem->n_contests && table->n_contests < MOST_CONTESTS; i++) {
        const SwGoContest *contest = &problem->contests[i];

        if (contest != chief && (sw_go_contest_gain(contest) > 0 || sw_go_contest_promise(contest) > 0))
            table->contests[table->n_contests++] = contest;
    }
    for (int i = 0; i < table->n_contests; i++)
        table->largest_stake = MAX(table->largest_stake, table->contests[i]->stake);
}

/* The order of a line's moves may be all that is wrong with it, and the opponent's key point may be ours. */
static void list_read_moves(const Table *table, SwGoList *moves)
{
    for (int i = 0; i < table->n_contests; i++) {
        const SwGoContest *contest = table->contests[i];

        for (int ply = 0; ply < MIN(contest->first.reading.line_length, i == 0 ? 3 : 1); ply++)
            sw_go_list_add(moves, contest->first.reading.line[ply]);
        if (i == 0)
            sw_go_list_add(moves, contest->second.reading.move);
    }
}

static void appraise(SwGoProblem *problem, SwGoAppraisal *appraisal)
{
    double until = sw_go_problem_share_spent(problem) + NETWORK_SHARE;

    for (int i = 0; i < MOST_VISITS && sw_go_problem_share_spent(problem) < until &&
                    sw_go_problem_next_round(problem) >= NODES_A_VISIT;
         i++) {
        sw_go_appraisal_visit(appraisal);
        problem->network_nodes += NODES_A_VISIT;
    }
}

static void list_rivals(Table *table)
{
    SwGoProblem *problem = table->problem;
    const SwGoReading *first = table->n_contests > 0 ? &table->contests[0]->first.reading : NULL;
    int likeliest[NETWORK_MOVES];
    SwGoList moves;

    sw_go_list_clear(&moves);
    list_read_moves(table, &moves);
    g_autoptr(SwGoAppraisal) appraisal =
        sw_go_appraisal_new(problem->weights, problem->board, &problem->legal, &moves.set);
    appraise(problem, appraisal);
    for (int i = 0, count = sw_go_appraisal_list(appraisal, likeliest, NETWORK_MOVES); i < count; i++)
        sw_go_list_add(&moves, likeliest[i]);
    for (int i = 0; i < moves.count && table->n_rivals < MOST_MOVES; i++) {
        int point = moves.points[i];
        float opinion = MERIT_A_POINT * MAX(sw_go_appraisal_gain(appraisal, point), WORST_GAIN);

        if (first && first->move == point)
            opinion += first->fate == SW_GO_FATE_UNKNOWN ? MERIT_OF_STANDING_UP : MERIT_OF_FIRST_WIN;
        if (!sw_go_set_has(&problem->legal, point))
            continue;
        Rival *rival = &table->rivals[table->n_rivals++];

        *rival = (Rival){point, opinion};
        for (int j = 0; j < table->n_contests; j++)
            rival->replies[j] = sw_go_contest_weigh(table->contests[j], point, 0);
    }
}

static float worth_after(const SwGoOutlook *reply)
{
    return 0.5F + (0.5F - reply->prospect) * (reply->reading.fate ? 1 : TRUST_IN_ESTIMATES);
}

/* At best, the move wins every contest that is not read out. */
static float merit_of(const Table *table, const Rival *rival, bool at_best)
{
    float merit = rival->opinion;

    for (int i = 0; i < table->n_contests; i++) {
        const SwGoOutlook *reply = &rival->replies[i];

        merit += table->contests[i]->stake / table->largest_stake *
                 (at_best && !reply->reading.fate ? 1 : worth_after(reply));
    }
    return merit;
}

static Rival *find_leader(Table *table)
{
    Rival *leader = table->rivals;

    for (Rival *rival = table->rivals; rival < table->rivals + table->n_rivals; rival++)
        leader = merit_of(table, rival, false) > merit_of(table, leader, false) ? rival : leader;
    return leader;
}

static void read_rival(const Table *table, Rival *rival, uint64_t slice)
{
    for (int i = 0; i < table->n_contests; i++) {
        float share = table->contests[i]->stake / table->largest_stake;
        uint64_t nodes = MIN(LEAST_SLICE + (uint64_t)((float)slice * share * share),
                             sw_go_problem_next_round(table->problem));

        if (!rival->replies[i].reading.fate && nodes > 0 &&
            sw_go_problem_share_spent(table->problem) < CHOOSING_SHARE)
            rival->replies[i] = sw_go_contest_weigh(table->contests[i], rival->point, nodes);
    }
}

/* Reads the moves that could still come first, until only the leader is left and its main contest is known.
 */
static void read_rivals(Table *table)
{
    uint64_t nodes = 0;

    for (uint64_t slice = FIRST_SLICE; nodes < sw_go_problem_nodes(table->problem);
         slice = MIN(2 * slice, sw_go_problem_next_round(table->problem))) {
        const Rival *leader = find_leader(table);
        float to_beat = merit_of(table, leader, false);
        bool is_contested = !leader->replies[0].reading.fate;

        nodes = sw_go_problem_nodes(table->problem);
        for (const Rival *rival = table->rivals; rival < table->rivals + table->n_rivals; rival++)
            is_contested |= rival != leader && merit_of(table, rival, true) > to_beat;
        for (Rival *rival = table->rivals; is_contested && rival < table->rivals + table->n_rivals; rival++) {
            if (merit_of(table, rival, true) >= to_beat)
                read_rival(table, rival, rival == leader ? LEADERS_SLICES * slice : slice);
        }
    }
}

/* Without a result there is nothing to prove, so that part of the budget is free. */
static void read_to_a_result(const Table *table, Rival *rival)
{
    for (uint64_t spent = 0;
         !rival->replies[0].reading.fate && spent < sw_go_problem_nodes(table->problem);) {
        spent = sw_go_problem_nodes(table->problem);
        rival->replies[0] =
            sw_go_contest_weigh(table->contests[0], rival->point, sw_go_problem_next_round(table->problem));
    }
}

/* A lesser contest is named only where the move is known to lose the main one. */
static int find_achievement(const Table *table, const Rival *rival)
{
    float most = 0;
    int best = 0;

    if (!rival->replies[0].reading.fate || worth_after(&rival->replies[0]) > 0)
        return 0;
    for (int i = 1; i < table->n_contests; i++) {
        const SwGoContest *contest = table->contests[i];
        float gain = contest->stake * (worth_after(&rival->replies[i]) + contest->second.prospect - 1);

        if (gain > most) {
            most = gain;
            best = i;
        }
    }
    return best;
}

static void prepend_move(SwGoReading *reading, int point)
{
    reading->line_length = MIN(reading->line_length + 1, SW_GO_MAX_READ_LINE);
    memmove(reading->line + 1, reading->line, (reading->line_length - 1) * sizeof(int));
    reading->move = reading->line[0] = point;
}

SwGoChoice sw_go_choose_answer(SwGoProblem *problem, const SwGoContest *chief)
{
    g_autofree Table *table = g_new0(Table, 1);

    table->problem = problem;
    if (chief)
        list_contests(table, chief);
    list_rivals(table);
    if (chief)
        read_rivals(table);
    Rival *leader = find_leader(table);
    if (chief)
        read_to_a_result(table, leader);
    int achieved = find_achievement(table, leader);
    SwGoChoice choice = {table->contests[achieved], leader->replies[achieved].reading};

    /* That this move fails, or gets only a ko or a seki, does not show that none does better. */
    if (choice.reading.fate && worth_after(&leader->replies[achieved]) < 1 &&
        choice.contest->first.reading.fate != choice.reading.fate)
        choice.reading.fate = SW_GO_FATE_UNKNOWN;
    prepend_move(&choice.reading, leader->point);
    return choice;
}
