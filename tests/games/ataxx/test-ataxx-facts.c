#include "sw-ataxx-facts.h"
#include "sw-ataxx-test.h"

typedef struct {
    const char *fen, *played, *better, *reply;
} Blunder;

typedef struct {
    const SwFactKind *kind;
    const char *words;
    Blunder holds, fails;
} Case;

/* Whoever fills b7 gains three stones, and both can reach b4. The bottom row only tips the count. */
#define RACE(bottom) "x1o----/-------/-------/x1-o---/-------/-------/" bottom " x 0 1"
#define TWO_CELLS "xx2xxxx/xx2xxoo/1xxxxooo/ooxoxoo1/oooxooo1/xxoooooo/xxoooxxx/xxoo2xx o 0 1"
#define ORDER "x2o3o/xxooo1o1/xxxooo1o/xxxoooo1/xxxxooxx/1xxxoxxx/1xxxoxxx/o1xxox1x o 0 1"
#define WALL "xxxxxxx/xxxxxxx/xxxxxxx/7/7/7/oo5 x "
#define HOLE(fourth) "xxx3o/x1x3o/xxx3o/" fourth "/7/7/x3ooo x 0 1"

/* The kinds that the solver gives are tested against every move of many endings, beside the solver. */
static const Case cases[] = {
    {&sw_ataxx_misses_wipe_out,
     "Misses flipping every stone at D4, which wins at once",
     {"7/7/2xxx2/2x1x2/7/3o3/7 o 0 1", "d1", "d2d4"},
     {"x6/7/2xxx2/2x1x2/7/3o3/7 o 0 1", "d1", "d2d4"}},
    {&sw_ataxx_allows_wipe_out,
     "Lets Black flip every stone at C2, which ends the game",
     {"x6/7/2xxx2/2x1x2/7/3o3/7 o 0 1", "d1", "d2d4"},
     {"x6/7/2xxx2/2x1x2/7/3o3/6o o 0 1", "d1", "d2d4"}},
    {&sw_ataxx_ends_behind,
     "Ends the game 3 stones behind, though G5 was open",
     {"xxxxxxx/xxxxxxx/xxxxxx1/ooooooo/ooooooo/ooooooo/ooooooo x 0 1", "g5", "e5g5"},
     {"xxxxxxx/xxxxxxx/xxxxxx1/xxooooo/ooooooo/ooooooo/ooooooo x 0 1", "g5", "e5g5"}},
    {&sw_ataxx_allows_idle_draw,
     "Allows a draw by 100 moves without a new stone, which one at A4 would prevent",
     {WALL "98 1", "g5g3", "a4"},
     {WALL "97 1", "g5g3", "a4"}},
    {&sw_ataxx_allows_forced_win,
     "Allows White a forced win, starting at B7",
     {RACE("xo-----"), "b4", "b7"},
     {RACE("xxxo---"), "b4", "b7"}},
    {&sw_ataxx_misses_forced_win,
     "Misses a forced win, starting at D2",
     {"xoooooo/xoooooo/xoooooo/xxxxooo/x1xxxxx/xxx1xxx/xxxxx1x x 0 1", "f1", "d2"},
     {"ooooooo/ooooooo/ooooooo/xxxxooo/x1xxxxx/xxx1xxx/xxxxx1x x 0 1", "f1", "d2"}},
    {&sw_ataxx_opens_hole,
     "Jumps away and leaves a hole at B6, which White fills to flip 8 stones",
     {"xxx3o/xxx3o/xxx3o/1o4o/7/7/x3ooo x 0 1", "b6d6", "a4"},
     {"xxx3o/xxx3o/xxx3o/6o/1o5/7/x3ooo x 0 1", "b6d6", "a4", "b3b6"}},
    {&sw_ataxx_leaves_hole,
     "Leaves a hole unfilled where White flips 8 stones, at B6",
     {HOLE("1o4o"), "b1", "b6", "b4b6"},
     {HOLE("6o"), "b1", "b6"}},
    {&sw_ataxx_allows_flips,
     "Lets White flip 8 stones at B6",
     {HOLE("1o4o"), "b1", "a4", "b4b6"},
     {HOLE("1o4o"), "b1", "b2", "b4b6"}},
    {&sw_ataxx_misses_flips,
     "Misses flipping 8 stones at B6",
     {"ooo3x/o1o3x/ooo3x/1x4x/7/7/o3xxx x 0 1", "f4", "b4b6"},
     {"ooo3x/o1o3x/ooo3x/1x4x/7/7/o3xxx x 0 1", "f4", "c4"}},
    {&sw_ataxx_needless_jump,
     "Jumps, though a new stone at B6 gains more",
     {"x5o/7/7/7/7/7/o5x x 0 1", "a7c5", "b6"},
     {"x5o/7/7/7/7/7/o5x x 0 1", "b7", "b6"}},
    {&sw_ataxx_exposes_group,
     "Opens a group to attack: Black flips 3 stones at F3",
     {"x6o/x7/x7/8/o3xx2/1oo3x1/o2o3x/8 o 0 1", "e3", "b5", "f3"},
     {"x6o/x7/x7/8/o3xx2/1oo3x1/o2o3x/8 o 0 1", "c2", "b5", "f3"}},
    {&sw_ataxx_comes_too_close,
     "Comes too close: White flips this stone at once by playing D4",
     {"x6o/8/3x4/8/8/3o4/8/o6x x 0 1", "d5", "c7", "d4"},
     {"x6o/8/3x4/8/8/3o4/8/o6x x 0 1", "e7", "c7", "d4"}},
    {&sw_ataxx_leaves_key_cell,
     "Leaves Black the key cell D3, where whoever comes first flips the other’s stones",
     {"x6o/x6o/8/8/2ox2x1/2o1xx2/1o4x1/o5xx o 0 1", "d5", "d3", "d3"},
     {"x6o/x6o/8/8/2ox2x1/2o1xx2/1o4x1/o5xx o 0 1", "d5", "d3", "e4"}},
    {&sw_ataxx_gives_last_cell,
     "Leaves Black the last cell of a region, which flips 3 stones at F1",
     {TWO_CELLS, "e1", "f1", "f1"},
     {TWO_CELLS, "h4", "f1", "f1"}},
    {&sw_ataxx_runs_out_of_moves,
     "Runs out of moves: after White plays E4, no empty cell is in reach",
     {"xxxxxoo/1xxxxxo/oxxxooo/ooox1oo/ooooooo/1oo1oox/o1oooox x 0 1", "a6", "e4", "e4"},
     {"xxxxxoo/1xxxxxo/oxxxooo/ooox1oo/ooooooo/1oo1xxx/o1ooxxx x 0 1", "a6", "e4", "e4"}},
    {&sw_ataxx_misses_shut_in,
     "Misses C8, which leaves the opponent without a move",
     {"oo1x4/ooxx4/oxx5/xx6/8/8/8/8 x 0 1", "d5", "c8"},
     {"oo1x4/ooxx4/oxx5/1x6/8/8/8/8 x 0 1", "d5", "c8"}},
    {&sw_ataxx_misses_safe_stones,
     "Misses D6, which makes 6 stones safe, with no empty cell to attack from",
     {"xxxxxxo/x1o1oxx/xxoooxx/x1oooxx/xxo1oxx/ooooooo/ooooxxx o 0 1", "b6", "d6"},
     {"xxxxxxo/x1o1oxx/xxo1oxx/x1oooxx/xxo1oxx/ooooooo/ooooxxx o 0 1", "b6", "d6"}},
    {&sw_ataxx_fills_own_cell,
     "Fills a cell that White cannot reach and that could have waited, while B7 is open to both",
     {"x1o----/-------/-------/x1-----/-------/-------/xo----- x 0 1", "b4", "b7"},
     {RACE("xo-----"), "b4", "b7"}},
    {&sw_ataxx_leaves_door_open,
     "Lets White into 6 empty cells that A5 would have sealed off",
     {"2x4o/2x5/2x5/1xx5/o7/8/8/7x x 0 1", "g2", "a5", "a5"},
     {"2x1o2o/3x4/2x5/1xx5/o7/8/8/7x x 0 1", "g2", "a5", "a5"}},
    {&sw_ataxx_gives_up_corner,
     "Gives up a corner, which White takes by playing A7",
     {"x6o/8/o7/8/8/8/8/7x x 0 1", "g2", "b7", "a7"},
     {"7o/1x6/o7/8/8/8/8/7x x 0 1", "g2", "b6", "a7"}},
    {&sw_ataxx_gives_up_edge,
     "Gives up part of the edge, which White takes by playing C7",
     {"2xx3o/8/2o5/8/8/8/8/7x x 0 1", "g2", "d7", "c7"},
     {"2xx3o/8/2o5/8/8/8/8/7x x 0 1", "g2", "e8", "c7"}},
    {&sw_ataxx_loses_space,
     "Falls behind in the race for space: B7 gets closer to the empty cells",
     {"x6o/8/8/8/8/8/8/o6x x 0 1", "a7", "b7"},
     {"x6o/8/8/8/8/8/8/o6x x 0 1", "g2", "b7"}},
    {&sw_ataxx_loses_space,
     "Falls behind in the race for space: C5 gets closer to the empty cells",
     {"x6o/x5o1/1x3o2/8/8/8/8/o6x x 0 1", "g2", "c5", "e5"},
     {"x6o/1x6/x7/8/8/8/1o6/o6x o 0 1", "g7", "c3", "g2"}},
    {&sw_ataxx_wrong_order,
     "Plays in the wrong order: B1 comes first, and this move can wait a turn",
     {ORDER, "b8", "b1", "h5"},
     {ORDER, "h5", "b1"}},
};

