/* Ataxx puzzles: one move that keeps far more than any other, and short forced wins. */
#include "maker.h"

#include "sw-ataxx-puzzles.h"
#include "sw-ataxx-rules.h"

#define ENGINE_NODES 20000
#define FEWEST_STONES 14
/* In stones of lead, over the second best move. */
#define LEAST_MARGIN 3
#define HOLE_NEIGHBOURS 5

static const Quota quotas[] = {{"safe-capture", 75}, {"hole", 55}, {"wipe-out", 35}, {"ending", 75}, {NULL}};

/* Only an uneven game ends with no stones. */
static void set_up(guint game, SwConfig *config, guint levels[2])
{
    levels[0] = game % 2 ? 4 : 3;
    levels[1] = game % 2 ? 1 : 3;
}

static int count_flips(const SwAtaxxBoard *board, SwAtaxxMove move)
{
    return sw_ataxx_count(sw_ataxx_neighbours[sw_ataxx_to(move)] & board->other);
}

static void examine_gain(Maker *maker, const SwPosition *position, const SwAtaxxBoard *board)
{
    SwAtaxxMove moves[SW_ATAXX_MAX_MOVES], best = SW_ATAXX_PASS, reply;
    int most = -SW_ATAXX_CELLS, second = -SW_ATAXX_CELLS, most_flips = 0;
    for (guint i = sw_ataxx_moves(board, moves); i-- > 0 && moves[i] != SW_ATAXX_PASS;) {
        int lead = sw_ataxx_lead_kept(board, moves[i], &reply);
        most_flips = MAX(most_flips, count_flips(board, moves[i]));
        second = MAX(second, MIN(lead, most));
        best = lead > most ? moves[i] : best;
        most = MAX(most, lead);
    }
    if (best == SW_ATAXX_PASS || most < second + LEAST_MARGIN)
        return;
    int flips = count_flips(board, best);
    gboolean is_hole = flips >= HOLE_NEIGHBOURS && flips == most_flips;
    g_auto(Draft) draft = {position,
                           {&sw_ataxx_goal_keep, SW_NO_POINT, 1, most},
                           .most_right = 1,
                           .theme = is_hole ? "hole" : "safe-capture"};
    if ((!is_hole && (flips == 0 || flips == most_flips)) || !maker_wants(maker, draft.theme) ||
        !maker_solve(&draft))
        return;
    g_autoptr(SwAnalysis) analysis = maker_analyse(maker, position, ENGINE_NODES);
    draft.rating = (is_hole ? 350 : 750) + 6 * sw_ataxx_count(board->own | board->other) +
                   180 * (most_flips - flips) + 150 * sw_ataxx_is_jump(best);
    if (draft_is_right(&draft, sw_analysis_candidate(analysis, 0)->line[0]))
        maker_keep(maker, &draft);
}

static void examine_win(Maker *maker, const SwPosition *position, const SwAtaxxBoard *board)
{
    static const SwGoalKind *const by_moves[] = {NULL, &sw_ataxx_goal_win_now, &sw_ataxx_goal_win_in_two,
                                                 &sw_ataxx_goal_win_in_three};
    int empties = sw_ataxx_count(board->empty);
    gboolean is_ending = empties <= (board->jumps ? 3 : 8);
    g_auto(Draft) draft = {position, .most_right = 2, .theme = is_ending ? "ending" : "wipe-out"};
    if ((!is_ending && sw_ataxx_count(board->other) > 6) || !maker_wants(maker, draft.theme))
        return;
    SwAtaxxMove first;
    gboolean to_the_end = is_ending && !board->jumps;
    int moves = sw_ataxx_find_win(board, to_the_end ? empties : 2 + is_ending, &first);
    /* Whoever is far ahead wins an ending anyhow. */
    if (moves < 1 + is_ending || (is_ending && sw_ataxx_lead(board) > 4))
        return;
    draft.goal = (SwGoal){to_the_end ? &sw_ataxx_goal_win : by_moves[moves], SW_NO_POINT,
                          to_the_end ? empties : moves};
    if (!maker_solve(&draft))
        return;
    draft.rating = is_ending ? 850 + 40 * empties + 230 * ((int)draft.asked - 1)
                             : 350 + 30 * sw_ataxx_count(board->other) + 550 * (moves - 1);
    maker_keep(maker, &draft);
}

static void examine(Maker *maker, const SwRequest *game)
{
    const SwAtaxxBoard *board = sw_ataxx_board_of(game->position);
    examine_win(maker, game->position, board);
    /* The first chance in each game would always come early. */
    if (sw_ataxx_count(board->own | board->other) >= FEWEST_STONES && sw_ataxx_count(board->empty) > 8 &&
        sw_ataxx_hash(board) % 3 == 0)
        examine_gain(maker, game->position, board);
}

const Finder ataxx_finder = {"ataxx", quotas, set_up, examine};
const Finder clone_finder = {"ataxx-clone", quotas, set_up, examine};
