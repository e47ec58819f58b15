#include "sw-sidebar.h"

#include "sw-comment-box.h"
#include "sw-move-list.h"
#include "sw-review-bar.h"
#include "sw-review-summary.h"
#include "sw-variations.h"

struct _SwSidebar {
    GtkBox parent_instance;
    SwReviewBar *review;
    SwReviewSummary *summary;
    SwMoveList *moves;
    SwCandidateList *candidates;
    SwVariations *variations;
    SwCommentBox *comment;

    SwCoach *coach;
    SwGame *game;
    GSignalGroup *game_signals;
    gboolean compact;
};

G_DEFINE_FINAL_TYPE(SwSidebar, sw_sidebar, GTK_TYPE_BOX)

static gboolean wants_summary(SwSidebar *self)
{
    GtkToggleButton *button = sw_review_bar_get_summary_button(self->review);
    return self->game && gtk_toggle_button_get_active(button) && !sw_coach_get_review(self->coach) &&
           sw_line_is_reviewed(sw_game_get_record(self->game)->root);
}

static gboolean wants_comment(SwSidebar *self)
{
    return self->game && ((sw_game_get_mode(self->game) == SW_GAME_STUDY && !self->compact) ||
                          sw_game_get_cursor(self->game)->content.comment ||
                          gtk_widget_get_focus_child(GTK_WIDGET(self->comment)));
}

void sw_sidebar_refresh(SwSidebar *self)
{
    g_return_if_fail(SW_IS_SIDEBAR(self));
    sw_candidate_list_refresh(self->candidates, self->coach);
    /* There is seldom room for both. */
    gboolean candidates = gtk_widget_get_visible(GTK_WIDGET(self->candidates));
    gboolean summary = !candidates && wants_summary(self);
    gboolean crowded = self->compact && (summary || candidates);
    sw_review_bar_refresh(self->review, self->coach);
    sw_review_summary_refresh(self->summary, summary ? self->game : NULL);
    sw_variations_refresh(self->variations, crowded ? NULL : self->game, self->compact);
    sw_comment_box_refresh(self->comment, self->game);

    gtk_widget_set_visible(GTK_WIDGET(self->summary), summary);
    gtk_widget_set_vexpand(GTK_WIDGET(self->summary), crowded);
    gtk_widget_set_vexpand(GTK_WIDGET(self->candidates), crowded);
    gtk_widget_set_visible(GTK_WIDGET(self->moves), !crowded);
    gtk_widget_set_size_request(GTK_WIDGET(self->moves), -1, self->compact ? -1 : 100);
    gtk_widget_set_visible(GTK_WIDGET(self->comment), wants_comment(self));
}

void sw_sidebar_set_compact(SwSidebar *self, gboolean compact)
{
    if (self->compact == compact)
        return;
    self->compact = compact;
    sw_sidebar_show_summary(self);
    sw_sidebar_refresh(self);
}

void sw_sidebar_show_summary(SwSidebar *self)
{
    gtk_toggle_button_set_active(sw_review_bar_get_summary_button(self->review), !self->compact);
}

SwCandidateList *sw_sidebar_get_candidate_list(SwSidebar *self)
{
    return self->candidates;
}

void sw_sidebar_focus_comment(SwSidebar *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->comment), TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->comment));
}

static void follow_cursor(SwSidebar *self)
{
    sw_move_list_select(self->moves, sw_game_get_cursor_index(self->game));
}

static void on_picked(SwSidebar *self, guint index)
{
    sw_game_show_index(self->game, index);
}

void sw_sidebar_set_coach(SwSidebar *self, SwCoach *coach)
{
    g_return_if_fail(SW_IS_SIDEBAR(self));
    self->coach = coach;
    self->game = coach ? sw_coach_get_game(coach) : NULL;
    g_signal_group_set_target(self->game_signals, self->game);
    sw_move_list_set_game(self->moves, self->game);
    if (self->game)
        follow_cursor(self);
    sw_sidebar_refresh(self);
}

static void dispose(GObject *object)
{
    g_clear_object(&SW_SIDEBAR(object)->game_signals);
    G_OBJECT_CLASS(sw_sidebar_parent_class)->dispose(object);
}

static void sw_sidebar_class_init(SwSidebarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(SW_TYPE_CANDIDATE_LIST);
    g_type_ensure(SW_TYPE_COMMENT_BOX);
    g_type_ensure(SW_TYPE_MOVE_LIST);
    g_type_ensure(SW_TYPE_REVIEW_BAR);
    g_type_ensure(SW_TYPE_REVIEW_SUMMARY);
    g_type_ensure(SW_TYPE_VARIATIONS);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, moves);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, review);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, summary);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, candidates);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, variations);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, comment);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
}

static void sw_sidebar_init(SwSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->game_signals = g_signal_group_new(SW_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "cursor-moved", G_CALLBACK(follow_cursor), self);
    sw_sidebar_show_summary(self);
    g_signal_connect_object(sw_review_bar_get_summary_button(self->review), "toggled",
                            G_CALLBACK(sw_sidebar_refresh), self, G_CONNECT_SWAPPED);
}
