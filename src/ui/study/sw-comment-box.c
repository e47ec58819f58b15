#include "sw-comment-box.h"

#include "sw-follow.h"

struct _SwCommentBox {
    AdwBin parent_instance;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkWidget *placeholder;

    gboolean filling;
};

G_DEFINE_FINAL_TYPE(SwCommentBox, sw_comment_box, ADW_TYPE_BIN)

static char *dup_text(SwCommentBox *self)
{
    char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    return text;
}

static void on_typed(SwCommentBox *self)
{
    SwGame *game = sw_widget_get_game(self);
    g_autofree char *text = dup_text(self);
    if (game && !self->filling)
        sw_game_set_comment(game, sw_game_get_cursor(game), text);
}

static void follow(SwCommentBox *self, SwSession *session)
{
    SwGame *game = sw_session_get_game(session);
    const char *comment = game ? sw_game_get_cursor(game)->content.comment : NULL;
    g_autofree char *shown = dup_text(self);
    gboolean editable = g_action_group_get_action_enabled(sw_session_get_actions(session), "comment");

    self->filling = TRUE;
    if (!g_str_equal(shown, comment ? comment : ""))
        gtk_text_buffer_set_text(self->buffer, comment ? comment : "", -1);
    self->filling = FALSE;
    gtk_text_view_set_editable(self->view, editable);
    gtk_widget_set_visible(self->placeholder, editable && !comment);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(SW_COMMENT_BOX(widget)->view));
}

static void sw_comment_box_class_init(SwCommentBoxClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = grab_focus;
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-comment-box.ui");
    gtk_widget_class_bind_template_child(widget_class, SwCommentBox, view);
    gtk_widget_class_bind_template_child(widget_class, SwCommentBox, placeholder);
}

static void sw_comment_box_init(SwCommentBox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->buffer = gtk_text_view_get_buffer(self->view);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
