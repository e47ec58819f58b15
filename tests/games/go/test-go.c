#include "test-go.h"

SwPosition *go_diagram(const char *rows, const char *options, SwColor to_move)
{
    g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
    g_autofree char *settings = g_strdup_printf("%zux%u %s", strlen(lines[0]), g_strv_length(lines), options);
    SwConfig config = sw_test_config("go", g_strchomp(settings));
    SwPosition *position = sw_position_new_empty(&config);

    SW_FOR_EACH_POINT (point, &config) {
        char stone = lines[sw_point_row(point)][sw_point_column(point)];

        sw_position_set_point(position, point, stone == 'X' ? SW_BLACK : stone == 'O' ? SW_WHITE : SW_EMPTY);
    }
    sw_position_set_to_move(position, to_move);
    return position;
}

SwPoint go_point(const SwPosition *position, const char *name)
{
    return sw_test_move(&position->config, name).to;
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    add_board_tests();
    add_rules_tests();
    add_network_tests();
    add_tree_tests();
    add_engine_tests();
    add_level_tests();
    add_reading_tests();
    add_proof_tests();
    add_coach_tests();
    add_reason_tests();
    add_glossary_tests();
    return g_test_run();
}
