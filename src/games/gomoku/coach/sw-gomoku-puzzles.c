#include "sw-gomoku-puzzles.h"

#include "sw-gomoku-line.h"
#include "sw-gomoku-rows.h"
#include "sw-gomoku-rules.h"
#include "sw-gomoku-solver.h"
#include "sw-gomoku-topics.h"
#include "sw-gomoku-wins.h"

#include <glib/gi18n.h>

#define USUAL_NODES 60000
#define HARD_NODES 1000000
/* Two points make five, so the rest needs no showing. */
#define PLAIN_PLIES 3

const SwGoalKind sw_gomoku_goals_in_time[SW_GOMOKU_MOST_COUNTED_MOVES] = {
    {"win-now", N_("%s to win in one move"), N_("That does not win at once")},
    {"win-in-two", N_("%s to win in two moves"), N_("That does not win in time")},
    {"win-in-three", N_("%s to win in three moves"), N_("That does not win in time")},
    {"win-in-four", N_("%s to win in four moves"), N_("That does not win in time")},
    {"win-in-five", N_("%s to win in five moves"), N_("That does not win in time")},
    {"win-in-six", N_("%s to win in six moves"), N_("That does not win in time")},
};
const SwGoalKind sw_gomoku_goal_win = {"win", N_("%s to win with threats"), N_("The attack runs out")};
const SwGoalKind sw_gomoku_goal_defend = {"defend", N_("%s to stop the attack"), N_("The attack still wins")};

#define IN_TIME(moves) (&sw_gomoku_goals_in_time[(moves)-1])
static const SwGoalKind *const goals[] = {IN_TIME(1), IN_TIME(2), IN_TIME(3),          IN_TIME(4),
                                          IN_TIME(5), IN_TIME(6), &sw_gomoku_goal_win, &sw_gomoku_goal_defend,
                                          NULL};

#define THEME(...) (&(const SwPuzzleTheme){__VA_ARGS__})
#define TOPIC(name) (&sw_gomoku_topics[SW_TOPIC_##name])
/* Renju has the first two as well. */
static const SwPuzzleTheme *const themes[] = {
    THEME("trap", N_("Setting a trap"), {TOPIC(SET_TRAP)}),
    THEME("avoid-trap", N_("Avoiding a trap"),
          {TOPIC(AVOID_TRAP), TOPIC(DOUBLE_THREE), TOPIC(DOUBLE_FOUR), TOPIC(OVERLINE)}),
    THEME("five", N_("Winning in one"), {TOPIC(FINISH)}),
    THEME("block-four", N_("Blocking a four"), {TOPIC(BLOCK_FOUR)}),
    THEME("block-three", N_("Blocking a three"), {TOPIC(BLOCK_THREE), TOPIC(RIGHT_END)}),
    THEME("open-four", N_("Open fours"), {TOPIC(OPEN_FOUR)}),
    THEME("fork", N_("Forks"), {TOPIC(MAKE_FORK), TOPIC(TWO_JOBS)}),
    THEME("fours", N_("Chains of fours"), {TOPIC(CHAIN_FOURS)}),
    THEME("threats", N_("Winning by threats"), {TOPIC(CHAIN_THREATS), TOPIC(LONG_ATTACK)}),
    THEME("defence", N_("The only defence"),
          {TOPIC(EARLY_DEFENCE), TOPIC(STOP_FORK), TOPIC(STOP_FOURS), TOPIC(STOP_THREATS)}),
    NULL,
};

static SwGomokuThinker *create_thinker(const SwPosition *position, SwTable *table, guint64 nodes)
{
    sw_table_prepare(table, &(SwLimits){.nodes = nodes});
    return sw_gomoku_thinkers_new(1, position, sw_gomoku_builtin_network(sw_gomoku_rule(&position->config)),
                                  table);
}

