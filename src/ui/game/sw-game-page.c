#include "sw-game-page.h"

#include "sw-banner.h"
#include "sw-coach-view.h"
#include "sw-edit-bar.h"
#include "sw-end-card.h"
#include "sw-explorer-panel.h"
#include "sw-follow.h"
#include "sw-game-dialogs.h"
#include "sw-player-card.h"
#include "sw-sidebar.h"
#include "sw-split.h"
#include "sw-status-bar.h"

struct _SwGamePage {
    GtkBox parent_instance;
    SwSplit *split;
    GtkWidget *edit_place, *end_place;
    GtkWidget *way_on;   /* the button that last got the focus for leading on; only ever compared */
    SwEditBar *edit_bar; /* made when first needed, which keeps the launch quick */
    SwPlayerCard *black_card, *white_card;
    SwBoard *board;
    SwStatusBar *status;
    SwSidebar *sidebar;
};

G_DEFINE_FINAL_TYPE(SwGamePage, sw_game_page, GTK_TYPE_BOX)

static SwGamePage *page_of(SwWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "game-page");
}

SwBoard *sw_game_page_find_board(SwWindow *window)
{
    return page_of(window)->board;
}

static void show_advice(SwGamePage *self)
{
    SwSession *session = sw_widget_get_session(self);
    if (!sw_widget_get_game(self))
        return;
    SwCoach *coach = sw_session_get_coach(session);
    const SwCandidate *pointed = sw_candidate_list_get_pointed(sw_sidebar_get_candidate_list(self->sidebar));
    SwAdvice advice;
    sw_session_fill_advice(session, &advice);
    if (pointed && coach)
        advice.pinned = *pointed;
    SwPoint named = sw_comment_box_get_pointed(sw_sidebar_get_comment_box(self->sidebar));
    if (named != SW_NO_POINT)
        sw_point_set_add(&advice.hints, named);
    if (sw_session_get_explorer(session))
        sw_explorer_fill_advice(sw_session_get_explorer(session), &advice);
    sw_board_set_takes_areas(self->board, sw_session_get_explorer(session) != NULL);
    sw_board_set_advice(self->board, &advice);
    sw_board_set_shows_flips(self->board, coach && sw_coach_has_aid(coach, SW_AID_THREATS));
}

static void pick_point(SwGamePage *self, int point)
{
    SwCoach *coach = sw_session_get_coach(sw_widget_get_session(self));
    if (gtk_widget_get_visible(self->edit_place))
        sw_edit_bar_apply(self->edit_bar, point);
    else if (coach)
        sw_coach_pick(coach, (SwPoint)point);
}

static void pick_span(SwGamePage *self, int from, int to)
{
    if (gtk_widget_get_visible(self->edit_place))
        sw_edit_bar_apply_span(self->edit_bar, from, to);
}

static void show_picking(SwGamePage *self)
{
    gboolean editing = gtk_widget_get_visible(self->edit_place);
    if (editing && !self->edit_bar) {
        self->edit_bar = g_object_new(SW_TYPE_EDIT_BAR, NULL);
        g_signal_connect_swapped(self->edit_bar, "tool-changed", G_CALLBACK(show_picking), self);
        adw_clamp_set_child(ADW_CLAMP(self->edit_place), GTK_WIDGET(self->edit_bar));
    }
    SwCoach *coach = sw_widget_get_game(self) ? sw_session_get_coach(sw_widget_get_session(self)) : NULL;
    sw_board_set_picking(self->board, editing ? sw_edit_bar_is_picking(self->edit_bar)
                                              : coach && sw_coach_get_picked(coach));
}

static gboolean grab_focus(GtkWidget *widget)
{
    SwGamePage *self = SW_GAME_PAGE(widget);
    sw_board_set_game(self->board, sw_widget_get_game(self));
    return gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

/* A button that hides while it has the focus would leave the keyboard with nothing. */
static void keep_focus(SwGamePage *self)
{
    GtkWidget *focus =
        sw_widget_get_game(self) ? gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self))) : NULL;
    if (sw_widget_get_game(self) && (!focus || !gtk_widget_is_visible(focus)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* After a verdict, Enter goes on and not to the board. */
static void focus_way_on(SwGamePage *self)
{
    GtkWidget *button = sw_status_bar_find_way_on(self->status);
    if (button != self->way_on && (!button || gtk_widget_grab_focus(button)))
        self->way_on = button;
}

/* The buttons get a row of their own where the text needs the width. */
static void arrange_status(SwGamePage *self)
{
    gboolean narrow = FALSE, side_shown = FALSE, is_wordy = FALSE, is_asking = FALSE;
    g_object_get(self->split, "narrow", &narrow, "show-side", &side_shown, NULL);
    if (sw_widget_get_session(self))
        g_object_get(sw_widget_get_session(self), "learning", &is_wordy, "asking", &is_asking, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->status),
                                   is_wordy || (narrow && (is_asking || !side_shown))
                                       ? GTK_ORIENTATION_VERTICAL
                                       : GTK_ORIENTATION_HORIZONTAL);
}

static void follow(SwGamePage *self, SwSession *session)
{
    if (gtk_widget_get_visible(self->end_place) && !adw_clamp_get_child(ADW_CLAMP(self->end_place)))
        adw_clamp_set_child(ADW_CLAMP(self->end_place), g_object_new(SW_TYPE_END_CARD, NULL));
    arrange_status(self);
    sw_board_set_game(self->board, sw_session_get_game(session));
    if (sw_session_get_exercise(session))
        sw_board_crop(self->board, sw_exercise_view(sw_session_get_exercise(session)).shown);
    show_advice(self);
    show_picking(self);
    focus_way_on(self);
    keep_focus(self);
}

/* A click on any of the page's buttons leaves the keys with the board. */
static gboolean on_mapped(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (GTK_IS_BUTTON(widget) && gtk_widget_get_ancestor(widget, SW_TYPE_GAME_PAGE))
        gtk_widget_set_focus_on_click(widget, FALSE);
    return TRUE;
}

static gboolean on_move_chosen(SwGamePage *self, int to, int from)
{
    sw_play_or_ask(SW_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), (SwMove){(SwPoint)to, (SwPoint)from});
    return TRUE;
}

