#include "sw-go-shapes.h"

#include <glib.h>

/* Shapes worth playing at the centre, after Gelly and others (MoGo, 2006), for either colour as X. A small
 * letter is anything but that colour, and '#' is off the board. */
static const char *const shapes[] = {
    "XOX...???", "XO....?.?", "XO?X..x.?", "XO?O.o?o?", "XO?O.X???", "?X?O.Oooo",
    "X.?O.?###", "OX?X.O###", "?X?x.O###", "?XOx.x###", "?OXX.O###", ".O.X.....",
};

static bool fits(char wanted, int found, int x)
{
    switch (wanted) {
    case 'X':
    case 'O':
        return found == (wanted == 'X' ? x : sw_go_other(x));
    case 'x':
    case 'o':
        return found != (wanted == 'x' ? x : sw_go_other(x));
    case '.':
        return found == SW_GO_EMPTY;
    case '#':
        return found == SW_GO_BORDER;
    default:
        return true;
    }
}

/* Marks every neighbourhood that fits the shape from `cell` on. */
static void add_shape(guint8 *table, const char *shape, int turn, int x, int cell, guint code)
{
    static const int ways[9] = {4, 0, 5, 1, -1, 2, 6, 3, 7};

    if (cell == 9) {
        table[code] = 1;
        return;
    }
    int column = turn & 1 ? 2 - cell % 3 : cell % 3;
    int row = turn & 2 ? 2 - cell / 3 : cell / 3;
    int way = ways[turn & 4 ? column * 3 + row : row * 3 + column];
    for (int color = 0; color < 4; color++) {
        if (fits(shape[cell], color, x))
            add_shape(table, shape, turn, x, cell + 1, way < 0 ? code : code | color << 2 * way);
    }
}

static gpointer build_shapes(gpointer table)
{
    for (guint i = 0; i < G_N_ELEMENTS(shapes) * 16; i++)
        add_shape(table, shapes[i / 16], (int)(i & 7), i & 8 ? SW_GO_BLACK : SW_GO_WHITE, 0, 0);
    return table;
}

bool sw_go_is_shape_point(const SwGoBoard *board, int point)
{
    static guint8 table[1 << 16];
    static GOnce once = G_ONCE_INIT;
    guint code = 0;

    for (int way = 0; way < 8; way++)
        code |= sw_go_color(board, point + board->steps[way]) << 2 * way;
    return ((const guint8 *)g_once(&once, build_shapes, table))[code];
}

int sw_go_vital_point(const SwGoBoard *board, const int *points, int count)
{
    int vital = SW_GO_PASS;
    int most = -1;
    int all_links = 0;

    for (int i = 0; i < count; i++) {
        int links = 0;

        for (int j = 0; j < count; j++)
            links += ABS(points[i] - points[j]) == 1 || ABS(points[i] - points[j]) == board->stride;
        all_links += links;
        if (links > most) {
            most = links;
            vital = points[i];
        }
    }
    /* It touches all the other points, or all but the far corner of a square. */
    bool has_square = all_links / 2 == count;
    return most + 1 + has_square >= count ? vital : SW_GO_PASS;
}
