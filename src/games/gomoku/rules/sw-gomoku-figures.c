#include "sw-gomoku-figures.h"

#include <glib/gi18n.h>

#define TURNS 8

typedef struct {
    int right, up;
} Offset;

/* White's stone and Black's second, from Black's first in the centre. */
static const struct {
    Offset second, third;
    const char *name;
} openings[] = {
    {{0, 1}, {0, 2}, N_("D1 Kansei (Cold Star)")},
    {{0, 1}, {1, 2}, N_("D2 Keigetsu (Valley Moon)")},
    {{0, 1}, {2, 2}, N_("D3 Sosei (Distant Star)")},
    {{0, 1}, {1, 1}, N_("D4 Kagetsu (Flower Moon)")},
    {{0, 1}, {2, 1}, N_("D5 Zangetsu (Waning Moon)")},
    {{0, 1}, {1, 0}, N_("D6 Ugetsu (Rain Moon)")},
    {{0, 1}, {2, 0}, N_("D7 Kinsei (Gold Star)")},
    {{0, 1}, {0, -1}, N_("D8 Shōgetsu (Pine Moon)")},
    {{0, 1}, {1, -1}, N_("D9 Kyūgetsu (Hill Moon)")},
    {{0, 1}, {2, -1}, N_("D10 Shingetsu (New Moon)")},
    {{0, 1}, {0, -2}, N_("D11 Zuisei (Lucky Star)")},
    {{0, 1}, {1, -2}, N_("D12 Sangetsu (Mountain Moon)")},
    {{0, 1}, {2, -2}, N_("D13 Yūsei (Wandering Star)")},
    {{1, 1}, {2, 2}, N_("I1 Chōsei (Long Star)")},
    {{1, 1}, {2, 1}, N_("I2 Kyōgetsu (Gorge Moon)")},
    {{1, 1}, {2, 0}, N_("I3 Kōsei (Constant Star)")},
    {{1, 1}, {2, -1}, N_("I4 Suigetsu (Water Moon)")},
    {{1, 1}, {2, -2}, N_("I5 Ryūsei (Meteor)")},
    {{1, 1}, {1, 0}, N_("I6 Ungetsu (Cloud Moon)")},
    {{1, 1}, {1, -1}, N_("I7 Hogetsu (Bay Moon)")},
    {{1, 1}, {1, -2}, N_("I8 Rangetsu (Storm Moon)")},
    {{1, 1}, {0, -1}, N_("I9 Gingetsu (Silver Moon)")},
    {{1, 1}, {0, -2}, N_("I10 Myōjō (Bright Star)")},
    {{1, 1}, {-1, -1}, N_("I11 Shagetsu (Slanting Moon)")},
    {{1, 1}, {-1, -2}, N_("I12 Meigetsu (Famous Moon)")},
    {{1, 1}, {-2, -2}, N_("I13 Suisei (Comet)")},
};

static Offset turn(Offset offset, guint way)
{
    Offset flipped = {way & 1 ? -offset.right : offset.right, way & 2 ? -offset.up : offset.up};
    return way & 4 ? (Offset){flipped.up, flipped.right} : flipped;
}

static Offset offset_of(const SwConfig *config, SwPoint point)
{
    return (Offset){sw_point_column(point) - config->width / 2, config->height / 2 - sw_point_row(point)};
}

static SwPoint point_at(const SwConfig *config, Offset offset)
{
    int column = config->width / 2 + offset.right, row = config->height / 2 - offset.up;
    if (column < 0 || column >= config->width || row < 0 || row >= config->height)
        return SW_NO_POINT;
    return sw_point(column, row);
}

static gboolean holds(const SwPosition *position, SwPoint point, SwColor color)
{
    return point != SW_NO_POINT && sw_position_point(position, point) == color;
}

static SwPoint turn_and_shift(const SwConfig *config, SwPoint point, guint way, Offset shift)
{
    Offset turned = turn(offset_of(config, point), way);
    return point_at(config, (Offset){turned.right + shift.right, turned.up + shift.up});
}

SwPointSet sw_gomoku_find_twins(const SwPosition *position, SwPoint point)
{
    const SwConfig *config = &position->config;
    SwPointSet stones = {0}, twins = {0};
    Offset sum = {0};
    int count = 0;
    SW_FOR_EACH_POINT (stone, config) {
        if (sw_position_point(position, stone) == SW_EMPTY)
            continue;
        sw_point_set_add(&stones, stone);
        sum = (Offset){sum.right + offset_of(config, stone).right, sum.up + offset_of(config, stone).up};
        count++;
    }
    /* A symmetry leaves the stones' centre of gravity where it is, which fixes its shift. */
    for (guint way = 0; way < TURNS; way++) {
        Offset turned = turn(sum, way);
        Offset shift = {(sum.right - turned.right) / MAX(count, 1), (sum.up - turned.up) / MAX(count, 1)};
        SwPoint twin = turn_and_shift(config, point, way, shift);
        gboolean fits = twin != SW_NO_POINT;
        SW_FOR_EACH_IN_SET (stone, &stones)
            fits = fits && holds(position, turn_and_shift(config, stone, way, shift),
                                 sw_position_point(position, stone));
        if (fits)
            sw_point_set_add(&twins, twin);
    }
    return twins;
}

const char *sw_renju_name_opening(const SwPosition *position)
{
    const SwConfig *config = &position->config;
    if (!holds(position, point_at(config, (Offset){0}), SW_BLACK))
        return NULL;
    for (guint i = 0; i < G_N_ELEMENTS(openings); i++)
        for (guint way = 0; way < TURNS; way++)
            if (holds(position, point_at(config, turn(openings[i].second, way)), SW_WHITE) &&
                holds(position, point_at(config, turn(openings[i].third, way)), SW_BLACK))
                return openings[i].name;
    return NULL;
}
