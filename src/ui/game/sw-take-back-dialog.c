#include "sw-take-back-dialog.h"

#include "sw-move-picker.h"

#include <glib/gi18n.h>

struct _SwTakeBackDialog {
    SwDialog parent_instance;

    SwMovePicker *picker;
    GtkLabel *effect;
    GtkWidget *copy_note;
};

static guint node_chosen_signal;

G_DEFINE_FINAL_TYPE(SwTakeBackDialog, sw_take_back_dialog, SW_TYPE_DIALOG)

static SwNode *chosen_node(SwTakeBackDialog *self)
{
    return sw_ply_get_node(sw_move_picker_get_ply(self->picker));
}

/* Sets `possible` to whether there is anything to take back at that node. */
static char *describe_effect(SwGame *game, SwNode *node, gboolean *possible)
{
    SwNode *head = sw_game_get_head(game);
    *possible = FALSE;
    if (sw_node_line_end(node) != head)
        return g_strdup(_("This move is in a variation. Choose one of the main line."));

    if (node == head) {
        g_autoptr(SwPosition) position = sw_game_dup_position_at(game, node);
        *possible = sw_game_is_finished(game) && !sw_position_outcome(position).reason;
        return g_strdup(*possible ? _("The result is taken back, and every move stays.")
                                  : _("Choose the move to return to."));
    }

    guint count = sw_node_move_number(head) - sw_node_move_number(node);
    *possible = TRUE;
    if (count == 0)
        return g_strdup(_("What followed this move is taken back."));
    return g_strdup_printf(ngettext("%u move is taken back.", "%u moves are taken back.", count), count);
}

static void update(SwTakeBackDialog *self)
{
    SwGame *game = sw_move_picker_get_game(self->picker);
    gboolean possible = FALSE;
    g_autofree char *effect = describe_effect(game, chosen_node(self), &possible);

    gtk_label_set_text(self->effect, effect);
    gtk_widget_set_visible(self->copy_note, possible && !sw_game_can_take_back(game, chosen_node(self)));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.take-back", possible);
}

static void take_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    sw_dialog_finish(SW_DIALOG(widget), node_chosen_signal, chosen_node(SW_TAKE_BACK_DIALOG(widget)));
}

static void sw_take_back_dialog_class_init(SwTakeBackDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    node_chosen_signal = g_signal_new("node-chosen", SW_TYPE_TAKE_BACK_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    g_type_ensure(SW_TYPE_MOVE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-take-back-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwTakeBackDialog, picker);
    gtk_widget_class_bind_template_child(widget_class, SwTakeBackDialog, effect);
    gtk_widget_class_bind_template_child(widget_class, SwTakeBackDialog, copy_note);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, gtk_widget_activate_default);
    gtk_widget_class_install_action(widget_class, "dialog.take-back", NULL, take_back);
}

static void sw_take_back_dialog_init(SwTakeBackDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *sw_take_back_dialog_new(SwGame *game)
{
    g_return_val_if_fail(SW_IS_GAME(game), NULL);
    SwTakeBackDialog *self = g_object_new(SW_TYPE_TAKE_BACK_DIALOG, NULL);
    SwNode *last_turn = sw_game_find_last_turn(game);
    g_autoptr(GPtrArray) path = sw_node_path(last_turn ? last_turn : sw_game_get_head(game));

    sw_move_picker_set_game(self->picker, game, path->len - 1);
    /* The list holds the line through the cursor, and has to hold the main one. */
    if (sw_ply_get_node(sw_move_picker_get_last_ply(self->picker)) != sw_game_get_head(game)) {
        sw_game_show_node(game, sw_game_get_head(game));
        sw_move_picker_select(self->picker, path->len - 1);
    }
    sw_move_picker_focus_when_shown(self->picker);
    return GTK_WINDOW(self);
}
