#include "test-library.h"

#include "sw-imported-name.h"
#include "sw-library-index.h"
#include "sw-library-scan.h"
#include "sw-paths.h"

#include <string.h>

#define WON_BY_BLACK "a1 a2 b1 b2 c1 c2 d1 d2 e1"
#define MANY 40

static void assert_last_unfinished(const char *expected)
{
    g_autofree char *name = test_last_unfinished();
    g_assert_cmpstr(name, ==, expected);
}

static void assert_list(SwLibrary *library, const char *expected)
{
    g_autofree char *names = test_list(library);
    g_assert_cmpstr(names, ==, expected);
}

static void test_summary(void)
{
    g_autoptr(SwRecord) record = test_record("gomoku", WON_BY_BLACK);
    record->seats[1] = (SwPlayer){.kind = SW_PLAYER_LEVEL, .strength = 4};
    sw_record_set_info(record, SW_INFO_BLACK_NAME, "Ann");
    sw_record_set_info(record, SW_INFO_BLACK_RANK, "2d");
    g_autoptr(SwSummary) summary = sw_summary_new(record);

    g_assert_cmpuint(summary->moves, ==, 9);
    g_assert_cmpint(sw_summary_get_outcome(summary).winner, ==, SW_BLACK);
    g_assert_false(sw_summary_is_resumable(summary));
    g_autofree char *black = sw_summary_dup_player_label(summary, SW_BLACK);
    g_autofree char *white = sw_summary_dup_player_label(summary, SW_WHITE);
    g_assert_cmpstr(black, ==, "Ann (2d)");
    g_assert_cmpstr(white, ==, "Computer, level 4");

    g_autoptr(SwPosition) picture = sw_summary_dup_position(summary);
    g_autofree char *board = sw_position_board_text(picture);
    g_assert_true(g_str_has_suffix(board, "/OOOO.........../XXXXX.........."));
}

static void test_file_stem(void)
{
    static const char *const cases[][4] = {
        {"2024-03-01", "Ann", "Bo", "2024-03-01 Go Ann - Bo"},
        {NULL, NULL, "李昌镐", "Go 李昌镐"},
        {"../..", "../../etc/passwd", "C:\\a|b?*", "Go etc passwd - C a b"},
        {"--help", "<b>\"A\"</b>]", "\xe2\x80\xaegpj.exe", "help Go b A b ] - gpj exe"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SwRecord) record = test_record("go", "D4");
        sw_record_set_info(record, SW_INFO_DATE, cases[i][0]);
        sw_record_set_info(record, SW_INFO_BLACK_NAME, cases[i][1]);
        sw_record_set_info(record, SW_INFO_WHITE_NAME, cases[i][2]);
        g_autoptr(SwSummary) summary = sw_summary_new(record);
        g_autofree char *stem = sw_summary_dup_file_stem(summary);
        g_assert_cmpstr(stem, ==, cases[i][3]);
    }

    g_autoptr(SwRecord) record = test_record("go", "D4");
    g_autoptr(GString) endless = g_string_new(NULL);
    while (endless->len < 1000)
        g_string_append(endless, "棋");
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++)
        sw_record_set_info(record, field, endless->str);
    g_autoptr(SwSummary) summary = sw_summary_new(record);
    g_autofree char *stem = sw_summary_dup_file_stem(summary);
    g_assert_true(g_utf8_validate(stem, -1, NULL));
    g_assert_cmpuint(strlen(stem), <, 220);
}

