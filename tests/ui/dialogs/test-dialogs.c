#include "sw-collection-dialog.h"
#include "sw-eased-list.h"
#include "sw-export-dialog.h"
#include "sw-game-setup.h"
#include "sw-info-dialog.h"
#include "sw-library-page.h"
#include "sw-move-picker.h"
#include "sw-new-game-dialog.h"
#include "sw-profile.h"
#include "sw-replay-dialog.h"
#include "sw-result.h"
#include "sw-settings.h"
#include "sw-sgf.h"
#include "sw-take-back-dialog.h"
#include "sw-test.h"

static gpointer child(GtkWindow *dialog, const char *name)
{
    return gtk_widget_get_template_child(GTK_WIDGET(dialog), G_OBJECT_TYPE(dialog), name);
}

static AdwPreferencesRow *look_for_row(GtkWidget *widget, const char *title)
{
    if (ADW_IS_PREFERENCES_ROW(widget) &&
        g_strcmp0(adw_preferences_row_get_title(ADW_PREFERENCES_ROW(widget)), title) == 0)
        return ADW_PREFERENCES_ROW(widget);
    AdwPreferencesRow *row = NULL;
    for (GtkWidget *part = gtk_widget_get_first_child(widget); part && !row;
         part = gtk_widget_get_next_sibling(part))
        row = look_for_row(part, title);
    return row;
}

static void choose(GtkWindow *dialog, const char *title, const char *choice)
{
    AdwComboRow *row = ADW_COMBO_ROW(look_for_row(GTK_WIDGET(dialog), title));
    GtkStringList *choices = GTK_STRING_LIST(adw_combo_row_get_model(row));
    guint index = 0;
    while (!g_str_equal(gtk_string_list_get_string(choices, index), choice))
        index++;
    adw_combo_row_set_selected(row, index);
}

static GtkSpinButton *number(GtkWindow *dialog, const char *title)
{
    AdwActionRow *row = ADW_ACTION_ROW(look_for_row(GTK_WIDGET(dialog), title));
    return GTK_SPIN_BUTTON(adw_action_row_get_activatable_widget(row));
}

static void keep_game(SwGame **kept, SwGame *game)
{
    *kept = g_object_ref(game);
}

static SwGame *start(GtkWindow *dialog)
{
    SwGame *game = NULL;
    g_signal_connect_swapped(dialog, "game-chosen", G_CALLBACK(keep_game), &game);
    gtk_widget_activate_action(GTK_WIDGET(dialog), "dialog.start", NULL);
    g_assert_nonnull(game);
    return game;
}

static void play(SwGame *game, const char *moves)
{
    g_auto(GStrv) words = g_strsplit(moves, " ", 0);
    for (char **word = words; *word; word++)
        g_assert_true(sw_game_play(game, sw_test_move(sw_game_get_config(game), *word), NULL));
}

static SwGame *game_of_two_people(const char *moves)
{
    SwGame *game = sw_game_setup_start(&(SwGameSetup){sw_test_config("gomoku", NULL)});
    play(game, moves);
    return game;
}

static SwNode *node_at(SwGame *game, guint move)
{
    return sw_record_node_at_move(sw_game_get_record(game), move);
}

static double komi_of(SwGame *game)
{
    const SwConfig *config = sw_game_get_config(game);
    return sw_config_value(config, (guint)sw_variant_find_option(config->variant, "komi"));
}

