/* Collections on the disk, their cache and filters, and the session's explorer. */
#include "sw-engine-list.h"
#include "sw-model-test.h"
#include "sw-session.h"

#include <glib/gstdio.h>

#define ANN "(;SZ[9]PB[Ann Lee]PW[Bo]DT[1999-05-02]RE[B+R];B[cc];W[gg];B[cg])"
#define BO "(;SZ[9]PB[Bo]PW[ANN LEE]DT[2005]RE[W+R];B[gc];W[ge])"
#define MINE "(;SZ[9]SWFORMAT[1]SWID[a]SWSEAT[1:]SWSEAT[human:];B[cg];W[ee])"
#define BOOK "(;SZ[9]SWBOOK[1](;B[ee])(;B[gg]LB[ff:A](;W[cc])(;W[ff])))"

static GFile *write_file(const char *name, const char *text)
{
    GFile *file = g_file_new_build_filename(g_get_home_dir(), "games", name, NULL);
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    return file;
}

static GFile *write_folder(void)
{
    g_object_unref(write_file("sub/b.sgf", BO MINE));
    g_autoptr(GFile) file = write_file("a.sgf", ANN);
    return g_file_get_parent(file);
}

static SwCollection *read_source(GFile *source, SwCollection *former)
{
    g_autoptr(GError) error = NULL;
    SwCollection *collection = sw_collection_read(source, former, &(SwCollectionProgress){0}, NULL, &error);
    g_assert_no_error(error);
    return collection;
}

