#include "sw-engines-page.h"

#include "sw-controls.h"
#include "sw-engine-dialog.h"
#include "sw-engine-list.h"
#include "sw-host.h"
#include "sw-katago-group.h"
#include "sw-registry.h"
#include "sw-settings.h"

#include <glib/gi18n.h>

struct _SwEnginesPage {
    AdwPreferencesPage parent_instance;
    GtkListBox *engines, *analysts;
    GtkWidget *analysis_group, *host_group;
    AdwActionRow *grant_row;
    GtkAdjustment *patience;
};

G_DEFINE_FINAL_TYPE(SwEnginesPage, sw_engines_page, ADW_TYPE_PREFERENCES_PAGE)

static void edit(GtkWidget *asker, SwEngineEntry *entry)
{
    GtkWindow *dialog = sw_engine_dialog_new(entry);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(asker)));
    gtk_window_present(dialog);
}

static void add(GtkWidget *widget, const char *action, GVariant *parameter)
{
    edit(widget, NULL);
}

static void copy_grant(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), SW_HOST_GRANT_COMMAND);
    adw_preferences_window_add_toast(ADW_PREFERENCES_WINDOW(gtk_widget_get_root(widget)),
                                     adw_toast_new(_("Command copied")));
}

static GtkWidget *create_engine_row(gpointer item, gpointer unused)
{
    SwEngineEntry *entry = item;
    g_autofree char *subtitle = g_strdup_printf("%s · %s", _(entry->variant->title), entry->command);
    GtkWidget *row = sw_plain_row_new(entry->name, subtitle);
    g_object_set(row, "activatable", TRUE, "title-lines", 1, "subtitle-lines", 3, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
    g_signal_connect_object(row, "activated", G_CALLBACK(edit), entry, 0);
    return row;
}

static void on_analyst_chosen(AdwComboRow *row, GParamSpec *property, gpointer variant)
{
    SwEngineList *list = sw_engine_list_get_default();
    const char *name = gtk_string_object_get_string(adw_combo_row_get_selected_item(row));
    sw_engine_list_set_analyst(list, variant,
                               adw_combo_row_get_selected(row) > 0 ? sw_engine_list_find(list, name) : NULL);
}

static void show_analyst(AdwComboRow *row, SwEngineList *list)
{
    SwEngineEntry *analyst = sw_engine_list_get_analyst(list, g_object_get_data(G_OBJECT(row), "variant"));
    GtkStringList *names = GTK_STRING_LIST(adw_combo_row_get_model(row));
    guint selected = 0;
    for (guint i = 1; analyst && gtk_string_list_get_string(names, i); i++)
        selected = g_str_equal(gtk_string_list_get_string(names, i), analyst->name) ? i : selected;
    g_signal_handlers_block_matched(row, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_analyst_chosen, NULL);
    adw_combo_row_set_selected(row, selected);
    g_signal_handlers_unblock_matched(row, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_analyst_chosen, NULL);
}

/* NULL where there is nothing to choose. */
static GtkWidget *create_analyst_row(SwEngineList *list, const SwVariant *variant)
{
    g_autoptr(GArray) players = sw_engine_list_get_players(list, variant);
    g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("Built-in"), NULL});
    guint count = 0;
    for (const char *name; (name = g_array_index(players, SwPlayer, count).engine); count++)
        gtk_string_list_append(names, name);
    if (count == 0)
        return NULL;

    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "title", _(variant->title), "model", names, NULL);
    g_object_set_data(G_OBJECT(row), "variant", (gpointer)variant);
    g_signal_connect(row, "notify::selected", G_CALLBACK(on_analyst_chosen), (gpointer)variant);
    g_signal_connect_object(list, "analyst-changed", G_CALLBACK(show_analyst), row, G_CONNECT_SWAPPED);
    show_analyst(ADW_COMBO_ROW(row), list);
    return row;
}

static void follow_list(SwEnginesPage *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->analysts, 0));)
        gtk_list_box_remove(self->analysts, GTK_WIDGET(row));
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        GtkWidget *row = create_analyst_row(sw_engine_list_get_default(), *variant);
        if (row)
            gtk_list_box_append(self->analysts, row);
    }
    gboolean has_any = gtk_list_box_get_row_at_index(self->engines, 0) != NULL;
    gtk_widget_set_visible(GTK_WIDGET(self->engines), has_any);
    gtk_widget_set_visible(self->analysis_group, has_any);
}

static void sw_engines_page_class_init(SwEnginesPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(SW_TYPE_KATAGO_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-engines-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SwEnginesPage, engines);
    gtk_widget_class_bind_template_child(widget_class, SwEnginesPage, analysts);
    gtk_widget_class_bind_template_child(widget_class, SwEnginesPage, analysis_group);
    gtk_widget_class_bind_template_child(widget_class, SwEnginesPage, host_group);
    gtk_widget_class_bind_template_child(widget_class, SwEnginesPage, grant_row);
    gtk_widget_class_bind_template_child(widget_class, SwEnginesPage, patience);
    gtk_widget_class_install_action(widget_class, "engines.add", NULL, add);
    gtk_widget_class_install_action(widget_class, "engines.copy-grant", NULL, copy_grant);
}

static void sw_engines_page_init(SwEnginesPage *self)
{
    SwEngineList *list = sw_engine_list_get_default();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_bind_model(self->engines, G_LIST_MODEL(list), create_engine_row, NULL, NULL);
    follow_list(self);
    g_signal_connect_object(list, "items-changed", G_CALLBACK(follow_list), self, G_CONNECT_SWAPPED);
    sw_engine_list_refresh(list);

    g_settings_bind(sw_settings(), SW_ENGINE_PATIENCE_KEY, self->patience, "value",
                    G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->grant_row), SW_HOST_GRANT_COMMAND);
    gtk_widget_set_visible(self->host_group, sw_host_is_closed());
}