static void test_new_game(void)
{
    GtkWindow *dialog = sw_new_game_dialog_new();
    choose(dialog, "_Game", "Go");
    choose(dialog, "Rules", "Japanese");
    g_assert_cmpfloat(gtk_spin_button_get_value(number(dialog, "Komi")), ==, 6.5);
    choose(dialog, "Board Size", "Custom");
    gtk_spin_button_set_value(number(dialog, "Width"), 13);
    choose(dialog, "_Black", "Level 10: Full Strength");
    choose(dialog, "_Game", "Renju");
    g_assert_null(look_for_row(GTK_WIDGET(dialog), "Board Size"));
    choose(dialog, "_Game", "Go");
    gtk_editable_set_text(GTK_EDITABLE(number(dialog, "Height")), "9");

    g_autoptr(SwGame) first = start(dialog);
    g_assert_cmpint(sw_game_get_config(first)->width, ==, 13);
    g_assert_cmpint(sw_game_get_config(first)->height, ==, 9);
    g_assert_cmpfloat(komi_of(first), ==, 6.5);

    /* All of that is remembered, and the komi still follows the rules until it is set. */
    dialog = sw_new_game_dialog_new();
    choose(dialog, "Rules", "Chinese");
    g_assert_cmpfloat(gtk_spin_button_get_value(number(dialog, "Komi")), ==, 7.5);
    gtk_spin_button_set_value(number(dialog, "Komi"), -2.5);
    choose(dialog, "Rules", "Japanese");

    g_autoptr(SwGame) second = start(dialog);
    g_assert_cmpint(sw_game_get_config(second)->height, ==, 9);
    g_assert_cmpuint(sw_game_get_player(second, SW_BLACK)->strength, ==, 10);
    g_assert_cmpfloat(komi_of(second), ==, -2.5);
}

static GtkEditable *entry(GtkWindow *dialog, const char *title)
{
    return GTK_EDITABLE(look_for_row(GTK_WIDGET(dialog), title));
}

static void assert_clock(SwGame *game, const char *expected)
{
    g_autofree char *text = sw_time_control_to_text(&sw_game_get_record(game)->time_control);
    g_assert_cmpstr(text, ==, expected);
}

static void test_clocks_and_names(void)
{
    g_settings_reset(sw_settings(), "new-game-choices");
    GtkWindow *dialog = sw_new_game_dialog_new();
    choose(dialog, "_Game", "Renju");
    choose(dialog, "C_lock", "Byo-yomi");
    gtk_editable_set_text(GTK_EDITABLE(number(dialog, "Minutes for Each Side")), "0");
    gtk_editable_set_text(entry(dialog, "Your _Name"), " Ann_ ");
    choose(dialog, "_Black", "Computer, automatic");
    choose(dialog, "_White", "Person");
    g_autoptr(SwGame) first = start(dialog);
    assert_clock(first, "byo-yomi:0+5x30");
    g_assert_null(sw_game_get_record(first)->info[SW_INFO_BLACK_NAME]);
    g_assert_cmpstr(sw_game_get_record(first)->info[SW_INFO_WHITE_NAME], ==, "Ann_");

    dialog = sw_new_game_dialog_new();
    choose(dialog, "C_lock", "Absolute");
    gtk_editable_set_text(GTK_EDITABLE(number(dialog, "Minutes for Each Side")), "0");
    g_autoptr(SwGame) second = start(dialog);
    assert_clock(second, "absolute:60");
    g_assert_true(sw_game_get_player(second, SW_BLACK)->automatic);

    dialog = sw_new_game_dialog_new();
    choose(dialog, "C_lock", "Fischer");
    gtk_editable_set_text(GTK_EDITABLE(number(dialog, "Seconds Added per Move")), "12");
    g_autoptr(SwGame) fischer = start(dialog);
    assert_clock(fischer, "fischer:300+12");

    dialog = sw_new_game_dialog_new();
    choose(dialog, "C_lock", "Canadian");
    gtk_editable_set_text(GTK_EDITABLE(number(dialog, "Moves per Period")), "15");
    g_autoptr(SwGame) canadian = start(dialog);
    assert_clock(canadian, "canadian:600+15x300");
    g_autoptr(SwGame) remembered = start(sw_new_game_dialog_new());
    assert_clock(remembered, "canadian:600+15x300");

    /* The clock belongs to the variant, and the name to the person. */
    dialog = sw_new_game_dialog_new();
    choose(dialog, "_Game", "Ataxx");
    choose(dialog, "_White", "Person");
    gtk_editable_set_text(entry(dialog, "White’s N_ame"), "Bo");
    g_autoptr(SwGame) third = start(dialog);
    assert_clock(third, "none");
    g_assert_cmpstr(sw_game_get_record(third)->info[SW_INFO_BLACK_NAME], ==, "Ann_");
    g_auto(GStrv) known = sw_profile_list_names();
    g_assert_cmpstrv(known, ((const char *[]){"Ann_", "Bo", NULL}));
}

