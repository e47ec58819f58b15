#include "sw-file.h"
#include "sw-imported-name.h"
#include "sw-library-scan.h"
#include "sw-model-test.h"
#include "sw-paths.h"
#include "sw-referee.h"
#include "sw-workspace.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#define FOREIGN "(;GM[1]SZ[9]XX[kept];B[ee])(;GM[1]SZ[9];B[cc])"
#define POLISH "(;SZ[9]KM[7]PW[Pawe\xB3];B[ee])"

typedef struct {
    SwWorkspace *workspace;
    SwDocument *document;
    SwGame *game;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    fixture->workspace = sw_workspace_new();
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    sw_workspace_flush(fixture->workspace);
    g_clear_object(&fixture->document);
    g_clear_object(&fixture->workspace);
}

static void start(Fixture *fixture, const char *moves)
{
    g_autoptr(SwGame) game = sw_test_game("go", "9 rules=japanese", "human", "human");
    fixture->document = sw_workspace_add_game(fixture->workspace, game);
    fixture->game = game;
    sw_test_game_play(game, moves);
    sw_workspace_flush(fixture->workspace);
}

/* As a new run of the application would. */
static void reopen(Fixture *fixture, GFile *file)
{
    g_autoptr(GFile) kept = g_object_ref(file);
    tear_down(fixture, NULL);
    set_up(fixture, NULL);
    fixture->document = sw_test_open(fixture->workspace, kept);
    fixture->game = sw_document_get_game(fixture->document, 0);
}

static gboolean save(Fixture *fixture, GFile *file, const SwNode *end, GError **error)
{
    g_autoptr(GAsyncResult) result = NULL;
    sw_document_save_async(fixture->document, file, fixture->game, end, sw_test_keep_result, &result);
    SW_TEST_WAIT_UNTIL(result);
    sw_workspace_flush(fixture->workspace);
    return sw_document_save_finish(fixture->document, result, error);
}

static char *contents(GFile *file)
{
    char *text = NULL;
    g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
    return text;
}

static void assert_contents(GFile *file, const char *expected)
{
    g_autofree char *text = contents(file);
    g_assert_cmpstr(text, ==, expected);
}

/* Takes the folder. */
static GFile *write_in(GFile *taken, const char *name, const char *text)
{
    g_autoptr(GFile) folder = taken;
    g_file_make_directory_with_parents(folder, NULL, NULL);
    GFile *file = g_file_get_child(folder, name);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    return file;
}

static GFile *write_named(const char *name, const char *text)
{
    return write_in(g_file_new_for_path(g_get_home_dir()), name, text);
}

static GFile *write_file(const char *text)
{
    return write_named("game.sgf", text);
}

static void assert_matches(GFile *file, const char *pattern)
{
    g_autofree char *text = contents(file);
    if (!g_pattern_match_simple(pattern, text))
        g_assert_cmpstr(text, ==, pattern);
}

static void reread(Fixture *fixture, const char *variant, const char *encoding)
{
    g_autoptr(GAsyncResult) result = NULL;
    sw_document_reread_async(fixture->document, variant ? sw_variant_find(variant, NULL) : NULL, encoding,
                             sw_test_keep_result, &result);
    SW_TEST_WAIT_UNTIL(result);
    g_assert_true(sw_document_reread_finish(fixture->document, result, NULL));
    fixture->game = sw_document_get_game(fixture->document, 0);
    sw_workspace_flush(fixture->workspace);
}

/* Takes the folder. */
static guint count_files(GFile *taken)
{
    g_autoptr(GFile) folder = taken;
    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(folder), 0, NULL);
    guint count = 0;
    while (listing && g_dir_read_name(listing))
        count++;
    return count;
}

static void test_resumes_as_it_was(Fixture *fixture, gconstpointer data)
{
    start(fixture, "e5 c3 g7 c7");
    sw_game_set_player(fixture->game, SW_WHITE, &(SwPlayer){SW_PLAYER_LEVEL, 7});
    g_autofree char *before = sw_test_game_sgf(fixture->game);

    reopen(fixture, sw_document_get_file(fixture->document));
    g_autofree char *after = sw_test_game_sgf(fixture->game);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpint(sw_game_get_mode(fixture->game), ==, SW_GAME_LIVE);
    g_assert_cmpuint(sw_game_get_player(fixture->game, SW_WHITE)->strength, ==, 7);
    g_assert_cmpuint(count_files(sw_library_folder()), ==, 1);
}

static void test_only_games_with_moves_are_kept(Fixture *fixture, gconstpointer data)
{
    start(fixture, "");
    g_assert_cmpuint(count_files(sw_library_folder()), ==, 0);
    sw_test_game_play(fixture->game, "e5");
    sw_workspace_flush(fixture->workspace);
    g_assert_cmpuint(count_files(sw_library_folder()), ==, 1);
    sw_game_take_back(fixture->game, sw_game_find_last_turn(fixture->game));
    sw_workspace_flush(fixture->workspace);
    g_assert_cmpuint(count_files(sw_library_folder()), ==, 0);
}

