/* A win is only named where the solver proves it, or an engine's proof comes with a line that bears it out.
 */
#include "sw-gomoku-facts.h"
#include "sw-gomoku-line.h"
#include "sw-gomoku-rules.h"
#include "sw-gomoku-solver.h"

#define SOLVER_NODES 20000
#define FOURS_NODES 4000

/* Plays a move and looks for its mover's win. Returns the plies to the five, that move included, or 0. */
static int solve_move(SwGomokuThinker *thinker, int cell)
{
    SwGomokuBoard *board = &thinker->board;
    if (sw_gomoku_board_threat(board, board->to_move, cell) == SW_THREAT_FIVE)
        return 1;
    if (sw_gomoku_board_is_foul(board, board->to_move, cell))
        return 0;
    sw_gomoku_board_play(board, cell);
    int plies = sw_gomoku_solve_loss(thinker, SOLVER_NODES);
    sw_gomoku_board_undo(board);
    return plies > 0 ? plies + 1 : 0;
}

static const SwCandidate *best_of(const SwAnalysis *analysis)
{
    return analysis && analysis->candidates->len > 0 ? sw_analysis_candidate(analysis, 0) : NULL;
}

static gboolean claims_win(const SwCandidate *candidate, SwColor winner)
{
    return candidate && candidate->proven && sw_chance_for(winner, candidate->win_chance) == 1;
}

static gboolean line_bears_out(const SwPosition *position, const SwCandidate *candidate, SwColor winner)
{
    g_autoptr(SwPosition) end = sw_position_copy(position);
    for (guint i = 0; i < candidate->line_length; i++) {
        if (sw_position_judge(end, candidate->line[i]).verdict != SW_LEGAL)
            return FALSE;
        sw_position_play(end, candidate->line[i]);
    }
    return candidate->plies_to_end >= candidate->line_length &&
           (candidate->line_length == SW_MAX_LINE || sw_position_outcome(end).winner == winner);
}

static int cell_of_candidate(const SwPosition *position, const SwCandidate *candidate)
{
    gboolean is_legal = candidate && sw_position_judge(position, candidate->line[0]).verdict == SW_LEGAL;
    return is_legal ? sw_move_cell(candidate->line[0]) : SW_NO_CELL;
}

/* For choice one that starts with the engine's move, since that is the one that the board shows. */
static SwForecast find_win(SwGomokuThinker *thinker, const SwPosition *position, const SwCandidate *best)
{
    SwColor mover = thinker->board.to_move;
    SwForecast plain = sw_gomoku_glance(&thinker->board), win = {0, cell_of_candidate(position, best)};
    if (win.cell != SW_NO_CELL)
        win.plies = solve_move(thinker, win.cell);
    if (win.cell != SW_NO_CELL && claims_win(best, mover) && line_bears_out(position, best, mover) &&
        (win.plies == 0 || (int)best->plies_to_end < win.plies))
        win.plies = (int)best->plies_to_end;
    if (plain.plies > 0 && (win.plies == 0 || plain.plies < win.plies))
        return plain;
    return win.plies > 0 ? win : sw_gomoku_solve(thinker, SOLVER_NODES);
}

/* Where the last of the fours has to be blocked, if Black may not play there. */
static int find_trap(SwGomokuBoard *board, const SwFoursSearch *fours)
{
    SwColor attacker = board->to_move;
    int ply = board->ply, block = SW_NO_CELL;
    for (int i = 0; i < fours->four_count; i++) {
        if (i > 0)
            sw_gomoku_board_play(board, block);
        sw_gomoku_board_play(board, fours->fours[i]);
        block = sw_gomoku_board_find(board, attacker, SW_THREAT_FIVE);
    }
    gboolean trapped = sw_gomoku_board_count(board, attacker, SW_THREAT_FIVE) == 1 &&
                       sw_gomoku_board_is_foul(board, board->to_move, block);
    while (board->ply > ply)
        sw_gomoku_board_undo(board);
    return trapped ? block : SW_NO_CELL;
}

static gboolean makes_open_four(SwGomokuBoard *board, SwColor color, int cell)
{
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        if (sw_gomoku_board_opens_four(board, color, cell, direction))
            return TRUE;
    return FALSE;
}

