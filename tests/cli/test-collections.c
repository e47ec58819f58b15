/* The commands that search a collection, and that write one. */
#include "sw-test-cli.h"

#define POSITION "(;GM[1]SZ[9];B[cc])"

static void test_search(void)
{
    g_autofree char *folder = g_build_filename(g_get_home_dir(), "games", NULL);
    g_autofree char *games = g_build_filename(folder, "a.sgf", NULL),
                    *broken = g_build_filename(folder, "b.sgf", NULL);
    g_autofree char *search = g_strdup_printf("search - --in '%s'", folder);
    g_autofree char *as_json = g_strconcat(search, " --move 0 --json", NULL),
                    *off_board = g_strconcat(search, " --region A1:K10", NULL);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents(games, "(;GM[1]SZ[9]KM[7]RE[B+R];B[gg];W[ee])(;GM[1]SZ[9]KM[7];B[ee])", -1, NULL);
    g_file_set_contents(broken, "(;GM[1]SZ[99])", -1, NULL);
    sw_assert_cli(search, POSITION, 0, "Found in 1 of 2 games\nWhite E5\t1 game: Black won 1, and White 0\n",
                  "*b.sgf*99*");
    sw_assert_cli(as_json, POSITION, 0, "*\"games\":2,*\"move\":\"C7\"*\"black_wins\":1*", "*");
    sw_assert_cli(off_board, POSITION, 2, "", "*two points*");
    sw_assert_cli("search -", POSITION, 2, "", "*--in*");
    sw_assert_cli("search - --in nowhere", POSITION, 1, "", "*nowhere*");
}

static void test_puzzles(void)
{
    g_auto(SwRun) run = sw_run_cli("puzzles ataxx --output -", NULL);
    g_autoptr(JsonObject) shown = sw_run_cli_json("show - --json --move 0", run.out);
    g_assert_cmpint(json_object_get_int_member(shown, "games"), >=, 200);
    sw_assert_members(shown, "variant=\"ataxx\"", NULL);
    sw_assert_cli("puzzles ataxx", NULL, 2, "", "*--output*");
    sw_assert_cli("puzzles chess --output -", NULL, 2, "", "*chess*");
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/collections/search", test_search);
    g_test_add_func("/collections/puzzles", test_puzzles);
    return g_test_run();
}
