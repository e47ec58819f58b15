/* Importing, exporting and deleting. */
#include "test-library.h"

#include "sw-file.h"
#include "sw-library-delete.h"
#include "sw-library-scan.h"
#include "sw-library-transfer.h"
#include "sw-paths.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define GAME "(;GM[1]SZ[9]KM[7]PB[Ann]XY[kept];B[cc];W[gg])"

static char *home_path(const char *relative)
{
    return g_build_filename(g_get_home_dir(), relative, NULL);
}

static void put(const char *relative, const char *text)
{
    g_autofree char *path = home_path(relative), *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void link_to(const char *target, const char *relative)
{
    g_autofree char *path = home_path(relative);
    g_assert_cmpint(symlink(target, path), ==, 0);
}

static GFile *home_file(const char *relative)
{
    return g_file_new_build_filename(g_get_home_dir(), relative, NULL);
}

/* How many files of the folder hold the text; hidden ones too. */
static guint count_holding(GFile *folder, const char *text)
{
    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(folder), 0, NULL);
    guint count = 0;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(g_file_peek_path(folder), name, NULL), *content = NULL;
        count += g_file_get_contents(path, &content, NULL, NULL) && strstr(content, text);
    }
    return count;
}

static guint count_games_holding(const char *text)
{
    g_autoptr(GFile) library = sw_library_folder();
    return count_holding(library, text);
}

static SwTransfer *import_as(const char *relative, const char *encoding)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(GFile) folder = home_file(relative);
    g_autoptr(GAsyncResult) result = NULL;
    SwTransfer *transfer =
        sw_library_import(sw_library_get(workspace), folder, encoding, test_keep_result, &result);
    test_wait(&result);
    return transfer;
}

static SwTransfer *import(const char *relative)
{
    return import_as(relative, NULL);
}

static SwTransfer *export(GFile *folder)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(GAsyncResult) result = NULL;
    SwTransfer *transfer =
        sw_library_export(sw_library_get(workspace), NULL, folder, test_keep_result, &result);
    test_wait(&result);
    return transfer;
}

/* Takes the transfer. The expectation is "COPIED+DUPLICATES", then " !FILE" and " ?FILE" for each problem. */
static void assert_report(SwTransfer *transfer, const char *expected)
{
    const SwTransferReport *report = sw_transfer_get_report(transfer);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%u+%u%s", report->copied, report->duplicates, report->error ? " error" : "");
    for (guint i = 0; i < report->failures->len; i++)
        g_string_append_printf(text, " !%s", g_array_index(report->failures, SwProblem, i).file);
    for (guint i = 0; i < report->warnings->len; i++)
        g_string_append_printf(text, " ?%s", g_array_index(report->warnings, SwProblem, i).file);
    g_assert_cmpstr(text->str, ==, expected);
    g_object_unref(transfer);
}

static void test_import_walks(void)
{
    put("in/a.sgf", GAME);
    put("in/deep/er/\xc6\xe5\xc6\xd7.sgf", "(;GM[1]SZ[9]KM[7];B[dd])");
    put("in/deep/\xd6\xd0\xb9\xfa\xce\xa7\xc6\xe5.sgf", "");
    put("in/.hidden/b.sgf", "(;GM[1]SZ[9]KM[7];B[ee])");
    put("in/huge.sgf", "(;GM[1]SZ[99];B[aa])");
    put("elsewhere/c.sgf", "(;GM[1]SZ[9]KM[7];B[ff])");
    link_to("..", "in/deep/loop");
    link_to("self", "in/self");
    link_to("../elsewhere", "in/linked");
    g_autofree char *pipe = home_path("in/pipe.sgf");
    g_assert_cmpint(mkfifo(pipe, 0600), ==, 0);

    assert_report(import("in"), "3+0 !huge.sgf !self !deep/中国围棋.sgf");
    g_assert_cmpuint(count_games_holding(""), ==, 3);
    g_autoptr(GFile) source = home_file("in/deep/er");
    g_assert_cmpuint(count_holding(source, "B[dd]"), ==, 1);
    g_autofree char *resumed = test_last_unfinished();
    g_assert_null(resumed);
    assert_report(import("missing"), "0+0 error");
}

static void test_import_duplicates(void)
{
    put("in/a.sgf", GAME);
    put("in/b.sgf", "\xef\xbb\xbf(;GM[1]\r\nAP[Other:2]KM[7.0]SZ[9]XY[kept]PB[Ann]\r\n;B[cc]\r\n;W[gg]\r\n)");
    put("in/c.sgf", "(;GM[1]SZ[9]KM[7]PB[Ann]XY[kept];B[cc]C[A note];W[gg])");
    put("in/problems.sgf", "(;GM[1]SZ[9]KM[7]AB[aa])(;GM[1]SZ[9]KM[7]AB[bb])(;GM[1]SZ[9]KM[7]AB[aa])");
    assert_report(import("in"), "4+2");
    assert_report(import("in"), "0+6");

    g_autoptr(GPtrArray) summaries = sw_scan_all(NULL, NULL);
    for (guint i = 0; i < summaries->len; i++)
        test_put_text(SW_SUMMARY(summaries->pdata[i])->name, i ? "(;GM[1]SZ[9]C[Edited])" : "", 10);
    g_autoptr(SwTransfer) mending = import("in");
    g_assert_cmpuint(sw_transfer_get_report(mending)->copied, ==, 1);
    g_assert_cmpuint(count_games_holding("Edited"), ==, 3);
}

