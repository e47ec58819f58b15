#include "sw-disguise.h"

SwDisguise sw_disguise_invert(SwDisguise disguise, const SwConfig *config)
{
    SwSymmetries mirrors = SW_MIRRORS_COLUMNS | SW_MIRRORS_ROWS;
    if (disguise.symmetry & SW_TRANSPOSES && config->width == config->height &&
        __builtin_popcount(disguise.symmetry & mirrors) == 1)
        disguise.symmetry ^= mirrors;
    return disguise;
}

SwMove sw_disguise_move(SwDisguise disguise, const SwConfig *config, SwMove move)
{
    return (SwMove){sw_config_turn(config, disguise.symmetry, move.to),
                    sw_config_turn(config, disguise.symmetry, move.from)};
}

SwArea sw_disguise_area(SwDisguise disguise, const SwConfig *config, SwArea area)
{
    if (area.width == 0)
        return area;
    SwMove corners =
        sw_disguise_move(disguise, config,
                         (SwMove){sw_point(area.left, area.top),
                                  sw_point(area.left + area.width - 1, area.top + area.height - 1)});
    return sw_area_between(corners.to, corners.from);
}

SwColor sw_disguise_color(SwDisguise disguise, SwColor color)
{
    return disguise.recolors && (color == SW_BLACK || color == SW_WHITE) ? sw_opponent(color) : color;
}

SwPosition *sw_disguise_position(SwDisguise disguise, const SwPosition *position)
{
    SwPosition *shown = sw_position_new_empty(&position->config);
    SW_FOR_EACH_POINT (point, &position->config)
        sw_position_set_point(shown, sw_config_turn(&position->config, disguise.symmetry, point),
                              sw_disguise_color(disguise, sw_position_point(position, point)));
    sw_position_set_to_move(shown, sw_disguise_color(disguise, sw_position_turn(position).color));
    return shown;
}