static void test_info(void)
{
    g_autoptr(SwGame) game = game_of_two_people("a1 b1");
    char *const *info = sw_game_get_record(game)->info;
    GtkWindow *dialog = sw_info_dialog_new(game);
    gtk_editable_set_text(entry(dialog, "White’s Rank"), "3k");
    gtk_editable_set_text(entry(dialog, "_Date"), "");
    sw_game_end(game, (SwOutcome){&sw_reason_resignation, SW_BLACK});
    gtk_widget_activate_action(GTK_WIDGET(dialog), "dialog.apply", NULL);
    g_assert_cmpstr(info[SW_INFO_WHITE_RANK], ==, "3k");
    g_assert_null(info[SW_INFO_DATE]);
    g_assert_cmpstr(info[SW_INFO_RESULT], ==, "B+R");

    sw_game_undo(game);
    g_assert_null(info[SW_INFO_WHITE_RANK]);
    g_assert_nonnull(info[SW_INFO_DATE]);
    g_assert_cmpstr(info[SW_INFO_RESULT], ==, "B+R");
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer data)
{
    *(GAsyncResult **)data = g_object_ref(result);
}

/* Closes the dialog by copying, and returns what the clipboard then has in that type. */
static char *copy(GtkWindow *dialog, const char *mime_type)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(dialog));
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    g_autoptr(GAsyncResult) result = NULL;
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    gtk_widget_activate_action(GTK_WIDGET(dialog), "dialog.copy", NULL);
    SW_TEST_WAIT_UNTIL(!dialog);

    GdkContentProvider *content = gdk_clipboard_get_content(clipboard);
    if (!mime_type) {
        g_auto(GValue) text = G_VALUE_INIT;
        g_assert_true(gdk_content_provider_get_value(content, g_value_init(&text, G_TYPE_STRING), NULL));
        return g_value_dup_string(&text);
    }
    gdk_content_provider_write_mime_type_async(content, mime_type, stream, 0, NULL, keep_result, &result);
    SW_TEST_WAIT_UNTIL(result);
    g_assert_true(gdk_content_provider_write_mime_type_finish(content, result, NULL));
    return g_strndup(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(stream)), 4);
}

static GtkWindow *offer_export(SwGame *game)
{
    g_autoptr(GBytes) sgf = sw_sgf_write_part(sw_game_get_record(game));
    return sw_export_dialog_new(game, sgf, NULL, (SwOrientation){0});
}

static void test_export(void)
{
    g_autoptr(SwGame) game = sw_game_setup_start(&(SwGameSetup){sw_test_config("ataxx", NULL)});
    play(game, "b7 b1");
    sw_game_show_index(game, 1);
    GtkWindow *dialog = offer_export(game);
    sw_game_take_back(game, node_at(game, 0));
    choose(dialog, "_Format", "FEN (the last position)");
    SW_TEST_WAIT_UNTIL(strstr(gtk_label_get_text(child(dialog, "warnings")), "the moves were left out"));
    g_autofree char *fen = copy(dialog, NULL);
    g_assert_true(g_str_has_prefix(fen, "xx4o/7/7/7/7/7/o5x o"));

    /* The format that was remembered does not fit this game. */
    g_autoptr(SwGame) gomoku = game_of_two_people("h8");
    g_autofree char *sgf = copy(offer_export(gomoku), NULL);
    g_assert_nonnull(strstr(sgf, ";B[hh])"));
    dialog = offer_export(gomoku);
    choose(dialog, "_Format", "PNG picture");
    g_autofree char *png = copy(dialog, "image/png");
    g_assert_cmpstr(png, ==, "\x89PNG");
}

static void keep_index(guint *kept, guint index)
{
    *kept = index;
}

static gpointer same_item(gpointer item, gpointer unused)
{
    return item;
}

