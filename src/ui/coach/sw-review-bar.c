#include "sw-review-bar.h"

#include "sw-coach-view.h"
#include "sw-follow.h"
#include "sw-graph.h"

#include <glib/gi18n.h>

struct _SwReviewBar {
    GtkBox parent_instance;
    GtkWidget *start_button, *progress_row, *result_row;
    SwGraph *graph;
    GtkLabel *stage, *value;
    GtkProgressBar *progress;
    GtkToggleButton *lessons_button;
};

G_DEFINE_FINAL_TYPE(SwReviewBar, sw_review_bar, GTK_TYPE_BOX)

/* A game in play is offered no review, though the menu has one. */
static gboolean invites_review(SwGame *game)
{
    gboolean in_play =
        sw_game_get_mode(game) == SW_GAME_LIVE && !sw_game_is_finished(game) && sw_game_get_record(game)->id;
    return !in_play && !sw_game_is_read_only(game) && sw_game_get_head(game)->parent &&
           !sw_game_get_head(game)->assessment;
}

static void follow(SwReviewBar *self, SwSession *session)
{
    SwGame *game = sw_session_get_game(session);
    SwCoach *coach = sw_session_get_coach(session);
    if (!coach) {
        gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
        return;
    }

    SwReview *review = sw_coach_get_review(coach);
    gboolean reviewed = sw_line_is_reviewed(sw_game_get_record(game)->root);
    gboolean invites = !review && invites_review(game);
    gtk_widget_set_visible(GTK_WIDGET(self), invites || review || reviewed);
    gtk_widget_set_visible(self->start_button, invites);
    gtk_widget_set_visible(GTK_WIDGET(self->graph), review || reviewed);
    gtk_widget_set_visible(self->progress_row, review != NULL);
    gtk_widget_set_visible(self->result_row, reviewed && !review);
    if (review) {
        gboolean quick = sw_review_get_stage(review) == SW_REVIEW_QUICK;
        gtk_label_set_text(self->stage, quick ? _("First look…") : _("Looking deeper…"));
        gtk_progress_bar_set_fraction(self->progress, sw_review_get_progress(review));
    }

    const SwAssessment *assessment = sw_game_get_cursor(game)->assessment;
    g_autofree char *value = assessment ? sw_describe_value(assessment->value) : NULL;
    gtk_label_set_text(self->value, value ? value : "");
}

GtkToggleButton *sw_review_bar_get_lessons_button(SwReviewBar *self)
{
    return self->lessons_button;
}

static void sw_review_bar_class_init(SwReviewBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(SW_TYPE_GRAPH);
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-review-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SwReviewBar, start_button);
    gtk_widget_class_bind_template_child(widget_class, SwReviewBar, graph);
    gtk_widget_class_bind_template_child(widget_class, SwReviewBar, progress_row);
    gtk_widget_class_bind_template_child(widget_class, SwReviewBar, stage);
    gtk_widget_class_bind_template_child(widget_class, SwReviewBar, progress);
    gtk_widget_class_bind_template_child(widget_class, SwReviewBar, result_row);
    gtk_widget_class_bind_template_child(widget_class, SwReviewBar, value);
    gtk_widget_class_bind_template_child(widget_class, SwReviewBar, lessons_button);
}

static void sw_review_bar_init(SwReviewBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
