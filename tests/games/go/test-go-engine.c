#include "sw-go-engine.h"
#include "sw-level.h"
#include "test-go.h"

/* Black owns the left, where two white stones are dead, and White the right. */
#define FINISHED "...XO..../.O.XO..../.O.XO..O./...XO..../XXXXOOOOO/...XO..../.X.XO..../...XO..O./...XO...."
#define RACE "..XOX.O/..XOXO./..XOXO./..XOXO./..XOXO./..X.OO./..XXO.."

static SwAnalysis *ask(SwEngine *engine, SwRequest *request)
{
    g_autoptr(SwEngine) fresh = engine ? NULL : sw_go_engine_new();
    g_autoptr(GError) error = NULL;
    SwAnalysis *analysis = sw_engine_search(engine ? engine : fresh, request, NULL, &error);

    g_assert_no_error(error);
    return analysis;
}

SwAnalysis *go_analyse(const SwPosition *position, SwLimits limits)
{
    g_autoptr(SwRequest) request = sw_request_new(position);

    request->limits = limits;
    return ask(NULL, request);
}

static SwMove best_move(const SwAnalysis *analysis)
{
    return sw_analysis_candidate(analysis, 0)->line[0];
}

static void assert_plays(const char *rows, const char *options, SwColor color, const char *expected)
{
    g_autoptr(SwPosition) position = go_diagram(rows, options, color);
    g_autoptr(SwAnalysis) analysis = go_analyse(position, (SwLimits){.nodes = 150});
    SwName name = sw_move_print(&position->config, best_move(analysis));

    g_assert_cmpstr(name.text, ==, expected);
}

static void test_wins_a_capturing_race(void)
{
    assert_plays(RACE, "komi=0.5", SW_BLACK, "D2");
}

static void test_runs_from_a_ladder_only_towards_help(void)
{
    static const char *const ladder = "B3 C3 C2 D3 D2 D4 C4 E4 E3 L3 D5 C11 F4";

    for (int helped = 0; helped <= 1; helped++) {
        SwConfig config = sw_test_config("go", "13");
        g_autoptr(SwPosition) position = sw_position_new_start(&config);

        sw_test_play(position, helped ? "pass K10" : "pass K4");
        sw_test_play(position, ladder);
        g_autoptr(SwAnalysis) analysis = go_analyse(position, (SwLimits){.nodes = 60});
        g_assert_cmpint(best_move(analysis).to == go_point(position, "E5"), ==, helped);
    }
}

static void test_gives_a_large_handicap_without_despair(void)
{
    SwConfig config = sw_test_config("go", "19 handicap=9");
    g_autoptr(SwPosition) position = sw_position_new_start(&config);
    g_autoptr(SwAnalysis) analysis = go_analyse(position, (SwLimits){.nodes = 20});
    const SwGoBoard *board = &sw_go_position(position)->board;

    g_assert_false(analysis->resigns);
    g_assert_cmpfloat(sw_analysis_candidate(analysis, 0)->score, >, 40);
    g_assert_cmpint(sw_go_board_line(board, sw_go_point_from(board, best_move(analysis).to)), >=, 3);
}

static void test_passes_when_finished(void)
{
    assert_plays(FINISHED, "rules=japanese", SW_BLACK, "pass");
    assert_plays(FINISHED, "rules=chinese", SW_BLACK, "pass");
}

/* Every boundary is closed, but a throw-in at B3 would catch three black stones. */
static void test_defends_before_passing(void)
{
    static const char *const rules[] = {"rules=chinese", "rules=japanese"};

    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(SwPosition) position = go_diagram(
            "........./XX......./OXX....XX/OOOXXXXXO/OXOOOOOOO/OXXO.O.O./X..XOO.../..XXXO.../.X.XOO...",
            rules[i], SW_BLACK);
        g_autoptr(SwAnalysis) analysis = go_analyse(position, (SwLimits){.nodes = 300});
        SwPoint point = best_move(analysis).to;

        g_assert_true(point == go_point(position, "B3") || point == go_point(position, "C3"));
    }
}

static void test_plays_on_after_an_early_pass(void)
{
    SwConfig config = sw_test_config("go", "9");
    g_autoptr(SwPosition) position = sw_position_new_start(&config);

    sw_test_play(position, "E5 pass");
    g_autoptr(SwAnalysis) analysis = go_analyse(position, (SwLimits){.nodes = 20});
    g_assert_false(sw_move_is_pass(best_move(analysis)));
}