static void test_import_loses_nothing(void)
{
    static const char damaged[] = "Sent by Bo\n(;GM[1]SZ[9]KM[7];B[aa];W[bb]C[cut sho";
    put("in/damaged.sgf", damaged);
    put("in/many.sgf", "(;GM[1]SZ[9]KM[7]XY[first];B[cc](;W[dd])(;W[ee]))(;GM[1]SZ[9]KM[7];B[ff];W[zz9])");
    put("in/start.fen", "x5o/7/7/7/7/7/o5x x 0 1");
    assert_report(import("in"), "4+0 ?damaged.sgf ?many.sgf");

    g_autoptr(GFile) originals = sw_originals_folder();
    g_assert_cmpuint(count_games_holding(damaged), ==, 1);
    g_assert_cmpuint(count_games_holding("XY[first]"), ==, 1);
    g_assert_cmpuint(count_games_holding("W[ee]"), ==, 1);
    g_assert_cmpuint(count_games_holding("GM[10]"), ==, 1);
    g_assert_cmpuint(count_holding(originals, "W[zz9]"), ==, 1);
    g_assert_cmpuint(count_holding(originals, "x5o/"), ==, 1);
}

static void test_import_cancelled(void)
{
    enum {
        GAMES = 20000
    };
    g_autoptr(GString) many = g_string_new(NULL);
    for (guint i = 0; i < GAMES; i++)
        g_string_append_printf(many, "(;GM[1]SZ[5]KM[7]GN[%u])", i);
    put("in/a.sgf", GAME);
    put("in/b.sgf", many->str);

    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(GFile) folder = home_file("in");
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(SwTransfer) transfer =
        sw_library_import(sw_library_get(workspace), folder, NULL, test_keep_result, &result);
    guint done = 0, total = 0;
    for (; done == 0; g_usleep(100))
        sw_transfer_get_progress(transfer, &done, &total);
    sw_transfer_cancel(transfer);
    test_wait(&result);

    const SwTransferReport *report = sw_transfer_get_report(transfer);
    g_assert_cmpuint(total, ==, 2);
    g_assert_true(report->cancelled);
    g_assert_cmpuint(report->failures->len, ==, 0);
    g_assert_cmpuint(report->copied, <, GAMES);
    g_assert_cmpuint(count_games_holding(""), ==, report->copied);
    g_assert_cmpuint(count_games_holding(GAME), ==, 1);
}

static void test_export(void)
{
    g_autoptr(SwRecord) record = test_record("go", "D4");
    sw_record_set_info(record, SW_INFO_DATE, NULL);
    sw_record_set_info(record, SW_INFO_BLACK_NAME, "../../<b>\"A\"</b>]");
    test_put("a.sgf", record, 10);
    sw_record_renew_id(record);
    test_put("b.sgf", record, 20);
    test_put_text("c.sgf", "no game", 30);
    put("out/Go b A b ].sgf", "somebody else's");

    g_autoptr(GFile) folder = home_file("out"), library = sw_library_folder();
    assert_report(export(folder), "3+0");
    g_autoptr(GFile) last = g_file_get_child(folder, "Go b A b ] (3).sgf");
    g_assert_true(g_file_query_exists(last, NULL));
    g_assert_cmpuint(count_holding(folder, "somebody else's"), ==, 1);
    g_assert_cmpuint(count_holding(folder, "PB[../../<b>\"A\"</b>\\]]"), ==, 2);
    g_assert_cmpuint(count_holding(folder, ""), ==, 4);

    assert_report(export(folder), "0+3");
    assert_report(import("out"), "0+2 !Go b A b ].sgf !Unreadable game.sgf");
    assert_report(export(library), "0+0 error");
    assert_report(export(last), "0+0 error");
}

static SwDeletion *delete_all(SwWorkspace *workspace)
{
    g_autoptr(GPtrArray) summaries = sw_scan_all(NULL, NULL);
    g_autoptr(GAsyncResult) result = NULL;
    sw_library_delete_async(workspace, summaries, test_keep_result, &result);
    test_wait(&result);
    return sw_library_deletion_finish(result);
}

static guint restore(SwWorkspace *workspace, GFile *batch)
{
    g_autoptr(GAsyncResult) result = NULL;
    sw_library_restore_async(workspace, batch, test_keep_result, &result);
    test_wait(&result);
    g_autoptr(SwDeletion) undone = sw_library_deletion_finish(result);
    g_assert_null(undone->error);
    return undone->moved;
}

