#include "sw-variations.h"

#include "sw-follow.h"

#include <glib/gi18n.h>

/* An opening book may offer every point; the keys that step through variations reach the rest. */
#define MOST_BUTTONS 40

struct _SwVariations {
    GtkBox parent_instance;
    GtkLabel *heading;
    GtkBox *choices;
    GtkWidget *choices_area, *branch_buttons;
    gboolean compact;
};

G_DEFINE_FINAL_TYPE(SwVariations, sw_variations, GTK_TYPE_BOX)

static void on_clicked(SwVariations *self, GObject *button)
{
    sw_game_show_node(sw_widget_get_game(self), g_object_get_data(button, "node"));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), g_object_get_data(button, "node") ==
                                                                sw_game_get_cursor(sw_widget_get_game(self)));
}

static GtkWidget *add_button(SwVariations *self)
{
    GtkWidget *button = gtk_toggle_button_new();
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(self->choices, button);
    return button;
}

/* Buttons are reused, so that the one just pressed keeps the focus. */
static void offer_children(SwVariations *self, const SwNode *fork)
{
    GtkWidget *spare = gtk_widget_get_first_child(GTK_WIDGET(self->choices));
    SwNode *node = fork ? fork->first_child : NULL;
    for (guint count = 0; node && count < MOST_BUTTONS; node = node->next_sibling, count++) {
        GtkWidget *button = spare ? spare : add_button(self);
        g_autofree char *label = sw_node_dup_label(node, sw_game_get_config(sw_widget_get_game(self)));
        gtk_button_set_label(GTK_BUTTON(button), label);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                     node == sw_game_get_cursor(sw_widget_get_game(self)));
        gtk_widget_set_visible(button, TRUE);
        g_object_set_data(G_OBJECT(button), "node", node);
        spare = gtk_widget_get_next_sibling(button);
    }
    for (; spare; spare = gtk_widget_get_next_sibling(spare))
        gtk_widget_set_visible(spare, FALSE);
}

static void follow(SwVariations *self, SwSession *session)
{
    SwGame *game = sw_session_get_game(session);
    const SwNode *cursor = game ? sw_game_get_cursor(game) : NULL;
    const SwNode *fork = NULL;
    if (cursor && (sw_node_previous_sibling(cursor) || cursor->next_sibling))
        fork = cursor->parent;
    else if (cursor && sw_node_is_fork(cursor))
        fork = cursor;
    gboolean in_branch = game && sw_game_find_branch(game);

    offer_children(self, fork);
    gtk_widget_set_visible(self->choices_area, fork != NULL);
    gtk_label_set_text(self->heading, !fork            ? _("In a variation")
                                      : fork == cursor ? _("Next moves")
                                                       : _("Variations"));
    gtk_widget_set_visible(self->branch_buttons, in_branch);
    gtk_widget_set_visible(gtk_widget_get_parent(self->branch_buttons), !self->compact);
    gtk_widget_set_visible(GTK_WIDGET(self), fork || (in_branch && !self->compact));
}

void sw_variations_set_compact(SwVariations *self, gboolean compact)
{
    self->compact = compact;
    if (sw_widget_get_session(self))
        follow(self, sw_widget_get_session(self));
}

static void sw_variations_class_init(SwVariationsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-variations.ui");
    gtk_widget_class_bind_template_child(widget_class, SwVariations, heading);
    gtk_widget_class_bind_template_child(widget_class, SwVariations, choices);
    gtk_widget_class_bind_template_child(widget_class, SwVariations, choices_area);
    gtk_widget_class_bind_template_child(widget_class, SwVariations, branch_buttons);
}

static void sw_variations_init(SwVariations *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
