#include "sw-settings.h"

#include "sw-config.h"

GSettings *sw_settings(void)
{
    static GSettings *settings;
    if (!settings)
        settings = g_settings_new(SW_APP_ID);
    return settings;
}
