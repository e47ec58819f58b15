#include "sw-preferences.h"

#include "sw-engines-page.h"
#include "sw-settings.h"
#include "sw-theme.h"

#include <glib/gi18n.h>

struct _SwPreferences {
    AdwPreferencesWindow parent_instance;
    AdwComboRow *theme_row, *limit_row;
    GtkWidget *seconds_row, *depth_row;
    GtkAdjustment *threads;
};

G_DEFINE_FINAL_TYPE(SwPreferences, sw_preferences, ADW_TYPE_PREFERENCES_WINDOW)

/* Each key is bound to the template's object of the same name. */
static const struct {
    const char *key, *property;
} bindings[] = {
    {"show-coordinates", "active"}, {"show-foul-marks", "active"}, {"play-sounds", "active"},
    {"top-level-seconds", "value"}, {"top-level-depth", "value"},
};

static void store_threads(GtkAdjustment *threads)
{
    g_settings_set_uint(sw_settings(), "top-level-threads", (guint)gtk_adjustment_get_value(threads));
}

static gboolean choice_to_index(GValue *index, GVariant *choice, gpointer choices)
{
    for (guint i = 0; ((char **)choices)[i]; i++)
        if (g_str_equal(((char **)choices)[i], g_variant_get_string(choice, NULL)))
            g_value_set_uint(index, i);
    return TRUE;
}

static GVariant *index_to_choice(const GValue *index, const GVariantType *type, gpointer choices)
{
    return g_variant_new_string(((char **)choices)[g_value_get_uint(index)]);
}

/* Takes the key's values, in the order in which the row lists them. */
static void bind_choice(AdwComboRow *row, const char *key, GStrv choices)
{
    g_settings_bind_with_mapping(sw_settings(), key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                 choice_to_index, index_to_choice, choices, (GDestroyNotify)g_strfreev);
}

static void offer_themes(AdwComboRow *row)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (const SwThemeChoice *choice = sw_theme_choices(); choice->id; choice++) {
        gtk_string_list_append(titles, _(choice->title));
        g_strv_builder_add(ids, choice->id);
    }
    adw_combo_row_set_model(row, G_LIST_MODEL(titles));
    bind_choice(row, "board-theme", g_strv_builder_end(ids));
}

static void sw_preferences_class_init(SwPreferencesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(SW_TYPE_ENGINES_PAGE);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-preferences.ui");
    gtk_widget_class_bind_template_child(widget_class, SwPreferences, limit_row);
    gtk_widget_class_bind_template_child(widget_class, SwPreferences, theme_row);
    gtk_widget_class_bind_template_child(widget_class, SwPreferences, seconds_row);
    gtk_widget_class_bind_template_child(widget_class, SwPreferences, depth_row);
    gtk_widget_class_bind_template_child(widget_class, SwPreferences, threads);
    for (guint i = 0; i < G_N_ELEMENTS(bindings); i++)
        gtk_widget_class_bind_template_child_full(widget_class, bindings[i].key, FALSE, 0);
}

static void sw_preferences_init(SwPreferences *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < G_N_ELEMENTS(bindings); i++)
        g_settings_bind(sw_settings(), bindings[i].key,
                        gtk_widget_get_template_child(GTK_WIDGET(self), SW_TYPE_PREFERENCES, bindings[i].key),
                        bindings[i].property, G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY);

    offer_themes(self->theme_row);
    bind_choice(self->limit_row, "top-level-limit", g_strsplit("time depth", " ", -1));
    g_object_bind_property(self->limit_row, "selected", self->depth_row, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->depth_row, "visible", self->seconds_row, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);

    gtk_adjustment_set_upper(self->threads, MAX(g_get_num_processors(), sw_settings_count_threads()));
    gtk_adjustment_set_value(self->threads, sw_settings_count_threads());
    g_signal_connect(self->threads, "value-changed", G_CALLBACK(store_threads), NULL);
}
