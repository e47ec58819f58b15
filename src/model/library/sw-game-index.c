#include "sw-game-index.h"

#include "sw-file.h"
#include "sw-folder.h"
#include "sw-known-encodings.h"
#include "sw-result.h"

G_STATIC_ASSERT(SW_MAX_POINTS <= 1 << 10 && SW_MAX_SIZE <= 32);

typedef struct {
    const SwPosition *position;
    guint8 board[SW_MAX_POINTS]; /* as it was before */
    GArray *changes;
} Replay;

static void clear_game(gpointer data)
{
    SwIndexedGame *game = data;
    g_free(game->steps);
    g_free(game->changes);
}

GArray *sw_game_index_new(void)
{
    GArray *index = g_array_new(FALSE, FALSE, sizeof(SwIndexedGame));
    g_array_set_clear_func(index, clear_game);
    return index;
}

static void look_at(Replay *replay, SwPoint point)
{
    SwColor color = replay->position->config.variant->rules->point(replay->position, point);
    if (replay->board[point] != color) {
        replay->board[point] = color;
        g_array_append_vals(replay->changes, &(SwChange){point, color}, 1);
    }
}

static void look_around(Replay *replay, SwPoint point)
{
    const SwConfig *config = &replay->position->config;
    int column = sw_point_column(point), row = sw_point_row(point);
    for (int y = MAX(row - 1, 0); y <= MIN(row + 1, config->height - 1); y++)
        for (int x = MAX(column - 1, 0); x <= MIN(column + 1, config->width - 1); x++)
            look_at(replay, sw_point(x, y));
}

/* What a move changes hangs together with the point that it is played on, or the one that it left. */
static void note_changes(Replay *replay, const SwContent *content)
{
    guint first = replay->changes->len;
    if (content->placements) {
        SW_FOR_EACH_POINT (point, &replay->position->config)
            look_at(replay, point);
    } else if (content->mover != SW_EMPTY && !sw_move_is_pass(content->move)) {
        look_around(replay, content->move.to);
        if (content->move.from != SW_NO_POINT)
            look_at(replay, content->move.from);
        for (guint i = first; i < replay->changes->len; i++) {
            SwPoint point = g_array_index(replay->changes, SwChange, i).point;
            if (point != content->move.to)
                look_around(replay, point);
        }
    }
}

void sw_game_index_add(GArray *index, const SwRecord *record)
{
    g_autoptr(SwPosition) position = sw_position_new_empty(&record->config);
    SwIndexedGame game = {record->config.variant, record->config.width, record->config.height};
    Replay replay = {position, .changes = g_array_new(FALSE, FALSE, sizeof(SwChange))};
    for (const SwNode *node = record->root; node; node = node->first_child)
        game.step_count++;
    SwStep *step = game.steps = g_new(SwStep, game.step_count);
    for (const SwNode *node = record->root; node; node = node->first_child) {
        guint before = replay.changes->len;
        sw_record_step(node, position);
        note_changes(&replay, &node->content);
        *step++ = (SwStep){node->content.move, node->content.mover, sw_position_turn(position).color,
                           replay.changes->len - before};
    }

    SwPointSet seen = {0};
    for (guint i = replay.changes->len; i-- > 0;) {
        SwChange *change = &g_array_index(replay.changes, SwChange, i);
        change->is_final = !sw_point_set_has(&seen, change->point);
        sw_point_set_add(&seen, change->point);
        if (change->color == SW_BLACK || change->color == SW_WHITE)
            game.ever[sw_side(change->color)][sw_point_row(change->point)] |=
                1U << sw_point_column(change->point);
    }
    SwOutcome recorded = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    game.winner = (recorded.reason ? recorded : sw_position_outcome(position)).winner;
    game.changes = g_memdup2(replay.changes->data, replay.changes->len * sizeof(SwChange));
    g_array_unref(replay.changes);
    g_array_append_val(index, game);
}

static gboolean add_file(GArray *index, GFile *file, const SwVariant *likeliest, GError **error)
{
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, error);
    g_autoptr(GPtrArray) records = bytes ? sw_records_parse_as_known(file, bytes, NULL, error) : NULL;
    for (guint i = 0; records && i < records->len; i++) {
        SwRecord *record = records->pdata[i];
        /* A file that does not say its rule is taken to have the one that is searched for. */
        if (record->variant_unsure && record->config.variant->sgf_game == likeliest->sgf_game &&
            record->config.variant->options == likeliest->options)
            record->config.variant = likeliest;
        sw_game_index_add(index, record);
    }
    return records != NULL;
}

gboolean sw_game_index_add_source(GArray *index, GFile *source, const SwVariant *likeliest,
                                  GPtrArray *failures, GError **error)
{
    if (g_file_query_file_type(source, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_DIRECTORY)
        return add_file(index, source, likeliest, error);
    g_autoptr(GPtrArray) files =
        sw_folder_list(source, G_MAXUINT, sw_folder_note_failure, failures, NULL, error);
    for (guint i = 0; files && i < files->len; i++) {
        g_autoptr(GError) failure = NULL;
        if (!add_file(index, files->pdata[i], likeliest, &failure))
            sw_folder_note_failure(files->pdata[i], failure->message, failures);
    }
    return files != NULL;
}