static void test_last_unfinished_game(void)
{
    g_autoptr(SwRecord) open = test_record("gomoku", "h8");
    g_autoptr(SwRecord) won = test_record("gomoku", WON_BY_BLACK);
    g_autoptr(SwRecord) resigned = test_record("gomoku", "h8");
    sw_record_set_info(resigned, SW_INFO_RESULT, "B+R");
    assert_last_unfinished(NULL);

    g_autofree char *imported = sw_imported_name(open);
    test_put("won.sgf", won, 30);
    test_put("resigned.sgf", resigned, 40);
    test_put(imported, open, 50);
    test_put_text("foreign.sgf", "(;GM[1]SZ[9];B[cc])", 60);
    test_put_text("damaged.sgf", "nothing", 70);
    assert_last_unfinished(NULL);

    test_put("b.sgf", open, 10);
    test_put("a.sgf", open, 20);
    assert_last_unfinished("a.sgf");

    sw_record_set_info(open, SW_INFO_EVENT, "Only a note");
    test_put(imported, open, 80);
    assert_last_unfinished("a.sgf");
    sw_node_add_move(sw_node_line_end(open->root), SW_WHITE, sw_test_move(&open->config, "a1"));
    test_put(imported, open, 90);
    assert_last_unfinished(imported);
}

static void test_follows_the_folder(void)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(SwRecord) record = test_record("renju", "h8");
    SwLibrary *library = sw_library_get(workspace);
    assert_list(library, "");

    test_put("old.sgf", record, 10);
    test_put("new.SGF", record, 20);
    test_put(".half-written.sgf", record, 30);
    test_put_text("notes.txt", "", 30);
    test_put_text("damaged.sgf", "", 15);
    assert_list(library, "new.SGF damaged.sgf old.sgf");

    sw_library_watch(library);
    g_autoptr(SwGame) game = sw_game_new(test_record("go", "D4 Q16"), SW_GAME_LIVE);
    g_autoptr(SwDocument) document = sw_workspace_add_game(workspace, game);
    SW_TEST_WAIT_UNTIL(g_list_model_get_n_items(G_LIST_MODEL(library)) >= 4 &&
                       !sw_library_is_loading(library));
    g_autoptr(SwSummary) newest = g_list_model_get_item(G_LIST_MODEL(library), 0);
    g_assert_cmpuint(newest->moves, ==, 2);

    sw_document_discard(document);
    SW_TEST_WAIT_UNTIL(g_list_model_get_n_items(G_LIST_MODEL(library)) <= 3 &&
                       !sw_library_is_loading(library));
    sw_library_unwatch(library);
}

static void test_unlistable_folder(void)
{
    g_autoptr(GFile) folder = sw_library_folder();
    g_autofree char *parent = g_path_get_dirname(g_file_peek_path(folder));
    g_mkdir_with_parents(parent, 0700);
    g_assert_true(g_file_set_contents(g_file_peek_path(folder), "", 0, NULL));

    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    assert_list(sw_library_get(workspace), "");
    g_assert_error(sw_library_get_error(sw_library_get(workspace)), G_FILE_ERROR, G_FILE_ERROR_NOTDIR);
}

/* The black player of the oldest game, as a new run of the program sees it. */
static void assert_oldest_player(const char *expected)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    GListModel *library = G_LIST_MODEL(sw_library_get(workspace));
    g_free(test_list(SW_LIBRARY(library)));
    g_assert_cmpuint(g_list_model_get_n_items(library), ==, MANY);
    g_autoptr(SwSummary) summary = g_list_model_get_item(library, MANY - 1);
    g_assert_cmpstr(summary->info[SW_INFO_BLACK_NAME], ==, expected);
    g_assert_cmpuint(summary->players[1].strength, ==, 7);
    g_assert_true(summary->helped);
}

