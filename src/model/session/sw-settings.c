#include "sw-settings.h"

#include "sw-config.h"

GSettings *sw_settings(void)
{
    static GSettings *settings;
    if (!settings)
        settings = g_settings_new(SW_APP_ID);
    return settings;
}

/* Unless told otherwise, one core stays free for the desktop. */
guint sw_settings_count_threads(void)
{
    guint chosen = g_settings_get_uint(sw_settings(), "top-level-threads");
    return chosen ? chosen : CLAMP(g_get_num_processors() - 1, 1, 8);
}

static gboolean limits_by_depth(void)
{
    g_autofree char *limit = g_settings_get_string(sw_settings(), "top-level-limit");
    return g_str_equal(limit, "depth");
}

void sw_settings_limit_top_level(SwLimits *limits)
{
    gboolean by_depth = limits_by_depth();
    limits->move_ms =
        by_depth ? 0 : (gint64)(g_settings_get_double(sw_settings(), "top-level-seconds") * 1000);
    limits->depth = by_depth ? g_settings_get_uint(sw_settings(), "top-level-depth") : 0;
    limits->threads = sw_settings_count_threads();
}
