/* Ratings, cards, and the ways into practice and Guess the Move. */
#include "solving.h"
#include "sw-formats.h"
#include "sw-guessing.h"
#include "sw-library-transfer.h"
#include "sw-practice.h"
#include "sw-profile.h"
#include "sw-progress-file.h"
#include "sw-session.h"
#include "sw-skill.h"

#include <math.h>

#define SETTLING 30
#define MEASURED 20
#define SOLVERS 40
/* Black has an open three after move 6, and plays in a corner. */
#define THROWN_AWAY "h8 h7 g9 g7 f10 f7 a15 i7 j7 e7"

typedef struct {
    SwWorkspace *workspace;
    SwProgress *progress;
    SwSession *session;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    fixture->workspace = sw_workspace_new();
    fixture->progress = sw_progress_get(fixture->workspace);
    fixture->session = sw_session_new(fixture->workspace);
    sw_profile_switch(NULL, NULL);
    sw_progress_flush(fixture->progress);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    sw_session_close(fixture->session);
    sw_workspace_flush(fixture->workspace);
    sw_progress_flush(fixture->progress);
    g_object_unref(fixture->session);
    g_object_unref(fixture->workspace);
}

static void activate(Fixture *fixture, const char *action)
{
    g_assert_true(g_action_group_get_action_enabled(sw_session_get_actions(fixture->session), action));
    g_action_group_activate_action(sw_session_get_actions(fixture->session), action, NULL);
}

static guint count_due(Fixture *fixture, guint day)
{
    g_autoptr(GPtrArray) due = sw_cards_list_due(fixture->progress, day);
    return due->len;
}

/* The mean chance of a solver of this strength at the puzzles that follow their first 30. */
static double simulate(Fixture *fixture, const SwVariant *variant, int strength, GRand *random)
{
    g_autoptr(GHashTable) met = g_hash_table_new(g_str_hash, g_str_equal);
    double sum = 0;
    for (guint i = 0; i < SETTLING + MEASURED; i++) {
        SwPuzzle *puzzle = sw_skill_choose(fixture->progress, variant, NULL, met, random);
        double chance = 1 / (1 + pow(10, (puzzle->rating - strength) / 400.0));
        g_assert_true(g_hash_table_add(met, puzzle->name));
        sw_skill_note(fixture->progress, puzzle, g_rand_double(random) < chance, FALSE);
        sum += i < SETTLING ? 0 : chance;
    }
    return sum / MEASURED;
}

static void test_ratings_settle(Fixture *fixture, gconstpointer data)
{
    static const char *const variants[] = {"go", "gomoku", "renju", "ataxx"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int strength = 700; strength <= 1600; strength += 450) {
        double mean = 0;
        for (guint solver = 0; solver < SOLVERS; solver++) {
            g_autofree char *name = g_strdup_printf("%d-%u", strength, solver);
            sw_profile_switch(name, NULL);
            mean += simulate(fixture, sw_variant_find(variants[solver % G_N_ELEMENTS(variants)], NULL),
                             strength, random) /
                    SOLVERS;
        }
        g_test_message("%d solves %.3f", strength, mean);
        g_assert_cmpfloat_with_epsilon(mean, 0.75, 0.05);
    }
}

static void test_cards_fall_due(Fixture *fixture, gconstpointer data)
{
    static const guint waits[] = {1, 1, 3, 1, 1, 3, 7, 16, 35};
    guint day = 1000;
    sw_cards_add_puzzle(fixture->progress, sw_puzzles_for(sw_variant_find("ataxx", NULL))->pdata[0], day);
    for (guint i = 0; i < G_N_ELEMENTS(waits); i++) {
        day += waits[i];
        g_assert_cmpuint(count_due(fixture, day - 1), ==, 0);
        g_autoptr(GPtrArray) due = sw_cards_list_due(fixture->progress, day);
        g_assert_cmpuint(due->len, ==, 1);
        sw_card_note(due->pdata[0], fixture->progress, i != 2, day);
    }
    g_assert_cmpuint(count_due(fixture, day + 1000), ==, 0);
}

