#include "sw-help-card.h"

static SwRecord *set_up(const char *board, SwConfig config, SwPointSet *triangles)
{
    g_auto(GStrv) rows = g_strsplit(board, "/", -1);
    config.width = (int)strlen(rows[0]);
    config.height = (int)g_strv_length(rows);
    SwRecord *record = sw_record_new(&config);
    SwContent *content = &record->root->content;
    SW_FOR_EACH_POINT (point, &config) {
        char symbol = rows[sw_point_row(point)][sw_point_column(point)];
        if (strchr("XBOW-", symbol))
            sw_content_place(content, point,
                             symbol == '-'          ? SW_GAP
                             : strchr("XB", symbol) ? SW_BLACK
                                                    : SW_WHITE);
        if (strchr("o#", symbol))
            sw_content_add_mark(content, point, symbol == 'o' ? SW_MARK_CIRCLE : SW_MARK_SQUARE, NULL);
        if (strchr("BW", symbol)) {
            sw_content_add_mark(content, point, SW_MARK_TRIANGLE, NULL);
            sw_point_set_add(triangles, point);
        }
    }
    return record;
}

SwRecord *sw_help_card_to_record(const SwHelpCard *help_card, const SwVariant *variant)
{
    SwConfig config = sw_config_default(variant);
    SwPointSet triangles = {0};
    SwRecord *record =
        help_card->board ? set_up(help_card->board, config, &triangles) : sw_record_new_game(&config);
    SwNode *node = record->root;
    node->content.to_move = help_card->white_to_move ? SW_WHITE : SW_BLACK;

    g_autoptr(SwPosition) position = sw_record_position_at(record, node);
    g_auto(GStrv) names = g_strsplit(help_card->moves ? help_card->moves : "", " ", -1);
    SwMove move;
    for (char **name = names; *name && sw_move_parse(&record->config, *name, &move); name++) {
        node = sw_node_add_move(node, sw_position_turn(position).color, move);
        sw_record_step(node, position);
    }
    if (sw_position_turn(position).phase == SW_PHASE_COUNTING)
        sw_content_extras(&node->content)->dead = g_memdup2(&triangles, sizeof triangles);
    return record;
}
