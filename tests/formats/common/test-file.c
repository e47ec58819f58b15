#include "sw-test-records.h"

#include "sw-error.h"
#include "sw-file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534

/* Each test has a home of its own, and works in it. */
static void enter_folder(void)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0755), ==, 0);
    g_assert_cmpint(g_chdir(g_get_home_dir()), ==, 0);
}

static gboolean replace(const char *name, const char *text, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(name);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return sw_file_replace(file, bytes, error);
}

static void assert_holds(const char *name, const char *text)
{
    g_autoptr(GFile) file = g_file_new_for_path(name);
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, NULL);
    g_assert_nonnull(bytes);
    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), text, strlen(text));
}

static guint count_files(void)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    guint count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

static void test_replace(void)
{
    enter_folder();
    g_assert_cmpint(symlink("game.sgf", "link.sgf"), ==, 0);
    g_assert_true(replace("link.sgf", "first", NULL));
    g_assert_cmpint(g_chmod("game.sgf", 0640), ==, 0);
    g_assert_true(replace("link.sgf", "second", NULL));

    GStatBuf status;
    g_assert_cmpint(g_stat("game.sgf", &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0640);
    g_assert_true(g_file_test("link.sgf", G_FILE_TEST_IS_SYMLINK));
    assert_holds("game.sgf", "second");
    g_assert_cmpuint(count_files(), ==, 2);
}

static void test_link_out_of_linked_folder(void)
{
    enter_folder();
    g_assert_cmpint(g_mkdir_with_parents("deep/inner", 0755), ==, 0);
    g_assert_cmpint(symlink("deep/inner", "short"), ==, 0);
    g_assert_cmpint(symlink("../game.sgf", "short/link.sgf"), ==, 0);
    g_assert_true(replace("short/link.sgf", "first", NULL));
    assert_holds("deep/game.sgf", "first");
    g_assert_true(replace("short/link.sgf", "", NULL));
    assert_holds("deep/game.sgf", "");
}

static void test_pipe(void)
{
    enter_folder();
    g_assert_cmpint(mkfifo("pipe", 0600), ==, 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    g_assert_true(replace("pipe", "abc", NULL));
    char text[8] = "";
    g_assert_cmpint(read(reader, text, sizeof text - 1), ==, 3);
    g_assert_cmpstr(text, ==, "abc");
    close(reader);
}

/* A limit on the size of files fails a write halfway, as a full disk does. */
static void test_full_disk(void)
{
    enter_folder();
    g_assert_true(replace("game.sgf", "old", NULL));

    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), ==, 0);
    g_autoptr(GError) error = NULL;
    gboolean written = replace("game.sgf", "a longer game", &error);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);

    g_assert_false(written);
    g_assert_cmpuint(error->domain, ==, G_IO_ERROR);
    assert_holds("game.sgf", "old");
    g_assert_cmpuint(count_files(), ==, 1);
}

static void test_read_only_folder(void)
{
    enter_folder();
    g_assert_true(replace("game.sgf", "old", NULL));
    g_assert_cmpint(g_chmod("game.sgf", 0666), ==, 0);
    g_assert_cmpint(g_chmod(".", 0555), ==, 0);

    /* Permissions mean nothing to root. */
    uid_t user = geteuid();
    gboolean restricted = user != 0 || seteuid(NOBODY) == 0;
    g_autoptr(GError) error = NULL;
    if (restricted)
        replace("game.sgf", "new", &error);
    g_assert_cmpint(seteuid(user), ==, 0);
    g_assert_cmpint(g_chmod(".", 0755), ==, 0);
    if (!restricted) {
        g_test_skip("root cannot become another user here");
        return;
    }
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
    assert_holds("game.sgf", "old");
}

static void assert_load_fails(const char *name, GQuark domain, int code, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(name);
    g_assert_null(sw_file_load(file, NULL, &error));
    g_assert_error(error, domain, code);
    g_assert_nonnull(strstr(error->message, words));
}

static void test_load_errors(void)
{
    enter_folder();
    assert_load_fails("missing.sgf", G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "No such file");
    assert_load_fails(".", G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY, "directory");
    g_assert_true(replace("huge.sgf", "(;)", NULL));
    g_assert_cmpint(truncate("huge.sgf", SW_MAX_FILE_BYTES + 1), ==, 0);
    assert_load_fails("huge.sgf", SW_ERROR, SW_ERROR_BAD_RECORD, "256 MiB");
    assert_load_fails("/dev/zero", SW_ERROR, SW_ERROR_BAD_RECORD, "256 MiB");
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/file/replace", test_replace);
    g_test_add_func("/file/link-out-of-linked-folder", test_link_out_of_linked_folder);
    g_test_add_func("/file/pipe", test_pipe);
    g_test_add_func("/file/full-disk", test_full_disk);
    g_test_add_func("/file/read-only-folder", test_read_only_folder);
    g_test_add_func("/file/load-errors", test_load_errors);
    return g_test_run();
}