static void test_a_failed_puzzle_returns(Fixture *fixture, gconstpointer data)
{
    const SwVariant *variant = sw_variant_find("gomoku", NULL);
    const SwPuzzleTheme *theme = variant->puzzles->themes[0];
    int before = sw_skill_get(fixture->progress, variant).rating;
    g_autoptr(SwExercise) practice = sw_practice_new(fixture->progress, variant, theme, 1);
    for (guint i = 0; i < 3; i++, sw_exercise_next(practice)) {
        g_assert_true(sw_practice_get_puzzle(SW_PRACTICE(practice))->theme == theme);
        g_assert_cmpint(solving_try_move(practice, solving_ask_for_move(practice)), ==, SW_EXERCISE_SOLVED);
    }
    g_assert_cmpint(sw_skill_get(fixture->progress, variant).rating, <, before);
    g_assert_true(sw_theme_record_is_weak(sw_skill_get_theme(fixture->progress, variant, theme)));
    g_assert_cmpuint(count_due(fixture, sw_today()), ==, 0);
    g_assert_cmpuint(count_due(fixture, sw_today() + 1), ==, 3);
    sw_profile_switch("Bo", NULL);
    g_assert_cmpuint(count_due(fixture, sw_today() + 1), ==, 0);
}

static void lose_and_review(Fixture *fixture)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", "", "human", "human");
    sw_game_set_info(game, (const char *[SW_INFO_COUNT]){[SW_INFO_WHITE_NAME] = "Bo"}, NULL, NULL);
    sw_session_start_game(fixture->session, game);
    sw_coach_set_nodes(sw_session_get_coach(fixture->session), 2000);
    sw_test_game_play(game, THROWN_AWAY);
    activate(fixture, "first-lesson");
    SW_TEST_WAIT_UNTIL(!sw_coach_get_review(sw_session_get_coach(fixture->session)));
    sw_workspace_flush(fixture->workspace);
}

static void skip_to_the_blunder(Fixture *fixture)
{
    sw_session_start_practice(fixture->session);
    while (sw_practice_get_card(SW_PRACTICE(sw_session_get_exercise(fixture->session)))->move != 7)
        activate(fixture, "next-question");
}

static void test_a_lesson_becomes_a_card(Fixture *fixture, gconstpointer data)
{
    lose_and_review(fixture);
    g_autoptr(GFile) file = g_object_ref(sw_document_get_file(sw_session_get_document(fixture->session)));
    guint due = count_due(fixture, sw_today());
    g_assert_cmpuint(due, >, 0);
    activate(fixture, "practise-lesson");
    g_assert_nonnull(sw_practice_get_theme(SW_PRACTICE(sw_session_get_exercise(fixture->session))));

    skip_to_the_blunder(fixture);
    activate(fixture, "open-card-game");
    SW_TEST_WAIT_UNTIL(sw_session_get_document(fixture->session));
    g_assert_cmpuint(sw_game_get_cursor_index(sw_session_get_game(fixture->session)), ==, 7);
    skip_to_the_blunder(fixture);
    activate(fixture, "remove-card");
    sw_session_open_file(fixture->session, file);
    SW_TEST_WAIT_UNTIL(sw_session_get_document(fixture->session));
    g_assert_cmpuint(count_due(fixture, sw_today() + 100), ==, due - 1);
}

