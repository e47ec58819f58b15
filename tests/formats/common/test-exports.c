#include "test-readers.h"

#include "sw-random.h"

#define FIVE "(;GM[4]SZ[15]RU[Freestyle]"

static void assert_written(const char *source, const char *format, const char *expected, const char *pattern)
{
    g_autoptr(GPtrArray) records = sw_test_parse(source);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *text = sw_test_write(format, records, warnings);
    if (expected)
        g_assert_cmpstr(text, ==, expected);
    sw_test_assert_warnings(warnings, pattern);
}

static void test_layout(void)
{
    assert_written("(;GM[4]RU[Renju]PB[Ana]RE[W+];B[hh];W[oa])", "psq",
                   "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n15,1,0\r\nAna\r\n?\r\n-1\r\n2,Renju\r\n", "");
    assert_written(FIVE ";B[hh];W[oa];B[])", "txt", "h8o15pass\n", "");
    assert_written("(;GM[10];B[ggff];W[agce])", "txt", "f2 a1c3\n", "");
    assert_written("(;GM[10]PB[Ana]DT[2026-01-02]RE[B+3](;B[ff]C[Safe];W[];B[ggee])(;B[bb];C[Hm];W[bf]))",
                   "pgn",
                   "[Event \"?\"]\n[Site \"?\"]\n[Date \"2026.01.02\"]\n[Round \"?\"]\n[Black \"Ana\"]\n"
                   "[White \"?\"]\n[Result \"1-0\"]\n[Outcome \"B+3\"]\n[FEN \"x5o/7/7/7/7/7/o5x x 0 1\"]\n\n"
                   "1. f2 { Safe } (1. b6 { Hm } 1... b2) 1... 0000 2. g1e3 1-0\n",
                   "");
}

static void test_losses(void)
{
    assert_written(FIVE ";B[hh]C[x](;W[aa]TR[aa])(;W[bb]))" FIVE ")", "psq", NULL,
                   "*one game*variations*comments*marks*");
    assert_written(FIVE "AB[aa];W[hh];W[];AW[bb])", "psq", NULL,
                   "*start position*during the game*out of turn*pass*");
    assert_written(FIVE "RE[B+R]DT[2026]TM[60]XX[y])", "psq", NULL,
                   "*result*details*clocks*other SGF properties*");
    assert_written("(;GM[4]RU[Renju])", "psq", NULL, "*which rules*");
    assert_written("(;GM[4]SZ[20]PB[Ana]RE[0];B[aa])", "txt", NULL, "*names*result*size*");
    assert_written("x5o/7/7/3-3/7/7/o5x x moves g2", "txt", "g2\n", "*start position*");
    assert_written("(;GM[10];B[])", "txt", NULL, "*which rules*");
    assert_written(FIVE ";B[hh](;C[x])(;W[aa]))", "pgn", NULL, "*variations*");
    assert_written(FIVE "AB[aa]TR[aa])", "pgn", NULL, "*marks*start position*");

    g_autoptr(GPtrArray) go = sw_test_parse("(;SZ[9];B[aa])");
    for (const SwFormat *const *format = sw_writable_formats() + 1; *format; format++)
        g_assert_null(sw_format_write(*format, go, NULL, NULL));
}

static void test_text_stays_text(void)
{
    static const char *const texts[] = {
        "<b>&amp;\"'</b>",
        "a]b\\",
        "../../x",
        "\"]",
        "} 2. a1 {",
        "1,2,3",
        "-1",
        "\"quoted\"",
        "(;B[aa])",
        "[Event \"x\"] 1-0",
        "Piskvorky 9x9",
        "\\HS",
        "PMABBBBBB",
        "<game bresult=\"1\">",
        "; %s $1",
        "CA[GBK] 柯洁",
    };
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GPtrArray) records = sw_test_parse(FIVE ";B[hh];W[ii])");
        SwRecord *record = records->pdata[0];
        sw_record_set_info(record, SW_INFO_BLACK_NAME, texts[i]);
        sw_record_set_info(record, SW_INFO_WHITE_NAME, texts[i]);
        const char *comment = sw_content_extras(&record->root->first_child->content)->comment =
            g_strjoin("\n", texts[i], "", texts[i], NULL);

        for (const SwFormat *const *format = sw_writable_formats(); *format; format++) {
            if (!(*format)->fits(record))
                continue;
            g_autoptr(GBytes) bytes = sw_format_write(*format, records, NULL, NULL);
            g_autoptr(GPtrArray) read = sw_test_parse_bytes(bytes);
            const SwRecord *again = read->pdata[0];
            g_assert_cmpuint(read->len, ==, 1);
            g_assert_cmpuint(sw_node_count(again->root), ==, 3);
            const char *name = (*format)->holds & SW_HOLDS_NAMES ? texts[i] : NULL;
            g_assert_cmpstr(again->info[SW_INFO_BLACK_NAME], ==, name);
            g_assert_cmpstr(again->info[SW_INFO_WHITE_NAME], ==, name);
            g_assert_cmpstr(again->root->first_child->content.extras->comment, ==,
                            (*format)->holds & SW_HOLDS_COMMENTS || (*format)->is_binary ? comment : NULL);
        }
    }
}

