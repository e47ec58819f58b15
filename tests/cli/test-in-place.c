/* No command replaces a file by one that holds less. */
#include "sw-test-cli.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define FIRST "(;GM[1]SZ[9]KM[7];B[ee];W[cc])"
#define OTHELLO "(;GM[2]SZ[8];B[dc])"
#define POLISH "(;SZ[9]KM[7]PW[Pawe\xB3];B[ee])"

static char *path_of(const char *name)
{
    return g_build_filename(g_get_home_dir(), name, NULL);
}

static void put(const char *name, const char *data, gssize size)
{
    g_autofree char *path = path_of(name);
    g_mkdir_with_parents(g_get_home_dir(), 0700);
    g_assert_true(g_file_set_contents(path, data, size, NULL));
}

static void assert_holds(const char *name, const char *pattern)
{
    g_autofree char *path = path_of(name), *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    if (!g_str_equal(text, pattern) &&
        !(g_utf8_validate(text, -1, NULL) && g_pattern_match_simple(pattern, text)))
        g_assert_cmpstr(text, ==, pattern);
}

static void test_refused(void)
{
    static const struct {
        const char *content, *command, *cause;
    } cases[] = {
        {"[Event \"a\"]\n1. g2 a2 *\n[Event \"c\"]\n1. e4 e5 2. Nf3 Nc6 *\n", "convert f f --format pgn",
         "not SGF"},
        {"Piskvorky 20x20, 0:0, 0\n1,1,0\n-1\n", "review f --nodes 1 --output f", "not SGF"},
        {FIRST FIRST, "convert f f --format sgf --game 2", "holds more"},
        {FIRST, "convert f ./f --format sgf --move 1", "holds more"},
        {FIRST, "convert f link --format png", "holds more"},
        {FIRST, "convert - f --format sgf --move 1", "holds more"},
        {"(;SZ[9];B[ee];W[zz];B[cc])", "convert f f --format sgf", "warnings"},
        {FIRST "(;SZ[9];B[ee]C[cut", "review f --nodes 1 --output link", "warnings"},
        {POLISH, "convert f f --format sgf", "encoding is a guess"},
        {"(;SWFORMAT[99];B[aa])", "convert f f --format sgf", "newer"},
    };
    put("f", "", 0);
    g_autofree char *link = path_of("link");
    g_assert_cmpint(symlink("f", link), ==, 0);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *message = g_strdup_printf("*%s*under another name.\n", cases[i].cause);
        put("f", cases[i].content, -1);
        sw_assert_cli(cases[i].command, strstr(cases[i].command, " - ") ? cases[i].content : NULL, 1, "",
                      message);
        assert_holds("f", cases[i].content);
    }
}

static void test_archive_stays(void)
{
    g_autoptr(GBytes) archive =
        sw_test_archive("tar", "a.sgf", g_bytes_new_static(FIRST, strlen(FIRST)), NULL);
    put("games.tar", g_bytes_get_data(archive, NULL), (gssize)g_bytes_get_size(archive));
    sw_assert_cli("convert games.tar games.tar --format sgf", NULL, 1, "", "*archive*");
    sw_assert_cli("convert - games.tar --format sgf", FIRST, 1, "", "*archive*");
    sw_assert_cli("review games.tar --nodes 1 --output games.tar", NULL, 1, "", "*archive*");
    sw_assert_cli("convert games.tar -", NULL, 0, "(;*B[ee];W[cc])\n", "");
}

static void test_all_is_kept(void)
{
    put("f.sgf", "Notes\n" FIRST OTHELLO "Ann", -1);
    sw_assert_cli("convert f.sgf f.sgf", NULL, 0, "", "*GM[2] is not a game*");
    sw_assert_cli("review f.sgf --nodes 1 --output f.sgf", NULL, 0, "*", "*GM[2] is not a game*");
    assert_holds("f.sgf", "Notes\n(;*SWREVIEW*)\n" OTHELLO "\nAnn\n");
}

static void test_encoding(void)
{
    put("f.sgf", POLISH, -1);
    g_autoptr(JsonObject) guessed = sw_run_cli_json("show f.sgf --json", NULL);
    sw_assert_members(guessed, "moves=1", "encoding_guessed=true", NULL);
    sw_assert_cli("show f.sgf", NULL, 0, "*", "*encoding is a guess*--encoding\n");
    sw_assert_cli("show f.sgf --encoding Klingon", NULL, 2, "", "*“Klingon”*GB18030*");

    g_autoptr(JsonObject) chosen = sw_run_cli_json("show f.sgf --json --encoding windows-1250", NULL);
    sw_assert_members(chosen, "white_player=\"Paweł\"", "encoding=\"windows-1250\"", "encoding_guessed=false",
                      "warnings=[]", NULL);
    sw_assert_cli("convert f.sgf f.sgf --encoding cp1250", NULL, 0, "", "");
    assert_holds("f.sgf", "*CA[UTF-8]*PW[Paweł]*");
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/in-place/refused", test_refused);
    g_test_add_func("/in-place/archive-stays", test_archive_stays);
    g_test_add_func("/in-place/all-is-kept", test_all_is_kept);
    g_test_add_func("/in-place/encoding", test_encoding);
    return g_test_run();
}
