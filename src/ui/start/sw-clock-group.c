#include "sw-clock-group.h"

#include "sw-controls.h"

#include <glib/gi18n.h>

#define SECOND_MS 1000
#define MINUTE_MS 60000
#define MOST_MINUTES 600
#define MOST_SECONDS 3600
#define MOST_COUNT 100

struct _SwClockGroup {
    AdwPreferencesGroup parent_instance;
    AdwComboRow *kind_row;
    GtkWidget *main_row, *extra_row, *count_row;
};

/* By SwTimeKind. */
static const struct {
    const char *title, *extra_title, *count_title;
    SwTimeControl usual;
} kinds[] = {
    {N_("No clock")},
    {N_("Absolute"), NULL, NULL, {SW_TIME_ABSOLUTE, 10 * MINUTE_MS}},
    {N_("Fischer"), N_("Seconds Added per Move"), NULL, {SW_TIME_FISCHER, 5 * MINUTE_MS, 5 * SECOND_MS}},
    {N_("Byo-yomi"),
     N_("Seconds per Period"),
     N_("Periods"),
     {SW_TIME_BYO_YOMI, 10 * MINUTE_MS, 30 * SECOND_MS, 5}},
    {N_("Canadian"),
     N_("Seconds per Period"),
     N_("Moves per Period"),
     {SW_TIME_CANADIAN, 10 * MINUTE_MS, 5 * MINUTE_MS, 25}},
};

G_DEFINE_FINAL_TYPE(SwClockGroup, sw_clock_group, ADW_TYPE_PREFERENCES_GROUP)

static void append_duration(GString *text, gint64 milliseconds)
{
    gint64 seconds = milliseconds / SECOND_MS;
    if (seconds >= 3600)
        g_string_append_printf(text, "%u:%02u", (guint)(seconds / 3600), (guint)(seconds / 60 % 60));
    else
        g_string_append_printf(text, "%u", (guint)(seconds / 60));
    g_string_append_printf(text, ":%02u", (guint)(seconds % 60));
}

char *sw_describe_time_control(const SwTimeControl *control)
{
    GString *text = g_string_new(_(kinds[control->kind].title));
    if (control->kind != SW_TIME_NONE)
        append_duration(g_string_append(text, " · "), control->main_ms);
    if (kinds[control->kind].extra_title) {
        g_string_append(text, " + ");
        if (control->kind == SW_TIME_BYO_YOMI)
            g_string_append_printf(text, "%u × ", control->count);
        append_duration(text, control->extra_ms);
        if (control->kind == SW_TIME_CANADIAN)
            g_string_append_printf(text, " / %u", control->count);
    }
    return g_string_free(text, FALSE);
}

/* A row without a title is one that this kind of clock lacks. */
static void show_number(GtkWidget *row, const char *title, double value)
{
    gtk_widget_set_visible(row, title != NULL);
    if (title)
        adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), _(title));
    gtk_spin_button_set_value(sw_number_row_get_button(row), value);
}

static void show_numbers(SwClockGroup *self, const SwTimeControl *control)
{
    /* Only overtime lets a game begin with no main time. */
    gtk_spin_button_set_range(sw_number_row_get_button(self->main_row),
                              kinds[control->kind].count_title ? 0 : 1, MOST_MINUTES);
    show_number(self->main_row, control->kind == SW_TIME_NONE ? NULL : N_("Minutes for Each Side"),
                (double)control->main_ms / MINUTE_MS);
    show_number(self->extra_row, kinds[control->kind].extra_title, (double)control->extra_ms / SECOND_MS);
    show_number(self->count_row, kinds[control->kind].count_title, control->count);
}

static void kind_changed(SwClockGroup *self)
{
    show_numbers(self, &kinds[adw_combo_row_get_selected(self->kind_row)].usual);
}

void sw_clock_group_set_control(SwClockGroup *self, const SwTimeControl *control)
{
    g_return_if_fail(SW_IS_CLOCK_GROUP(self) && control);
    adw_combo_row_set_selected(self->kind_row, control->kind);
    show_numbers(self, control);
}

/* A number that is still being typed counts too. */
static gint64 read_number(GtkWidget *row)
{
    gtk_spin_button_update(sw_number_row_get_button(row));
    return gtk_widget_get_visible(row) ? gtk_spin_button_get_value_as_int(sw_number_row_get_button(row)) : 0;
}

SwTimeControl sw_clock_group_get_control(SwClockGroup *self)
{
    return (SwTimeControl){adw_combo_row_get_selected(self->kind_row),
                           read_number(self->main_row) * MINUTE_MS, read_number(self->extra_row) * SECOND_MS,
                           (guint)read_number(self->count_row)};
}

static void sw_clock_group_class_init(SwClockGroupClass *klass)
{
}

static GtkWidget *add_row(SwClockGroup *self, GtkWidget *row)
{
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), row);
    return row;
}

static void sw_clock_group_init(SwClockGroup *self)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        gtk_string_list_append(titles, _(kinds[i].title));
    self->kind_row = ADW_COMBO_ROW(add_row(self, g_object_new(ADW_TYPE_COMBO_ROW, "title", _("C_lock"),
                                                              "use-underline", TRUE, "model", titles, NULL)));
    self->main_row = add_row(self, sw_number_row_new("", 1, MOST_MINUTES, 1));
    self->count_row = add_row(self, sw_number_row_new("", 1, MOST_COUNT, 1));
    self->extra_row = add_row(self, sw_number_row_new("", 1, MOST_SECONDS, 1));
    g_signal_connect_swapped(self->kind_row, "notify::selected", G_CALLBACK(kind_changed), self);
    kind_changed(self);
}