static SwFact explain(const Blunder *blunder, char **words)
{
    g_auto(GStrv) rows = g_strsplit(blunder->fen, "/", -1);
    const SwVariant *variant = sw_variant_find(g_strv_length(rows) == 7 ? "ataxx" : "ataxx-clone", NULL);
    g_autoptr(SwPosition) position = sw_ataxx_test_position(variant, blunder->fen);
    const SwConfig *config = &position->config;
    SwMove better = blunder->better ? sw_test_move(config, blunder->better) : SW_PASS;
    SwFact fact = sw_ataxx_test_explain(position, sw_test_move(config, blunder->played),
                                        blunder->better ? &better : NULL,
                                        blunder->reply ? sw_test_move(config, blunder->reply) : SW_PASS);
    if (words && fact.kind)
        *words = fact.kind->put_into_words(&fact, config);
    return fact;
}

static void test_case(gconstpointer data)
{
    const Case *each = data;
    g_autofree char *words = NULL;
    if (explain(&each->holds, &words).kind != each->kind || g_strcmp0(words, each->words) != 0)
        g_test_fail_printf("Explained as: %s", words);
    else if (explain(&each->fails, NULL).kind == each->kind)
        g_test_fail_printf("Said of the near position too");
}

static void test_every_kind_has_a_case(void)
{
    const guint solvers_kinds = 4;
    guint kinds = 1;
    for (guint i = 1; i < G_N_ELEMENTS(cases); i++)
        kinds += cases[i].kind != cases[i - 1].kind;
    g_assert_cmpuint(g_strv_length((char **)sw_ataxx_fact_kinds), ==, kinds + solvers_kinds);
}

