#include "solving.h"

SwExerciseState solving_wait(SwExercise *exercise)
{
    SW_TEST_WAIT_UNTIL(sw_exercise_view(exercise).state != SW_EXERCISE_CHECKING);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    return sw_exercise_view(exercise).state;
}

SwExerciseState solving_try_move(SwExercise *exercise, SwMove move)
{
    sw_exercise_try(exercise, move);
    return solving_wait(exercise);
}

SwExerciseState solving_try(SwExercise *exercise, const char *moves)
{
    g_auto(GStrv) labels = g_strsplit(moves, " ", -1);
    for (char **label = labels; *label; label++)
        solving_try_move(exercise, sw_test_move(sw_game_get_config(sw_exercise_view(exercise).game), *label));
    return sw_exercise_view(exercise).state;
}

SwMove solving_ask_for_move(SwExercise *exercise)
{
    for (guint i = 0; i < 3; i++) {
        sw_exercise_give_hint(exercise);
        solving_wait(exercise);
    }
    g_auto(SwStatus) status = sw_exercise_describe(exercise);
    g_assert_true(g_str_has_prefix(status.detail, "Hint: "));
    g_autoptr(GString) label = g_string_new(status.detail + strlen("Hint: "));
    g_string_replace(label, "–", "", 0);
    return sw_test_move(sw_game_get_config(sw_exercise_view(exercise).game), label->str);
}

void solving_assert_says(SwExercise *exercise, const char *headline, const char *detail)
{
    g_auto(SwStatus) status = sw_exercise_describe(exercise);
    g_assert_cmpstr(status.headline, ==, headline);
    if (detail && !strstr(status.detail ? status.detail : "", detail))
        g_assert_cmpstr(status.detail, ==, detail);
}
