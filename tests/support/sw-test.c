#include "sw-test.h"

#include <locale.h>
#include <string.h>

#define PATIENCE_MS 60000

#ifdef __SANITIZE_ADDRESS__
#include <fcntl.h>
#include <sanitizer/lsan_interface.h>
#include <unistd.h>

/* GLib leaks the names of each test's folders on purpose. A suppression would need the slow unwinder. */
static void excuse_folder_names(void)
{
    const void *names[] = {
        g_get_home_dir(),           g_get_user_cache_dir(),   g_get_user_config_dir(),
        g_get_user_data_dir(),      g_get_user_state_dir(),   g_get_user_runtime_dir(),
        g_get_system_config_dirs(), g_get_system_data_dirs(),
    };
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        __lsan_ignore_object(names[i]);
}

/* The only hook between tests is that GLib removes those folders. */
int rmdir(const char *path)
{
    excuse_folder_names();
    return unlinkat(AT_FDCWD, path, AT_REMOVEDIR);
}
#endif

void sw_test_init(int *argc, char ***argv)
{
    (void)setlocale(LC_ALL, "");
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
#ifdef __SANITIZE_ADDRESS__
    excuse_folder_names();
#endif
}

static void give_up(gpointer condition)
{
    g_error("Waited in vain at %s", (const char *)condition);
}

void sw_test_await_event(const char *condition)
{
    guint timer = g_timeout_add_once(PATIENCE_MS, give_up, (gpointer)condition);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
}

char *sw_test_path(const char *relative)
{
    return g_build_filename(SW_SOURCE_DIR, "tests", relative, NULL);
}

char *sw_test_shared_path(const char *relative)
{
    g_autofree char *path = g_build_filename(SW_SOURCE_DIR, "..", "shared", relative, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_test_skip_printf("../shared/%s is not there", relative);
    return NULL;
}

GPtrArray *sw_test_read_table(const char *path)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);

    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    for (guint i = 1; lines[0] && lines[i]; i++)
        if (*lines[i])
            g_ptr_array_add(rows, g_strsplit(lines[i], "\t", -1));
    g_assert_cmpuint(rows->len, >, 0);
    return rows;
}

SwConfig sw_test_config(const char *variant, const char *settings)
{
    g_autoptr(GError) error = NULL;
    const SwVariant *found = sw_variant_find(variant, &error);
    g_assert_no_error(error);

    SwConfig config = sw_config_default(found);
    g_auto(GStrv) words = g_strsplit(settings ? settings : "", " ", -1);
    for (char **word = words; *word; word++) {
        (strchr(*word, '=') ? sw_config_parse_option : sw_config_parse_size)(&config, *word, &error);
        g_assert_no_error(error);
    }
    return config;
}

SwMove sw_test_move(const SwConfig *config, const char *text)
{
    SwMove move;
    if (!sw_move_parse(config, text, &move))
        g_error("“%s” is not a move", text);
    return move;
}

void sw_test_play(SwPosition *position, const char *moves)
{
    g_auto(GStrv) words = g_strsplit(moves, " ", -1);
    for (char **word = words; *word; word++) {
        SwJudgement judgement = sw_position_judge(position, sw_test_move(&position->config, *word));
        if (judgement.verdict == SW_ILLEGAL)
            g_error("%s is illegal: %s", *word, judgement.reason->id);
        sw_position_play(position, judgement.move);
    }
}