static void test_one_document_per_file(Fixture *fixture, gconstpointer data)
{
    start(fixture, "e5");
    g_mkdir_with_parents(g_get_home_dir(), 0700);
    g_autoptr(GFile) link = g_file_new_build_filename(g_get_home_dir(), "link.sgf", NULL);
    g_assert_true(g_file_make_symbolic_link(link, g_file_peek_path(sw_document_get_file(fixture->document)),
                                            NULL, NULL));
    g_autoptr(SwDocument) again = sw_test_open(fixture->workspace, link);
    g_assert_true(again == fixture->document);
}

static void test_changed_elsewhere_becomes_a_copy(Fixture *fixture, gconstpointer data)
{
    start(fixture, "e5");
    g_autoptr(GFile) original = g_object_ref(sw_document_get_file(fixture->document));
    g_assert_true(g_file_set_contents(g_file_peek_path(original), FOREIGN, -1, NULL));
    sw_test_game_play(fixture->game, "c3");

    sw_workspace_flush(fixture->workspace);
    assert_contents(original, FOREIGN);
    reopen(fixture, sw_document_get_file(fixture->document));
    sw_test_assert_line(fixture->game, "Start E5 C3");
}

static void test_full_disk(Fixture *fixture, gconstpointer data)
{
    start(fixture, "e5");
    g_autoptr(GFile) file = g_object_ref(sw_document_get_file(fixture->document));
    g_autofree char *before = contents(file);

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    sw_test_game_play(fixture->game, "c3 g7");
    sw_workspace_flush(fixture->workspace);
    setrlimit(RLIMIT_FSIZE, &usual);

    g_assert_nonnull(sw_document_get_error(fixture->document));
    assert_contents(file, before);
    g_assert_cmpuint(count_files(sw_library_folder()), ==, 1);

    /* The game outlives its window, and quitting tries once more. */
    g_clear_object(&fixture->document);
    g_assert_nonnull(sw_workspace_get_unsaved(fixture->workspace));
    reopen(fixture, file);
    sw_test_assert_line(fixture->game, "Start E5 C3 G7");
}

static void test_edits_wait_in_a_draft(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_file(FOREIGN);
    reopen(fixture, file);
    sw_test_game_play(fixture->game, "c3");
    reopen(fixture, file);
    assert_contents(file, FOREIGN);
    sw_test_assert_line(fixture->game, "Start E5 C3");
    g_assert_true(sw_document_is_modified(fixture->document));

    g_assert_true(save(fixture, file, NULL, NULL));
    g_assert_false(sw_document_is_modified(fixture->document));
    g_assert_cmpuint(count_files(sw_drafts_folder()), ==, 0);
    g_autofree char *saved = contents(file);
    g_assert_true(g_pattern_match_simple("*XX[kept]*W[cg]*B[cc]*", saved));
}

static void test_undone_and_discarded_edits_leave_no_draft(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_file(FOREIGN);
    reopen(fixture, file);
    sw_test_game_play(fixture->game, "c3");
    sw_game_undo(fixture->game);
    sw_workspace_flush(fixture->workspace);
    g_assert_false(sw_document_is_modified(fixture->document));
    g_assert_cmpuint(count_files(sw_drafts_folder()), ==, 0);

    sw_game_redo(fixture->game);
    sw_document_discard(fixture->document);
    reopen(fixture, file);
    sw_test_assert_line(fixture->game, "Start E5");
}

