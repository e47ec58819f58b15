#include "sw-test-records.h"

#include "sw-error.h"

static void assert_text(const char *text)
{
    g_assert_true(!text || (*text && g_utf8_validate(text, -1, NULL)));
}

static void assert_sound(const SwRecord *record)
{
    const SwConfig *config = &record->config;
    for (guint i = 0; i < record->warnings->len; i++)
        assert_text(record->warnings->pdata[i]);
    for (guint field = 0; field < SW_INFO_COUNT; field++)
        assert_text(record->info[field]);
    g_assert_cmpint(record->variant_unsure, ==, record->other_variant != NULL);

    for (const SwNode *node = record->root; node; node = sw_node_walk(node, record->root)) {
        const SwContent *content = &node->content;
        assert_text(content->extras->comment);
        if (content->mover != SW_EMPTY && !sw_move_is_pass(content->move))
            g_assert_true(sw_config_contains(config, content->move.to));
        if (content->mover != SW_EMPTY && content->move.from != SW_NO_POINT)
            g_assert_true(sw_config_contains(config, content->move.from));
        for (guint i = 0; content->extras->placements && i < content->extras->placements->len; i++)
            g_assert_true(
                sw_config_contains(config, g_array_index(content->extras->placements, SwPlacement, i).point));
        for (guint i = 0; content->extras->marks && i < content->extras->marks->len; i++)
            g_assert_true(sw_config_contains(config, g_array_index(content->extras->marks, SwMark, i).point));
    }
}

static char *last_board(const SwRecord *record)
{
    g_autoptr(SwPosition) position = sw_record_position_at(record, sw_node_line_end(record->root));
    return sw_position_board_text(position);
}

static void check_export(const SwFormat *format, SwRecord *record, const char *board)
{
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    g_ptr_array_add(one, record);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) written = sw_format_write(format, one, warnings, NULL);
    g_assert_cmpint(written != NULL, ==, format->fits(record));
    gboolean has_moves = sw_node_move_number(sw_node_line_end(record->root)) > 0;
    if (!written || (g_str_equal(format->id, "move-list") && (!has_moves || warnings->len > 0)))
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) again = sw_records_parse(written, &(SwReadOptions){record->config.variant}, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(again->len, ==, 1);
    g_autofree char *board_again = last_board(again->pdata[0]);
    if (warnings->len == 0)
        g_assert_cmpstr(board_again, ==, board);
}

gboolean sw_test_check_reading(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, &error);
    if (!records) {
        g_assert_error(error, SW_ERROR, SW_ERROR_BAD_RECORD);
        assert_text(error->message);
        return FALSE;
    }
    g_assert_no_error(error);
    for (guint i = 0; i < records->len; i++)
        assert_sound(records->pdata[i]);
    g_ptr_array_unref(sw_test_round_trip(records));

    g_autofree char *board = last_board(records->pdata[0]);
    for (const SwFormat *const *format = sw_writable_formats() + 1; *format; format++)
        check_export(*format, records->pdata[0], board);
    return TRUE;
}