static void on_candidate_chosen(SwGamePage *self, int to, int from)
{
    on_move_chosen(self, to, from);
}

static void on_area_chosen(SwGamePage *self, int from, int to)
{
    sw_explorer_set_region(sw_session_get_explorer(sw_widget_get_session(self)),
                           from == to ? (SwArea){0} : sw_area_between((SwPoint)from, (SwPoint)to));
}

static void on_split_changed(SwGamePage *self)
{
    gboolean narrow = FALSE;
    g_object_get(self->split, "narrow", &narrow, NULL);
    sw_sidebar_set_compact(self->sidebar, narrow);
    sw_player_card_set_narrow(self->black_card, narrow);
    sw_player_card_set_narrow(self->white_card, narrow);
    arrange_status(self);
}

/* Escape leaves a text field before it does anything to the game. */
static gboolean leave_text(GtkWidget *page, GVariant *arguments, gpointer data)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
    return (GTK_IS_TEXT_VIEW(focus) || GTK_IS_EDITABLE(focus)) && gtk_widget_grab_focus(page);
}

static void sw_game_page_class_init(SwGamePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, leave_text, NULL);
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_mapped, NULL, NULL);

    g_type_ensure(SW_TYPE_BANNER);
    g_type_ensure(SW_TYPE_BOARD);
    g_type_ensure(SW_TYPE_PLAYER_CARD);
    g_type_ensure(SW_TYPE_SIDEBAR);
    g_type_ensure(SW_TYPE_SPLIT);
    g_type_ensure(SW_TYPE_STATUS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-game-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, split);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, edit_place);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, end_place);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, black_card);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, white_card);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, board);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, status);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, sidebar);
    gtk_widget_class_bind_template_callback(widget_class, sw_status_bar_notify);
    gtk_widget_class_bind_template_callback(widget_class, on_move_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_split_changed);
}

static void sw_game_page_init(SwGamePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->board, "point-picked", G_CALLBACK(pick_point), self);
    g_signal_connect_swapped(self->board, "span-picked", G_CALLBACK(pick_span), self);
    sw_player_card_set_color(self->black_card, SW_BLACK);
    sw_player_card_set_color(self->white_card, SW_WHITE);
    SwCandidateList *candidates = sw_sidebar_get_candidate_list(self->sidebar);
    g_signal_connect_object(candidates, "pointed", G_CALLBACK(show_advice), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(candidates, "chosen", G_CALLBACK(on_candidate_chosen), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sw_sidebar_get_comment_box(self->sidebar), "pointed", G_CALLBACK(show_advice),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->board, "area-chosen", G_CALLBACK(on_area_chosen), self, G_CONNECT_SWAPPED);
}

static void rotate(SwWindow *window)
{
    sw_board_rotate(page_of(window)->board);
}

static void flip(SwWindow *window)
{
    sw_board_flip(page_of(window)->board);
}

static void write_comment(SwWindow *window)
{
    g_object_set(page_of(window)->split, "show-side", TRUE, NULL);
    sw_sidebar_focus_comment(page_of(window)->sidebar);
}

static void find(SwWindow *window)
{
    g_object_set(page_of(window)->split, "show-side", TRUE, NULL);
    sw_sidebar_focus_find(page_of(window)->sidebar);
}

static void show_explorer(SwWindow *window)
{
    if (sw_session_get_explorer(sw_window_get_session(window)))
        g_object_set(page_of(window)->split, "show-side", TRUE, NULL);
}

static void show_review(SwWindow *window)
{
    g_object_set(page_of(window)->split, "show-side", TRUE, NULL);
    sw_sidebar_show_lessons(page_of(window)->sidebar);
}

GtkWidget *sw_game_page_new(SwWindow *window)
{
    static const SwWindowAction actions[] = {
        {"rotate", rotate},         {"flip", flip},          {"comment", write_comment},    {"find", find},
        {"explore", show_explorer}, {"review", show_review}, {"first-lesson", show_review}, {NULL},
    };
    SwGamePage *self = g_object_new(SW_TYPE_GAME_PAGE, NULL);
    g_object_set_data(G_OBJECT(window), "game-page", self);
    sw_window_handle_actions(window, actions);
    g_signal_connect_object(sw_window_get_session(window), "notice", G_CALLBACK(sw_status_bar_notify),
                            self->status, G_CONNECT_SWAPPED);
    g_signal_connect_object(sw_window_get_session(window), "carried-over", G_CALLBACK(sw_board_carry_over),
                            self->board, G_CONNECT_SWAPPED);
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", self->split, "show-side");
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(sidebar));
    return GTK_WIDGET(self);
}
