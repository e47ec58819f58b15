#include "sw-ataxx-puzzles.h"

#include "sw-ataxx-rules.h"
#include "sw-ataxx-topics.h"

#include <glib/gi18n.h>

#define MOST_GUESSED_MOVES 2

const SwGoalKind sw_ataxx_goal_keep = {"keep", N_("%s to be furthest ahead after the best reply"),
                                       N_("Another move keeps more stones")};
const SwGoalKind sw_ataxx_goal_win_now = {"win-now", N_("%s to win in one move"),
                                          N_("That does not win at once")};
const SwGoalKind sw_ataxx_goal_win_in_two = {"win-in-two", N_("%s to win in two moves"),
                                             N_("That does not win in time")};
const SwGoalKind sw_ataxx_goal_win_in_three = {"win-in-three", N_("%s to win in three moves"),
                                               N_("That does not win in time")};
const SwGoalKind sw_ataxx_goal_win = {"win", N_("%s to win"), N_("The win is gone")};

static const SwGoalKind *const goals[] = {&sw_ataxx_goal_keep,       &sw_ataxx_goal_win_now,
                                          &sw_ataxx_goal_win_in_two, &sw_ataxx_goal_win_in_three,
                                          &sw_ataxx_goal_win,        NULL};

#define THEME(...) (&(const SwPuzzleTheme){__VA_ARGS__})
#define TOPIC(name) (&sw_ataxx_topics[SW_ATAXX_TOPIC_##name])
static const SwPuzzleTheme *const themes[] = {
    THEME("safe-capture", N_("Safe captures"),
          {TOPIC(LOOK_AHEAD), TOPIC(MIND_HOLE), TOPIC(GUARD), TOPIC(SAFETY), TOPIC(CLONE)}),
    THEME("hole", N_("Holes"), {TOPIC(FLIP), TOPIC(KEY_CELL)}),
    THEME("wipe-out", N_("Taking every stone"), {TOPIC(FINISH), TOPIC(SURVIVE)}),
    THEME("ending", N_("Exact endings"),
          {TOPIC(LAST_CELL), TOPIC(COUNT), TOPIC(CONTESTED), TOPIC(KEEP_MOVES)}),
    NULL,
};

int sw_ataxx_lead_kept(const SwAtaxxBoard *board, SwAtaxxMove move, SwAtaxxMove *reply)
{
    SwAtaxxBoard after = sw_ataxx_after(board, move);
    SwAtaxxMove replies[SW_ATAXX_MAX_MOVES];
    *reply = SW_ATAXX_PASS;
    if (sw_ataxx_is_over(&after))
        return -sw_ataxx_lead(&after);
    int least = SW_ATAXX_CELLS;
    for (guint i = 0, count = sw_ataxx_moves(&after, replies); i < count; i++) {
        SwAtaxxBoard then = sw_ataxx_after(&after, replies[i]);
        if (sw_ataxx_lead(&then) < least) {
            least = sw_ataxx_lead(&then);
            *reply = replies[i];
        }
    }
    return least;
}

static gboolean wins_within(const SwAtaxxBoard *board, int moves, SwAtaxxMove *first);

