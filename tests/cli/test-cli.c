#include "sw-test-cli.h"

#include <string.h>

#define GAME "(;SZ[3:2]KM[6.5]PB[Zoë \"<b>\"]BR[3k]RE[W+R];B[aa](;W[ba];B[];W[ab])(;W[cb]))"
#define COLLECTION GAME "(;GM[10];B[ee]SWFROM[gg])"

static void test_usage(void)
{
    sw_assert_cli("--help", NULL, 0, "Usage: *show*convert*perft*", "");
    sw_assert_cli("--version", NULL, 0, "stoneware-cli *.*\n", "");
    sw_assert_cli("show --help", NULL, 0, "*stoneware-cli show*FILE*--json*", "");
    sw_assert_cli("", NULL, 2, "", "Usage: *");
    sw_assert_cli("dance", NULL, 2, "", "*no command “dance”*");
    sw_assert_cli("show", NULL, 2, "", "*FILE*");
    sw_assert_cli("show a b", NULL, 2, "", "*“b”*");
    sw_assert_cli("show a --colour", NULL, 2, "", "*--colour*");
    sw_assert_cli("show a --game 0", NULL, 2, "", "*--game*");
    sw_assert_cli("show a --move -1", NULL, 2, "", "*--move*");
    sw_assert_cli("show a --variant chess", NULL, 2, "", "*“chess”*renju*");
}

static void test_bad_input(void)
{
    sw_assert_cli("show missing.sgf", NULL, 1, "", "stoneware-cli: missing.sgf: No such file*");
    sw_assert_cli("show - --json", "\n(;SZ[40])", 1, "", "*Line 2: *25*");
    sw_assert_cli("show - --game 3", COLLECTION, 1, "", "*holds 2 games\n");
    sw_assert_cli("show - --move 5", GAME, 1, "", "*has 4 moves\n");
}

static void test_show_json(void)
{
    g_autoptr(JsonObject) end = sw_run_cli_json("show - --json", COLLECTION);
    sw_assert_members(end, "games=2", "variant=\"go\"", "width=3", "height=2", "nodes=6", "moves=4",
                      "black_player=\"Zoë \\\"<b>\\\"\"", "white_player=null", "result=\"W+R\"", "komi=6.5",
                      "to_move=\"black\"", "board=\".O./O..\"", "forbidden=[]", "warnings=[]", NULL);
    g_autoptr(JsonObject) first = sw_run_cli_json("show --move 1 --json -", GAME);
    sw_assert_members(first, "moves=4", "move=1", "to_move=\"white\"", "board=\"X../...\"", NULL);
    g_autoptr(JsonObject) second = sw_run_cli_json("show - --game 2 --json", COLLECTION);
    sw_assert_members(second, "variant=\"ataxx\"", "komi=null", "result=null", "last_move=\"g1e3\"",
                      "fen=\"x5o/7/7/7/4x2/7/o6 o 1 1\"", NULL);
    g_autoptr(JsonObject) start =
        sw_run_cli_json("show - --move 0 --json", "(;SZ[2]PB[a\x1F\x1Bz]W[aa];B[bb])");
    sw_assert_members(start, "nodes=2", "moves=2", "board=\"../..\"", "to_move=\"white\"", NULL);
    g_autoptr(JsonObject) renju =
        sw_run_cli_json("show - --variant renju --json", "(;SZ[15]AB[fh][gh][hf][hg]PL[B])");
    sw_assert_members(renju, "variant=\"renju\"", "forbidden=[\"h8\"]", "warnings=[]", NULL);
}

static void test_show_text(void)
{
    sw_assert_cli("show -", GAME, 0,
                  "Go, 3×2\nBlack: Zoë \"<b>\" (3k)\nRules: Japanese (a guess)\nKomi: 6.5\nResult: W+R\n\n"
                  "   A B C\n 2 . O .\n 1 O . .\n\nMove 4 of 4: A1\nBlack to move\n",
                  "");
    sw_assert_cli("show -", "(;PB[a\x1B[2Jb];B[aa]", 0, "*Black: a [2Jb\n*(a guess)*", "*warning: Line 1: *");
}

static void test_convert(void)
{
    sw_assert_cli("convert - Copy.SGF", COLLECTION, 0, "", "");
    g_autoptr(JsonObject) copy = sw_run_cli_json("show Copy.SGF --json", NULL);
    sw_assert_members(copy, "games=2", "nodes=6", "board=\".O./O..\"", NULL);
    sw_assert_cli("convert Copy.SGF - --move 1", NULL, 0, "(;GM[1]*\n;B[aa])\n", "");
    sw_assert_cli("convert Copy.SGF - --game 2 --format fen", NULL, 0, "x5o/7/7/7/4x2/7/o6 o 1 1\n",
                  "*the moves were left out\n");
    sw_assert_cli("convert - -", "x6o/8/8/3-4/8/8/8/o6x o 0 4", 0, "*SWVARIANT[ataxx-clone]*SWGAP[dd]*PL[W]*",
                  "");

    sw_assert_cli("convert Copy.SGF out.doc", NULL, 2, "", "*“out.doc”*sgf*");
    sw_assert_cli("convert Copy.SGF out.fen", NULL, 1, "", "*Go cannot be written as FEN*");
    sw_assert_cli("convert Copy.SGF missing/out.sgf", NULL, 1, "", "*missing/out.sgf: No such*");
    sw_assert_cli("convert - Copy.SGF", "rubbish", 1, "", "*not a game record*");
    sw_assert_cli("show Copy.SGF", NULL, 0, "Game 1 of 2\n*", "");
}