static SwMove find_natural_move(SwGomokuThinker *thinker)
{
    SwForecast forced = sw_gomoku_glance(&thinker->board);
    SwCellList cells = {0};
    int rated[SW_GOMOKU_MAX_CELLS];
    if (forced.cell != SW_NO_CELL)
        return sw_move_to(sw_cell_point(forced.cell));
    if (sw_gomoku_list_defences(&thinker->board, &cells) == 0 || cells.count == 0)
        sw_gomoku_board_list_near(&thinker->board, &cells);
    return sw_move_to(sw_cell_point(sw_rated_cell(sw_gomoku_list_rated(thinker, &cells, rated))));
}

/* With the other side's own win, if it has one. */
static SwRuling refute(const SwPosition *after, guint64 nodes, gboolean needs_win)
{
    SwTable table = {0};
    g_autoptr(SwGomokuThinker) thinker = create_thinker(after, &table, nodes);
    SwGomokuWin win = sw_gomoku_follow_win(thinker, sw_gomoku_solve(thinker, nodes));
    SwRuling ruling = {win.plies == 0 && needs_win ? SW_RULED_SOLVED : SW_RULED_WRONG, win.plies > 0,
                       win.line};
    if (win.plies == 0 && !needs_win)
        sw_shown_line_add(&ruling.line, find_natural_move(thinker));
    sw_table_clear(&table);
    return ruling;
}

static SwRuling judge_attack(const SwPosition *position, const SwGoal *goal, int cell)
{
    guint64 nodes = goal->is_guess ? HARD_NODES : goal->moves ? USUAL_NODES / 10 : USUAL_NODES;
    SwTable table = {0};
    g_autoptr(SwGomokuThinker) thinker = create_thinker(position, &table, nodes);
    sw_gomoku_board_play(&thinker->board, cell);
    int plies = sw_gomoku_solve_loss(thinker, nodes);
    sw_gomoku_board_undo(&thinker->board);

    SwRuling ruling = {goal->is_guess && sw_gomoku_is_threat(&thinker->board, cell) ? SW_RULED_UNSURE
                                                                                    : SW_RULED_WRONG};
    if (plies > 0 && (goal->moves == 0 || plies + 1 < 2 * goal->moves)) {
        SwShownLine line = sw_gomoku_follow_win(thinker, (SwForecast){plies + 1, cell}).line;
        ruling =
            (SwRuling){plies + 1 > PLAIN_PLIES && line.length >= 3 ? SW_RULED_RIGHT : SW_RULED_SOLVED, TRUE};
        for (guint i = 1; i < MIN(line.length, 3); i++)
            sw_shown_line_add(&ruling.line, line.moves[i]);
    }
    sw_table_clear(&table);
    return ruling;
}

static SwRuling judge(const SwPosition *position, const SwGoal *goal, SwMove move)
{
    g_autoptr(SwPosition) after = sw_position_copy(position);
    sw_position_play(after, move);
    SwOutcome outcome = sw_position_outcome(after);
    if (outcome.reason)
        return (SwRuling){
            outcome.winner == sw_position_turn(position).color ? SW_RULED_SOLVED : SW_RULED_WRONG, TRUE};
    if (goal->kind == &sw_gomoku_goal_defend)
        return refute(after, USUAL_NODES, TRUE);

    SwRuling ruling = goal->moves != 1 && !sw_move_is_pass(move)
                          ? judge_attack(position, goal, sw_move_cell(move))
                          : (SwRuling){SW_RULED_WRONG};
    return ruling.kind == SW_RULED_WRONG ? refute(after, USUAL_NODES / 30, FALSE) : ruling;
}

static SwGoal find_goal(const SwPosition *position, SwShownLine *answer)
{
    SwTable table = {0};
    g_autoptr(SwGomokuThinker) thinker = create_thinker(position, &table, HARD_NODES);
    *answer = sw_gomoku_follow_win(thinker, sw_gomoku_solve(thinker, HARD_NODES)).line;
    sw_table_clear(&table);
    return (SwGoal){answer->length ? &sw_gomoku_goal_win : NULL, SW_NO_POINT, .is_guess = TRUE};
}

const SwPuzzleRules sw_gomoku_puzzle_rules = {goals, themes + 2, "gomoku", FALSE, judge, find_goal};
const SwPuzzleRules sw_renju_puzzle_rules = {goals, themes, "renju", TRUE, judge, find_goal};
