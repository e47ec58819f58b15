/* Searching, statistics and the Automatic level. */
#include "test-library.h"

#include "sw-library-level.h"
#include "sw-library-query.h"
#include "sw-random.h"

#include <math.h>

typedef struct {
    const char *variant, *black, *white; /* a player is a name, "" for none, or a level */
    const char *result, *date;
    gboolean helped;
} Game;

static SwRecord *record_of(Game game)
{
    SwRecord *record = test_record(game.variant, "d4 e5 f6");
    const char *players[] = {game.black, game.white};
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++)
        if (!sw_player_parse(players[sw_side(color)], &record->seats[sw_side(color)], NULL))
            sw_record_set_info(record, sw_info_name(color), players[sw_side(color)]);
    sw_record_set_info(record, SW_INFO_RESULT, game.result);
    sw_record_set_info(record, SW_INFO_DATE, game.date);
    record->helped = game.helped;
    return record;
}

static SwSummary *summary_of(Game game)
{
    g_autoptr(SwRecord) record = record_of(game);
    return sw_summary_new(record);
}

static GPtrArray *careers_of(const Game *games, guint count)
{
    g_autoptr(GPtrArray) summaries = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(summaries, summary_of(games[i]));
    return sw_careers_collect(summaries);
}

static gboolean finds(SwQuery query, const char *text, SwSummary *summary)
{
    sw_query_set_text(&query, text);
    gboolean found = sw_query_matches(&query, summary);
    sw_query_clear(&query);
    return found;
}

static void test_query(void)
{
    g_autoptr(SwSummary) game = summary_of((Game){"renju", "Zoë <b>李昌镐", "7", "W+R", "2024-03-01"});
    static const char *const hits[] = {"",    " ",        "ZOE",   "昌镐　renju",
                                       "<b>", "level  7", "15×15", "２０２４-03"};
    for (guint i = 0; i < G_N_ELEMENTS(hits); i++)
        g_assert_true(finds((SwQuery){0}, hits[i], game));
    g_assert_false(finds((SwQuery){0}, "zoe ataxx", game));
    g_assert_false(finds((SwQuery){0}, ".*", game));

    g_assert_true(finds((SwQuery){NULL, game->config.variant, SW_ENDING_WHITE_WON, SW_PROVENANCE_PLAYED_HERE},
                        "", game));
    g_assert_false(finds((SwQuery){.variant = sw_variant_find("go", NULL)}, "", game));
    g_assert_false(finds((SwQuery){.ending = SW_ENDING_NONE}, "", game));
    g_assert_false(finds((SwQuery){.provenance = SW_PROVENANCE_IMPORTED}, "", game));
    g_assert_false(finds((SwQuery){.provenance = SW_PROVENANCE_HELPED}, "", game));
}

static void test_days(void)
{
    static const struct {
        const char *text;
        guint day;
    } cases[] = {
        {"2024-03-01,02", 20240301}, {"2024/3/9", 20240309},     {"2024年11月5日", 20241105},
        {"20240229", 20240229},      {"1846", 18460101},         {"1996-05,06", 19960501},
        {"2023-02-30", 20230101},    {"21 July 1846", 18460101}, {"0000-00-00", 19700101},
        {"spring", 19700101},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SwSummary) summary = summary_of((Game){"go", "", "", NULL, cases[i].text});
        g_assert_cmpuint(sw_summary_get_day(summary), ==, cases[i].day);
    }
}

static void assert_score(SwScore score, guint wins, guint draws, guint losses)
{
    g_assert_cmpuint(score.wins, ==, wins);
    g_assert_cmpuint(score.draws, ==, draws);
    g_assert_cmpuint(score.losses, ==, losses);
    g_assert_cmpuint(score.moves, ==, 3 * sw_score_games(&score));
}

