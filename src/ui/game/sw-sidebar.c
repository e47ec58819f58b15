#include "sw-sidebar.h"

#include "sw-coach-panel.h"
#include "sw-explorer-panel.h"
#include "sw-find-bar.h"
#include "sw-follow.h"
#include "sw-move-list.h"
#include "sw-practice-panel.h"
#include "sw-practice.h"
#include "sw-review-bar.h"
#include "sw-settings.h"
#include "sw-step-list.h"
#include "sw-tree-view.h"
#include "sw-variations.h"

struct _SwSidebar {
    GtkBox parent_instance;
    SwReviewBar *review;
    AdwBin *panel, *steps, *practice, *explorer,
        *find; /* filled when first needed, which keeps the launch quick */
    SwMoveList *moves;
    SwCandidateList *candidates;
    SwVariations *variations;
    SwCommentBox *comment;
    GtkWidget *toolbar, *lists;
    GtkScrolledWindow *tree_area;

    gboolean compact;
};

G_DEFINE_FINAL_TYPE(SwSidebar, sw_sidebar, GTK_TYPE_BOX)

static gboolean wants_panel(SwSidebar *self, SwCoach *coach)
{
    return coach && gtk_toggle_button_get_active(sw_review_bar_get_lessons_button(self->review)) &&
           !sw_coach_get_review(coach) &&
           sw_line_is_reviewed(sw_game_get_record(sw_coach_get_game(coach))->root);
}

static gboolean has_words(const SwNode *node)
{
    return node->content.extras->comment || sw_content_find_kept(&node->content, "GC");
}

static gboolean wants_comment(SwSidebar *self, SwSession *session, gboolean lacks_room)
{
    return sw_session_get_coach(session) && ((sw_session_get_mode(session) == SW_MODE_STUDY && !lacks_room) ||
                                             (has_words(sw_game_get_cursor(sw_session_get_game(session))) &&
                                              !(self->compact && sw_session_get_explorer(session))) ||
                                             gtk_widget_get_focus_child(GTK_WIDGET(self->comment)));
}

static void show_in(AdwBin *place, GType type, gboolean shown)
{
    if (shown && !adw_bin_get_child(place))
        adw_bin_set_child(place, g_object_new(type, NULL));
    gtk_widget_set_visible(GTK_WIDGET(place), shown);
}

/* In Solve it would give the answer away. */
static void show_tree(SwSidebar *self, SwGame *game)
{
    game = g_settings_get_boolean(sw_settings(), "show-tree") ? game : NULL;
    if (game && !gtk_scrolled_window_get_child(self->tree_area))
        gtk_scrolled_window_set_child(self->tree_area, g_object_new(SW_TYPE_TREE_VIEW, NULL));
    if (gtk_scrolled_window_get_child(self->tree_area))
        sw_tree_view_set_game(SW_TREE_VIEW(gtk_scrolled_window_get_child(self->tree_area)), game);
    gtk_widget_set_visible(GTK_WIDGET(self->tree_area), game != NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(self->moves), game == NULL);
}

static void follow(SwSidebar *self)
{
    SwSession *session = sw_widget_get_session(self);
    if (!session)
        return;
    SwGame *game = sw_session_get_game(session);
    SwCoach *coach = sw_session_get_coach(session);
    sw_move_list_set_brief(self->moves, coach && g_settings_get_boolean(sw_settings(), "show-tree"));
    sw_move_list_set_game(self->moves, game);
    if (game && sw_move_list_get_selected(self->moves) != sw_game_get_cursor_index(game))
        sw_move_list_select(self->moves, sw_game_get_cursor_index(game));

    /* There is room for one list. */
    gboolean candidates = coach && sw_coach_has_aid(coach, SW_AID_ANALYSIS);
    gboolean crowded = self->compact && candidates, explores = !crowded && sw_session_get_explorer(session);
    gboolean panel = !crowded && !explores && wants_panel(self, coach);
    SwExercise *exercise = sw_session_get_exercise(session);
    gboolean steps = sw_exercise_get_steps(exercise) || SW_IS_PRACTICE(exercise);
    show_in(self->panel, SW_TYPE_COACH_PANEL, panel);
    show_in(self->steps, SW_TYPE_STEP_LIST, sw_exercise_get_steps(exercise) != NULL);
    show_in(self->practice, SW_TYPE_PRACTICE_PANEL, SW_IS_PRACTICE(exercise));
    gtk_widget_set_visible(self->toolbar, !steps);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->review)), !explores);
    show_in(self->explorer, SW_TYPE_EXPLORER_PANEL, explores);
    show_in(self->find, SW_TYPE_FIND_BAR,
            coach && adw_bin_get_child(self->find) && gtk_widget_get_visible(GTK_WIDGET(self->find)));
    gboolean lists = !crowded && !panel && !steps && !explores;
    show_tree(self, coach && lists ? game : NULL);
    g_object_set(self->lists, "visible", lists, "height-request", self->compact ? -1 : 100, NULL);
    gtk_widget_set_vexpand(GTK_WIDGET(self->candidates), crowded);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->variations)), lists);
    gtk_widget_set_visible(GTK_WIDGET(self->comment),
                           wants_comment(self, session, self->compact || panel || explores));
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

SwCommentBox *sw_sidebar_get_comment_box(SwSidebar *self)
{
    return self->comment;
}

void sw_sidebar_focus_find(SwSidebar *self)
{
    show_in(self->find, SW_TYPE_FIND_BAR, TRUE);
    gtk_widget_grab_focus(adw_bin_get_child(self->find));
}

static void on_tree_toggled(SwSidebar *self)
{
    if (g_settings_get_boolean(sw_settings(), "show-tree"))
        gtk_toggle_button_set_active(sw_review_bar_get_lessons_button(self->review), FALSE);
    follow(self);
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
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, explorer);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, find);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, lists);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, tree_area);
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
    g_signal_connect_object(sw_settings(), "changed::show-tree", G_CALLBACK(on_tree_toggled), self,
                            G_CONNECT_SWAPPED);
}
