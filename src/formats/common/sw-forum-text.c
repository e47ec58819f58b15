#include "sw-fen.h"
#include "sw-sgf-private.h"
#include "sw-writers-private.h"

static char symbol_at(const SwPosition *position, const SwNode *node, const SwPointSet *stars, SwPoint point)
{
    /* By SwMarkKind, and then by SwColor. */
    static const char *const marked[] = {"CBW", "S#@", "TYQ", "MZP"};
    SwColor color = sw_position_point(position, point);
    const GArray *marks = node->content.extras->marks;
    for (guint i = 0; marks && i < marks->len; i++) {
        const SwMark *mark = &g_array_index(marks, SwMark, i);
        if (mark->point == point && mark->kind != SW_MARK_LABEL)
            return marked[mark->kind][color];
        if (mark->point == point && color == SW_EMPTY && mark->label && g_ascii_isalpha(*mark->label))
            return g_ascii_tolower(*mark->label);
    }
    if (color != SW_EMPTY && color == node->content.mover && point == node->content.move.to)
        return '1';
    return (char)(color == SW_EMPTY && sw_point_set_has(stars, point) ? ',' : ".XO"[color]);
}

static void put_edge(GString *out, int width)
{
    g_autofree char *dashes = g_strnfill((gsize)2 * width + 1, '-');
    g_string_append_printf(out, "$$ +%s+\n", dashes);
}

/* Sensei's Library's diagram, in which the last move is numbered 1. */
static char *dup_diagram(const SwPosition *position, const SwNode *node)
{
    const SwConfig *config = &position->config;
    SwColor first = node->content.mover != SW_EMPTY ? node->content.mover : sw_position_turn(position).color;
    SwPointSet stars = {0};
    config->variant->star_points(config, &stars);
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "$$%cc%d\n", first == SW_BLACK ? 'B' : 'W', config->height);
    put_edge(out, config->width);
    SW_FOR_EACH_POINT (point, config)
        g_string_append_printf(out, "%s %c%s", sw_point_column(point) == 0 ? "$$ |" : "",
                               symbol_at(position, node, &stars, point),
                               sw_point_column(point) == config->width - 1 ? " |\n" : "");
    put_edge(out, config->width);
    return g_string_free(out, FALSE);
}

static gboolean is_list_of_moves(const SwNode *node)
{
    SwColor later = SW_EMPTY;
    for (; node; node = node->parent) {
        const SwContent *content = &node->content;
        if (sw_content_has_setup(content) || (content->mover != SW_EMPTY && content->mover == later))
            return FALSE;
        later = content->mover != SW_EMPTY ? content->mover : later;
    }
    return later == SW_BLACK;
}

char *sw_position_dup_forum_text(const SwRecord *record, const SwNode *node)
{
    if (sw_variant_has_fen(record->config.variant))
        return sw_fen_from_node(record, node);
    g_autoptr(SwPosition) position = sw_record_position_at(record, node);
    if (record->config.variant->sgf_game == SW_SGF_GO)
        return dup_diagram(position, node);

    gboolean is_list = is_list_of_moves(node);
    g_autoptr(SwRecord) bare =
        is_list ? sw_record_copy_line(record, node) : sw_record_new_from_position(position);
    GString *out = g_string_new(NULL);
    (is_list ? &sw_format_move_list : &sw_format_sgf)->write(out, bare);
    return g_strchomp(g_string_free(out, FALSE));
}