static SwFact describe_win(SwGomokuBoard *board, SwForecast win, const SwFactKind kinds[SW_WIN_KINDS])
{
    SwThreat threat = sw_gomoku_board_threat(board, board->to_move, win.cell);
    SwFoursSearch fours = {.nodes_left = FOURS_NODES};
    gboolean by_fours = win.plies > 1 && sw_gomoku_win_from_four(board, &fours, win.cell) > 0;
    int trap = by_fours ? find_trap(board, &fours) : SW_NO_CELL;

    SwWinKind kind = SW_WIN_OTHER;
    if (threat == SW_THREAT_FIVE)
        kind = SW_WIN_FIVE;
    else if (trap != SW_NO_CELL)
        kind = SW_WIN_FOUL_TRAP;
    else if (makes_open_four(board, board->to_move, win.cell))
        kind = SW_WIN_OPEN_FOUR;
    else if (win.plies == 5 && threat == SW_THREAT_FOUR_THREE)
        kind = SW_WIN_FOUR_THREE;
    else if (win.plies == 5 && threat == SW_THREAT_DOUBLE_THREE &&
             !sw_gomoku_board_has_fouls(board, board->to_move))
        kind = SW_WIN_DOUBLE_THREE;
    else if (by_fours && win.plies > 3)
        kind = SW_WIN_FOURS;

    SwFact fact = {&kinds[kind], .numbers = {win.plies}};
    if (kind == SW_WIN_FOUL_TRAP)
        sw_fact_add_point(&fact, sw_cell_point(trap));
    sw_fact_add_point(&fact, sw_cell_point(win.cell));
    for (int i = 1; by_fours && i < fours.four_count; i++)
        sw_fact_add_point(&fact, sw_cell_point(fours.fours[i]));
    return fact;
}

static gboolean better_move_loses_too(SwGomokuThinker *thinker, const SwMistake *mistake)
{
    SwGomokuBoard *board = &thinker->board;
    const SwCandidate *better = best_of(mistake->alternatives);
    int cell = cell_of_candidate(mistake->before, better);
    if (claims_win(better, sw_opponent(board->to_move)) || sw_gomoku_solve_loss(thinker, SOLVER_NODES) > 0)
        return TRUE;
    if (cell == SW_NO_CELL)
        return FALSE;
    sw_gomoku_board_play(board, cell);
    gboolean loses = sw_gomoku_solve(thinker, SOLVER_NODES).plies > 0;
    sw_gomoku_board_undo(board);
    return loses;
}

static SwFact explain_move(SwGomokuThinker *thinker, const SwMistake *mistake)
{
    SwGomokuBoard *board = &thinker->board;
    SwColor mover = board->to_move;
    int cell = sw_move_cell(mistake->move);
    if (sw_gomoku_board_is_foul(board, mover, cell))
        return (SwFact){&sw_gomoku_fouls[sw_gomoku_grid_foul(&board->grid, cell)], {mistake->move.to}, 1};
    const SwCandidate *reply = best_of(mistake->replies);
    if (claims_win(reply, mover) || solve_move(thinker, cell) > 0)
        return (SwFact){0};

    SwForecast win = find_win(thinker, mistake->before, best_of(mistake->alternatives));
    if (win.plies > 0)
        return win.cell != cell ? describe_win(board, win, sw_gomoku_missed_wins) : (SwFact){0};
    if (sw_position_outcome(mistake->after).reason || better_move_loses_too(thinker, mistake))
        return (SwFact){0};

    sw_gomoku_board_play(board, cell);
    win = find_win(thinker, mistake->after, reply);
    SwFact fact = win.plies > 0 ? describe_win(board, win, sw_gomoku_allowed_wins) : (SwFact){0};
    sw_gomoku_board_undo(board);
    /* In Renju, White's own stone can be what lets Black play there. */
    if (fact.kind == &sw_gomoku_allowed_wins[SW_WIN_OPEN_FOUR] &&
        !makes_open_four(board, sw_opponent(mover), win.cell))
        fact.kind = &sw_gomoku_allowed_wins[SW_WIN_OTHER];
    return fact;
}

SwFact sw_gomoku_explain(const SwMistake *mistake)
{
    const SwPosition *before = mistake->before;
    if (sw_position_judge(before, mistake->move).verdict == SW_ILLEGAL)
        return (SwFact){0};
    SwTable table = {0};
    sw_table_prepare(&table, &(SwLimits){.nodes = 2 * SOLVER_NODES});
    g_autoptr(SwGomokuThinker) thinker =
        sw_gomoku_thinkers_new(1, before, sw_gomoku_builtin_network(sw_gomoku_rule(&before->config)), &table);
    SwFact fact = explain_move(thinker, mistake);
    sw_table_clear(&table);
    return fact;
}
