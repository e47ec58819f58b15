#include "sw-comment-box.h"

#include "sw-follow.h"

/* A longer comment shares the sidebar's spare height with the list. */
#define LONGEST_SHORT_COMMENT 240
#define MOST_BYTES_SEARCHED 20000

struct _SwCommentBox {
    AdwBin parent_instance;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkWidget *placeholder, *about_area;
    GtkLabel *about;
    GtkTextTag *point_tag;

    gboolean filling;
    int hovered; /* the place in the text that the pointer is over, or -1 */
};

G_DEFINE_FINAL_TYPE(SwCommentBox, sw_comment_box, ADW_TYPE_BIN)

static char *dup_text(SwCommentBox *self)
{
    char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    return text;
}

static void tag_points(SwCommentBox *self, const char *text, const SwConfig *config)
{
    static GRegex *names;
    if (!names)
        names = g_regex_new("(?<![A-Za-z0-9])[A-Za-z][0-9]{1,2}(?![A-Za-z0-9])", G_REGEX_RAW, 0, NULL);
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag(self->buffer, self->point_tag, &start, &end);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match_full(names, text, (gssize)strnlen(text, MOST_BYTES_SEARCHED), 0, 0, &match, NULL);
    for (int from = 0, to = 0; g_match_info_matches(match) && g_match_info_fetch_pos(match, 0, &from, &to);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 0);
        if (!sw_point_parse(config, name, &(SwPoint){0}))
            continue;
        gtk_text_buffer_get_iter_at_offset(self->buffer, &start, (int)g_utf8_strlen(text, from));
        gtk_text_buffer_get_iter_at_offset(self->buffer, &end, (int)g_utf8_strlen(text, to));
        gtk_text_buffer_apply_tag(self->buffer, self->point_tag, &start, &end);
    }
}

SwPoint sw_comment_box_get_pointed(SwCommentBox *self)
{
    GtkTextIter start;
    SwPoint point = SW_NO_POINT;
    if (!sw_widget_get_game(self) || (self->hovered < 0 && !gtk_widget_has_focus(GTK_WIDGET(self->view))))
        return point;
    if (self->hovered >= 0)
        gtk_text_buffer_get_iter_at_offset(self->buffer, &start, self->hovered);
    else
        gtk_text_buffer_get_iter_at_mark(self->buffer, &start, gtk_text_buffer_get_insert(self->buffer));
    if (self->hovered < 0 && gtk_text_iter_ends_tag(&start, self->point_tag))
        gtk_text_iter_backward_char(&start);
    if (!gtk_text_iter_has_tag(&start, self->point_tag))
        return point;
    GtkTextIter end = start;
    gtk_text_iter_forward_to_tag_toggle(&end, self->point_tag);
    if (!gtk_text_iter_starts_tag(&start, self->point_tag))
        gtk_text_iter_backward_to_tag_toggle(&start, self->point_tag);
    g_autofree char *name = gtk_text_iter_get_text(&start, &end);
    sw_point_parse(sw_game_get_config(sw_widget_get_game(self)), name, &point);
    return point;
}

static void emit_pointed(SwCommentBox *self)
{
    if (!self->filling)
        g_signal_emit_by_name(self, "pointed");
}

static void hover(SwCommentBox *self, int place)
{
    if (self->hovered == place)
        return;
    self->hovered = place;
    emit_pointed(self);
}

static void on_motion(SwCommentBox *self, double x, double y)
{
    GtkTextIter iter;
    int across = 0, down = 0;
    gtk_text_view_window_to_buffer_coords(self->view, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y, &across, &down);
    gboolean is_on_name = gtk_text_view_get_iter_at_position(self->view, &iter, NULL, across, down) &&
                          gtk_text_iter_has_tag(&iter, self->point_tag);
    hover(self, is_on_name ? gtk_text_iter_get_offset(&iter) : -1);
}

static void on_leave(SwCommentBox *self)
{
    hover(self, -1);
}

static void on_typed(SwCommentBox *self)
{
    SwGame *game = sw_widget_get_game(self);
    g_autofree char *text = dup_text(self);
    if (game)
        tag_points(self, text, sw_game_get_config(game));
    self->hovered = -1;
    if (game && !self->filling)
        sw_game_set_comment(game, sw_game_get_cursor(game), text);
}

static void follow(SwCommentBox *self, SwSession *session)
{
    SwGame *game = sw_session_get_game(session);
    const char *comment = game ? sw_game_get_cursor(game)->content.extras->comment : NULL;
    g_autofree char *shown = dup_text(self);
    gboolean editable = g_action_group_get_action_enabled(sw_session_get_actions(session), "comment");

    self->filling = TRUE;
    if (!g_str_equal(shown, comment ? comment : ""))
        gtk_text_buffer_set_text(self->buffer, comment ? comment : "", -1);
    self->filling = FALSE;
    gtk_text_view_set_editable(self->view, editable);
    gtk_widget_set_visible(self->placeholder, editable && !comment);
    gtk_widget_set_vexpand(GTK_WIDGET(self), comment && strlen(comment) > LONGEST_SHORT_COMMENT);

    const SwNode *root = game && !sw_game_get_cursor(game)->parent ? sw_game_get_cursor(game) : NULL;
    g_autofree char *about = root ? sw_content_dup_text(&root->content, SW_TEXT_GAME_COMMENT) : NULL;
    gtk_label_set_text(self->about, about ? about : "");
    gtk_widget_set_visible(self->about_area, about != NULL);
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
    gtk_widget_class_bind_template_child(widget_class, SwCommentBox, about);
    gtk_widget_class_bind_template_child(widget_class, SwCommentBox, about_area);
    g_signal_new("pointed", SW_TYPE_COMMENT_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_comment_box_init(SwCommentBox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->buffer = gtk_text_view_get_buffer(self->view);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    self->hovered = -1;
    self->point_tag = gtk_text_buffer_create_tag(self->buffer, NULL, "underline", PANGO_UNDERLINE_SINGLE,
                                                 "weight", PANGO_WEIGHT_SEMIBOLD, NULL);
    g_signal_connect_object(self->buffer, "notify::cursor-position", G_CALLBACK(emit_pointed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->view, "notify::has-focus", G_CALLBACK(emit_pointed), self,
                            G_CONNECT_SWAPPED);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_object_connect(motion, "swapped-signal::motion", on_motion, self, "swapped-signal::leave", on_leave,
                     self, NULL);
    gtk_widget_add_controller(GTK_WIDGET(self->view), motion);
}
