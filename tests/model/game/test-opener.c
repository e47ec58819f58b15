/* The computer's decisions in an opening, a program's, and the review's view of a person's. */
#include "sw-coach.h"
#include "sw-driver.h"
#include "sw-formats.h"
#include "sw-model-test.h"
#include "sw-opener.h"
#include "sw-referee.h"
#include "sw-wording.h"

static SwGame *watch(const char *settings, const char *black, const char *white)
{
    SwGame *game = sw_test_game("renju", settings, black, white);
    sw_referee_watch(sw_referee_for(game));
    return game;
}

static void await_person(SwGame *game)
{
    SW_TEST_WAIT_UNTIL(sw_game_takes_moves(game) || sw_referee_get_error(sw_referee_for(game)));
    g_assert_no_error((GError *)sw_referee_get_error(sw_referee_for(game)));
}

/* Without the rest of a game, which would take longer than the opening. */
static void test_plays_to_the_end(gconstpointer settings)
{
    g_autoptr(SwGame) game = watch(settings, "1", "random");
    SW_TEST_WAIT_UNTIL(sw_position_turn(sw_game_get_head_position(game)).phase == SW_PHASE_PLAY ||
                       sw_referee_get_error(sw_referee_for(game)));
    g_assert_no_error((GError *)sw_referee_get_error(sw_referee_for(game)));
    g_assert_nonnull(sw_position_opening_name(sw_game_get_head_position(game)));
}

static SwAnalysis *ask(SwEngine *engine, const char *rule, const char *steps)
{
    g_autofree char *sgf = g_strdup_printf("(;GM[4]SZ[15]RU[Renju]SWOPTION[opening=%s]%s)", rule, steps);
    g_autoptr(GBytes) bytes = g_bytes_new(sgf, strlen(sgf));
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
    const SwRecord *record = records->pdata[0];
    g_autoptr(SwEngine) built_in = record->config.variant->create_engine();
    g_autoptr(SwEngine) opener = sw_opener_new(engine ? engine : built_in, built_in);
    g_autoptr(SwRequest) request = sw_record_request_at(record, sw_node_line_end(record->root));
    request->limits.nodes = 500;
    g_autoptr(GError) error = NULL;
    SwAnalysis *analysis = sw_engine_search(opener, request, NULL, &error);
    g_assert_no_error(error);
    return analysis;
}

static void assert_decides(SwEngine *engine, const char *rule, const char *steps, const char *expected)
{
    SwConfig config = sw_test_config("renju", NULL);
    g_autoptr(SwAnalysis) analysis = ask(engine, rule, steps);
    SwDecision decision = analysis->decision;
    if (decision.choice == SW_CHOICE_NONE)
        decision.argument = sw_analysis_candidate(analysis, 0)->line[0].to;
    g_autofree char *label = sw_decision_label(&config, decision);
    if (!g_regex_match_simple(expected, label, 0, 0))
        g_error("after %s: expected %s, not %s", steps, expected, label);
}

#define FLOWER_MOON ";B[hh];W[hg];B[ig]"
#define COMET ";B[hh];W[ig];B[fj]"
#define WASTED_FOURTH FLOWER_MOON ";W[aa]"

static void test_decisions(void)
{
    assert_decides(NULL, "rif", FLOWER_MOON, "^Swap$");
    assert_decides(NULL, "taraguchi-10", COMET ";W[ih];B[dl]", "^[A-O][0-9]+$");
    assert_decides(NULL, "rif", COMET, "^[E-K][5-9]$|^[E-K]1[01]$");
    assert_decides(NULL, "rif", FLOWER_MOON ";W[gi];SWCHOICE[offer ih];SWCHOICE[offer ao]", "^A1$");
    assert_decides(NULL, "taraguchi-10", FLOWER_MOON ";W[kk]", "^Ten offers$");
    assert_decides(NULL, "soosyrv-8", WASTED_FOURTH, "^[678] offers$");
    assert_decides(NULL, "soosyrv-8", COMET ";W[ih]", "^[123] offers?$");
}

