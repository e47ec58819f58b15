#include "sw-theme.h"

#include <glib/gi18n.h>

static const SwThemeChoice choices[] = {
    /* Translators: the golden wood of which traditional boards are made. */
    {"kaya", N_("Kaya"), {SW_SURFACE_WOOD, 0xefc884, 0xcf9a50, 0x33200c, 0x33200c}},
    {"maple", N_("Maple"), {SW_SURFACE_WOOD, 0xf1dfbc, 0xd6b888, 0x3d2e1a, 0x3d2e1a}},
    {"cherry", N_("Cherry"), {SW_SURFACE_WOOD, 0xd99c68, 0xb06c3e, 0x28120a, 0x28120a}},
    /* Translators: the pale green glaze of Chinese stoneware. */
    {"celadon", N_("Celadon"), {SW_SURFACE_GLAZE, 0xb4cfbb, 0x84ab98, 0x14302a, 0x14302a}},
    {"slate", N_("Slate"), {SW_SURFACE_GLAZE, 0x657280, 0x4c5866, 0xf2f5f8, 0x10141a}},
    {"paper", N_("Paper"), {SW_SURFACE_FLAT, 0xffffff, 0xffffff, 0x101010, 0x101010}},
    {NULL},
};

const SwThemeChoice *sw_theme_choices(void)
{
    return choices;
}

static gboolean has_light_ink(const SwTheme *theme)
{
    return theme->ink > theme->light;
}

static void dim(SwTheme *theme)
{
    SwRgb dusk = theme->surface == SW_SURFACE_WOOD ? 0x4a2000 : 0x101814;
    theme->light = sw_rgb_mix(theme->light, dusk, 0.21);
    theme->dark = sw_rgb_mix(theme->dark, dusk, 0.21);
    theme->shade = sw_rgb_mix(theme->shade, 0x000000, 0.4);
    if (!has_light_ink(theme))
        theme->ink = theme->shade;
}

static void sharpen(SwTheme *theme)
{
    theme->ink = has_light_ink(theme) ? 0xffffff : 0x000000;
    theme->light = theme->dark = has_light_ink(theme) ? theme->dark : theme->light;
    theme->surface = SW_SURFACE_FLAT;
    theme->high_contrast = TRUE;
}

SwTheme sw_theme_get(const char *id, guint flags)
{
    SwTheme theme = choices[0].theme;
    for (const SwThemeChoice *choice = choices; choice->id; choice++)
        if (g_strcmp0(choice->id, id) == 0)
            theme = choice->theme;
    if (flags & SW_THEME_HIGH_CONTRAST)
        sharpen(&theme);
    else if (flags & SW_THEME_DIMMED)
        dim(&theme);
    return theme;
}

gboolean sw_theme_equal(const SwTheme *a, const SwTheme *b)
{
    return a->surface == b->surface && a->light == b->light && a->dark == b->dark && a->ink == b->ink &&
           a->shade == b->shade && a->high_contrast == b->high_contrast;
}

SwRgb sw_theme_ground(const SwTheme *theme)
{
    return sw_rgb_mix(theme->light, theme->dark, 0.28);
}
