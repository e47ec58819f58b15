#include "sw-gomoku-fours.h"

#define MOST_FOURS ((SW_GOMOKU_MAX_PLY - 12) / 2)
#define NODES_PER_POLL 256

typedef struct {
    SwGomokuBoard *board;
    const SwBudget *budget;
    GHashTable *failures; /* by the board's hash: with how many fours to spare, plus one */
    guint64 nodes;
    gboolean is_cut, is_spent; /* some line was too long; the budget has run out */
    int line[SW_GOMOKU_MAX_PLY];
    int length;
} Hunt;

static gboolean attack(Hunt *hunt, int fours_left);

static gboolean end_with(Hunt *hunt, int cell)
{
    hunt->line[hunt->board->ply] = cell;
    hunt->length = hunt->board->ply + 1;
    return TRUE;
}

/* A block that is a foul ends the game too. */
static gboolean try_four(Hunt *hunt, int cell, int fours_left)
{
    SwGomokuBoard *board = hunt->board;
    SwColor attacker = board->to_move;
    if (sw_gomoku_board_is_foul(board, attacker, cell))
        return FALSE;
    hunt->line[board->ply] = cell;
    sw_gomoku_board_play(board, cell);
    int block = sw_gomoku_board_find(board, attacker, SW_THREAT_FIVE);
    gboolean wins =
        block != SW_NO_CELL && sw_gomoku_board_is_foul(board, board->to_move, block) && end_with(hunt, block);
    if (!wins && block != SW_NO_CELL) {
        hunt->line[board->ply] = block;
        sw_gomoku_board_play(board, block);
        wins = attack(hunt, fours_left - 1);
        sw_gomoku_board_undo(board);
    }
    sw_gomoku_board_undo(board);
    return wins;
}

static gboolean attack(Hunt *hunt, int fours_left)
{
    SwGomokuBoard *board = hunt->board;
    SwColor us = board->to_move, them = sw_opponent(us);
    if (sw_gomoku_board_has(board, us, SW_THREAT_FIVE))
        return end_with(hunt, sw_gomoku_board_find(board, us, SW_THREAT_FIVE));
    if (++hunt->nodes % NODES_PER_POLL == 0)
        hunt->is_spent |= sw_budget_is_spent(hunt->budget, hunt->nodes);
    guint threats = sw_gomoku_board_count(board, them, SW_THREAT_FIVE);
    if (hunt->is_spent || threats > 1 ||
        GPOINTER_TO_INT(g_hash_table_lookup(hunt->failures, &board->hash)) > fours_left)
        return FALSE;

    SwCellList fours;
    fours.count = 0;
    sw_gomoku_board_list(board, us, SW_THREAT_FOUR, SW_THREAT_OPEN_FOUR, &fours);
    hunt->is_cut |= fours_left == 0 && fours.count > 0;
    for (int i = 0; fours_left > 0 && i < fours.count; i++)
        if ((threats == 0 || sw_gomoku_board_threat(board, them, fours.cells[i]) == SW_THREAT_FIVE) &&
            try_four(hunt, fours.cells[i], fours_left))
            return TRUE;
    g_hash_table_replace(hunt->failures, g_memdup2(&board->hash, sizeof board->hash),
                         GINT_TO_POINTER(fours_left + 1));
    return FALSE;
}

SwAnalysis *sw_gomoku_find_fours(SwGomokuThinker *thinker, const SwBudget *budget)
{
    g_autoptr(GHashTable) failures = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Hunt hunt = {&thinker->board, budget, failures, .is_cut = TRUE};
    for (int fours = 1; fours <= MOST_FOURS && hunt.length == 0 && hunt.is_cut && !hunt.is_spent; fours++) {
        hunt.is_cut = FALSE;
        g_hash_table_remove_all(failures);
        attack(&hunt, fours);
    }

    SwAnalysis *analysis = sw_analysis_new();
    SwCandidate *win = sw_analysis_add(analysis, SW_PASS);
    analysis->nodes = hunt.nodes;
    analysis->solution_is_proven = hunt.length > 0 || (!hunt.is_cut && !hunt.is_spent);
    analysis->solution = hunt.length > 0                ? SW_SOLUTION_WIN
                         : analysis->solution_is_proven ? SW_SOLUTION_FAILS
                                                        : SW_SOLUTION_UNKNOWN;
    if (hunt.length > 0)
        *win = (SwCandidate){.line_length = MIN(hunt.length, SW_MAX_LINE),
                             .win_chance = thinker->board.to_move == SW_BLACK,
                             .score = NAN,
                             .proven = TRUE,
                             .plies_to_end = hunt.length};
    for (int i = 0; i < MIN(hunt.length, SW_MAX_LINE); i++)
        win->line[i] = sw_move_to(sw_cell_point(hunt.line[i]));
    return analysis;
}