static void test_file_changed_under_its_draft(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_file(FOREIGN);
    reopen(fixture, file);
    sw_test_game_play(fixture->game, "c3");
    g_object_unref(write_file("(;SZ[9];B[aa])"));

    g_autoptr(GError) error = NULL;
    g_assert_false(save(fixture, file, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    reopen(fixture, file);
    sw_test_assert_line(fixture->game, "Start A9");
    g_assert_cmpuint(count_files(sw_library_folder()), ==, 1);
}

static void test_save_up_to_a_move(Fixture *fixture, gconstpointer data)
{
    start(fixture, "e5 c3 g7");
    g_autoptr(GFile) file = write_file("");
    g_assert_true(save(fixture, file, sw_game_get_head(fixture->game)->parent, NULL));
    sw_test_assert_line(fixture->game, "Start E5 C3 G7");
    reopen(fixture, file);
    sw_test_assert_line(fixture->game, "Start E5 C3");
}

static void test_damaged_library_file_is_left_alone(Fixture *fixture, gconstpointer data)
{
    static const char damaged[] = "(;GM[1]SZ[9];B[ee];W[cc]C[cut off";
    start(fixture, "e5");
    g_autoptr(GFile) file = g_object_ref(sw_document_get_file(fixture->document));
    g_assert_true(g_file_set_contents(g_file_peek_path(file), damaged, -1, NULL));
    reopen(fixture, file);
    sw_test_game_play(fixture->game, "a1");
    sw_workspace_flush(fixture->workspace);
    assert_contents(file, damaged);
}

static void test_study_in_the_library(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file =
        write_in(sw_library_folder(), "a.sgf", "Notes\n(;SZ[9](;B[aa])(;B[bb]))(;GM[2])End");
    reopen(fixture, file);
    g_assert_cmpint(sw_game_get_mode(fixture->game), ==, SW_GAME_STUDY);
    g_assert_false(sw_game_can_undo(fixture->game));
    g_assert_false(sw_game_can_take_back(fixture->game, sw_game_get_record(fixture->game)->root));

    sw_test_game_play(fixture->game, "e5");
    sw_workspace_flush(fixture->workspace);
    assert_matches(file, "Notes\n(;*(;B[aa];W[ee])\n(;B[bb]))\n(;GM[2])\nEnd\n");
    sw_game_undo(fixture->game);
    g_assert_false(sw_game_can_undo(fixture->game));
}

static void test_notes_are_not_taken_back(Fixture *fixture, gconstpointer data)
{
    start(fixture, "e5 c3 g7");
    SwNode *head = sw_game_get_head(fixture->game);
    sw_game_set_comment(fixture->game, head->parent, "A note");
    g_assert_true(sw_game_can_take_back(fixture->game, head->parent));
    g_assert_false(sw_game_can_take_back(fixture->game, head->parent->parent));
    sw_game_step(fixture->game, -1);
    sw_test_game_play(fixture->game, "a1");
    g_assert_false(sw_game_can_take_back(fixture->game, head->parent));
}

static void test_saving_in_place_loses_nothing(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_file(FOREIGN), archive = write_named("games.tar", "");
    g_autoptr(GBytes) packed =
        sw_test_archive("tar", "a.sgf", g_bytes_new_static(FOREIGN, strlen(FOREIGN)), NULL);
    g_assert_true(sw_file_replace(archive, packed, NULL));
    reopen(fixture, file);
    g_assert_false(save(fixture, file, sw_game_get_head(fixture->game), NULL));
    g_assert_false(save(fixture, archive, NULL, NULL));
    assert_contents(file, FOREIGN);

    reopen(fixture, archive);
    g_assert_cmpuint(sw_document_count_games(fixture->document), ==, 2);
    g_assert_false(sw_document_can_save_in_place(fixture->document));
    g_assert_false(save(fixture, archive, NULL, NULL));
}

static void test_two_running_copies(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_file(FOREIGN);
    Fixture other = {0};
    set_up(&other, NULL);
    reopen(fixture, file);
    sw_test_game_play(fixture->game, "c3");
    sw_workspace_flush(fixture->workspace);

    reopen(&other, file);
    sw_test_assert_line(other.game, "Start E5");
    sw_test_game_play(other.game, "g7");
    sw_document_discard(other.document);
    reopen(&other, file);
    sw_test_game_play(other.game, "a1");
    tear_down(&other, NULL);

    /* One set of edits is taken up, and the other is in the library. */
    reopen(fixture, file);
    g_autoptr(GPtrArray) rescued = sw_scan_all(NULL, NULL);
    g_assert_cmpuint(rescued->len, ==, 1);
    g_assert_cmpuint(SW_SUMMARY(rescued->pdata[0])->moves, ==, 2);
    g_assert_true(sw_document_is_modified(fixture->document));
    g_assert_cmpuint(SW_SUMMARY(rescued->pdata[0])->line_hash, !=,
                     sw_record_hash_line(sw_game_get_record(fixture->game)));
}

static void test_draft_follows_its_file(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_file(FOREIGN), copy = write_named("copy.sgf", FOREIGN);
    reopen(fixture, file);
    sw_test_game_play(fixture->game, "c3");
    reopen(fixture, copy);
    sw_test_assert_line(fixture->game, "Start E5");

    g_autoptr(GFile) renamed = g_file_set_display_name(file, "renamed.sgf", NULL, NULL);
    reopen(fixture, renamed);
    sw_test_assert_line(fixture->game, "Start E5 C3");
    reopen(fixture, copy);
    sw_test_assert_line(fixture->game, "Start E5");
}

static void test_draft_follows_a_portal_path(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) first =
        write_in(g_file_new_build_filename(g_get_user_runtime_dir(), "doc", "1a", NULL), "g.sgf", FOREIGN);
    g_autoptr(GFile) second =
        write_in(g_file_new_build_filename(g_get_user_runtime_dir(), "doc", "2b", NULL), "g.sgf", FOREIGN);
    reopen(fixture, first);
    sw_test_game_play(fixture->game, "c3");
    reopen(fixture, second);
    sw_test_assert_line(fixture->game, "Start E5 C3");
}

static void test_guess_is_not_rewritten(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_in(sw_library_folder(), "a.sgf", POLISH);
    reopen(fixture, file);
    sw_test_game_play(fixture->game, "c3");
    sw_game_set_comment(fixture->game, sw_game_get_head(fixture->game), "Très bien");
    g_assert_false(save(fixture, file, NULL, NULL));
    assert_contents(file, POLISH);

    reread(fixture, NULL, "windows-1250");
    assert_matches(file, "*PW[Paweł]*;B[ee];W[cg]C[Très bien])\n");
    g_assert_cmpuint(count_files(sw_library_folder()), ==, 1);
    g_assert_cmpuint(count_files(sw_drafts_folder()), ==, 0);
}

static void test_confirmed_guess_keeps_edits(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_file(POLISH);
    reopen(fixture, file);
    sw_test_game_play(fixture->game, "c3");
    reread(fixture, NULL, sw_document_get_decoding(fixture->document)->encoding);
    reopen(fixture, file);
    g_assert_false(sw_document_get_decoding(fixture->document)->guessed);
    sw_test_assert_line(fixture->game, "Start E5 C3");
    g_assert_true(save(fixture, file, NULL, NULL));
}

static void test_other_variant_keeps_edits(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_in(sw_library_folder(), "a.sgf", "(;GM[4]SZ[15];B[hh])");
    reopen(fixture, file);
    sw_test_game_play(fixture->game, "a1");
    reread(fixture, "renju", NULL);
    assert_matches(file, "*SWVARIANT[renju]*;B[hh];W[ao])\n");
    reread(fixture, "gomoku", NULL);
    assert_matches(file, "*SWVARIANT[gomoku]*;B[hh];W[ao])\n");
    g_assert_cmpuint(count_files(sw_library_folder()), ==, 1);
}

static void test_count_in_a_study(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) file = write_file("(;SZ[5]RU[Chinese]KM[0]AB[ca:ce][bc]AW[da:de][aa];B[];W[])");
    reopen(fixture, file);
    SwReferee *referee = sw_referee_for(fixture->game);
    sw_referee_watch(referee);
    SW_TEST_WAIT_UNTIL(!sw_referee_is_thinking(referee));
    SwPointSet dead = sw_position_overlay(sw_game_get_position(fixture->game)).dead;
    g_assert_true(sw_point_set_has(&dead, sw_point(0, 0)));
    g_assert_false(sw_document_is_modified(fixture->document));

    sw_game_choose(fixture->game, SW_CHOICE_ACCEPT_COUNT);
    g_assert_cmpfloat(sw_game_get_outcome(fixture->game).margin, ==, 5);
    sw_game_undo(fixture->game);
    sw_workspace_flush(fixture->workspace);
    g_assert_false(sw_document_is_modified(fixture->document));
    sw_referee_unwatch(referee);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*test)(Fixture *fixture, gconstpointer data);
    } tests[] = {
        {"/document/resumes-as-it-was", test_resumes_as_it_was},
        {"/document/only-games-with-moves-are-kept", test_only_games_with_moves_are_kept},
        {"/document/one-per-file", test_one_document_per_file},
        {"/document/changed-elsewhere-becomes-a-copy", test_changed_elsewhere_becomes_a_copy},
        {"/document/full-disk", test_full_disk},
        {"/document/edits-wait-in-a-draft", test_edits_wait_in_a_draft},
        {"/document/undone-and-discarded-edits-leave-no-draft",
         test_undone_and_discarded_edits_leave_no_draft},
        {"/document/file-changed-under-its-draft", test_file_changed_under_its_draft},
        {"/document/save-up-to-a-move", test_save_up_to_a_move},
        {"/document/damaged-library-file-is-left-alone", test_damaged_library_file_is_left_alone},
        {"/document/study-in-the-library", test_study_in_the_library},
        {"/document/notes-are-not-taken-back", test_notes_are_not_taken_back},
        {"/document/saving-in-place-loses-nothing", test_saving_in_place_loses_nothing},
        {"/document/count-in-a-study", test_count_in_a_study},
        {"/document/two-running-copies", test_two_running_copies},
        {"/document/draft-follows-its-file", test_draft_follows_its_file},
        {"/document/draft-follows-a-portal-path", test_draft_follows_a_portal_path},
        {"/document/guess-is-not-rewritten", test_guess_is_not_rewritten},
        {"/document/confirmed-guess-keeps-edits", test_confirmed_guess_keeps_edits},
        {"/document/other-variant-keeps-edits", test_other_variant_keeps_edits},
    };
    sw_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, NULL, set_up, tests[i].test, tear_down);
    return g_test_run();
}
