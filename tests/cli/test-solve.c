#include "sw-test-cli.h"

#define SOLVE "solve --nodes 20000 "
/* White's three points in a row at the top left, and the answer. */
#define THREE "(;GM[1]SZ[9]AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea];B[ba];W[ca])"
#define OPEN_THREE "(;GM[4]SZ[15]RU[freestyle];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])"

static void assert_solves(const char *options, const char *file, const char *result, const char *more)
{
    g_autofree char *arguments = g_strconcat(SOLVE "--json - ", options, NULL);
    g_autoptr(JsonObject) answer = sw_run_cli_json(arguments, file);
    g_assert_cmpstr(json_object_get_string_member(answer, "result"), ==, result);
    g_assert_cmpint(json_object_get_boolean_member(answer, "proven"), ==, !g_str_equal(result, "unknown"));
    g_assert_cmpstr(json_array_get_string_element(json_object_get_array_member(answer, "line"), 0), ==,
                    json_object_get_string_member(answer, "best"));
    sw_assert_members(answer, more, NULL);
}

static void test_go(void)
{
    assert_solves("", THREE, "kills", "best=\"B9\"");
    assert_solves("--move 1", THREE, "fails", "to_move=\"white\"");
    assert_solves("--game 2 --threads 2 --encoding GBK", OPEN_THREE THREE, "kills", "move=0");
}

static void test_five_in_a_row(void)
{
    assert_solves("", OPEN_THREE, "win", "move=6");
    assert_solves("--move 1", OPEN_THREE, "unknown", "to_move=\"white\"");
    assert_solves("", "(;GM[4]SZ[15]RU[freestyle]AB[hh][ih][jh][kh]AW[aa][ac][ae]PL[W])", "fails", "move=0");
}

static void test_ataxx(void)
{
    assert_solves("", "x1o4/7/7/7/7/7/7 x 0 1", "win", "variant=\"ataxx\"");
    assert_solves("", "x5o/7/7/7/7/7/o5x x 0 1", "unknown", "variant=\"ataxx\"");
}

static void test_text(void)
{
    sw_assert_cli(SOLVE "-", THREE, 0, "Black to move\nB9*\nThe move kills a group.\nThis is proven.\n", "*");
}

static void test_errors(void)
{
    sw_assert_cli(SOLVE "--movetime 5 -", THREE, 2, "", "*either --movetime or --nodes*");
    sw_assert_cli(SOLVE "--move 9 -", THREE, 1, "", "*There is no move 9*");
    sw_assert_cli(SOLVE "-", "(;GM[1]SZ[9];B[];W[])", 1, "", "*Play has ended*");
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/solve/go", test_go);
    g_test_add_func("/solve/five-in-a-row", test_five_in_a_row);
    g_test_add_func("/solve/ataxx", test_ataxx);
    g_test_add_func("/solve/text", test_text);
    g_test_add_func("/solve/errors", test_errors);
    return g_test_run();
}