static void test_paused_game_counts_offers(void)
{
    g_autoptr(SwGame) game = watch("opening=rif", "human", "human");
    sw_test_game_play(game, "h8 h9 h7 h6");
    sw_game_set_player(game, SW_BLACK, &(SwPlayer){SW_PLAYER_LEVEL, 1});
    sw_referee_set_paused(sw_referee_for(game), TRUE);
    g_auto(SwStatus) status = sw_describe_status(game);
    g_assert_cmpstr(status.headline, ==, "Paused, with Black to move");
    g_assert_cmpstr(status.detail, ==, "Black has 2 fifth moves to offer");
}

static void test_offers_are_distinct(void)
{
    g_autoptr(SwGame) game = watch("opening=rif", "human", "6");
    SwNode *node = sw_game_get_record(game)->root;
    sw_referee_set_paused(sw_referee_for(game), TRUE);
    sw_game_set_player(game, SW_WHITE, &(SwPlayer){SW_PLAYER_PERSON});
    sw_test_game_play(game, "h8 h9 h7 h6");
    sw_game_set_player(game, SW_BLACK, &(SwPlayer){SW_PLAYER_LEVEL, 6});
    await_person(game);

    SwOffers offers = sw_position_overlay(sw_game_get_position(game)).offers;
    g_assert_cmpuint(offers.count, ==, 2);
    g_autoptr(SwPosition) position = sw_game_dup_position_at(game, node);
    for (node = node->first_child; node; node = node->first_child) {
        SwPoint point = (SwPoint)sw_content_decision(&node->content).argument;
        g_assert_cmpint(sw_position_judge(position, sw_move_to(point)).verdict, ==, SW_LEGAL);
        g_assert_cmpint(ABS(sw_point_column(point) - 7), <=, 2);
        sw_record_step(node, position);
    }
}

static SwEngine *hire(const char *const *argv)
{
    return sw_driver_new(&(SwDriverOptions){SW_PROTOCOL_GOMOCUP, "Toy", argv});
}

static SwEngine *hire_mock(const char *name)
{
    g_autofree char *script = sw_test_path("protocols/opening-engine");
    return hire((const char *[]){script, name, NULL});
}

#define YIXINS_THREE ";B[hh];W[hg];B[jf]"

static void test_yixin(void)
{
    g_autoptr(SwEngine) yixin = hire_mock("Yixin");
    assert_decides(yixin, "soosyrv-8", "", "^H8$");
    assert_decides(yixin, "soosyrv-8", ";B[hh]", "^H9$");
    assert_decides(yixin, "soosyrv-8", ";B[hh];W[hg]", "^J10$");
    assert_decides(yixin, "soosyrv-8", YIXINS_THREE, "^A15$");
    assert_decides(yixin, "soosyrv-8", YIXINS_THREE ";W[aa]", "^2 offers$");
    assert_decides(yixin, "soosyrv-8", YIXINS_THREE ";W[aa];SWCHOICE[number 2]", "^B1$");
    assert_decides(yixin, "soosyrv-8",
                   YIXINS_THREE ";W[aa];SWCHOICE[number 2];SWCHOICE[offer bo];SWCHOICE[offer co]", "^C1$");
    assert_decides(yixin, "swap2", YIXINS_THREE, "^Two more stones$");
    assert_decides(yixin, "swap2", YIXINS_THREE ";SWCHOICE[add-two]", "^C1$");
    assert_decides(yixin, "swap2", YIXINS_THREE ";SWCHOICE[add-two];W[co]", "^D1$");
}

static void test_swap2board(void)
{
    g_autoptr(SwEngine) ours = hire((const char *[]){SW_CLI_PATH, "engine", "renju", "--level", "6", NULL});
    assert_decides(ours, "swap2", ";B[hh];W[aa];B[hg]", "^Chose Black$");
    /* Only the protocol's answer takes White with a move. */
    assert_decides(ours, "swap2", ";B[aa];W[hh];B[oo]", "^[A-O][0-9]+$");
    assert_decides(ours, "pro", "", "^H8$");
}

