#include "sw-main-menu.h"

#include <gtk/gtk.h>

/* The parts of sw-menus.ui that stand between the first section and the last. */
static const char *const *parts_for(SwMode mode)
{
    static const char *const none[] = {"opening", NULL}, *const play[] = {"file",  "play", "openings",
                                                                          "coach", "view", NULL},
                             *const study[] = {"file", "study", "openings", "coach", "view", NULL},
                             *const solve[] = {"opening", "problems", "view", NULL};
    return mode == SW_MODE_PLAY ? play : mode == SW_MODE_STUDY ? study : mode == SW_MODE_SOLVE ? solve : none;
}

GMenuModel *sw_main_menu_new(SwMode mode)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/stoneware/sw-menus.ui");
    g_autoptr(GMenu) middle = g_menu_new();
    for (const char *const *name = parts_for(mode); *name; name++) {
        GMenuModel *part = G_MENU_MODEL(gtk_builder_get_object(builder, *name));
        for (int i = 0; i < g_menu_model_get_n_items(part); i++) {
            g_autoptr(GMenuItem) item = g_menu_item_new_from_model(part, i);
            g_menu_append_item(middle, item);
        }
    }
    GMenu *menu = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(gtk_builder_get_object(builder, "first")));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(middle));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(gtk_builder_get_object(builder, "last")));
    return G_MENU_MODEL(menu);
}