static void test_eased_list(void)
{
    g_autoptr(GtkStringList) source = gtk_string_list_new(NULL);
    g_autoptr(GListModel) eased = sw_eased_list_new(G_LIST_MODEL(source));
    /* It keeps each item that it has handed out until it is told of a change there. */
    g_autoptr(GtkMapListModel) seen = gtk_map_list_model_new(g_object_ref(eased), same_item, NULL, NULL);
    for (guint i = 0; i < 500; i++)
        gtk_string_list_splice(source, i % 3 ? i : 0, 0, (const char *[]){"row", NULL});
    g_assert_cmpuint(g_list_model_get_n_items(eased), <, 50);

    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func(g_object_unref);
    for (gboolean whole = FALSE; !whole; g_main_context_iteration(NULL, !whole)) {
        gtk_string_list_remove(source, 5);
        gtk_string_list_append(source, "row");
        guint count = g_list_model_get_n_items(G_LIST_MODEL(seen));
        for (guint i = 0; i < count; i++) {
            g_autoptr(GObject) expected = g_list_model_get_item(G_LIST_MODEL(source), i);
            g_ptr_array_add(held, g_list_model_get_item(G_LIST_MODEL(seen), i));
            g_assert_true(held->pdata[held->len - 1] == expected);
        }
        whole = count == 500;
    }
}

static void test_large_collection(void)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < 3000; i++)
        g_string_append_printf(text, "(;GM[1]SZ[5]KM[7]PB[P%uq];B[cc])", i);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    g_autoptr(GAsyncResult) result = NULL;
    sw_workspace_open_bytes_async(workspace, bytes, keep_result, &result);
    SW_TEST_WAIT_UNTIL(result);
    g_autoptr(SwDocument) document = sw_workspace_open_finish(workspace, result, NULL);

    GtkWindow *dialog = sw_collection_dialog_new(document, 0);
    GListModel *rows = G_LIST_MODEL(gtk_list_view_get_model(child(dialog, "list")));
    guint chosen = 0;
    g_signal_connect_swapped(dialog, "game-chosen", G_CALLBACK(keep_index), &chosen);
    gtk_editable_set_text(child(dialog, "search"), "p2999Q");
    SW_TEST_WAIT_UNTIL(g_list_model_get_n_items(rows) == 1);
    g_signal_emit_by_name(child(dialog, "list"), "activate", 0);
    g_assert_cmpuint(chosen, ==, 2999);
}

static void test_library_closes_while_busy(void)
{
    SwWorkspace *workspace = sw_workspace_new();
    GtkWidget *page = sw_library_page_new(workspace);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", page, "visible", TRUE, NULL);
    gtk_widget_activate_action(page, "library.undo", NULL);
    gtk_widget_activate_action(page, "library.statistics", NULL);
    gtk_window_destroy(window);

    g_object_add_weak_pointer(G_OBJECT(workspace), (gpointer *)&workspace);
    g_object_unref(workspace);
    SW_TEST_WAIT_UNTIL(!workspace);
    g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, 0);
}

static void test_senseless_choices(void)
{
    g_settings_set_string(sw_settings(), "new-game-variant", "chess");
    g_settings_set_value(sw_settings(), "new-game-choices",
                         g_variant_new_parsed("{'gomoku': {'size': '99', 'black': '11', 'white': '5'}}"));
    g_autoptr(SwGame) game = start(sw_new_game_dialog_new());
    g_assert_cmpint(sw_game_get_config(game)->width, ==, 15);
    g_assert_cmpint(sw_game_get_player(game, SW_BLACK)->kind, ==, SW_PLAYER_PERSON);
    g_assert_cmpuint(sw_game_get_player(game, SW_WHITE)->strength, ==, 5);
}

static void test_play_on(void)
{
    g_autoptr(SwGame) game = game_of_two_people("a1 b1 c1 d1");
    GtkWindow *dialog = sw_new_game_dialog_new_play_on(game, node_at(game, 3));
    sw_game_take_back(game, node_at(game, 0));
    play(game, "h8");

    g_autoptr(SwGame) copy = start(dialog);
    g_assert_cmpuint(sw_node_move_number(sw_game_get_head(copy)), ==, 3);
    g_assert_cmpint(sw_game_get_player(copy, SW_BLACK)->kind, ==, SW_PLAYER_LEVEL);
    g_assert_cmpint(sw_game_get_player(copy, SW_WHITE)->kind, ==, SW_PLAYER_PERSON);
}

static void keep_node(SwNode **kept, SwNode *node)
{
    *kept = node;
}

