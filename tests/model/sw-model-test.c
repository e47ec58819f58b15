#include "sw-model-test.h"

#include "sw-referee.h"
#include "sw-sgf.h"

SwGame *sw_test_game(const char *variant, const char *settings, const char *black, const char *white)
{
    SwConfig config = sw_test_config(variant, settings);
    SwRecord *record = sw_record_new_game(&config);
    g_assert_true(sw_player_parse(black, &record->seats[0], NULL));
    g_assert_true(sw_player_parse(white, &record->seats[1], NULL));
    SwGame *game = sw_game_new(record, SW_GAME_LIVE);
    for (guint seat = 0; seat < 2; seat++)
        sw_seat_set_limits(sw_referee_get_seat(sw_referee_for(game), seat), &(SwLimits){.seed = seat + 1});
    return game;
}

void sw_test_game_play(SwGame *game, const char *moves)
{
    g_auto(GStrv) words = g_strsplit(moves, " ", -1);
    for (char **word = words; *word; word++) {
        g_autoptr(GError) error = NULL;
        sw_game_play(game, sw_test_move(sw_game_get_config(game), *word), &error);
        g_assert_no_error(error);
    }
}

void sw_test_assert_line(SwGame *game, const char *expected)
{
    GListModel *plies = sw_game_get_plies(game);
    g_autoptr(GString) line = g_string_new(NULL);
    for (guint i = 0; i < g_list_model_get_n_items(plies); i++) {
        g_autoptr(SwPly) ply = g_list_model_get_item(plies, i);
        g_autofree char *label = sw_ply_dup_label(ply);
        g_string_append_printf(line, i ? " %s" : "%s", label);
    }
    g_assert_cmpstr(line->str, ==, expected);
}

char *sw_test_game_sgf(SwGame *game)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    g_ptr_array_add(records, (gpointer)sw_game_get_record(game));
    g_autoptr(GBytes) bytes = sw_sgf_write(records);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void sw_test_keep_result(GObject *source, GAsyncResult *result, gpointer slot)
{
    *(GAsyncResult **)slot = g_object_ref(result);
}

SwDocument *sw_test_open(SwWorkspace *workspace, GFile *file)
{
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(GError) error = NULL;
    sw_workspace_open_async(workspace, file, NULL, sw_test_keep_result, &result);
    SW_TEST_WAIT_UNTIL(result);
    SwDocument *document = sw_workspace_open_finish(workspace, result, &error);
    g_assert_no_error(error);
    return document;
}

const char *sw_test_refusal(SwGame *game, const char *move)
{
    const SwReason *reason = sw_game_judge(game, sw_test_move(sw_game_get_config(game), move)).reason;
    return reason ? reason->id : "";
}