static void test_statistics(void)
{
    static const Game games[] = {
        {"go", "ann", "5", "W+3", "2024-03-20"}, {"go", "Ann", "3", "B+R", "2024-01-10", TRUE},
        {"go", "3", "Ann", "B+R", "2024-01-11"}, {"renju", "Bo", "Ann", "0", "2024-03-01"},
        {"go", "Ann", "3", NULL, "2024-03-02"},  {"go", "Ann", "3", "Void", "2024-03-02"},
        {"go", "2", "3", "B+R", "2024-03-02"},   {"go", "", "", "B+R", "2024-03-02"},
        {"gomoku", "1", "", "W+", "2024-03-02"},
    };
    g_autoptr(GPtrArray) careers = careers_of(games, G_N_ELEMENTS(games));
    const SwCareer *ann = careers->pdata[0];
    const SwVariant *go = sw_variant_find("go", NULL);
    g_assert_cmpuint(careers->len, ==, 3);
    g_assert_cmpstr(ann->name, ==, "Ann");
    assert_score(sw_career_score(ann, NULL), 1, 1, 2);
    g_assert_cmpuint(sw_career_score(ann, go).helped, ==, 1);
    assert_score(sw_career_score(sw_careers_find(careers, NULL), NULL), 1, 0, 0);
    assert_score(sw_career_score(sw_careers_find(careers, "BO"), NULL), 0, 1, 0);

    g_autoptr(GArray) opponents = sw_career_by_opponent(ann, go);
    g_assert_cmpuint(opponents->len, ==, 2);
    g_assert_cmpuint(g_array_index(opponents, SwOpponentScore, 0).opponent.strength, ==, 3);
    assert_score(g_array_index(opponents, SwOpponentScore, 0).score, 1, 0, 1);

    g_autoptr(GArray) weeks = sw_career_by_period(ann, NULL, 20);
    g_assert_cmpuint(weeks->len, ==, 11);
    g_assert_cmpint(g_date_get_day(&g_array_index(weeks, SwPeriodScore, 0).start), ==, 8);
    g_autoptr(GArray) months = sw_career_by_period(ann, NULL, 10);
    g_assert_cmpuint(months->len, ==, 3);
    assert_score(g_array_index(months, SwPeriodScore, 1).score, 0, 0, 0);
    assert_score(g_array_index(months, SwPeriodScore, 2).score, 0, 1, 1);
    g_assert_cmpint(g_date_get_month(&g_array_index(months, SwPeriodScore, 2).start), ==, G_DATE_MARCH);
}

static void test_centuries(void)
{
    static const Game games[] = {{"go", "A", "1", "B+R", "0001"}, {"go", "A", "1", "B+R", "9999-12-31"}};
    g_autoptr(GPtrArray) careers = careers_of(games, G_N_ELEMENTS(games));
    g_autoptr(GArray) periods = sw_career_by_period(careers->pdata[0], NULL, 10);
    g_assert_cmpuint(periods->len, ==, 10);
    assert_score(g_array_index(periods, SwPeriodScore, 9).score, 1, 0, 0);
}

#define NEW_RATING sw_rating_start(SW_EXPERIENCE_NEW)

static double play_against(double opposition, double strength, double gap, SwRandom *random)
{
    return sw_random_unit(random) < 1 / (1 + exp(gap * (opposition - strength)));
}

/* The share of `games` won by somebody as strong as level `strength`, where levels are `gap` logits apart. */
static double simulate(SwRating *rating, double strength, double gap, guint games, SwRandom *random)
{
    double wins = 0;
    for (guint i = 0; i < games; i++) {
        guint level = sw_rating_level(*rating);
        double score = play_against(level, strength, gap, random);
        *rating = sw_rating_update(*rating, level, score);
        wins += score;
    }
    return wins / games;
}

static void test_level_converges(void)
{
    static const double gaps[] = {0.6, 1.1, 3};
    SwRandom random = {1};
    for (guint gap = 0; gap < G_N_ELEMENTS(gaps); gap++) {
        for (guint tenths = 20; tenths <= 90; tenths += 7) {
            double strength = tenths / 10.0;
            SwRating rating = NEW_RATING;
            simulate(&rating, strength, gaps[gap], 20, &random);
            double share = simulate(&rating, strength, gaps[gap], 200, &random);
            g_test_message("gap %.1f, strength %.1f: %.3f", gaps[gap], strength, share);
            g_assert_cmpfloat_with_epsilon(share, 0.5, 0.05);

            /* It also follows somebody who gets better, or rusty. */
            simulate(&rating, 11 - strength, gaps[gap], 40, &random);
            g_assert_cmpfloat_with_epsilon(simulate(&rating, 11 - strength, gaps[gap], 200, &random), 0.5,
                                           0.05);
        }
    }
}

/* Games 6 to 15 of many people, who may be two levels from what their answer suggests. */
static void test_level_settles_in_five_games(void)
{
    static const struct {
        SwExperience experience;
        double strength;
    } people[] = {{SW_EXPERIENCE_NEW, 1.5},    {SW_EXPERIENCE_NEW, 3},  {SW_EXPERIENCE_CASUAL, 2},
                  {SW_EXPERIENCE_CASUAL, 5.5}, {SW_EXPERIENCE_CLUB, 4}, {SW_EXPERIENCE_CLUB, 8}};
    SwRandom random = {1};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(people); i++) {
        double share = 0, gap = i % 2 ? 1.1 : 2.4;
        for (guint person = 0; person < 400; person++) {
            SwRating rating = sw_rating_start(people[i / 2].experience);
            simulate(&rating, people[i / 2].strength, gap, 5, &random);
            share += simulate(&rating, people[i / 2].strength, gap, 10, &random) / 400;
        }
        g_test_message("gap %.1f, strength %.1f: %.3f", gap, people[i / 2].strength, share);
        g_assert_cmpfloat_with_epsilon(share, 0.5, 0.1);
    }
}

