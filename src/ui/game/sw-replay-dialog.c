#include "sw-replay-dialog.h"

#include "sw-move-picker.h"
#include "sw-settings.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwReplayDialog {
    SwDialog parent_instance;

    AdwWindowTitle *heading;
    SwMovePicker *picker;
    GtkButton *play_button;
    GtkDropDown *speed;
    GtkSpinButton *from, *to; /* move numbers; 0 is the start */

    guint timer;      /* runs while it plays */
    gboolean fitting; /* the range is following the game, and not the user */
};

static const double speeds[] = {0.25, 0.5, 1, 2, 3, 5, 10, 20}; /* moves a second */

G_DEFINE_FINAL_TYPE(SwReplayDialog, sw_replay_dialog, SW_TYPE_DIALOG)

static GListModel *plies(SwReplayDialog *self)
{
    return sw_game_get_plies(sw_move_picker_get_game(self->picker));
}

/* The index of the first ply with at least that move number, or else the length of the list. */
static guint find_move(SwReplayDialog *self, guint number)
{
    guint low = 0, high = g_list_model_get_n_items(plies(self));
    while (low < high) {
        guint middle = (low + high) / 2;
        g_autoptr(SwPly) ply = g_list_model_get_item(plies(self), middle);
        if (sw_ply_get_number(ply) < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static guint range_start(SwReplayDialog *self)
{
    return find_move(self, (guint)gtk_spin_button_get_value_as_int(self->from));
}

static gboolean is_at_range_end(SwReplayDialog *self)
{
    guint beyond = find_move(self, (guint)gtk_spin_button_get_value_as_int(self->to) + 1);
    return sw_move_picker_get_index(self->picker) + 1 >= beyond;
}

static void show_state(SwReplayDialog *self)
{
    const char *label = self->timer ? _("Pause") : C_("replay", "Play");
    gtk_button_set_icon_name(self->play_button,
                             self->timer ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->play_button), label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

static void stop_playing(SwReplayDialog *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    show_state(self);
}

static gboolean advance(gpointer data)
{
    SwReplayDialog *self = data;
    if (!is_at_range_end(self))
        sw_move_picker_select(self->picker, sw_move_picker_get_index(self->picker) + 1);
    if (is_at_range_end(self))
        stop_playing(self);
    return G_SOURCE_CONTINUE;
}

static void keep_playing(SwReplayDialog *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer =
        g_timeout_add((guint)(1000 / speeds[gtk_drop_down_get_selected(self->speed)]), advance, self);
    show_state(self);
}

static void toggle(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwReplayDialog *self = SW_REPLAY_DIALOG(widget);
    if (self->timer) {
        stop_playing(self);
        return;
    }
    if (is_at_range_end(self) || sw_move_picker_get_index(self->picker) < range_start(self))
        sw_move_picker_select(self->picker, range_start(self));
    keep_playing(self);
}

static void rewind_range(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwReplayDialog *self = SW_REPLAY_DIALOG(widget);
    sw_move_picker_select(self->picker, range_start(self));
}

static void range_changed(SwReplayDialog *self, GtkSpinButton *changed)
{
    if (self->fitting)
        return;
    if (gtk_spin_button_get_value(self->from) > gtk_spin_button_get_value(self->to))
        gtk_spin_button_set_value(changed == self->from ? self->to : self->from,
                                  gtk_spin_button_get_value(changed));
    stop_playing(self);
    sw_move_picker_select(self->picker, find_move(self, (guint)gtk_spin_button_get_value_as_int(changed)));
}

/* A range that reached the end of the game still does once the game is longer. */
static void fit_range(SwReplayDialog *self, guint moves)
{
    double old_moves = gtk_adjustment_get_upper(gtk_spin_button_get_adjustment(self->to));
    if (old_moves == moves)
        return;
    gboolean to_the_end = gtk_spin_button_get_value(self->to) == old_moves;

    self->fitting = TRUE;
    gtk_spin_button_set_range(self->from, 0, moves);
    gtk_spin_button_set_range(self->to, 0, moves);
    if (to_the_end)
        gtk_spin_button_set_value(self->to, moves);
    self->fitting = FALSE;
}

static void update(SwReplayDialog *self)
{
    guint moves = sw_ply_get_number(sw_move_picker_get_last_ply(self->picker));
    g_autofree char *progress =
        g_strdup_printf(_("Move %u of %u"), sw_ply_get_number(sw_move_picker_get_ply(self->picker)), moves);
    adw_window_title_set_subtitle(self->heading, progress);
    fit_range(self, moves);
}

static void speed_changed(SwReplayDialog *self)
{
    g_settings_set_double(sw_settings(), "replay-speed", speeds[gtk_drop_down_get_selected(self->speed)]);
    if (self->timer)
        keep_playing(self);
}

static char *describe_speed(double speed)
{
    guint count = (guint)(speed < 1 ? 1 / speed : speed);
    return g_strdup_printf(speed < 1 ? ngettext("%u second a move", "%u seconds a move", count)
                                     : ngettext("%u move a second", "%u moves a second", count),
                           count);
}

static void offer_speeds(SwReplayDialog *self)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    double wanted = g_settings_get_double(sw_settings(), "replay-speed");
    guint nearest = 0;

    for (guint i = 0; i < G_N_ELEMENTS(speeds); i++) {
        gtk_string_list_take(labels, describe_speed(speeds[i]));
        if (fabs(speeds[i] - wanted) < fabs(speeds[nearest] - wanted))
            nearest = i;
    }
    gtk_drop_down_set_model(self->speed, G_LIST_MODEL(labels));
    gtk_drop_down_set_selected(self->speed, nearest);
    g_signal_connect_swapped(self->speed, "notify::selected", G_CALLBACK(speed_changed), self);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sw_replay_dialog_parent_class)->map(widget);
    keep_playing(SW_REPLAY_DIALOG(widget));
}

static void unmap(GtkWidget *widget)
{
    stop_playing(SW_REPLAY_DIALOG(widget));
    GTK_WIDGET_CLASS(sw_replay_dialog_parent_class)->unmap(widget);
}

static void sw_replay_dialog_class_init(SwReplayDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->map = map;
    widget_class->unmap = unmap;

    g_type_ensure(SW_TYPE_MOVE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-replay-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwReplayDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, SwReplayDialog, picker);
    gtk_widget_class_bind_template_child(widget_class, SwReplayDialog, play_button);
    gtk_widget_class_bind_template_child(widget_class, SwReplayDialog, speed);
    gtk_widget_class_bind_template_child(widget_class, SwReplayDialog, from);
    gtk_widget_class_bind_template_child(widget_class, SwReplayDialog, to);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, stop_playing);
    gtk_widget_class_bind_template_callback(widget_class, range_changed);
    gtk_widget_class_bind_template_callback(widget_class, gtk_widget_activate_default);
    gtk_widget_class_install_action(widget_class, "dialog.play", NULL, toggle);
    gtk_widget_class_install_action(widget_class, "dialog.rewind", NULL, rewind_range);
}

static void sw_replay_dialog_init(SwReplayDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_spin_button_activate_default(self->from);
    sw_spin_button_activate_default(self->to);
    offer_speeds(self);
    show_state(self);
}

GtkWindow *sw_replay_dialog_new(SwGame *game)
{
    g_return_val_if_fail(SW_IS_GAME(game), NULL);
    SwReplayDialog *self = g_object_new(SW_TYPE_REPLAY_DIALOG, NULL);
    sw_move_picker_set_game(self->picker, game, 0);
    return GTK_WINDOW(self);
}