static void test_take_back(void)
{
    g_autoptr(SwGame) game = game_of_two_people("a1 b1 c1 d1");
    GtkWindow *dialog = sw_take_back_dialog_new(game);
    SwNode *chosen = NULL;
    g_signal_connect_swapped(dialog, "node-chosen", G_CALLBACK(keep_node), &chosen);
    g_assert_cmpstr(gtk_label_get_text(child(dialog, "effect")), ==, "1 move is taken back.");
    play(game, "e1");
    g_assert_cmpstr(gtk_label_get_text(child(dialog, "effect")), ==, "2 moves are taken back.");

    sw_game_take_back(game, node_at(game, 1));
    gtk_widget_activate_action(GTK_WIDGET(dialog), "dialog.take-back", NULL);
    g_assert_null(chosen);

    g_assert_false(gtk_widget_get_visible(child(dialog, "copy_note")));
    sw_game_end(game, (SwOutcome){&sw_reason_resignation, SW_BLACK});
    g_assert_true(gtk_widget_get_visible(child(dialog, "copy_note")));
    gtk_widget_activate_action(GTK_WIDGET(dialog), "dialog.take-back", NULL);
    g_assert_true(chosen == sw_game_get_head(game));
}

static void test_take_back_from_a_variation(void)
{
    g_autoptr(SwGame) game = game_of_two_people("a1 b1 c1 d1");
    sw_game_show_index(game, 1);
    play(game, "h8");
    GtkWindow *dialog = sw_take_back_dialog_new(game);
    g_assert_true(sw_ply_get_node(sw_move_picker_get_ply(child(dialog, "picker"))) == node_at(game, 3));
    gtk_window_destroy(dialog);
}

static guint replay_until_it_stops(GtkWindow *dialog)
{
    SW_TEST_WAIT_UNTIL(!g_str_equal(gtk_widget_get_tooltip_text(child(dialog, "play_button")), "Pause"));
    return sw_move_picker_get_index(child(dialog, "picker"));
}

static void test_replay(void)
{
    g_autoptr(SwGame) game = game_of_two_people("a1 b1 c1 d1");
    g_settings_set_double(sw_settings(), "replay-speed", 20);
    sw_game_show_index(game, 4);
    GtkWindow *dialog = sw_replay_dialog_new(game);
    gtk_window_present(dialog);
    play(game, "e1");
    g_assert_cmpuint(replay_until_it_stops(dialog), ==, 5);

    gtk_spin_button_set_value(child(dialog, "from"), 1);
    gtk_spin_button_set_value(child(dialog, "to"), 3);
    play(game, "f1");
    gtk_widget_activate_action(GTK_WIDGET(dialog), "dialog.play", NULL);
    g_assert_cmpuint(sw_move_picker_get_index(child(dialog, "picker")), ==, 1);
    g_assert_cmpuint(replay_until_it_stops(dialog), ==, 3);
    g_assert_cmpuint(sw_game_get_cursor_index(game), ==, 6);

    gtk_widget_activate_action(GTK_WIDGET(dialog), "dialog.play", NULL);
    sw_game_take_back(game, node_at(game, 0));
    g_assert_cmpuint(replay_until_it_stops(dialog), ==, 0);
    gtk_window_destroy(dialog);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    adw_init();
    g_test_add_func("/dialogs/new-game", test_new_game);
    g_test_add_func("/dialogs/senseless-choices", test_senseless_choices);
    g_test_add_func("/dialogs/play-on", test_play_on);
    g_test_add_func("/dialogs/take-back", test_take_back);
    g_test_add_func("/dialogs/take-back-from-a-variation", test_take_back_from_a_variation);
    g_test_add_func("/dialogs/replay", test_replay);
    g_test_add_func("/dialogs/clocks-and-names", test_clocks_and_names);
    g_test_add_func("/dialogs/info", test_info);
    g_test_add_func("/dialogs/export", test_export);
    g_test_add_func("/dialogs/eased-list", test_eased_list);
    g_test_add_func("/dialogs/large-collection", test_large_collection);
    g_test_add_func("/dialogs/library-closes-while-busy", test_library_closes_while_busy);
    return g_test_run();
}
