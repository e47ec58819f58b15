#include "sw-name-row.h"

#include <glib/gi18n.h>

static void take_name(GSimpleAction *action, GVariant *name, gpointer row)
{
    gtk_editable_set_text(row, g_variant_get_string(name, NULL));
}

static void add_name(GMenu *menu, const char *name)
{
    g_autoptr(GString) label = g_string_new(name);
    g_string_replace(label, "_", "__", 0); /* or else it would be a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "name.take", "s", name);
    g_menu_append_item(menu, item);
}

GtkWidget *sw_name_row_new(const char *const *known_names)
{
    static const GActionEntry entries[] = {{"take", take_name, "s"}};
    GtkWidget *row = g_object_new(ADW_TYPE_ENTRY_ROW, "activates-default", TRUE, "use-underline", TRUE, NULL);
    if (!*known_names)
        return row;

    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GMenu) menu = g_menu_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), row);
    gtk_widget_insert_action_group(row, "name", G_ACTION_GROUP(actions));
    for (const char *const *name = known_names; *name; name++)
        add_name(menu, *name);

    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", _("Earlier Players"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Earlier Players"), -1);
    adw_entry_row_add_suffix(ADW_ENTRY_ROW(row), button);
    return row;
}
