/* A win is only named where the solver proves it, or an engine's proof comes with a line that bears it out.
 */
#include "sw-gomoku-wins.h"

#include "sw-gomoku-line.h"
#include "sw-gomoku-rows.h"
#include "sw-gomoku-solver.h"

#define SOLVER_NODES 20000
#define FOURS_NODES 4000
/* The fork, the open four and the five. */
#define FORK_STEPS 3
#define MOST_SHORT_STEPS 5

int sw_gomoku_candidate_cell(const SwPosition *position, const SwCandidate *candidate)
{
    gboolean is_legal = candidate && sw_position_judge(position, candidate->line[0]).verdict == SW_LEGAL;
    return is_legal ? sw_move_cell(candidate->line[0]) : SW_NO_CELL;
}

gboolean sw_gomoku_claims_win(const SwCandidate *candidate, SwColor winner)
{
    return candidate && candidate->proven && sw_chance_for(winner, candidate->win_chance) == 1;
}

int sw_gomoku_solve_move(SwGomokuThinker *thinker, int cell)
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

int sw_gomoku_refute_move(SwGomokuThinker *thinker, int cell)
{
    sw_gomoku_board_play(&thinker->board, cell);
    int plies = sw_gomoku_solve(thinker, SOLVER_NODES).plies;
    sw_gomoku_board_undo(&thinker->board);
    return plies;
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

static SwGomokuWin walk_line(SwGomokuBoard *board, const SwCandidate *proof)
{
    SwColor winner = board->to_move;
    int plies = (int)proof->plies_to_end;
    SwGomokuWin win = {plies, sw_move_cell(proof->line[0]), plies / 2 + 1, TRUE};
    for (guint i = 0; i < proof->line_length; i++) {
        int cell = sw_move_cell(proof->line[i]);
        if (board->to_move == winner && sw_gomoku_board_threat(board, winner, cell) < SW_THREAT_FOUR) {
            if (sw_gomoku_board_has(board, sw_opponent(winner), SW_THREAT_FIVE))
                win.steps -= i > 0 && !sw_gomoku_threes_made(board, winner, cell);
            else
                win.by_threats &= sw_gomoku_is_threat(board, cell);
        }
        sw_shown_line_add(&win.line, proof->line[i]);
        sw_gomoku_board_play(board, cell);
    }
    while (board->ply > 0)
        sw_gomoku_board_undo(board);
    return win;
}

SwGomokuWin sw_gomoku_follow_win(SwGomokuThinker *thinker, SwForecast proof)
{
    if (proof.plies <= 0)
        return (SwGomokuWin){0};
    SwCandidate written = {{sw_move_to(sw_cell_point(proof.cell))}, .plies_to_end = proof.plies};
    sw_gomoku_write_line(thinker, &written);
    return walk_line(&thinker->board, &written);
}

/* For choice one that starts with the engine's move, since that is the one that the board shows. */
SwGomokuWin sw_gomoku_find_win(SwGomokuThinker *thinker, const SwPosition *position, const SwCandidate *best)
{
    SwColor mover = thinker->board.to_move;
    SwForecast plain = sw_gomoku_glance(&thinker->board), win = {0, sw_gomoku_candidate_cell(position, best)};
    if (win.cell != SW_NO_CELL)
        win.plies = sw_gomoku_solve_move(thinker, win.cell);
    if (plain.plies > 0 && (win.plies == 0 || plain.plies < win.plies))
        return sw_gomoku_follow_win(thinker, plain);
    if (win.cell != SW_NO_CELL && sw_gomoku_claims_win(best, mover) &&
        line_bears_out(position, best, mover) && (win.plies == 0 || (int)best->plies_to_end < win.plies))
        return walk_line(&thinker->board, best);
    return sw_gomoku_follow_win(thinker, win.plies > 0 ? win : sw_gomoku_solve(thinker, SOLVER_NODES));
}

gboolean sw_gomoku_win_is_short(const SwGomokuWin *win)
{
    return win->plies > 0 && win->by_threats && win->steps <= MOST_SHORT_STEPS;
}

/* Where a four in the line has to be blocked, if Black may not play there. */
static int find_trap(SwGomokuBoard *board, const SwShownLine *line)
{
    SwColor winner = board->to_move;
    int trap = SW_NO_CELL;
    for (guint i = 0; i < line->length && trap == SW_NO_CELL; i++) {
        sw_gomoku_board_play(board, sw_move_cell(line->moves[i]));
        int block = sw_gomoku_board_find(board, winner, SW_THREAT_FIVE);
        if (board->to_move != winner && sw_gomoku_board_count(board, winner, SW_THREAT_FIVE) == 1 &&
            sw_gomoku_board_is_foul(board, board->to_move, block))
            trap = block;
    }
    while (board->ply > 0)
        sw_gomoku_board_undo(board);
    return trap;
}

/* A win by what its first stone makes: `first` holds the directions of the row that is named first. */
static SwFact describe_shape(const SwGomokuBoard *board, const SwGomokuWin *win, const SwFactKind *kind,
                             guint first, guint second)
{
    int direction = sw_first_direction(first), other = sw_first_direction(second & ~(1U << direction));
    SwFact fact = {kind, {sw_cell_point(win->cell)}, 1, {win->plies, sw_gomoku_pack_rows(direction, other)}};
    sw_gomoku_light_rows(&fact, board, board->to_move, win->cell,
                         1U << direction | (other < 0 ? 0 : 1U << other));
    return fact;
}

static SwFact describe_first_stone(SwGomokuBoard *board, const SwGomokuWin *win, const SwFactKind *kinds)
{
    SwColor color = board->to_move;
    guint fives = sw_gomoku_rows_made(board, color, win->cell, SW_LINE_FIVE);
    guint fours = sw_gomoku_rows_made(board, color, win->cell, SW_LINE_CLOSED_FOUR);
    guint threes = sw_gomoku_threes_made(board, color, win->cell);
    if (fives)
        return describe_shape(board, win, &kinds[SW_WIN_FIVE], fives, 0);
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        if (sw_gomoku_board_opens_four(board, color, win->cell, direction))
            return describe_shape(board, win, &kinds[SW_WIN_OPEN_FOUR], 1U << direction, 0);
    if (sw_count_directions(fours) > 1)
        return describe_shape(board, win, &kinds[SW_WIN_DOUBLE_FOUR], fours, fours);
    if (win->steps == FORK_STEPS && fours && threes)
        return describe_shape(board, win, &kinds[SW_WIN_FOUR_THREE], fours, threes);
    if (win->steps == FORK_STEPS && sw_count_directions(threes) > 1)
        return describe_shape(board, win, &kinds[SW_WIN_DOUBLE_THREE], threes, threes);

    guint built = sw_gomoku_rows_made(board, color, win->cell, SW_LINE_OPEN_TWO);
    if (!win->by_threats && built && !sw_gomoku_must_defend(board) && !sw_gomoku_is_threat(board, win->cell))
        return describe_shape(board, win, &kinds[SW_WIN_QUIET], built, 0);
    return (SwFact){0};
}

static gboolean is_all_fours(SwGomokuBoard *board, const SwGomokuWin *win)
{
    gboolean fours = win->plies > 3;
    for (guint i = 0; i < win->line.length && fours; i++) {
        int cell = sw_move_cell(win->line.moves[i]);
        fours = i % 2 || sw_gomoku_board_threat(board, board->to_move, cell) >= SW_THREAT_FOUR;
        sw_gomoku_board_play(board, cell);
    }
    while (board->ply > 0)
        sw_gomoku_board_undo(board);
    /* The shown line may stop short of the end. */
    return fours &&
           ((int)win->line.length == win->plies ||
            sw_gomoku_win_from_four(board, &(SwFoursSearch){.nodes_left = FOURS_NODES}, win->cell) > 0);
}

SwFact sw_gomoku_describe_win(SwGomokuBoard *board, const SwGomokuWin *win,
                              const SwFactKind kinds[SW_WIN_KINDS])
{
    SwFact fact = describe_first_stone(board, win, kinds);
    if (fact.kind)
        return fact;

    gboolean is_short = sw_gomoku_win_is_short(win);
    int trap = is_short ? find_trap(board, &win->line) : SW_NO_CELL;
    SwWinKind kind = SW_WIN_OTHER;
    if (trap != SW_NO_CELL)
        kind = SW_WIN_FOUL_TRAP;
    else if (is_all_fours(board, win))
        kind = is_short ? SW_WIN_FOURS : SW_WIN_LONG_FOURS;
    else if (win->by_threats)
        kind = is_short ? SW_WIN_THREATS : SW_WIN_LONG_THREATS;

    fact = (SwFact){&kinds[kind], .numbers = {win->plies}};
    if (kind == SW_WIN_FOUL_TRAP)
        sw_fact_add_point(&fact, sw_cell_point(trap));
    sw_fact_add_point(&fact, sw_cell_point(win->cell));
    sw_gomoku_light_rows(&fact, board, board->to_move, win->cell,
                         sw_gomoku_rows_made(board, board->to_move, win->cell, SW_LINE_CLOSED_THREE));
    return fact;
}