static void test_decided_games(void)
{
    const char *lone_stone = "7/7/2xxx2/2x1x2/7/3o3/7 o 0 1",
               *block = "xxx3o/xxx3o/xxx3o/1o4o/7/7/x3ooo x 0 1";
    g_assert_true(explain(&(Blunder){lone_stone, "d1"}, NULL).kind == &sw_ataxx_misses_wipe_out);
    g_assert_null(explain(&(Blunder){lone_stone, "d2d4"}, NULL).kind);
    g_assert_true(explain(&(Blunder){block, "b6d4"}, NULL).kind == &sw_ataxx_opens_hole);
    /* A needless jump costs one stone, which is too little to mention. */
    g_assert_null(explain(&(Blunder){"x5o/7/7/7/7/7/o5x x 0 1", "a7c5"}, NULL).kind);
}

/* An external engine may suggest anything. */
static void test_distrusts_analyses(void)
{
    g_assert_null(explain(&(Blunder){HOLE("1o4o"), "b1", "e4", "b4b6"}, NULL).kind);
    g_assert_null(explain(&(Blunder){HOLE("1o4o"), "b1", "0000", "b4b6"}, NULL).kind);
    g_assert_null(explain(&(Blunder){HOLE("1o4o"), "b6", "a7b6"}, NULL).kind);
    g_assert_true(explain(&(Blunder){HOLE("1o4o"), "b1", "b6", "a7"}, NULL).kind == &sw_ataxx_leaves_hole);
}