/* Legal moves, each from the last node or, with `forks`, now and then from an earlier one. */
static SwRecord *random_game(const SwVariant *variant, gboolean forks, SwRandom *random)
{
    SwConfig config = sw_config_default(variant);
    g_autoptr(SwPosition) start = sw_position_new_start(&config);
    SwRecord *record = sw_record_new_from_position(start);
    SwNode *node = record->root;
    for (guint i = 0; i < 24; i++) {
        while (forks && node->parent && sw_random_below(random, 3) == 0)
            node = node->parent;
        g_autoptr(SwPosition) position = sw_record_position_at(record, node);
        SwMove moves[SW_MAX_MOVES];
        guint count = sw_position_legal_moves(position, moves);
        if (count > 0)
            node = sw_node_add_move(node, sw_position_turn(position).color,
                                    moves[sw_random_below(random, count)]);
    }
    return record;
}

static void test_random_games(void)
{
    SwRandom random = {1};
    guint compared = 0;
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        for (const SwFormat *const *format = sw_writable_formats(); *format; format++) {
            for (guint i = 0; i < 10 && (*format)->holds & SW_HOLDS_MOVES; i++) {
                g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free);
                SwRecord *record = random_game(*variant, i % 2 == 0, &random);
                g_ptr_array_add(records, record);
                g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
                g_autoptr(GBytes) bytes = sw_format_write(*format, records, warnings, NULL);
                if (!bytes || warnings->len > 0)
                    continue;
                g_autoptr(GPtrArray) again = sw_test_parse_bytes(bytes);
                g_autofree char *tree = sw_test_tree_text(record);
                sw_test_assert_tree(again->pdata[0], tree);
                g_assert_true(((SwRecord *)again->pdata[0])->config.variant == *variant);
                compared++;
            }
        }
    }
    g_assert_cmpuint(compared, >, 120);
}

static void test_library(void)
{
    g_autoptr(GPtrArray) records = sw_test_parse(
        "(;GM[4]RU[Renju]C[start];B[hh]LB[hg:a][aa:黑]C[one\ntwo\nthree]TR[hh](;W[hg];B[]LB[cc:x][dd:y])(;W[ig]))");
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) bytes = sw_format_write(sw_format_find("lib"), records, warnings, NULL);
    g_autoptr(GPtrArray) again = sw_test_parse_bytes(bytes);
    g_autofree char *sgf = sw_test_write("sgf", again, NULL);
    sw_test_assert_warnings(warnings, "");
    sw_test_assert_matches(
        sgf,
        "*C[start]*;B[hh]TR[hh]LB[aa:黑][hg:a]C[one\ntwo\nthree]*(;W[hg];B[]LB[cc:x][dd:y])*(;W[ig]))\n");
    assert_written("(;GM[4]RU[Renju];B[hh]CR[aa];C[note];W[ii])", "lib", NULL, "*comments*\n*marks*");
}

static void assert_forum_text(const char *source, const char *pattern)
{
    g_autoptr(SwRecord) record = sw_test_record(source);
    g_autofree char *text = sw_position_dup_forum_text(record, sw_node_line_end(record->root));
    sw_test_assert_matches(text, pattern);
}

static void test_forum_text(void)
{
    assert_forum_text("(;GM[1]SZ[3];B[aa];W[cb]TR[aa]LB[bc:A])",
                      "$$Wc3\n$$ +-------+\n$$ | Y . . |\n$$ | . ? 1 |\n$$ | . a . |\n$$ +-------+\n");
    assert_forum_text(FIVE ";B[hh];W[oa])", "h8o15");
    assert_forum_text(FIVE "AB[aa];W[hh])", "(;GM[4]*AB[aa]*AW[hh]*)");
    assert_forum_text("(;GM[10];B[ggff])", "x5o/7/7/7/7/5x1/o5x o 0 1");
}

void add_export_tests(void)
{
    g_test_add_func("/exports/layout", test_layout);
    g_test_add_func("/exports/library", test_library);
    g_test_add_func("/exports/forum-text", test_forum_text);
    g_test_add_func("/exports/losses", test_losses);
    g_test_add_func("/exports/text-stays-text", test_text_stays_text);
    g_test_add_func("/exports/random-games", test_random_games);
}
