#include "samples.h"

#include "sw-gomoku-tactics.h"

/* Black's chances: each search's own, blended with those that followed for as long as the best move was
 * played. */
static void blend_chances(const GameHeader *game, double hindsight, float *chances)
{
    const GameMove *moves = (const GameMove *)(game + 1);
    for (int ply = game->length - 1; ply >= 0; ply--) {
        const GameMove *move = &moves[ply];
        gboolean proven = move->chance == 0 || move->chance == G_MAXUINT16;
        double own = (double)move->chance / G_MAXUINT16;
        double later = ply + 1 < game->length             ? chances[ply + 1]
                       : game->black_halves == UNFINISHED ? own
                                                          : game->black_halves / 2.0;
        chances[ply] = (float)(proven || move->cell != move->best ? own : own + hindsight * (later - own));
    }
}

static CellSet set_of(const SwCellList *list)
{
    CellSet set = {0};
    for (int i = 0; i < list->count; i++)
        set.rows[list->cells[i] / SW_GRID_STRIDE - SW_GRID_MARGIN] |= 1U << list->cells[i] % SW_GRID_STRIDE;
    return set;
}

static void add_sample(SwGomokuBoard *board, Sample sample, GArray *samples)
{
    const GameMove *move = &sample_moves(&sample)[sample.ply];
    SwForecast forecast = sw_gomoku_glance(board);
    SwCellList moves;
    if (move->best == SW_NO_CELL || forecast.plies != 0 || forecast.cell != SW_NO_CELL)
        return;
    moves.count = 0;
    sw_gomoku_board_list_near(board, &moves);
    sample.surveyed = set_of(&moves);
    sample.candidates = sw_gomoku_list_defences(board, &moves) > 0 ? set_of(&moves) : sample.surveyed;
    /* In a lost game the best move only drags it out. */
    if (cell_set_has(&sample.surveyed, move->best) && cell_set_has(&sample.candidates, move->best))
        sample.policy_weight = sample.chance == 0 ? 0.1F : 1;
    g_array_append_val(samples, sample);
}

static void add_game(const GameHeader *game, double hindsight, GArray *samples)
{
    static SwGomokuBoard board;
    SwConfig config = game_config(game->rule, game->size);
    g_autoptr(SwPosition) start = sw_position_new_start(&config);
    float chances[LONGEST_GAME] = {0};
    sw_gomoku_board_load(&board, start);
    blend_chances(game, hindsight, chances);
    for (int ply = 0; ply < game->length; ply++) {
        Sample sample = {game, ply, ply % 2 == 0 ? chances[ply] : 1 - chances[ply]};
        add_sample(&board, sample, samples);
        sw_gomoku_board_play(&board, sample_moves(&sample)[ply].cell);
        board.ply = 0;
    }
}

static gboolean is_playable(const SwGomokuGrid *grid, int cell)
{
    return cell == SW_NO_CELL || (cell < SW_GRID_CELLS && grid->cells[cell] == SW_EMPTY);
}

static gboolean is_sound(const GameHeader *game)
{
    const GameMove *moves = (const GameMove *)(game + 1);
    SwGomokuGrid grid;
    if (game->rule >= SW_RULE_COUNT || game->size > SW_GOMOKU_MAX_SIZE || game->length > LONGEST_GAME)
        return FALSE;
    sw_gomoku_grid_init(&grid, game->size, game->size);
    for (const GameMove *move = moves; move < moves + game->length; move++) {
        if (!is_playable(&grid, move->cell) || !is_playable(&grid, move->best))
            return FALSE;
        grid.cells[move->cell] = SW_GAP;
    }
    return game->size > 0;
}

gboolean samples_read(const char *path, SwGomokuRule rule, double hindsight, GArray *samples, GError **error)
{
    char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, error))
        return FALSE;
    /* A run that was cut off may have left part of a game at the end. */
    for (gsize at = 0, number = 0; at + sizeof(GameHeader) <= size; number++) {
        const GameHeader *game = (const GameHeader *)(bytes + at);
        at += sizeof *game + game->length * sizeof(GameMove);
        if (at > size)
            break;
        if (!is_sound(game)) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: game %zu is damaged", path, number + 1);
            return FALSE;
        }
        if (rule == EVERY_RULE || game->rule == rule)
            add_game(game, hindsight, samples);
    }
    return TRUE;
}