static void assert_threats(const char *variant, const char *fen, const char *expected)
{
    g_autoptr(SwPosition) position = sw_ataxx_test_position(sw_variant_find(variant, NULL), fen);
    SwFact threats[SW_MAX_THREATS];
    guint count = position->config.variant->rules->threats(position, threats);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        g_autofree char *words = threats[i].kind->put_into_words(&threats[i], &position->config);
        g_string_append_printf(text, "%s:", words);
        for (guint k = 1; k < threats[i].point_count; k++)
            g_string_append_printf(text, " %s", sw_point_name(&position->config, threats[i].points[k]).text);
        g_string_append_c(text, ';');
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_threats(void)
{
    assert_threats("ataxx", "x5o/7/7/7/7/7/o5x x 0 1", "");
    assert_threats("ataxx", "xx5/7/7/7/o6/7/6o x 0 1", "");
    assert_threats(
        "ataxx", "xx5/7/7/o6/7/7/6o x 0 1",
        "White threatens to flip every stone at A6: a7 b7;Black threatens to flip 1 stone at A5: a4;");
    assert_threats(
        "ataxx", "xx4x/7/7/o6/7/7/6o o 0 1",
        "Black threatens to flip 1 stone at A5: a4;White threatens to flip 2 stones at A6: a7 b7;");
    assert_threats("ataxx", "xx5/7/7/o6/7/7/6o x 100 1", "");
    assert_threats("ataxx-clone", "xx5x/8/8/o7/8/8/8/7o x 0 1", "");
    assert_threats(
        "ataxx-clone", "xx5x/8/o7/8/8/8/8/7o x 0 1",
        "White threatens to flip 2 stones at A7: a8 b8;Black threatens to flip 1 stone at A7: a6;");
}

static void test_words_take_any_numbers(void)
{
    SwConfig config = sw_test_config("ataxx", NULL);
    for (const SwFactKind *const *kind = config.variant->rules->fact_kinds; *kind; kind++) {
        g_autofree char *words =
            (*kind)->put_into_words(&(SwFact){*kind, {0}, 1, {G_MININT, G_MAXINT}}, &config);
        g_assert_nonnull(strstr(words, "A7"));
        g_assert_null(strchr(words, '-'));
    }
}

void sw_ataxx_add_fact_tests(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strdup_printf("/ataxx/facts/%s/%u", cases[i].kind->id, i);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/ataxx/facts/every-kind-has-a-case", test_every_kind_has_a_case);
    g_test_add_func("/ataxx/facts/decided-games", test_decided_games);
    g_test_add_func("/ataxx/facts/distrusts-analyses", test_distrusts_analyses);
    g_test_add_func("/ataxx/facts/threats", test_threats);
    g_test_add_func("/ataxx/facts/any-numbers", test_words_take_any_numbers);
}