static void test_cards_travel_without_their_game(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) folder = g_file_new_build_filename(g_get_home_dir(), "backup", NULL),
                     stored = sw_progress_file();
    g_autoptr(GAsyncResult) exported = NULL, imported = NULL;
    lose_and_review(fixture);
    guint due = count_due(fixture, sw_today());
    sw_document_discard(sw_session_get_document(fixture->session));
    sw_workspace_flush(fixture->workspace);
    sw_progress_flush(fixture->progress);
    g_autoptr(SwTransfer) export =
        sw_library_export(sw_library_get(fixture->workspace), NULL, folder, sw_test_keep_result, &exported);
    SW_TEST_WAIT_UNTIL(exported);
    tear_down(fixture, NULL);
    g_assert_true(g_file_delete(stored, NULL, NULL));

    set_up(fixture, NULL);
    g_assert_cmpuint(count_due(fixture, sw_today()), ==, 0);
    g_autoptr(SwTransfer) import =
        sw_library_import(sw_library_get(fixture->workspace), folder, NULL, sw_test_keep_result, &imported);
    SW_TEST_WAIT_UNTIL(imported);
    g_assert_cmpuint(sw_transfer_get_report(import)->failures->len, ==, 0);
    sw_progress_refresh(fixture->progress);
    sw_progress_flush(fixture->progress);
    skip_to_the_blunder(fixture);
    SwExercise *practice = sw_session_get_exercise(fixture->session);
    g_assert_cmpint(solving_try(practice, "i7"), ==, SW_EXERCISE_SOLVED);
    g_assert_cmpuint(count_due(fixture, sw_today()), ==, due - 1);
    g_assert_cmpuint(count_due(fixture, sw_today() + 1), ==, due);
}

static void test_a_book_is_solved_and_studied(Fixture *fixture, gconstpointer data)
{
    static const char book[] =
        "(;SZ[9](;AB[ba]AW[aa]C[Black to play];B[ab]C[Correct])(;AB[ha]AW[ia];B[ib]C[Correct]))";
    g_autoptr(GBytes) bytes = g_bytes_new_static(book, strlen(book));
    for (guint round = 0; round < 2; round++) {
        sw_session_close(fixture->session);
        sw_session_open_bytes(fixture->session, bytes);
        SW_TEST_WAIT_UNTIL(sw_session_get_mode(fixture->session) == SW_MODE_SOLVE);
        g_assert_cmpint(solving_try(sw_session_get_exercise(fixture->session), round ? "j8" : "a8"), ==,
                        SW_EXERCISE_SOLVED);
    }
    activate(fixture, "study-problem");
    g_assert_cmpint(sw_session_get_mode(fixture->session), ==, SW_MODE_STUDY);
    g_assert_nonnull(sw_node_previous_sibling(sw_game_get_cursor(sw_session_get_game(fixture->session))));
    activate(fixture, "solve-problems");
    solving_assert_says(sw_session_get_exercise(fixture->session), "Black to move", "Black to play");
}

static void test_guessing(Fixture *fixture, gconstpointer data)
{
    g_autoptr(SwGame) game = sw_test_game("gomoku", "", "human", "human");
    g_autoptr(SwEngine) engine = sw_game_get_config(game)->variant->create_engine();
    sw_test_game_play(game, THROWN_AWAY);
    const SwRecord *record = sw_game_get_record(game);
    g_autoptr(SwExercise) guessing = sw_guessing_new(record, sw_record_node_at_move(record, 3), engine, 2000);
    solving_try(guessing, "g9");
    solving_assert_says(guessing, "Guess Black’s move", "Yes, the game had G9: 10 of 10.");
    solving_try(guessing, "o1");
    solving_assert_says(guessing, "Guess Black’s move", "You chose O1, and the game had F10: 0 of 10.");
    solving_try(guessing, "i7");
    solving_assert_says(guessing, "Guess Black’s move", "I7 is better than the game’s A15: 10 of 10.");
    sw_test_assert_line(sw_exercise_view(guessing).game, "Start H8 H7 G9 G7 F10 F7 A15 I7");
    sw_exercise_give_answer(guessing);
    solving_assert_says(guessing, "Your score is 20 of 40", NULL);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    sw_exercise_set_pace(0);
#define ADD(path, test) g_test_add("/practice/" path, Fixture, NULL, set_up, test, tear_down)
    ADD("ratings-settle", test_ratings_settle);
    ADD("cards-fall-due", test_cards_fall_due);
    ADD("a-failed-puzzle-returns", test_a_failed_puzzle_returns);
    ADD("a-lesson-becomes-a-card", test_a_lesson_becomes_a_card);
    ADD("cards-travel-without-their-game", test_cards_travel_without_their_game);
    ADD("a-book-is-solved-and-studied", test_a_book_is_solved_and_studied);
    ADD("guessing", test_guessing);
    return g_test_run();
}
