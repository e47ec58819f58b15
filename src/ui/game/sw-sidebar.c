#include "sw-sidebar.h"

#include "sw-coach-panel.h"
#include "sw-comment-box.h"
#include "sw-follow.h"
#include "sw-move-list.h"
#include "sw-practice-panel.h"
#include "sw-practice.h"
#include "sw-review-bar.h"
#include "sw-step-list.h"
#include "sw-variations.h"

struct _SwSidebar {
    GtkBox parent_instance;
    SwReviewBar *review;
    AdwBin *panel, *steps, *practice; /* filled when first needed, which keeps the launch quick */
    SwMoveList *moves;
    SwCandidateList *candidates;
    SwVariations *variations;
    SwCommentBox *comment;
    GtkWidget *toolbar;

    gboolean compact;
};

G_DEFINE_FINAL_TYPE(SwSidebar, sw_sidebar, GTK_TYPE_BOX)

static gboolean wants_panel(SwSidebar *self, SwCoach *coach)
{
    return coach && gtk_toggle_button_get_active(sw_review_bar_get_lessons_button(self->review)) &&
           !sw_coach_get_review(coach) &&
           sw_line_is_reviewed(sw_game_get_record(sw_coach_get_game(coach))->root);
}

static gboolean wants_comment(SwSidebar *self, SwSession *session, gboolean lacks_room)
{
    return sw_session_get_coach(session) &&
           ((sw_session_get_mode(session) == SW_MODE_STUDY && !lacks_room) ||
            sw_game_get_cursor(sw_session_get_game(session))->content.comment ||
            gtk_widget_get_focus_child(GTK_WIDGET(self->comment)));
}

static void show_in(AdwBin *place, GType type, gboolean shown)
{
    if (shown && !adw_bin_get_child(place))
        adw_bin_set_child(place, g_object_new(type, NULL));
    gtk_widget_set_visible(GTK_WIDGET(place), shown);
}

static void follow(SwSidebar *self)
{
    SwSession *session = sw_widget_get_session(self);
    if (!session)
        return;
    SwGame *game = sw_session_get_game(session);
    SwCoach *coach = sw_session_get_coach(session);
    sw_move_list_set_game(self->moves, game);
    if (game && sw_move_list_get_selected(self->moves) != sw_game_get_cursor_index(game))
        sw_move_list_select(self->moves, sw_game_get_cursor_index(game));

    /* There is room for one list. */
    gboolean candidates = coach && sw_coach_has_aid(coach, SW_AID_ANALYSIS);
    gboolean crowded = self->compact && candidates, panel = !crowded && wants_panel(self, coach);
    SwExercise *exercise = sw_session_get_exercise(session);
    gboolean steps = sw_exercise_get_steps(exercise) || SW_IS_PRACTICE(exercise);
    show_in(self->panel, SW_TYPE_COACH_PANEL, panel);
    show_in(self->steps, SW_TYPE_STEP_LIST, sw_exercise_get_steps(exercise) != NULL);
    show_in(self->practice, SW_TYPE_PRACTICE_PANEL, SW_IS_PRACTICE(exercise));
    gtk_widget_set_visible(self->toolbar, !steps);
    g_object_set(self->moves, "visible", !crowded && !panel && !steps, "height-request",
                 self->compact ? -1 : 100, NULL);
    gtk_widget_set_vexpand(GTK_WIDGET(self->candidates), crowded);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->variations)), !crowded && !panel && !steps);
    gtk_widget_set_visible(GTK_WIDGET(self->comment), wants_comment(self, session, self->compact || panel));
}

void sw_sidebar_set_compact(SwSidebar *self, gboolean compact)
{
    if (self->compact == compact)
        return;
    self->compact = compact;
    sw_variations_set_compact(self->variations, compact);
    follow(self);
}

void sw_sidebar_show_lessons(SwSidebar *self)
{
    gtk_toggle_button_set_active(sw_review_bar_get_lessons_button(self->review), TRUE);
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

static void on_picked(SwSidebar *self, guint index)
{
    sw_game_show_index(sw_widget_get_game(self), index);
}

static void sw_sidebar_class_init(SwSidebarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(SW_TYPE_CANDIDATE_LIST);
    g_type_ensure(SW_TYPE_COMMENT_BOX);
    g_type_ensure(SW_TYPE_MOVE_LIST);
    g_type_ensure(SW_TYPE_REVIEW_BAR);
    g_type_ensure(SW_TYPE_VARIATIONS);
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, moves);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, review);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, panel);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, steps);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, practice);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, toolbar);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, candidates);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, variations);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, comment);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
}

static void sw_sidebar_init(SwSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(sw_review_bar_get_lessons_button(self->review), "toggled", G_CALLBACK(follow),
                            self, G_CONNECT_SWAPPED);
}
