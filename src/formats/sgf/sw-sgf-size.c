#include "sw-sgf-private.h"

typedef struct {
    gsize games, fitting_games;
    gsize nodes; /* of those that fit; a game that is too large by itself is only skipped */
} Size;

static void end_game(Size *size, gsize nodes)
{
    size->games += nodes > 0;
    size->fitting_games += nodes > 0 && nodes <= SW_MAX_FILE_NODES;
    size->nodes += nodes <= SW_MAX_FILE_NODES ? nodes : 0;
}

gboolean sw_sgf_check_size(GBytes *bytes, GError **error)
{
    gsize length = 0, depth = 0, nodes = 0;
    const char *at = g_bytes_get_data(bytes, &length), *end = at + length;
    if (length <= SW_MAX_FILE_NODES || !memmem(at, 64, "(;", 2))
        return TRUE;
    Size size = {0};
    for (gboolean in_value = FALSE; at < end; at++) {
        if (in_value) {
            in_value = *at != ']';
            at += *at == '\\' && at + 1 < end;
            continue;
        }
        in_value = *at == '[';
        nodes += *at == ';' && depth > 0;
        depth += *at == '(';
        if (*at == ')' && depth > 0 && --depth == 0) {
            end_game(&size, nodes);
            nodes = 0;
        }
    }
    end_game(&size, nodes);
    return sw_check_game_count(size.games, error) &&
           sw_check_node_count(size.games > 0 && size.fitting_games == 0 ? G_MAXSIZE : size.nodes, error);
}
