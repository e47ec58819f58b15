#include "sw-config-group.h"

#include "sw-controls.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwConfigGroup {
    AdwPreferencesGroup parent_instance;

    SwConfig config;
    gboolean showing; /* the controls are following the config, and not the user */
    GPtrArray *rows;
    AdwComboRow *size_row;
    GtkSpinButton *sides[2]; /* the width, and the height where that may differ */
    GtkWidget *options[SW_MAX_OPTIONS];
    GtkLabel *summary; /* beneath the rows, since a subtitle would squeeze the choice's own name */
};

G_DEFINE_FINAL_TYPE(SwConfigGroup, sw_config_group, ADW_TYPE_PREFERENCES_GROUP)

static GtkWidget *add_row(SwConfigGroup *self, GtkWidget *row)
{
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), row);
    g_ptr_array_add(self->rows, row);
    return row;
}

static void show_options(SwConfigGroup *self)
{
    const char *summary = NULL;
    self->showing = TRUE;
    for (guint i = 0; i < sw_variant_count_options(self->config.variant); i++) {
        const SwOptionChoice *choices = self->config.variant->options[i].choices;
        double value = sw_config_value(&self->config, i);
        sw_option_row_set_value(self->options[i], value);
        if (choices && choices[(guint)value].summary) {
            summary = _(choices[(guint)value].summary);
            gtk_accessible_update_property(GTK_ACCESSIBLE(self->options[i]),
                                           GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
        } else {
            gtk_accessible_reset_property(GTK_ACCESSIBLE(self->options[i]),
                                          GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
        }
    }
    self->showing = FALSE;
    gtk_label_set_text(self->summary, summary ? summary : "");
    gtk_widget_set_visible(GTK_WIDGET(self->summary), summary != NULL);
}

static void option_changed(SwConfigGroup *self, GParamSpec *property, GtkWidget *control)
{
    if (self->showing)
        return;
    guint option = 0;
    while (self->options[option] != gtk_widget_get_ancestor(control, ADW_TYPE_ACTION_ROW))
        option++;
    double value = sw_option_row_get_value(self->options[option]);
    /* Going back to the usual value makes it follow the other options again. */
    self->config.values[option] = NAN;
    if (value != sw_config_value(&self->config, option))
        self->config.values[option] = value;
    show_options(self);
}

/* The entry after the presets, whose size is 0, stands for a custom one. */
static int show_custom_size(SwConfigGroup *self)
{
    int preset = self->config.variant->preset_sizes[adw_combo_row_get_selected(self->size_row)];
    for (guint i = 0; i < 2 && self->sides[i]; i++)
        gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(self->sides[i]), ADW_TYPE_ACTION_ROW),
                               preset == 0);
    return preset;
}

static void side_changed(SwConfigGroup *self)
{
    self->config.width = gtk_spin_button_get_value_as_int(self->sides[0]);
    self->config.height = gtk_spin_button_get_value_as_int(self->sides[self->sides[1] ? 1 : 0]);
    show_options(self);
}

static void preset_changed(SwConfigGroup *self)
{
    int preset = show_custom_size(self);
    for (guint i = 0; preset && i < 2 && self->sides[i]; i++)
        gtk_spin_button_set_value(self->sides[i], preset);
}

static GtkSpinButton *add_side(SwConfigGroup *self, const char *title, int length)
{
    const SwVariant *variant = self->config.variant;
    GtkSpinButton *button = sw_number_row_get_button(
        add_row(self, sw_number_row_new(title, variant->min_size, variant->max_size, 1)));
    gtk_spin_button_set_value(button, length);
    g_signal_connect_swapped(button, "value-changed", G_CALLBACK(side_changed), self);
    return button;
}

static void add_size(SwConfigGroup *self)
{
    const SwConfig *config = &self->config;
    const int *presets = config->variant->preset_sizes;
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (const int *size = presets; *size; size++)
        gtk_string_list_take(titles, g_strdup_printf("%d×%d", *size, *size));
    gtk_string_list_append(titles, C_("board size", "Custom"));

    guint selected = 0;
    while (presets[selected] && (presets[selected] != config->width || presets[selected] != config->height))
        selected++;
    self->size_row = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Board Size"), NULL);
    add_row(self, GTK_WIDGET(self->size_row));
    adw_combo_row_set_model(self->size_row, G_LIST_MODEL(titles));
    adw_combo_row_set_selected(self->size_row, selected);
    g_signal_connect_swapped(self->size_row, "notify::selected", G_CALLBACK(preset_changed), self);

    gboolean rectangle = config->variant->allows_rectangles;
    self->sides[0] = add_side(self, rectangle ? _("Width") : _("Width and Height"), config->width);
    self->sides[1] = rectangle ? add_side(self, _("Height"), config->height) : NULL;
    show_custom_size(self);
}

void sw_config_group_set_config(SwConfigGroup *self, const SwConfig *config)
{
    g_return_if_fail(SW_IS_CONFIG_GROUP(self) && config);
    const SwVariant *variant = config->variant;

    while (self->rows->len > 0)
        adw_preferences_group_remove(ADW_PREFERENCES_GROUP(self), g_ptr_array_steal_index(self->rows, 0));
    self->config = *config;
    if (variant->min_size < variant->max_size)
        add_size(self);
    for (guint i = 0; i < sw_variant_count_options(variant); i++)
        self->options[i] =
            add_row(self, sw_option_row_new(&variant->options[i], G_CALLBACK(option_changed), self));
    show_options(self);
    gtk_widget_set_visible(GTK_WIDGET(self), self->rows->len > 0);
}

SwConfig sw_config_group_get_config(SwConfigGroup *self)
{
    for (guint i = 0; i < self->rows->len; i++)
        sw_row_finish_typing(self->rows->pdata[i]);
    return self->config;
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SW_CONFIG_GROUP(object)->rows);
    G_OBJECT_CLASS(sw_config_group_parent_class)->finalize(object);
}

static void sw_config_group_class_init(SwConfigGroupClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_config_group_init(SwConfigGroup *self)
{
    self->rows = g_ptr_array_new();
    self->summary =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "margin-top", 6, "margin-start", 12,
                     "margin-end", 12, "css-classes", (const char *[]){"caption", "dim-label", NULL}, NULL);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(self->summary));
}
