#include "sw-annotation-dialog.h"

#include "sw-controls.h"

#include <glib/gi18n.h>

#define HIGHEST_NUMBER 9999

struct _SwAnnotationDialog {
    SwDialog parent_instance;
    AdwPreferencesGroup *opinions, *numbering;
    GtkEditable *name, *figure_title;
    GtkSwitch *starts_figure;
    AdwComboRow *topics[SW_OPINION_TOPICS];
    GtkWidget *number;

    SwGame *game;
    GArray *route; /* to the node, which may be gone by the time of the answer */
};

G_DEFINE_FINAL_TYPE(SwAnnotationDialog, sw_annotation_dialog, SW_TYPE_DIALOG)

/* Choice 0 is none. */
static const SwOpinion *opinion_at(SwOpinionTopic topic, guint choice)
{
    for (const SwOpinion *opinion = sw_opinions; opinion->property; opinion++)
        if (opinion->topic == topic && choice-- == 1)
            return opinion;
    return NULL;
}

static void apply(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwAnnotationDialog *self = SW_ANNOTATION_DIALOG(widget);
    sw_game_show_node(self->game, sw_node_follow_route(sw_game_get_record(self->game)->root, self->route));
    SwContent content = sw_content_copy(&sw_game_get_cursor(self->game)->content);
    sw_content_set_text(&content, SW_TEXT_NAME, gtk_editable_get_text(self->name));
    sw_content_set_text(&content, SW_TEXT_FIGURE,
                        gtk_switch_get_active(self->starts_figure) ? gtk_editable_get_text(self->figure_title)
                                                                   : NULL);
    for (SwOpinionTopic topic = 0; topic < SW_OPINION_TOPICS; topic++)
        sw_content_set_opinion(&content, topic,
                               opinion_at(topic, adw_combo_row_get_selected(self->topics[topic])));
    sw_row_finish_typing(self->number);
    sw_content_set_number(&content, (guint)gtk_spin_button_get_value(sw_number_row_get_button(self->number)));
    sw_game_reword(self->game, content);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void add_topic(SwAnnotationDialog *self, const SwContent *content, SwOpinionTopic topic,
                      const char *title)
{
    g_autoptr(GtkStringList) choices = gtk_string_list_new((const char *[]){C_("judgement", "None"), NULL});
    guint chosen = 0;
    for (guint choice = 1; opinion_at(topic, choice); choice++) {
        gtk_string_list_append(choices, _(opinion_at(topic, choice)->words));
        chosen = opinion_at(topic, choice) == sw_content_find_opinion(content, topic) ? choice : chosen;
    }
    self->topics[topic] =
        g_object_new(ADW_TYPE_COMBO_ROW, "title", title, "use-underline", TRUE, "model", choices, "visible",
                     topic != SW_TOPIC_MOVE || content->mover != SW_EMPTY, NULL);
    adw_combo_row_set_selected(self->topics[topic], chosen);
    adw_preferences_group_add(self->opinions, GTK_WIDGET(self->topics[topic]));
}

static void finalize(GObject *object)
{
    g_object_unref(SW_ANNOTATION_DIALOG(object)->game);
    g_array_unref(SW_ANNOTATION_DIALOG(object)->route);
    G_OBJECT_CLASS(sw_annotation_dialog_parent_class)->finalize(object);
}

static void sw_annotation_dialog_class_init(SwAnnotationDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-annotation-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwAnnotationDialog, opinions);
    gtk_widget_class_bind_template_child(widget_class, SwAnnotationDialog, numbering);
    gtk_widget_class_bind_template_child(widget_class, SwAnnotationDialog, name);
    gtk_widget_class_bind_template_child(widget_class, SwAnnotationDialog, figure_title);
    gtk_widget_class_bind_template_child(widget_class, SwAnnotationDialog, starts_figure);
    gtk_widget_class_install_action(widget_class, "dialog.apply", NULL, apply);
}

static void sw_annotation_dialog_init(SwAnnotationDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *sw_annotation_dialog_new(SwGame *game)
{
    g_return_val_if_fail(SW_IS_GAME(game), NULL);
    SwAnnotationDialog *self = g_object_new(SW_TYPE_ANNOTATION_DIALOG, NULL);
    const SwContent *content = &sw_game_get_cursor(game)->content;
    g_autofree char *name = sw_content_dup_text(content, SW_TEXT_NAME),
                    *figure = sw_content_dup_text(content, SW_TEXT_FIGURE);
    self->game = g_object_ref(game);
    self->route = sw_node_dup_route(sw_game_get_cursor(game));
    gtk_editable_set_text(self->name, name ? name : "");
    gtk_editable_set_text(self->figure_title, figure ? figure : "");
    gtk_switch_set_active(self->starts_figure, figure != NULL);
    add_topic(self, content, SW_TOPIC_MOVE, _("The _Move"));
    add_topic(self, content, SW_TOPIC_POSITION, _("The _Position"));
    add_topic(self, content, SW_TOPIC_HOTSPOT, _("_Importance"));
    self->number =
        sw_number_row_new(_("Move Number"), 0, MAX(HIGHEST_NUMBER, sw_content_find_number(content)), 1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->number), _("0 counts on from the last"));
    gtk_spin_button_set_value(sw_number_row_get_button(self->number), sw_content_find_number(content));
    adw_preferences_group_add(self->numbering, self->number);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    return GTK_WINDOW(self);
}