/* It holds that whoever moves wins, against the built-in engine's view. */
static void test_program_without_commands(void)
{
    g_autoptr(SwEngine) plain = hire_mock("Plain");
    assert_decides(plain, "swap2", ";B[hh];W[aa];B[hg]", "^Chose White$");
    assert_decides(plain, "taraguchi-10", ";B[hh]", "^[GHI][789]$");
    assert_decides(plain, "taraguchi-10", COMET ";W[ih];B[dl]", "^Swap$");
}

static void test_review(void)
{
    g_autoptr(SwGame) game = sw_test_game("renju", "opening=rif", "human", "human");
    sw_test_game_play(game, "h8 h9 i9 g7 j8 a1 j8");
    g_autoptr(SwCoach) coach = sw_coach_new(game, sw_create_built_in_engine);
    sw_coach_set_nodes(coach, 300);
    sw_coach_start_review(coach);
    SW_TEST_WAIT_UNTIL(!sw_coach_get_review(coach));

    g_autofree char *sgf = sw_test_game_sgf(game);
    g_autoptr(GBytes) bytes = g_bytes_new(sgf, strlen(sgf));
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
    const SwRecord *record = records->pdata[0];
    g_autoptr(GPtrArray) path = sw_node_path(sw_node_line_end(record->root));
    static const char *const verdicts[] = {
        NULL,
        NULL,
        NULL,
        "*This gives the opponent the better side of the opening. Better: ??*.",
        "Blunder. The other colour stands better here. Better: Swap.",
        NULL,
        "Blunder. White will keep the weakest offer, *. Better: Offer ??*.",
        "Blunder. *Better: A1.",
    };
    g_assert_cmpuint(path->len, ==, G_N_ELEMENTS(verdicts));
    g_assert_cmpuint(sw_verdicts_of(record->root).bargain_errors, ==, 4);
    for (guint i = 0; i < path->len; i++) {
        g_autofree char *verdict = sw_node_dup_bargain_verdict(path->pdata[i], &record->config);
        if (verdicts[i] ? !verdict || !g_pattern_match_simple(verdicts[i], verdict) : verdict != NULL)
            g_error("step %u: %s", i, verdict ? verdict : "no verdict");
    }
}

/* The step after White's fourth stone takes no move, which must not look like a game that nobody can win. */
static void test_plain_view_of_a_bargain(void)
{
    g_autoptr(SwGame) game = sw_test_game("renju", "opening=soosyrv-8", "human", "human");
    sw_test_game_play(game, "h8 h9 i9");
    g_autoptr(SwEngine) engine = sw_game_get_config(game)->variant->create_engine();
    g_autoptr(SwRequest) request = sw_request_new(sw_game_get_position(game));
    request->limits.nodes = 5000;
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
    g_assert_cmpfloat(sw_analysis_candidate(analysis, 0)->win_chance, >, 0.7);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_data_func("/long/yamaguchi", "opening=yamaguchi", test_plays_to_the_end);
    g_test_add_data_func("/long/taraguchi", "opening=taraguchi-10", test_plays_to_the_end);
    g_test_add_func("/long/decisions", test_decisions);
    g_test_add_func("/opener/offers-are-distinct", test_offers_are_distinct);
    g_test_add_func("/opener/paused-game-counts-offers", test_paused_game_counts_offers);
    g_test_add_func("/opener/yixin", test_yixin);
    g_test_add_func("/opener/swap2board", test_swap2board);
    g_test_add_func("/opener/program-without-commands", test_program_without_commands);
    g_test_add_func("/long/review", test_review);
    g_test_add_func("/opener/plain-view", test_plain_view_of_a_bargain);
    int status = g_test_run();
    sw_driver_wait_for_all();
    return status;
}
