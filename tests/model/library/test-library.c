#include "test-library.h"

#include "sw-paths.h"
#include "sw-sgf.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

SwRecord *test_record(const char *variant, const char *moves)
{
    SwConfig config = sw_test_config(variant, NULL);
    SwRecord *record = sw_record_new_game(&config);
    g_auto(GStrv) words = g_strsplit(moves, " ", 0);
    SwNode *node = record->root;
    for (guint i = 0; words[i]; i++)
        node = sw_node_add_move(node, i % 2 ? SW_WHITE : SW_BLACK, sw_test_move(&config, words[i]));
    return record;
}

GBytes *test_sgf(const SwRecord *record)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    g_ptr_array_add(records, (gpointer)record);
    return sw_sgf_write(records);
}

void test_put_text(const char *name, const char *text, guint modified)
{
    g_autoptr(GFile) folder = sw_library_folder();
    g_autofree char *path = g_build_filename(g_file_peek_path(folder), name, NULL);
    const struct timespec times[2] = {{modified}, {modified}};
    g_assert_cmpint(g_mkdir_with_parents(g_file_peek_path(folder), 0700), ==, 0);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_assert_cmpint(truncate(path, (off_t)strlen(text)), ==, 0); /* GLib 2.74 leaves the old tail */
    g_assert_cmpint(utimensat(AT_FDCWD, path, times, 0), ==, 0);
}

void test_put(const char *name, const SwRecord *record, guint modified)
{
    g_autoptr(GBytes) bytes = test_sgf(record);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    test_put_text(name, text, modified);
}

char *test_list(SwLibrary *library)
{
    sw_library_watch(library);
    SW_TEST_WAIT_UNTIL(!sw_library_is_loading(library));
    sw_library_unwatch(library);

    GString *names = g_string_new(NULL);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(library)); i++) {
        g_autoptr(SwSummary) summary = g_list_model_get_item(G_LIST_MODEL(library), i);
        g_string_append_printf(names, i ? " %s" : "%s", summary->name);
    }
    return g_string_free(names, FALSE);
}

void test_keep_result(GObject *source, GAsyncResult *result, gpointer data)
{
    *(GAsyncResult **)data = g_object_ref(result);
}

void test_wait(GAsyncResult **result)
{
    SW_TEST_WAIT_UNTIL(*result);
}

char *test_last_unfinished(void)
{
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(GError) error = NULL;
    sw_library_find_last_unfinished_async(NULL, test_keep_result, &result);
    test_wait(&result);
    g_autoptr(GFile) file = sw_library_find_last_unfinished_finish(result, &error);
    g_assert_no_error(error);
    return file ? g_file_get_basename(file) : NULL;
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    test_add_files();
    test_add_list();
    test_add_results();
    return g_test_run();
}