/* After Black's first move on a 3-3 point. */
static void assert_finds(const SwCollection *collection, SwFilter filter, const char *expected)
{
    g_autoptr(SwGame) game = sw_test_game("go", "9", "human", "human");
    sw_test_game_play(game, "c7");
    g_auto(SwFindings) findings =
        sw_search(collection, &(SwBookQuery){sw_game_get_position(game)}, &filter, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < findings.continuations->len; i++) {
        const SwContinuation *next = &g_array_index(findings.continuations, SwContinuation, i);
        g_string_append_printf(text, "%s:%u%s ", sw_move_print(sw_game_get_config(game), next->move).text,
                               next->games, next->label ? next->label : "");
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void test_filters(void)
{
    g_autoptr(GFile) folder = write_folder(), book = write_file("book.sgf", BO BOOK);
    g_autoptr(SwCollection) all = read_source(folder, NULL);
    assert_finds(all, (SwFilter){0}, "E7:2 G3:2 D6:1A E5:1");
    assert_finds(all, (SwFilter){"ann"}, "E7:2 G3:1");
    assert_finds(all, (SwFilter){"ann", .color = SW_BLACK}, "G3:1");
    assert_finds(all, (SwFilter){"ann", TRUE}, "");
    assert_finds(all, (SwFilter){"", TRUE, SW_WHITE}, "E5:1");
    assert_finds(all, (SwFilter){"", TRUE, SW_BLACK}, "");
    assert_finds(all, (SwFilter){.first_date = sw_date_number("1999-06", 0)}, "E7:2");
    assert_finds(all, (SwFilter){.last_date = sw_date_number("1999", 99)}, "G3:1");
}

static void test_follows_files(void)
{
    g_autoptr(GFile) folder = write_folder(), junk = write_file("notes.txt", "hello");
    g_autoptr(SwCollection) first = read_source(folder, NULL);
    g_assert_cmpuint(first->games, ==, 3);
    g_assert_true(g_str_has_prefix(first->failures->pdata[0], "notes.txt: "));
    g_autoptr(GFile) changed = write_file("a.sgf", ANN ANN);
    g_file_delete(junk, NULL, NULL);
    g_autoptr(SwCollection) second = read_source(folder, first);
    assert_finds(second, (SwFilter){0}, "G3:2 E7:1 E5:1");
    g_assert_cmpuint(second->failures->len, ==, 0);
    g_assert_true(second->files->pdata[1] == first->files->pdata[2]);

    g_autoptr(GError) error = NULL;
    g_assert_null(sw_collection_read(junk, NULL, &(SwCollectionProgress){0}, NULL, &error));
    g_assert_nonnull(error);
}

static void test_cache(void)
{
    g_autoptr(GString) many = g_string_new(NULL);
    for (guint i = 0; i < 400; i++)
        g_string_append(many, ANN);
    g_autoptr(GFile) file = write_file("many.sgf", many->str);
    sw_collection_unref(read_source(file, NULL));
    /* With the reading cancelled, only the cache can give the games. */
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    g_autoptr(SwCollection) cached =
        sw_collection_read(file, NULL, &(SwCollectionProgress){0}, cancelled, NULL);
    assert_finds(cached, (SwFilter){0}, "G3:400");

    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "stoneware", "collections", NULL);
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    g_autofree char *path = g_build_filename(folder, g_dir_read_name(names), NULL), *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    bytes[size / 2] ^= 0x55;
    for (gsize length = size; length > 0; length /= 16) {
        g_assert_true(g_file_set_contents(path, bytes, (gssize)length, NULL));
        g_autoptr(SwCollection) none =
            sw_collection_read(file, NULL, &(SwCollectionProgress){0}, cancelled, NULL);
        g_assert_false(none->is_whole);
        g_autoptr(SwCollection) again = read_source(file, NULL);
        assert_finds(again, (SwFilter){0}, "G3:400");
    }
}

static void activate(SwSession *session, const char *action)
{
    g_assert_true(g_action_group_get_action_enabled(sw_session_get_actions(session), action));
    g_action_group_activate_action(sw_session_get_actions(session), action, NULL);
}

static void keep_symmetry(guint *kept, guint symmetry)
{
    *kept = symmetry;
}

static void test_session(void)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(SwSession) session = sw_session_new(workspace);
    g_autoptr(SwGame) game = sw_test_game("go", "9", "human", "human");
    g_autoptr(GFile) folder = write_folder();
    guint symmetry = G_MAXUINT;
    g_signal_connect_swapped(session, "carried-over", G_CALLBACK(keep_symmetry), &symmetry);
    sw_session_start_game(session, game);
    /* Reading the list joins the thread that looks for engines. */
    sw_engine_list_find(sw_engine_list_get_default(), "");
    sw_test_game_play(game, "g3 c7");
    activate(session, "explore");
    g_assert_true(sw_game_get_record(game)->helped);
    SwExplorer *explorer = sw_session_get_explorer(session);
    sw_explorer_set_source(explorer, folder);
    SW_TEST_WAIT_UNTIL(sw_explorer_get_findings(explorer));
    g_assert_cmpuint(sw_explorer_get_findings(explorer)->hits->len, ==, 1);

    sw_session_open_found(session, &g_array_index(sw_explorer_get_findings(explorer)->hits, SwHit, 0));
    SW_TEST_WAIT_UNTIL(symmetry != G_MAXUINT);
    SwGame *found = sw_session_get_game(session);
    g_assert_cmpstr(sw_game_get_record(found)->info[SW_INFO_WHITE_NAME], ==, "Bo");
    g_assert_cmpuint(sw_game_get_cursor_index(found), ==, 2);
    g_assert_cmpint(sw_config_turn(sw_game_get_config(game), symmetry, sw_point(6, 6)), ==, sw_point(2, 2));
    activate(session, "back-from-found");
    g_assert_true(sw_session_get_game(session) == game);

    activate(session, "add-to-book");
    activate(session, "open-book");
    SW_TEST_WAIT_UNTIL(sw_game_is_book(sw_session_get_game(session)));
    sw_test_assert_line(sw_session_get_game(session), "Start G3 C7");
    sw_workspace_flush(workspace);
    g_autofree char *saved = NULL;
    g_file_load_contents(sw_document_get_file(sw_session_get_document(session)), NULL, &saved, NULL, NULL,
                         NULL);
    g_assert_nonnull(strstr(saved, ";B[gg];W[cc])"));
    sw_session_close(session);
}

static void test_book_keeps_order(void)
{
    static const char *const moves[] = {"e5", "d5", "c5", "b5", "d4", "c4", "b4", "c3", "b3", "b2"};
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(SwSession) session = sw_session_new(workspace), other = sw_session_new(workspace);
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        g_autoptr(SwGame) game = sw_test_game("go", "9", "human", "human");
        SwSession *adder = i % 5 == 0 ? session : other;
        sw_session_start_game(adder, game);
        sw_test_game_play(game, moves[i]);
        activate(adder, "add-to-book");
    }
    sw_engine_list_find(sw_engine_list_get_default(), "");
    activate(session, "open-book");
    SW_TEST_WAIT_UNTIL(sw_game_is_book(sw_session_get_game(session)));
    SwGame *book = sw_session_get_game(session);
    const SwNode *line = sw_game_get_record(book)->root->first_child;
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++, line = line->next_sibling) {
        g_assert_nonnull(line);
        g_assert_true(sw_move_equal(line->content.move, sw_test_move(sw_game_get_config(book), moves[i])));
    }
    sw_session_close(other);
    sw_session_close(session);
    sw_workspace_flush(workspace);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/collection/filters", test_filters);
    g_test_add_func("/collection/follows-files", test_follows_files);
    g_test_add_func("/collection/cache", test_cache);
    g_test_add_func("/collection/session", test_session);
    g_test_add_func("/collection/book-keeps-order", test_book_keeps_order);
    return g_test_run();
}