/* Whether the side to move loses within so many moves of the other's. Otherwise stores how it holds out. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the goal has moves */
static gboolean loses_within(const SwAtaxxBoard *board, int moves, SwAtaxxMove *defence)
{
    SwAtaxxMove replies[SW_ATAXX_MAX_MOVES], unused;
    if (sw_ataxx_is_over(board))
        return sw_ataxx_is_counted(board) && sw_ataxx_lead(board) < 0;
    for (guint i = 0, count = sw_ataxx_moves(board, replies); i < count; i++) {
        SwAtaxxBoard then = sw_ataxx_after(board, *defence = replies[i]);
        if (moves == 0 || !wins_within(&then, moves, &unused))
            return FALSE;
    }
    return TRUE;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static gboolean wins_within(const SwAtaxxBoard *board, int moves, SwAtaxxMove *first)
{
    SwAtaxxMove tries[SW_ATAXX_MAX_MOVES], unused;
    if (sw_ataxx_is_over(board))
        return sw_ataxx_is_counted(board) && sw_ataxx_lead(board) > 0;
    for (guint i = 0, count = sw_ataxx_moves(board, tries); i < count; i++) {
        SwAtaxxBoard then = sw_ataxx_after(board, *first = tries[i]);
        if (loses_within(&then, moves - 1, &unused))
            return TRUE;
    }
    return FALSE;
}

int sw_ataxx_find_win(const SwAtaxxBoard *board, int most, SwAtaxxMove *first)
{
    for (int moves = 1; moves <= most; moves++)
        if (wins_within(board, moves, first))
            return moves;
    return 0;
}

/* For a side that loses within so many moves: the reply that leaves the winner the fewest right ones. */
static SwAtaxxMove find_defence(const SwAtaxxBoard *board, int moves)
{
    SwAtaxxMove replies[SW_ATAXX_MAX_MOVES], tries[SW_ATAXX_MAX_MOVES], best = SW_ATAXX_PASS, unused;
    double smallest = 3;
    for (guint i = 0, count = sw_ataxx_moves(board, replies); i < count; i++) {
        SwAtaxxBoard then = sw_ataxx_after(board, replies[i]);
        guint choices = sw_ataxx_is_over(&then) ? 0 : sw_ataxx_moves(&then, tries), right = 0;
        for (guint j = 0; j < choices; j++) {
            SwAtaxxBoard answered = sw_ataxx_after(&then, tries[j]);
            right += loses_within(&answered, moves - 1, &unused) != FALSE;
        }
        double share = choices ? (double)right / choices : 2;
        if (share < smallest) {
            smallest = share;
            best = replies[i];
        }
    }
    return best;
}

/* The player is asked only where there is a choice. */
static SwRuling play_on(SwAtaxxBoard board, int moves)
{
    SwRuling ruling = {SW_RULED_SOLVED, TRUE};
    SwAtaxxMove choices[SW_ATAXX_MAX_MOVES], move = SW_ATAXX_PASS;
    for (; !sw_ataxx_is_over(&board) && moves > 0 && ruling.line.length + 2 <= SW_MAX_SHOWN_LINE; moves--) {
        board = sw_ataxx_after(&board, move = find_defence(&board, moves));
        sw_shown_line_add(&ruling.line, sw_ataxx_move_export(move));
        if (sw_ataxx_is_over(&board) || !sw_ataxx_find_win(&board, moves, &move))
            break;
        sw_shown_line_add(&ruling.line, sw_ataxx_move_export(move));
        if (sw_ataxx_moves(&board, choices) > 1) {
            ruling.kind = SW_RULED_RIGHT;
            break;
        }
        board = sw_ataxx_after(&board, move);
    }
    return ruling;
}

static SwRuling judge(const SwPosition *position, const SwGoal *goal, SwMove try)
{
    const SwAtaxxBoard *board = sw_ataxx_board_of(position);
    SwAtaxxMove move = sw_ataxx_move_import(try), reply = SW_ATAXX_PASS;
    SwAtaxxBoard after = sw_ataxx_after(board, move);
    SwRuling ruling = {SW_RULED_WRONG, TRUE};
    int lead = sw_ataxx_lead_kept(board, move, &reply);
    if (goal->kind == &sw_ataxx_goal_keep && lead >= goal->amount)
        ruling.kind = SW_RULED_SOLVED;
    else if (goal->kind != &sw_ataxx_goal_keep && loses_within(&after, goal->moves - 1, &reply))
        return play_on(after, goal->moves - 1);
    if (!sw_ataxx_is_over(&after))
        sw_shown_line_add(&ruling.line, sw_ataxx_move_export(reply));
    return ruling;
}

static SwGoal find_goal(const SwPosition *position, SwShownLine *answer)
{
    SwAtaxxMove first = SW_ATAXX_PASS;
    int moves = sw_ataxx_find_win(sw_ataxx_board_of(position), MOST_GUESSED_MOVES, &first);
    if (moves == 0)
        return (SwGoal){.stone = SW_NO_POINT};
    sw_shown_line_add(answer, sw_ataxx_move_export(first));
    return (SwGoal){moves == 1 ? &sw_ataxx_goal_win_now : &sw_ataxx_goal_win_in_two, SW_NO_POINT, moves,
                    .is_guess = TRUE};
}

const SwPuzzleRules sw_ataxx_puzzle_rules = {goals, themes, "ataxx", FALSE, judge, find_goal};
const SwPuzzleRules sw_ataxx_clone_puzzle_rules = {goals, themes, "ataxx-clone", FALSE, judge, find_goal};
