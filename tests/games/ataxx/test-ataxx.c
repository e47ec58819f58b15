#include "sw-ataxx-test.h"

#include <string.h>

SwPosition *sw_ataxx_test_position(const SwVariant *variant, const char *fen)
{
    SwConfig config = sw_config_default(variant);
    SwPosition *position = sw_position_new_empty(&config);
    g_auto(GStrv) fields = g_strsplit(fen, " ", -1);
    g_assert_cmpuint(g_strv_length(fields), ==, 4);

    static const char letters[] = ".xo-";
    SwPoint point = 0;
    for (const char *letter = fields[0]; *letter; letter++) {
        if (*letter == '/')
            point = sw_point(0, sw_point_row(point) + 1);
        else if (g_ascii_isdigit(*letter))
            point = (SwPoint)(point + g_ascii_digit_value(*letter));
        else
            sw_position_set_point(position, point++, (SwColor)(strchr(letters, *letter) - letters));
    }
    sw_position_set_to_move(position, *fields[1] == 'x' ? SW_BLACK : SW_WHITE);
    sw_position_set_idle_plies(position, (guint)g_ascii_strtoull(fields[2], NULL, 10));
    return position;
}

static void assert_legal(const SwPosition *position, const SwShownLine *line)
{
    g_autoptr(SwPosition) end = sw_position_copy(position);
    for (guint i = 0; i < line->length; i++) {
        g_assert_cmpint(sw_position_judge(end, line->moves[i]).verdict, ==, SW_LEGAL);
        sw_position_play(end, line->moves[i]);
    }
}

SwFact sw_ataxx_test_explain(const SwPosition *before, SwMove played, const SwMove *better, SwMove reply)
{
    g_autoptr(SwPosition) after = sw_position_copy(before);
    g_assert_cmpint(sw_position_judge(before, played).verdict, ==, SW_LEGAL);
    sw_position_play(after, played);
    g_autoptr(SwAnalysis) alternatives = better ? sw_analysis_new() : NULL;
    g_autoptr(SwAnalysis) replies = sw_move_is_pass(reply) ? NULL : sw_analysis_new();
    if (alternatives)
        sw_analysis_add(alternatives, *better);
    if (replies)
        sw_analysis_add(replies, reply);
    SwFact fact = before->config.variant->rules->explain(
        &(SwMistake){before, after, played, alternatives, replies, .decided = !better});
    assert_legal(before, &fact.better);
    assert_legal(after, &fact.punishment);
    /* The cell that the words name is where one of the lines starts. */
    g_assert_true(!fact.kind || fact.better.moves[0].to == fact.points[0] ||
                  (fact.better.length > 0 && fact.punishment.moves[0].to == fact.points[0]));
    return fact;
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    sw_ataxx_add_rules_tests();
    sw_ataxx_add_engine_tests();
    sw_ataxx_add_network_tests();
    sw_ataxx_add_ending_tests();
    sw_ataxx_add_fact_tests();
    sw_ataxx_add_glossary_tests();
    return g_test_run();
}