static void test_results_in_words(void)
{
    static const char *const results[][2] = {
        {"294수 흑0.5집승", "B+0.5"},
        {"226수 백불계승", "W+R"},
        {"共211手 白胜1又3/4子", "W+"},
        {"黒3目半勝ち", "B+3.5"},
        {"Black won in 90 moves", "B+"},
        {"has adjourned.", "has adjourned."},
        {"?", NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(results); i++) {
        g_autoptr(SwRecord) record = test_record("go", "d4");
        sw_record_set_info(record, SW_INFO_RESULT, results[i][0]);
        g_autoptr(SwSummary) summary = sw_summary_new(record);
        g_assert_cmpstr(summary->info[SW_INFO_RESULT], ==, results[i][1]);
    }
}

static void assert_indexed(guint count)
{
    g_autoptr(GPtrArray) indexed = sw_library_index_load();
    g_assert_cmpuint(indexed->len, ==, count);
}

/* Damage that shows only on writing empties the index, and the next pass fills it. */
static void assert_rebuilt(void)
{
    assert_oldest_player("Eve");
    assert_oldest_player("Eve");
    assert_indexed(MANY);
}

static void test_index_is_a_cache(void)
{
    g_autoptr(SwRecord) record = test_record("ataxx", "b6");
    record->seats[1] = (SwPlayer){.kind = SW_PLAYER_LEVEL, .strength = 7};
    record->helped = TRUE;
    sw_record_set_info(record, SW_INFO_BLACK_NAME, "Ann");
    for (guint i = 0; i < MANY; i++) {
        g_autofree char *name = g_strdup_printf("%u\t\xe9.sgf", i);
        test_put(name, record, 100 + i);
    }
    assert_oldest_player("Ann");

    /* The index is believed while a file's stamp is the same, and no longer. */
    g_autoptr(GPtrArray) indexed = sw_library_index_load();
    g_assert_cmpuint(indexed->len, ==, MANY);
    SW_SUMMARY(indexed->pdata[0])->info[SW_INFO_BLACK_NAME][0] = 'I';
    sw_library_index_update(indexed, indexed);
    assert_oldest_player("Inn");
    sw_record_set_info(record, SW_INFO_BLACK_NAME, "Eve");
    test_put("0\t\xe9.sgf", record, 99);
    assert_oldest_player("Eve");

    g_autofree char *path =
        g_build_filename(g_get_user_cache_dir(), "stoneware", "library-index.sqlite", NULL);
    g_autofree char *text = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &text, &length, NULL));
    for (gsize cut = 0; cut < length; cut += length / 7) {
        g_assert_true(g_file_set_contents(path, text, (gssize)cut, NULL));
        assert_rebuilt();
    }
    for (gsize spoilt = 0; spoilt < length; spoilt += length / 5) {
        g_autofree char *damaged = g_memdup2(text, length);
        memset(damaged + spoilt, 0xff, length - spoilt);
        g_assert_true(g_file_set_contents(path, damaged, (gssize)length, NULL));
        assert_rebuilt();
    }
    g_assert_true(g_file_set_contents(path, "This is not a database.", -1, NULL));
    assert_oldest_player("Eve");
    assert_indexed(MANY);

    g_autoptr(GFile) folder = sw_library_folder(), gone = g_file_get_child(folder, "1\t\xe9.sgf");
    g_assert_true(g_file_delete(gone, NULL, NULL));
    g_ptr_array_unref(sw_scan_all(NULL, NULL));
    assert_indexed(MANY - 1);
}

static gpointer index_games(gpointer prefix)
{
    g_autoptr(SwRecord) record = test_record("go", "d4");
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    for (guint i = 0; i < MANY; i++) {
        g_autoptr(GPtrArray) one = g_ptr_array_new_with_free_func(g_object_unref);
        g_ptr_array_add(one, sw_summary_new(record));
        SW_SUMMARY(one->pdata[0])->name = g_strdup_printf("%s%u.sgf", (char *)prefix, i);
        sw_library_index_update(none, one);
        g_ptr_array_unref(sw_library_index_load());
    }
    return NULL;
}

/* Each call has a connection of its own, so two threads lock each other out as two programs do. */
static void test_index_is_shared(void)
{
    GThread *other = g_thread_new("other", index_games, "a");
    index_games("b");
    g_thread_join(other);
    assert_indexed(2 * MANY);
}

void test_add_list(void)
{
    g_test_add_func("/library/summary", test_summary);
    g_test_add_func("/library/file-stem", test_file_stem);
    g_test_add_func("/library/last-unfinished", test_last_unfinished_game);
    g_test_add_func("/library/follows-the-folder", test_follows_the_folder);
    g_test_add_func("/library/unlistable-folder", test_unlistable_folder);
    g_test_add_func("/library/results-in-words", test_results_in_words);
    g_test_add_func("/library/index-is-a-cache", test_index_is_a_cache);
    g_test_add_func("/library/index-is-shared", test_index_is_shared);
}
