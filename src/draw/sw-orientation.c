#include "sw-orientation.h"

SwOrientation sw_orientation_rotate(SwOrientation orientation)
{
    return (SwOrientation){!orientation.transposed, !orientation.mirrored_y, orientation.mirrored_x};
}

SwOrientation sw_orientation_flip(SwOrientation orientation)
{
    orientation.mirrored_x = !orientation.mirrored_x;
    return orientation;
}

SwConfig sw_orientation_board(SwOrientation orientation, const SwConfig *config)
{
    SwConfig board = *config;
    if (orientation.transposed) {
        board.width = config->height;
        board.height = config->width;
    }
    return board;
}

static SwPoint transpose(SwOrientation orientation, SwPoint point)
{
    if (!orientation.transposed)
        return point;
    return sw_point(sw_point_row(point), sw_point_column(point));
}

static SwPoint mirror(SwOrientation orientation, const SwConfig *config, SwPoint place)
{
    int columns = orientation.transposed ? config->height : config->width;
    int rows = orientation.transposed ? config->width : config->height;
    int column = sw_point_column(place), row = sw_point_row(place);
    return sw_point(orientation.mirrored_x ? columns - 1 - column : column,
                    orientation.mirrored_y ? rows - 1 - row : row);
}

SwPoint sw_orientation_place(SwOrientation orientation, const SwConfig *config, SwPoint point)
{
    return mirror(orientation, config, transpose(orientation, point));
}

SwPoint sw_orientation_point(SwOrientation orientation, const SwConfig *config, SwPoint place)
{
    return transpose(orientation, mirror(orientation, config, place));
}

SwOrientation sw_orientation_follow(SwOrientation orientation, const SwConfig *config, SwSymmetries symmetry)
{
    /* Two corners along one side settle the whole board. */
    const SwPoint corners[] = {0, sw_point(config->width - 1, 0)};
    for (guint way = 0; way <= SW_ALL_SYMMETRIES; way++) {
        SwOrientation other = {(way & 4) != 0, (way & 2) != 0, (way & 1) != 0};
        gboolean fits = TRUE;
        for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
            fits &= sw_orientation_place(other, config, sw_config_turn(config, symmetry, corners[i])) ==
                    sw_orientation_place(orientation, config, corners[i]);
        if (fits)
            return other;
    }
    return orientation;
}
