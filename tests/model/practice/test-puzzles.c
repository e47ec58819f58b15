/* The puzzles that ship: how many there are, and a seeded sample solved again in disguise. */
#include "solving.h"
#include "sw-attempt.h"
#include "sw-trial.h"

#define SAMPLE 12

typedef struct {
    const char *variant;
    guint least;
} Collection;

static const Collection collections[] = {{"go", 600},    {"gomoku", 500}, {"gomoku-standard", 300},
                                         {"renju", 500}, {"ataxx", 200},  {"ataxx-clone", 200}};

static void test_collection(gconstpointer data)
{
    const Collection *collection = data;
    const SwVariant *variant = sw_variant_find(collection->variant, NULL);
    GPtrArray *puzzles = sw_puzzles_for(variant);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) themes = g_hash_table_new(NULL, NULL);
    guint easy = 0;
    g_assert_cmpuint(puzzles->len, >=, collection->least);
    for (guint i = 0; i < puzzles->len; i++) {
        const SwPuzzle *puzzle = puzzles->pdata[i];
        g_autoptr(SwStage) stage = sw_stage_new(puzzle);
        g_assert_true(puzzle->goal.kind && puzzle->theme && puzzle->rating > 0 && stage->answer.length > 0);
        g_assert_true(sw_area_has(puzzle->shown, stage->answer.moves[0].to));
        g_assert_false(g_hash_table_contains(names, puzzle->name));
        for (guint way = 0; way < 2 * (SW_ALL_SYMMETRIES + 1); way++) {
            g_autoptr(SwPosition) shown =
                sw_disguise_position((SwDisguise){way / 2, way % 2 == 1}, stage->position);
            g_hash_table_add(names, sw_position_dup_name(shown));
        }
        g_hash_table_add(themes, (gpointer)puzzle->theme);
        easy += puzzle->rating < 700;
    }
    for (guint i = 0; variant->puzzles->themes[i]; i++)
        g_assert_true(g_hash_table_contains(themes, variant->puzzles->themes[i]));
    if (g_str_equal(collection->variant, "go"))
        g_assert_cmpuint(3 * easy, >=, puzzles->len);
}

static void refute_a_try(SwExercise *attempt, SwMove answer)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(sw_game_get_position(sw_exercise_view(attempt).game), moves);
    for (guint i = 0; i < count; i++) {
        if (sw_move_equal(moves[i], answer) || sw_move_is_pass(moves[i]))
            continue;
        SwExerciseState state = solving_try_move(attempt, moves[i]);
        g_auto(SwStatus) status = sw_exercise_describe(attempt);
        sw_exercise_ask_again(attempt);
        if (state == SW_EXERCISE_REFUTED) {
            g_assert_true(g_str_has_suffix(status.detail, ".") || g_str_has_suffix(status.detail, "?"));
            return;
        }
    }
    g_assert_not_reached();
}

static void test_sample(gconstpointer data)
{
    const SwVariant *variant = sw_variant_find(((const Collection *)data)->variant, NULL);
    GPtrArray *puzzles = sw_puzzles_for(variant);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < (g_test_thorough() ? puzzles->len : SAMPLE); i++) {
        SwPuzzle *puzzle = puzzles->pdata[g_test_thorough() ? i : g_rand_int(random) % puzzles->len];
        SwDisguise disguise = sw_disguise_draw(variant, random);
        g_autoptr(SwExercise) attempt = sw_attempt_new(puzzle, disguise);
        g_test_message("%s", puzzle->name);
        SwMove move = sw_disguise_move(disguise, &puzzle->record->config,
                                       puzzle->record->root->first_child->content.move);
        refute_a_try(attempt, move);
        while (solving_try_move(attempt, move) == SW_EXERCISE_ASKING)
            move = solving_ask_for_move(attempt);
        g_assert_cmpint(sw_exercise_view(attempt).state, ==, SW_EXERCISE_SOLVED);
    }
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    sw_exercise_set_pace(0);
    for (const Collection *collection = collections; collection < collections + G_N_ELEMENTS(collections);
         collection++) {
        g_autofree char *whole = g_strconcat("/puzzles/", collection->variant, "/collection", NULL);
        g_autofree char *sample = g_strconcat("/puzzles/", collection->variant, "/sample", NULL);
        g_test_add_data_func(whole, collection, test_collection);
        g_test_add_data_func(sample, collection, test_sample);
    }
    return g_test_run();
}