static void test_delete_and_undo(void)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    test_put_text("b.sgf", GAME, 10);
    test_put_text("a.sgf", GAME, 20);
    g_autoptr(SwDeletion) first = delete_all(workspace);
    test_put_text("c.sgf", GAME, 15);
    g_autoptr(SwDeletion) second = delete_all(workspace);
    test_put_text("a.sgf", "(;C[The name is taken])", 30);
    g_autoptr(SwDeletion) third = delete_all(workspace);
    g_assert_cmpuint(first->moved, ==, 2);
    g_assert_cmpuint(count_games_holding(""), ==, 0);

    g_assert_cmpuint(restore(workspace, first->batch), ==, 2);
    g_assert_cmpuint(restore(workspace, first->batch), ==, 0);
    g_assert_cmpuint(restore(workspace, NULL), ==, 1);
    g_assert_cmpuint(count_games_holding("taken"), ==, 1);
    g_assert_cmpuint(restore(workspace, NULL), ==, 1);
    g_assert_cmpuint(restore(workspace, NULL), ==, 0);
    g_autofree char *names = test_list(sw_library_get(workspace));
    g_assert_true(g_str_has_suffix(names, ".sgf a.sgf c.sgf b.sgf"));
}

static void test_delete_spares(void)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(SwGame) game = sw_game_new(test_record("go", "D4"), SW_GAME_LIVE);
    g_autoptr(SwDocument) open = sw_workspace_add_game(workspace, game);
    sw_workspace_flush(workspace);
    test_put_text("a.sgf", GAME, 10);

    g_autoptr(GFile) deleted = sw_deleted_folder();
    g_assert_true(g_file_set_contents(g_file_peek_path(deleted), "", 0, NULL));
    g_autoptr(SwDeletion) refused = delete_all(workspace);
    g_assert_nonnull(refused->error);
    g_assert_cmpuint(count_games_holding(""), ==, 2);

    g_assert_true(g_file_delete(deleted, NULL, NULL));
    g_autoptr(SwDeletion) deletion = delete_all(workspace);
    g_assert_cmpuint(deletion->moved, ==, 1);
    g_assert_cmpuint(deletion->in_use, ==, 1);
    g_assert_true(g_file_query_exists(sw_document_get_file(open), NULL));
}

static void test_deleted_games_expire(void)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(GFile) deleted = sw_deleted_folder();
    for (guint days = SW_DELETED_KEPT_DAYS - 1; days <= SW_DELETED_KEPT_DAYS + 1; days += 2) {
        test_put_text("a.sgf", days < SW_DELETED_KEPT_DAYS ? "recent" : "old", 10);
        g_autoptr(SwDeletion) deletion = delete_all(workspace);
        g_autofree char *then =
            g_strdup_printf("%" G_GINT64_FORMAT, g_get_real_time() - days * G_TIME_SPAN_DAY);
        g_object_unref(g_file_set_display_name(deletion->batch, then, NULL, NULL));
    }
    sw_deletion_free(delete_all(workspace));
    g_assert_cmpuint(restore(workspace, NULL) + restore(workspace, NULL), ==, 1);
    g_assert_cmpuint(count_games_holding("recent"), ==, 1);
}

static void test_import_archive(void)
{
    put("in/games.zip", "");
    g_autoptr(GFile) file = home_file("in/games.zip");
    g_autoptr(GBytes) archive = sw_test_archive("zip", "a.sgf", g_bytes_new_static(GAME, strlen(GAME)),
                                                "more/notes.txt", g_bytes_new_static("Dear all", 8), NULL);
    g_assert_true(sw_file_replace(file, archive, NULL));
    assert_report(import("in"), "1+0 !games.zip/more/notes.txt");
    g_assert_cmpuint(count_games_holding(GAME), ==, 1);
}

static void test_import_encoding(void)
{
    put("in/a.sgf", "(;SZ[9]KM[7]PW[Pawe\xB3];B[ee])");
    put("in/b.sgf", "(;SZ[9]KM[7]PW[Zoë];B[cc])");
    assert_report(import("in"), "2+0 ?a.sgf");
    g_assert_cmpuint(count_games_holding("Pawe\xB3"), ==, 1);
    assert_report(import_as("in", "windows-1251"), "1+1");
    assert_report(import_as("in", "windows-1250"), "1+1");
    assert_report(import_as("in", "GB18030"), "0+2");
    assert_report(import("in"), "0+2");
    g_assert_cmpuint(count_games_holding("Paweł") + count_games_holding("Zoë"), ==, 2);
    g_assert_cmpuint(count_games_holding(""), ==, 2);
}

void test_add_files(void)
{
    g_test_add_func("/library/import/walks", test_import_walks);
    g_test_add_func("/library/import/duplicates", test_import_duplicates);
    g_test_add_func("/library/import/loses-nothing", test_import_loses_nothing);
    g_test_add_func("/library/import/archive", test_import_archive);
    g_test_add_func("/library/import/encoding", test_import_encoding);
    g_test_add_func("/library/import/cancelled", test_import_cancelled);
    g_test_add_func("/library/export", test_export);
    g_test_add_func("/library/delete/undo", test_delete_and_undo);
    g_test_add_func("/library/delete/spares", test_delete_spares);
    g_test_add_func("/library/delete/expires", test_deleted_games_expire);
}
