#include "sw-go-contest.h"

enum {
    MOST_CONTESTS = 32,
    MOST_LIBERTIES = 4, /* of a chain worth chasing */
    EASY_ROOM = 24,     /* a group with more is less and less likely to be in danger */
};

#define SIDE_CHAIN_SHARE 0.3F
#define LEAST_HOPE 0.55F /* in a problem, the first move looks hopeless until it is found */
#define LEAST_THREAT 0.4F
#define MOST_HOPE 0.92F

typedef struct {
    SwGoGoal goal;
    float stake;
} Candidate;

static int count_enemy_chains(const SwGoBoard *board, int chain)
{
    SwGoSet seen = {0};
    int count = 0;

    SW_GO_FOR_EACH_STONE (board, chain, stone) {
        SW_GO_FOR_EACH_NEIGHBOR (board, stone, neighbor) {
            count += sw_go_color(board, neighbor) == sw_go_other(sw_go_color(board, chain)) &&
                     sw_go_set_add(&seen, sw_go_chain(board, neighbor));
        }
    }
    return count;
}

static float stake_of_life(const SwGoBoard *board, const SwGoGoal *goal)
{
    const SwGoGroup *group = &goal->group;
    float ease = MIN(1, (float)EASY_ROOM / (float)MAX(group->room, 1));
    float whole = ((float)group->size + (float)MIN(group->room, group->size) / 2) * ease * ease;
    float share = (float)sw_go_stones(board, goal->stone) / (float)sw_go_stones(board, group->heart);

    return goal->stone == group->heart ? whole : whole * SIDE_CHAIN_SHARE * MIN(share, 1);
}

static void add_candidates(const SwGoBoard *board, int chain, GArray *candidates)
{
    Candidate life = {.goal = sw_go_goal_to_kill(board, chain)};
    int enemies = count_enemy_chains(board, chain);

    if (!life.goal.group.is_free && life.goal.group.size > 1) {
        life.stake = stake_of_life(board, &life.goal);
        g_array_append_val(candidates, life);
    }
    if (sw_go_liberties(board, chain) <= MOST_LIBERTIES && enemies > 0) {
        /* Stones that keep their enemies apart are worth more than their number. */
        Candidate capture = {sw_go_goal_to_capture(board, chain),
                             (float)sw_go_stones(board, chain) * 0.8F + (float)MIN(enemies - 1, 2) / 4};

        g_array_append_val(candidates, capture);
    }
}

static int by_stake(gconstpointer a, gconstpointer b)
{
    float first = ((const Candidate *)a)->stake;
    float second = ((const Candidate *)b)->stake;

    return (first < second) - (first > second);
}

static void clear_contest(gpointer contest)
{
    sw_go_prover_free(((SwGoContest *)contest)->prover);
}

GArray *sw_go_find_contests(const SwGoBoard *board)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    GArray *contests = g_array_new(FALSE, FALSE, sizeof(SwGoContest));

    SW_GO_FOR_EACH_POINT (board, point) {
        if (sw_go_is_stone(sw_go_color(board, point)) && sw_go_chain(board, point) == point)
            add_candidates(board, point, candidates);
    }
    g_array_sort(candidates, by_stake);
    g_array_set_clear_func(contests, clear_contest);
    for (guint i = 0; i < MIN(candidates->len, MOST_CONTESTS); i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        SwGoContest contest = {sw_go_prover_new(&candidate->goal, sw_go_builtin_hunch_weights()), board,
                               candidate->stake, .second.prospect = 1};

        g_array_append_val(contests, contest);
    }
    return contests;
}

static bool is_known(const SwGoOutlook *outlook)
{
    return outlook->reading.fate != SW_GO_FATE_UNKNOWN;
}

void sw_go_contest_advance(SwGoContest *contest, uint64_t nodes)
{
    uint64_t limit = sw_go_prover_nodes(contest->prover) + nodes;

    if (!is_known(&contest->second)) {
        SwGoBoard passed = sw_go_after_move(contest->board, SW_GO_PASS);

        contest->second = sw_go_weigh_fate(contest->prover, &passed,
                                           is_known(&contest->first) ? limit : limit - nodes * 3 / 4);
    }
    if (!is_known(&contest->first))
        contest->first = sw_go_weigh_fate(contest->prover, contest->board, limit);
}

static float hope_of(const SwGoOutlook *outlook, float least)
{
    return is_known(outlook) ? outlook->prospect : least + (MOST_HOPE - least) * outlook->prospect;
}

float sw_go_contest_gain(const SwGoContest *contest)
{
    return contest->stake * MAX(hope_of(&contest->first, LEAST_HOPE) + hope_of(&contest->second, 0) - 1, 0);
}

float sw_go_contest_promise(const SwGoContest *contest)
{
    if ((is_known(&contest->first) && is_known(&contest->second)) || sw_go_prover_is_full(contest->prover))
        return 0;
    float first = is_known(&contest->first) ? contest->first.prospect : 1;

    return contest->stake * MAX(first + hope_of(&contest->second, LEAST_THREAT) - 1, 0);
}

SwGoOutlook sw_go_contest_weigh(const SwGoContest *contest, int point, uint64_t nodes)
{
    SwGoBoard after = sw_go_after_move(contest->board, point);

    return sw_go_weigh_fate(contest->prover, &after, sw_go_prover_nodes(contest->prover) + nodes);
}