static void test_captures_before_passing_where_nothing_is_removed(void)
{
    g_autoptr(SwPosition) position = go_diagram(FINISHED, "rules=tromp-taylor", SW_BLACK);
    g_autoptr(SwAnalysis) analysis = go_analyse(position, (SwLimits){.nodes = 20});

    g_assert_false(sw_move_is_pass(best_move(analysis)));
}

/* White's group has room for one eye only. Black plays on by itself, and must take all of it. */
static void test_a_low_level_captures_dead_stones(void)
{
    static const char *const rules[] = {"rules=chinese", "rules=japanese"};

    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(SwPosition) position = go_diagram(
            "..OX.X.X./OOOX.X.X./XXXX.X.X./...X.X.X./XXXXXXXXX/........./XXXXXXXXX/........./.X.X.X.X.",
            rules[i], SW_BLACK);
        g_autoptr(SwAnalysis) strong = go_analyse(position, (SwLimits){.nodes = 1});

        g_assert_true(sw_move_is_pass(best_move(strong)));
        for (int moves = 0; sw_turn_takes_moves(sw_position_turn(position)); moves++) {
            g_autoptr(SwAnalysis) weak =
                go_analyse(position, (SwLimits){.nodes = 1, .imitation = {1, -25, 1}});

            g_assert_cmpint(moves, <, 3);
            sw_position_play(position, best_move(weak));
            if (sw_turn_takes_moves(sw_position_turn(position)))
                sw_position_play(position, SW_PASS);
        }
        g_assert_cmpint(sw_position_point(position, go_point(position, "C9")), ==, SW_EMPTY);
    }
}

static void test_dead_stones(void)
{
    g_autoptr(SwPosition) position = go_diagram(FINISHED, "", SW_BLACK);

    sw_test_play(position, "pass pass");
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->question = SW_ASK_DEAD_STONES;
    g_autoptr(SwAnalysis) analysis = ask(NULL, request);
    SwPointSet dead = sw_position_group(position, go_point(position, "B8"));
    g_assert_cmpmem(&analysis->dead, sizeof dead, &dead, sizeof dead);
    g_assert_cmpfloat(analysis->ownership[go_point(position, "B8")], >, 0);
    g_assert_cmpfloat(analysis->ownership[go_point(position, "J1")], <, 0);
}

static void test_bent_four(void)
{
    static const struct {
        const char *board, *options;
        gboolean is_dead;
    } cases[] = {
        {"XXX.OX./.OOOOX./OOXXXX./XXX..../.......", "rules=japanese", TRUE},
        {"XX.OX../XOOOX../.OXXX../OOX..../XXX....", "rules=japanese", TRUE},
        {"XXX.OX./.OOOOX./OOXXXX./XXX..../.......", "rules=chinese", FALSE},
        /* With an eye elsewhere, White lives. */
        {"XXX.OOOX./.OOOO.OX./OOXXOOOX./XXXXXXXX./.........", "rules=japanese", FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SwPosition) position = go_diagram(cases[i].board, cases[i].options, SW_BLACK);

        sw_test_play(position, "pass pass");
        g_autoptr(SwRequest) request = sw_request_new(position);
        request->question = SW_ASK_DEAD_STONES;
        g_autoptr(SwAnalysis) analysis = ask(NULL, request);
        g_assert_cmpint(sw_point_set_has(&analysis->dead, go_point(position, "B4")), ==, cases[i].is_dead);
        g_assert_false(cases[i].is_dead && sw_point_set_has(&analysis->dead, go_point(position, "A5")));
    }
}

/* Filling either of the corner's points would hand White a second eye. */
static void test_seki_beside_an_eye(void)
{
    g_autoptr(SwPosition) position =
        go_diagram(".XOOOX./X.O.OXX/OOOOOX./XXXXXXX/OOOOOOO/.O.O.O./OOOOOOO", "", SW_BLACK);

    sw_test_play(position, "pass pass");
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->question = SW_ASK_DEAD_STONES;
    g_autoptr(SwAnalysis) analysis = ask(NULL, request);
    SwPointSet none = {0};
    g_assert_cmpmem(&analysis->dead, sizeof none, &none, sizeof none);
}

static void test_resigns_only_when_lost(void)
{
    static const char *const rows = ".X.X.O./XXXX.OO/.X.X.O./XXXX.OO/.X.X.O./XXXX.OO/.X.X.O.";
    g_autoptr(SwPosition) lost = go_diagram(rows, "komi=40", SW_BLACK);
    g_autoptr(SwPosition) won = go_diagram(rows, "komi=0", SW_BLACK);
    g_autoptr(SwAnalysis) gloomy = go_analyse(lost, (SwLimits){.nodes = 60});
    g_autoptr(SwAnalysis) hopeful = go_analyse(won, (SwLimits){.nodes = 60});

    g_assert_true(gloomy->resigns);
    g_assert_false(hopeful->resigns);
}