/* Without it, this player would win one game in six against the first level. */
static void test_handicap_evens_the_game(void)
{
    SwConfig config = sw_test_config("go", "9");
    SwRandom random = {1};
    SwRating rating = NEW_RATING;
    double wins = 0;
    g_assert_cmpuint(sw_rating_fit_handicap((SwRating){4}, &config), ==, 4);
    g_assert_cmpfloat(sw_config_number(&config, "handicap"), ==, 0);
    for (guint game = 0; game < 200; game++) {
        SwPlayer level = {SW_PLAYER_LEVEL, sw_rating_fit_handicap(rating, &config)};
        double opposition = sw_opposition(config.variant, &level, config.variant->head_start(&config));
        double score = play_against(opposition, 0, 1.6, &random);
        rating = sw_rating_update(rating, opposition, score);
        wins += score / 200;
    }
    g_assert_cmpfloat_with_epsilon(wins, 0.5, 0.1);
}

static void test_level_limits(void)
{
    SwRandom random = {1};
    SwRating rating = NEW_RATING;
    simulate(&rating, 100, 1, 20, &random);
    g_assert_cmpuint(sw_rating_level(rating), ==, SW_LEVEL_COUNT);
    g_assert_cmpuint(sw_rating_level(sw_rating_update(rating, 1, 1)), ==, SW_LEVEL_COUNT);
    simulate(&rating, -100, 1, 100, &random);
    g_assert_cmpuint(sw_rating_level(rating), ==, 1);
    g_assert_cmpuint(sw_rating_level(sw_rating_update((SwRating){2}, 10, 0)), ==, 2);
    g_assert_cmpuint(sw_rating_level(sw_rating_update(NEW_RATING, 8, 1)), ==, 7);
}

static guint automatic_level(const char *variant, const char *name)
{
    SwRecord *record = record_of((Game){variant, "9", name});
    record->seats[0].automatic = TRUE;
    g_autoptr(SwGame) game = sw_game_new(record, SW_GAME_LIVE);
    g_autoptr(GAsyncResult) result = NULL;
    sw_library_fit_levels_async(game, test_keep_result, &result);
    test_wait(&result);
    g_autoptr(SwGame) fitted = sw_library_fit_levels_finish(result);
    g_assert_true(sw_game_has_automatic_level(fitted));
    return sw_game_get_player(fitted, SW_BLACK)->strength;
}

static void test_level_follows_the_library(void)
{
    static const Game games[] = {
        {"go", "Ann", "2", "B+R"}, {"go", "3", "Ann", "W+R"},  {"go", "Ann", "9", "B+R", NULL, TRUE},
        {"go", "Ann", "9"},        {"go", "Ann", "Bo", "B+R"}, {"go", "", "1", "B+R"},
    };
    g_assert_cmpuint(automatic_level("go", "Ann"), ==, 1);
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(SwRecord) record = record_of(games[i]);
        g_autofree char *name = g_strdup_printf("%u.sgf", i);
        test_put(name, record, 10);
    }
    g_assert_cmpuint(automatic_level("go", "Ann"), ==, 4);
    g_assert_cmpuint(automatic_level("renju", "Ann"), ==, 1);
    g_assert_cmpuint(automatic_level("go", "Bo"), ==, 1);
    g_assert_cmpuint(automatic_level("go", ""), ==, 2);
}

/* The second reading of the library comes from its index. */
static void test_former_levels_keep_their_worth(void)
{
    g_autoptr(SwRecord) former = record_of((Game){"go", "Ann", "2", "B+R"}),
                        present = record_of((Game){"go", "Bo", "2", "B+R"}),
                        capture = record_of((Game){"go", "Cy", "9", "B+"});
    former->seats[1].version = g_intern_static_string("0.1.0");
    g_assert_true(sw_config_parse_option(&capture->config, "goal=first-capture", NULL));
    test_put("former.sgf", former, 10);
    test_put("present.sgf", present, 10);
    test_put("capture.sgf", capture, 10);
    for (int reading = 0; reading < 2; reading++) {
        g_assert_cmpuint(automatic_level("go", "Ann"), >, automatic_level("go", "Bo"));
        g_assert_cmpuint(automatic_level("go", "Cy"), ==, 1);
    }
}

void test_add_results(void)
{
    g_test_add_func("/library/query", test_query);
    g_test_add_func("/library/days", test_days);
    g_test_add_func("/library/statistics", test_statistics);
    g_test_add_func("/library/centuries", test_centuries);
    g_test_add_func("/library/level/converges", test_level_converges);
    g_test_add_func("/library/level/settles", test_level_settles_in_five_games);
    g_test_add_func("/library/level/handicap", test_handicap_evens_the_game);
    g_test_add_func("/library/level/former-levels", test_former_levels_keep_their_worth);
    g_test_add_func("/library/level/limits", test_level_limits);
    g_test_add_func("/library/level/follows-the-library", test_level_follows_the_library);
}