static void test_convert_text(void)
{
    sw_assert_cli("convert - game.psq", "1. H8 {Centre} I9", 0, "", "*unsure*comments*");
    sw_assert_cli("convert game.psq game.pgn --variant renju", NULL, 0, "", "");
    sw_assert_cli("convert game.pgn - --format txt", NULL, 0, "h8i9\n", "*which rules*");
}

static void assert_file_starts(const char *name, const char *start)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), name, NULL);
    g_autofree char *data = NULL;
    g_assert_true(g_file_get_contents(path, &data, NULL, NULL));
    g_assert_true(g_str_has_prefix(data, start));
}

static void test_convert_pictures(void)
{
    sw_assert_cli("convert - board.PNG --width 200", COLLECTION, 0, "", "*holds one game*");
    assert_file_starts("board.PNG", "\x89PNG");
    sw_assert_cli("convert - board.pdf --numbered", GAME, 0, "", "");
    assert_file_starts("board.pdf", "%PDF");

    g_auto(SwRun) position = sw_run_cli("convert - - --format svg", GAME);
    g_auto(SwRun) numbered = sw_run_cli("convert - - --format svg --numbered", GAME);
    g_auto(SwRun) earlier = sw_run_cli("convert - - --format svg --move 1", GAME);
    g_assert_nonnull(strstr(position.out, "</svg>"));
    g_assert_null(strstr(position.out, "<b>"));
    g_assert_cmpstr(numbered.out, !=, position.out);
    g_assert_cmpstr(earlier.out, !=, position.out);

    sw_assert_cli("convert - out.sgf --numbered", GAME, 2, "", "*only for pictures*");
    sw_assert_cli("convert - out.png --theme plaid", GAME, 2, "", "*“plaid”*kaya*");
}

static void test_perft(void)
{
    sw_assert_cli("perft ataxx 0", NULL, 0, "1\n", "");
    sw_assert_cli("perft ataxx 3", NULL, 0, "6460\n", "");
    sw_assert_cli("perft ataxx-clone 1 --position startpos", NULL, 0, "6\n", "");
    sw_assert_cli("perft ataxx 2 --position 'x5o/7/2-1-2/7/2-1-2/7/o5x o'", NULL, 0, "196\n", "");
    sw_assert_cli("perft ataxx 1 --position 'x5o/7/7/7/7/7/o5x x 100 1'", NULL, 0, "0\n", "");
    sw_assert_cli("perft gomoku 2 --size 9", NULL, 0, "6480\n", "");
    sw_assert_cli("perft go 1 --size 9 --option handicap=2", NULL, 0, "80\n", "");

    sw_assert_cli("perft ataxx deep", NULL, 2, "", "*“deep”*");
    sw_assert_cli("perft go 1 --size 99", NULL, 2, "", "*25*");
    sw_assert_cli("perft go 1 --position startpos", NULL, 2, "", "*Ataxx*");
    sw_assert_cli("perft ataxx 1 --position 'x5o/7/6/7/7/7/o5x x'", NULL, 1, "", "*Row 3*");
    sw_assert_cli("perft ataxx 1 --position 'x5o/7/7/3q3/7/7/o5x x'", NULL, 1, "", "*“q”*");
    sw_assert_cli("perft ataxx 1 --position 'x5o/7/7/7/7/7/o5x z'", NULL, 1, "", "*“z”*");
    sw_assert_cli("perft ataxx 1 --position 'x6o/8/8/8/8/8/8/o6x x'", NULL, 1, "", "*7×7*");
}

static void test_decimal_comma(void)
{
    g_autofree char *folder = g_build_filename(g_get_home_dir(), "de_DE", NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0755), ==, 0);
    const char *argv[] = {"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder, NULL};
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                      NULL, NULL, &status, NULL) ||
        status != 0) {
        g_test_skip("localedef cannot build a German locale");
        return;
    }
    sw_assert_cli("LOCPATH=. LC_ALL=de_DE LANGUAGE=en convert - -", GAME, 0, "*KM[6.5]*Zoë*", "");
    sw_assert_cli("LOCPATH=. LC_ALL=de_DE LANGUAGE=en show - --json", GAME, 0, "*Zoë*\"komi\":6.5,*", "");
    sw_assert_cli("LOCPATH=. LC_ALL=de_DE convert - -", "(;TM[0.5]OT[1.5 fischer];B[aa]BL[1.25])", 0,
                  "*TM[0.5]OT[1.5 fischer]*BL[1.25]*", "");
    static const char *const samples[][2] = {{"gib", "*KM[0.5]*RE[W+2.5]*"},
                                             {"ngf", "*KM[6.5]*RE[B+2.5]*"},
                                             {"ugf", "*KM[-5.5]*"},
                                             {"rif", "*RE[0]*"}};
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *fixtures = sw_test_path("fixtures/readers");
        g_autofree char *quoted = g_shell_quote(fixtures);
        g_autofree char *command =
            g_strdup_printf("LOCPATH=. LC_ALL=de_DE convert %s/sample.%s -", quoted, samples[i][0]);
        sw_assert_cli(command, NULL, 0, samples[i][1], "");
    }
    /* The locale is really in force: text for people follows it. */
    g_auto(SwRun) run = sw_run_cli("LOCPATH=. LC_ALL=de_DE show -", GAME);
    g_assert_nonnull(strstr(run.out, "6,5"));
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/cli/usage", test_usage);
    g_test_add_func("/cli/bad-input", test_bad_input);
    g_test_add_func("/cli/show-json", test_show_json);
    g_test_add_func("/cli/show-text", test_show_text);
    g_test_add_func("/cli/convert", test_convert);
    g_test_add_func("/cli/convert-text", test_convert_text);
    g_test_add_func("/cli/convert-pictures", test_convert_pictures);
    g_test_add_func("/cli/perft", test_perft);
    g_test_add_func("/cli/decimal-comma", test_decimal_comma);
    return g_test_run();
}