static void test_repeatable(void)
{
    g_autoptr(SwPosition) position = sw_position_new_sample(sw_variant_find("go", NULL));
    g_autoptr(SwAnalysis) first = go_analyse(position, (SwLimits){.nodes = 60, .seed = 3, .lines = 4});
    g_autoptr(SwAnalysis) second = go_analyse(position, (SwLimits){.nodes = 60, .seed = 3, .lines = 4});

    g_assert_cmpuint(first->candidates->len, >=, 4);
    g_assert_cmpuint(first->candidates->len, ==, second->candidates->len);
    for (guint i = 0; i < first->candidates->len; i++)
        g_assert_cmpfloat(sw_analysis_candidate(first, i)->score, ==,
                          sw_analysis_candidate(second, i)->score);
}

static guint64 total_visits(const SwAnalysis *analysis)
{
    guint64 visits = 0;

    for (guint i = 0; i < analysis->candidates->len; i++)
        visits += sw_analysis_candidate(analysis, i)->visits;
    return visits;
}

static void test_threads(void)
{
    g_autoptr(SwPosition) position = sw_position_new_sample(sw_variant_find("go", NULL));
    g_autoptr(SwAnalysis) analysis = go_analyse(position, (SwLimits){.nodes = 150, .threads = 3});

    g_assert_cmpuint(total_visits(analysis), ==, 150);
}

static void test_memory_bound_and_reuse(void)
{
    g_autoptr(SwPosition) position = sw_position_new_sample(sw_variant_find("go", NULL));
    g_autoptr(SwEngine) engine = sw_go_engine_new();
    g_autoptr(SwRequest) request = sw_request_new(position);

    request->limits.memory_bytes = 100000;
    g_autoptr(SwAnalysis) first = ask(engine, request);
    g_assert_cmpuint(first->nodes, <, 2000);

    sw_request_add_move(request, sw_position_turn(position).color, best_move(first));
    sw_request_stop(request);
    g_autoptr(SwAnalysis) second = ask(engine, request);
    g_assert_cmpuint(second->nodes, ==, 0);
    g_assert_cmpuint(total_visits(second), >, 0);
}

/* Returns the nodes that it takes to play, out of the thousand that an analysis uses to find the same move.
 */
static guint64 nodes_to_play(const SwPosition *position)
{
    g_autoptr(SwAnalysis) studied = go_analyse(position, (SwLimits){.nodes = 1000});
    g_autoptr(SwAnalysis) played = go_analyse(position, (SwLimits){.nodes = 1000, .move_only = TRUE});

    g_assert_cmpuint(studied->nodes, ==, 1000);
    g_assert_true(sw_move_equal(best_move(played), best_move(studied)));
    return played->nodes;
}

static void test_plays_an_obvious_move_early(void)
{
    g_autoptr(SwPosition) position = go_diagram(RACE, "komi=0.5", SW_BLACK);

    g_assert_cmpuint(nodes_to_play(position), <, 500);
}

/* One symmetry for a whole game would leave only eight games. */
static void test_seeds_vary_the_opening(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    SwConfig config = sw_test_config("go", "9");

    for (guint64 seed = 0; seed < 32; seed++) {
        g_autoptr(SwPosition) position = sw_position_new_start(&config);

        for (int move = 0; move < 10; move++) {
            g_autoptr(SwAnalysis) analysis =
                go_analyse(position, (SwLimits){.nodes = 1, .seed = seed, .move_only = TRUE});

            sw_position_play(position, best_move(analysis));
        }
        g_hash_table_add(seen, GUINT_TO_POINTER(sw_position_hash(position)));
    }
    g_assert_cmpuint(g_hash_table_size(seen), >, 8);
}

static void test_hurries_only_when_winning(void)
{
    for (int winning = 0; winning <= 1; winning++) {
        SwConfig config = sw_test_config("go", winning ? "7 komi=-40" : "7 komi=60");
        g_autoptr(SwPosition) position = sw_position_new_start(&config);
        g_autoptr(SwAnalysis) analysis = go_analyse(position, (SwLimits){.nodes = 1000, .move_only = TRUE});

        g_assert_cmpint(analysis->nodes < 250, ==, winning);
    }
}

