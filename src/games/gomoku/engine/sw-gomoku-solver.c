#include "sw-gomoku-solver.h"

/* Failures are stored apart from the search's entries, with the effort that they took as their score. */
#define FAILURE_KEY 0x3c6ef372fe94f800U
#define THREAT_COST (SW_GOMOKU_PLY / 2)
#define EFFORT_STEP SW_GOMOKU_PLY
#define MOST_EFFORT (60 * SW_GOMOKU_PLY)
/* As an effort: more would not help. */
#define HOPELESS G_MAXINT16

typedef struct {
    SwGomokuThinker *thinker;
    guint64 last_node;
    int last_ply;    /* by which the five has to stand, or 0 for any */
    guint cut_short; /* counts the moves left untried for want of effort */
} Solver;

static int defend(Solver *solver, int effort);

static gboolean must_end(const Solver *solver)
{
    return solver->thinker->worker.aborted || solver->thinker->worker.nodes >= solver->last_node;
}

static gboolean visit(Solver *solver)
{
    SwGomokuThinker *thinker = solver->thinker;
    return sw_worker_visit(&thinker->worker) && !must_end(solver) &&
           thinker->board.ply < SW_GOMOKU_SEARCH_PLY;
}

static gboolean is_in_time(const Solver *solver, int plies)
{
    return solver->last_ply == 0 || solver->thinker->board.ply + plies <= solver->last_ply;
}

static int if_in_time(const Solver *solver, int plies)
{
    return plies > 0 && is_in_time(solver, plies) ? plies : 0;
}

static int store_proof(const Solver *solver, int plies, int cell)
{
    SwEntry entry = {cell, (gint16)((plies > 0 ? SW_GOMOKU_WIN : -SW_GOMOKU_WIN) - plies), SW_GOMOKU_NO_EVAL,
                     MIN(ABS(plies), G_MAXUINT8), plies > 0 ? SW_BOUND_LOWER : SW_BOUND_UPPER};
    sw_table_store(solver->thinker->table, solver->thinker->board.hash, entry);
    return ABS(plies);
}

/* One position may be tried for a win and for a loss, and within any number of plies. */
static guint64 failure_key(const Solver *solver, gboolean attacks)
{
    const SwGomokuBoard *board = &solver->thinker->board;
    guint64 plies_left = solver->last_ply == 0 ? 0 : solver->last_ply - board->ply;
    return board->hash ^ FAILURE_KEY * (1 + attacks + 2 * plies_left);
}

static void store_failure(const Solver *solver, gboolean attacks, int effort, int cell, int eval)
{
    if (!must_end(solver))
        sw_table_store(solver->thinker->table, failure_key(solver, attacks),
                       (SwEntry){cell, (gint16)effort, (gint16)eval, 0, SW_BOUND_EXACT});
}

static gboolean has_failed(Solver *solver, gboolean attacks, int effort, SwEntry *failure)
{
    if (!sw_gomoku_recall(solver->thinker, failure_key(solver, attacks), failure) || failure->score < effort)
        return FALSE;
    solver->cut_short += failure->score != HOPELESS;
    return TRUE;
}

/* Threes and fours; and twos and closed threes, which may prepare a four and a three. */
static gboolean may_threaten(const SwGomokuBoard *board, int cell)
{
    SwCross cross = sw_gomoku_board_cross(board, board->to_move, cell);
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        if (sw_cross_kind(cross, direction) >= SW_LINE_OPEN_TWO)
            return TRUE;
    return FALSE;
}

static int list_attacks(SwGomokuThinker *thinker, int *rated)
{
    SwGomokuBoard *board = &thinker->board;
    SwCellList moves;
    if (sw_gomoku_list_defences(board, &moves) == 0)
        sw_gomoku_board_list_near(board, &moves);
    /* Without a four to make, no quiet move can threaten a four and a three. */
    gboolean has_fours = sw_gomoku_board_has(board, board->to_move, SW_THREAT_FOUR);
    int count = 0;
    for (int i = 0; i < moves.count; i++) {
        int cell = moves.cells[count] = moves.cells[i];
        count += sw_gomoku_board_threat(board, board->to_move, cell) >= SW_THREAT_THREE ||
                 ((has_fours || sw_gomoku_board_has(board, board->to_move, SW_THREAT_THREE)) &&
                  may_threaten(board, cell));
    }
    moves.count = count;
    sw_gomoku_list_rated(thinker, &moves, rated);
    return count;
}

static SwForecast try_attack(Solver *solver, int cell, int effort)
{
    SwGomokuBoard *board = &solver->thinker->board;
    if (sw_gomoku_board_is_foul(board, board->to_move, cell))
        return (SwForecast){0};
    sw_gomoku_play(solver->thinker, cell);
    int plies = defend(solver, effort);
    sw_gomoku_board_undo(board);
    return (SwForecast){plies > 0 ? plies + 1 : 0, cell};
}

static SwForecast try_attacks(Solver *solver, int effort)
{
    int rated[SW_GOMOKU_MAX_CELLS], count = list_attacks(solver->thinker, rated), first = 0;
    for (int tried = 0; count > 0 && !must_end(solver); tried++) {
        int move = sw_rated_take_best(rated, &count);
        first = tried == 0 ? move : first;
        int left =
            effort - THREAT_COST -
            sw_rated_gap(first, move) * solver->thinker->tuning->solver_gap_cost / SW_GOMOKU_RATING_UNIT;
        if (left < 0) {
            solver->cut_short++;
            break;
        }
        SwForecast win = try_attack(solver, sw_rated_cell(move), left);
        if (win.plies > 0)
            return win;
    }
    return (SwForecast){0};
}

