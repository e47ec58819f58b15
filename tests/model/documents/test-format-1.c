/* What the application of format 1 stored for a user opens whole. */
#include "sw-config.h"
#include "sw-file.h"
#include "sw-library-scan.h"
#include "sw-model-test.h"
#include "sw-paths.h"
#include "sw-review-tree.h"
#include "sw-sgf.h"
#include "sw-workspace.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>
#include <string.h>

static GFile *fixture(const char *name)
{
    g_autofree char *folder = sw_test_path("fixtures/format-1/user");
    return g_file_new_build_filename(folder, name, NULL);
}

static void copy_file(GFile *source, GFile *folder)
{
    g_autofree char *name = g_file_get_basename(source);
    g_autoptr(GFile) target = g_file_get_child(folder, name);
    g_file_make_directory_with_parents(folder, NULL, NULL);
    g_assert_true(g_file_copy(source, target, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
}

/* Takes the target. */
static void copy_folder(const char *name, GFile *taken)
{
    g_autoptr(GFile) source = fixture(name), target = taken;
    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(source), 0, NULL);
    for (const char *child; (child = g_dir_read_name(listing));) {
        g_autoptr(GFile) file = g_file_get_child(source, child);
        copy_file(file, target);
    }
}

static void test_games_and_reviews(void)
{
    copy_folder("games", sw_library_folder());
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(GPtrArray) summaries = sw_scan_all(NULL, NULL);
    guint own = 0, reviewed = 0;
    for (guint i = 0; i < summaries->len; i++) {
        SwSummary *summary = summaries->pdata[i];
        if (!summary->played_here)
            continue;
        g_autoptr(GFile) file = sw_summary_dup_file(summary);
        g_autoptr(SwDocument) document = sw_test_open(workspace, file);
        SwGame *game = sw_document_get_game(document, 0);
        g_assert_cmpint(sw_game_get_mode(game), ==, SW_GAME_LIVE);

        g_autoptr(GBytes) stored = sw_file_load(file, NULL, NULL);
        g_autofree char *before = g_strndup(g_bytes_get_data(stored, NULL), g_bytes_get_size(stored));
        g_autofree char *after = sw_test_game_sgf(game);
        g_assert_cmpstr(strstr(after, "]SZ["), ==, strstr(before, "]SZ["));
        own++;
        reviewed += sw_line_is_reviewed(sw_game_get_record(game)->root);
    }
    g_assert_cmpuint(own, ==, 6);
    g_assert_cmpuint(reviewed, ==, 1);
}

static void assert_imported_names(void)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(GPtrArray) summaries = sw_scan_all(NULL, NULL);
    guint found = 0;
    for (guint i = 0; i < summaries->len; i++) {
        SwSummary *summary = summaries->pdata[i];
        if (summary->played_here)
            continue;
        g_autoptr(GFile) file = sw_summary_dup_file(summary);
        g_autoptr(SwDocument) document = sw_test_open(workspace, file);
        const char *name = sw_document_get_record(document, 0)->info[SW_INFO_BLACK_NAME];
        g_assert_cmpstr(name, ==, summary->info[SW_INFO_BLACK_NAME]);
        g_assert_true(g_strv_contains((const char *[]){"播放機", "柯洁", "張豊猷", NULL}, name));
        g_assert_false(sw_document_can_save_in_place(document));
        found++;
    }
    g_assert_cmpuint(found, ==, 3);
}

/* A small library has no index. */
static void test_encodings_by_name(void)
{
    copy_folder("games", sw_library_folder());
    assert_imported_names();
}

/* Files that were put there by hand have any name. */
static void test_encodings_by_index(void)
{
    copy_folder("games", sw_library_folder());
    g_autoptr(GFile) library = sw_library_folder(), index = fixture("library-index");
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(library), 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));)
        if (g_str_has_prefix(name, "imported-"))
            g_ptr_array_add(names, g_strdup(name));
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GFile) file = g_file_get_child(library, names->pdata[i]);
        g_object_unref(
            g_file_set_display_name(file, (char *)names->pdata[i] + strlen("imported-"), NULL, NULL));
    }
    g_autofree char *text = NULL, *folder = g_build_filename(g_get_user_cache_dir(), "stoneware", NULL);
    g_autofree char *path = g_build_filename(folder, "library-index", NULL);
    g_assert_true(g_file_get_contents(g_file_peek_path(index), &text, NULL, NULL));
    g_autoptr(GString) renamed = g_string_new(text);
    g_string_replace(renamed, "imported-", "", 0);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, renamed->str, -1, NULL));

    assert_imported_names();
    g_assert_cmpint(g_unlink(path), ==, 0);
    assert_imported_names();
}

static void test_draft(void)
{
    copy_folder("drafts", sw_drafts_folder());
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir()), original = fixture("study.sgf");
    g_autoptr(GFile) file = g_file_get_child(home, "study.sgf");
    copy_file(original, home);

    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(SwDocument) document = sw_test_open(workspace, file);
    g_assert_true(sw_document_is_modified(document));
    g_autoptr(GBytes) bytes = sw_sgf_write_part(sw_document_get_record(document, 0));
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_assert_true(g_pattern_match_simple("Club notes\n(;*C[A study]\n(;B[ee];W[cc])\n(;B[gg]))\n", text));
}

static void test_settings(void)
{
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir()), original = fixture("settings.ini");
    g_autofree char *path = g_build_filename(g_get_home_dir(), "settings.ini", NULL);
    copy_file(original, home);
    g_autoptr(GSettingsBackend) backend = g_keyfile_settings_backend_new(path, "/", NULL);
    g_autoptr(GSettings) settings = g_settings_new_with_backend(SW_APP_ID, backend);

    g_autoptr(GKeyFile) stored = g_key_file_new();
    g_assert_true(g_key_file_load_from_file(stored, path, G_KEY_FILE_NONE, NULL));
    g_autofree char *group = g_key_file_get_start_group(stored);
    g_auto(GStrv) keys = g_key_file_get_keys(stored, group, NULL, NULL);
    g_assert_cmpuint(g_strv_length(keys), ==, 12);
    for (char **key = keys; *key; key++) {
        g_autoptr(GVariant) value = g_settings_get_value(settings, *key);
        g_autofree char *read = g_variant_print(value, FALSE),
                        *written = g_key_file_get_value(stored, group, *key, NULL);
        g_assert_cmpstr(read, ==, written);
    }
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/format-1/games-and-reviews", test_games_and_reviews);
    g_test_add_func("/format-1/encodings-by-name", test_encodings_by_name);
    g_test_add_func("/format-1/encodings-by-index", test_encodings_by_index);
    g_test_add_func("/format-1/draft", test_draft);
    g_test_add_func("/format-1/settings", test_settings);
    return g_test_run();
}