static void test_only_allowed_moves(void)
{
    g_autoptr(SwPosition) position = go_diagram(FINISHED, "", SW_BLACK);
    g_autoptr(SwRequest) request = sw_request_new(position);
    SwMove move = sw_test_move(&position->config, "A1");

    request->allowed = g_array_new(FALSE, FALSE, sizeof(SwMove));
    g_array_append_val(request->allowed, move);
    request->limits.nodes = 4;
    g_autoptr(SwAnalysis) analysis = ask(NULL, request);
    g_assert_true(sw_move_equal(best_move(analysis), move));
}

static void test_values_of_named_moves(void)
{
    g_autoptr(SwPosition) position = sw_position_new_sample(sw_variant_find("go", NULL));
    g_autoptr(SwRequest) request = sw_request_new(position);
    g_autoptr(SwAnalysis) free_choice = go_analyse(position, (SwLimits){.nodes = 40});
    SwMove moves[] = {SW_PASS, best_move(free_choice)};
    int side = sw_go_sign((int)sw_position_turn(position).color);

    request->allowed = g_array_new(FALSE, FALSE, sizeof(SwMove));
    g_array_append_val(request->allowed, moves[0]);
    request->limits.nodes = 40;
    g_autoptr(SwAnalysis) alone = ask(NULL, request);
    g_assert_cmpuint(total_visits(alone), ==, 40);
    g_assert_cmpfloat(side * sw_analysis_candidate(alone, 0)->score + 3, <,
                      side * sw_analysis_candidate(free_choice, 0)->score);

    g_array_append_val(request->allowed, moves[1]);
    request->limits.lines = 2;
    g_autoptr(SwAnalysis) both = ask(NULL, request);
    g_assert_cmpuint(both->candidates->len, ==, 2);
    g_assert_true(sw_move_equal(best_move(both), moves[1]));
}

static void test_games_end(void)
{
    static const char *const settings[] = {"2 rules=japanese", "3x2 rules=new-zealand",
                                           "5 rules=tromp-taylor", "2x25 rules=korean", "7 handicap=3"};

    for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
        SwConfig config = sw_test_config("go", settings[i]);
        g_autoptr(SwPosition) position = sw_position_new_start(&config);
        g_autoptr(SwEngine) engine = sw_go_engine_new();

        for (int moves = 0; sw_turn_takes_moves(sw_position_turn(position)); moves++) {
            g_autoptr(SwRequest) request = sw_request_new(position);
            const SwLevel *level = &config.variant->levels[moves % 2];

            sw_level_apply(level, request);
            g_autoptr(SwAnalysis) analysis = ask(engine, request);
            SwMove move = sw_level_choose(level, request, analysis);
            g_assert_cmpint(sw_position_judge(position, move).verdict, ==, SW_LEGAL);
            g_assert_cmpint(moves, <, 4 * config.width * config.height + 110);
            sw_position_play(position, move);
        }
    }
}

void add_engine_tests(void)
{
    g_test_add_func("/go/engine/capturing-race", test_wins_a_capturing_race);
    g_test_add_func("/go/engine/ladder", test_runs_from_a_ladder_only_towards_help);
    g_test_add_func("/go/engine/handicap", test_gives_a_large_handicap_without_despair);
    g_test_add_func("/go/engine/passes-when-finished", test_passes_when_finished);
    g_test_add_func("/go/engine/defends-before-passing", test_defends_before_passing);
    g_test_add_func("/go/engine/early-pass", test_plays_on_after_an_early_pass);
    g_test_add_func("/go/engine/mopping-up", test_a_low_level_captures_dead_stones);
    g_test_add_func("/go/engine/tromp-taylor", test_captures_before_passing_where_nothing_is_removed);
    g_test_add_func("/go/engine/dead-stones", test_dead_stones);
    g_test_add_func("/go/engine/bent-four", test_bent_four);
    g_test_add_func("/go/engine/seki-beside-an-eye", test_seki_beside_an_eye);
    g_test_add_func("/go/engine/resigns", test_resigns_only_when_lost);
    g_test_add_func("/go/engine/repeatable", test_repeatable);
    g_test_add_func("/go/engine/variety", test_seeds_vary_the_opening);
    g_test_add_func("/go/engine/threads", test_threads);
    g_test_add_func("/go/engine/memory-and-reuse", test_memory_bound_and_reuse);
    g_test_add_func("/go/engine/obvious-move", test_plays_an_obvious_move_early);
    g_test_add_func("/go/engine/won-game", test_hurries_only_when_winning);
    g_test_add_func("/go/engine/allowed-moves", test_only_allowed_moves);
    g_test_add_func("/go/engine/named-moves", test_values_of_named_moves);
    g_test_add_func("/go/engine/games-end", test_games_end);
}