static SwForecast attack(Solver *solver, int effort)
{
    SwGomokuThinker *thinker = solver->thinker;
    SwGomokuBoard *board = &thinker->board;
    if (!visit(solver))
        return (SwForecast){0};
    SwForecast win = sw_gomoku_glance(board);
    if (win.plies != 0 || !is_in_time(solver, 3))
        return (SwForecast){if_in_time(solver, win.plies), win.cell};
    if (win.cell != SW_NO_CELL)
        return try_attack(solver, win.cell, effort);

    SwEntry entry;
    sw_gomoku_recall(thinker, board->hash, &entry);
    int known = sw_gomoku_proof_in(entry);
    if (known != 0 && is_in_time(solver, known))
        return (SwForecast){entry.move != SW_NO_CELL ? MAX(known, 0) : 0, entry.move};
    if (has_failed(solver, TRUE, effort, &entry))
        return (SwForecast){0};

    SwFoursSearch fours = {0};
    gboolean is_new = entry.bound == SW_BOUND_NONE;
    int plies = is_new ? sw_gomoku_try_fours(thinker, &fours) : 0;
    if (if_in_time(solver, plies) > 0)
        return (SwForecast){store_proof(solver, plies, fours.fours[0]), fours.fours[0]};

    /* An attack that the network doubts has to wait for a greater effort. */
    int eval = is_new ? sw_gomoku_evaluate(&thinker->eval, board) : entry.eval;
    int doubt =
        (thinker->tuning->solver_hope - eval) * thinker->tuning->solver_doubt_cost / SW_GOMOKU_SCORE_UNIT;
    guint cut_short = solver->cut_short;
    if (effort >= MAX(doubt, 0) + THREAT_COST)
        win = try_attacks(solver, effort);
    else
        solver->cut_short++;
    if (win.plies > 0)
        store_proof(solver, win.plies, win.cell);
    else
        store_failure(solver, TRUE, cut_short == solver->cut_short ? HOPELESS : effort, SW_NO_CELL, eval);
    return win;
}

static int try_defence(Solver *solver, int cell, int effort)
{
    sw_gomoku_play(solver->thinker, cell);
    int plies = attack(solver, effort).plies;
    sw_gomoku_board_undo(&solver->thinker->board);
    return plies > 0 ? plies + 1 : 0;
}

/* The plies to the attacker's five, or 0. */
static int defend(Solver *solver, int effort)
{
    SwGomokuThinker *thinker = solver->thinker;
    SwGomokuBoard *board = &thinker->board;
    if (!visit(solver))
        return 0;
    SwForecast longest = sw_gomoku_glance(board);
    if (longest.plies != 0)
        return if_in_time(solver, -longest.plies);
    if (longest.cell != SW_NO_CELL)
        return try_defence(solver, longest.cell, effort);

    SwEntry entry;
    sw_gomoku_recall(thinker, board->hash, &entry);
    int known = -sw_gomoku_proof_in(entry);
    if (known != 0 && is_in_time(solver, known))
        return MAX(known, 0);
    SwCellList moves;
    longest.plies = sw_gomoku_list_defences(board, &moves);
    if (if_in_time(solver, longest.plies) == 0 || has_failed(solver, FALSE, effort, &entry))
        return 0;

    int rated[SW_GOMOKU_MAX_CELLS], count = moves.count;
    sw_gomoku_list_rated(thinker, &moves, rated);
    for (int i = 0; i < count; i++)
        if (sw_rated_cell(rated[i]) == entry.move)
            rated[i] = sw_rated_move(entry.move, G_MAXINT16);
    while (count > 0) {
        int cell = sw_rated_cell(sw_rated_take_best(rated, &count));
        if (sw_gomoku_board_is_foul(board, board->to_move, cell))
            continue;
        guint cut_short = solver->cut_short;
        int plies = try_defence(solver, cell, effort);
        if (plies == 0) {
            store_failure(solver, FALSE, cut_short == solver->cut_short ? HOPELESS : effort, cell, 0);
            return 0;
        }
        if (plies > longest.plies)
            longest = (SwForecast){plies, cell};
    }
    return store_proof(solver, -longest.plies, longest.cell);
}

static SwForecast deepen(Solver solver, gboolean attacks)
{
    for (int effort = EFFORT_STEP; effort <= MOST_EFFORT && !must_end(&solver); effort += EFFORT_STEP) {
        solver.cut_short = 0;
        SwForecast win = attacks ? attack(&solver, effort) : (SwForecast){defend(&solver, effort)};
        if (win.plies > 0 || solver.cut_short == 0)
            return win;
    }
    return (SwForecast){0};
}

/* The nodes that the first proof leaves go to shorter ones. */
static SwForecast find_shortest(SwGomokuThinker *thinker, guint64 nodes, gboolean attacks)
{
    Solver solver = {thinker, thinker->worker.nodes + nodes};
    SwForecast best = deepen(solver, attacks);
    while (best.plies > 3) {
        solver.last_ply = thinker->board.ply + best.plies - 2;
        SwForecast shorter = deepen(solver, attacks);
        if (shorter.plies == 0)
            break;
        best = shorter;
    }
    return best;
}

SwForecast sw_gomoku_solve_within(SwGomokuThinker *thinker, int plies, guint64 nodes)
{
    return deepen((Solver){thinker, thinker->worker.nodes + nodes, thinker->board.ply + plies}, TRUE);
}

SwForecast sw_gomoku_solve(SwGomokuThinker *thinker, guint64 nodes)
{
    return find_shortest(thinker, nodes, TRUE);
}

int sw_gomoku_solve_loss(SwGomokuThinker *thinker, guint64 nodes)
{
    return find_shortest(thinker, nodes, FALSE).plies;
}
