/* The coach's actions, and its life beside the game on show. */
#include "sw-compat.h"
#include "sw-engine-list.h"
#include "sw-retry-dialog.h"
#include "sw-settings.h"
#include "sw-window-private.h"

#include <glib/gi18n.h>

static SwEngine *create_engine(const SwVariant *variant)
{
    return sw_engine_list_create_analyst(sw_engine_list_get_default(), variant);
}

void sw_window_steer_coach(SwWindow *self)
{
    if (!self->coach)
        return;
    sw_coach_set_hidden(self->coach, sw_window_is_out_of_sight(GTK_WINDOW(self)));
    sw_coach_set_aid(self->coach, SW_AID_THREATS, g_settings_get_boolean(sw_settings(), "show-threats"));
    sw_coach_set_aid(self->coach, SW_AID_BLUNDER_WARNING,
                     g_settings_get_boolean(sw_settings(), "warn-of-blunders"));
}

static void on_failure_answered(SwWindow *self, const char *response)
{
    if (g_str_equal(response, "built-in"))
        sw_engine_list_set_analyst(sw_engine_list_get_default(), sw_game_get_config(self->game)->variant,
                                   NULL);
    if (!g_str_equal(response, "close"))
        sw_coach_retry(self->coach);
}

static void on_failed(SwWindow *self, const char *message)
{
    const char *heading = _("Could Not Analyse");
    if (!sw_engine_list_get_analyst(sw_engine_list_get_default(), sw_game_get_config(self->game)->variant)) {
        sw_window_report(self, heading, message);
        return;
    }
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(self), heading, message);
    adw_message_dialog_add_responses(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"), "built-in",
                                     _("Use Built-In"), "restart", _("Restart"), NULL);
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "restart");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_failure_answered), self, G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, GTK_WINDOW(dialog));
}

void sw_window_hire_coach(SwWindow *self)
{
    self->coach = sw_coach_new(self->game, create_engine);
    sw_window_steer_coach(self);
    g_signal_connect_swapped(self->coach, "changed", G_CALLBACK(sw_window_refresh), self);
    g_signal_connect_swapped(self->coach, "failed", G_CALLBACK(on_failed), self);
    g_signal_connect_object(sw_engine_list_get_default(), "analyst-changed",
                            G_CALLBACK(sw_coach_renew_engines), self->coach, G_CONNECT_SWAPPED);
}

void sw_window_dismiss_coach(SwWindow *self)
{
    g_signal_handlers_disconnect_by_data(self->coach, self);
    g_clear_object(&self->coach);
}

static gboolean is_reviewing(SwWindow *self)
{
    return sw_coach_get_review(self->coach) != NULL;
}

static gboolean can_review(SwWindow *self)
{
    return !is_reviewing(self) && !sw_game_is_read_only(self->game) && sw_game_get_head(self->game)->parent;
}

static void review(SwWindow *self)
{
    sw_coach_start_review(self->coach);
    sw_game_page_show_review(self->game_page);
}

static void cancel_review(SwWindow *self)
{
    sw_coach_cancel_review(self->coach);
}

/* From within a variation, that is the error that it stands in for. */
static SwNode *find_previous_error(SwWindow *self)
{
    SwNode *branch = sw_game_find_branch(self->game);
    SwNode *node = branch ? branch->parent->first_child : sw_game_get_cursor(self->game)->parent;
    while (node && !sw_node_is_error(node))
        node = node->parent;
    return node;
}

static SwNode *find_next_error(SwWindow *self)
{
    SwNode *branch = sw_game_find_branch(self->game);
    SwNode *node = (branch ? branch->parent->first_child : sw_game_get_cursor(self->game))->first_child;
    while (node && !sw_node_is_error(node))
        node = node->first_child;
    return node;
}

static gboolean has_previous_error(SwWindow *self)
{
    return find_previous_error(self) != NULL;
}

static void previous_error(SwWindow *self)
{
    sw_game_show_node(self->game, find_previous_error(self));
}

static gboolean has_next_error(SwWindow *self)
{
    return find_next_error(self) != NULL;
}

static void next_error(SwWindow *self)
{
    sw_game_show_node(self->game, find_next_error(self));
}

static gboolean can_learn(SwWindow *self)
{
    return !is_reviewing(self) &&
           sw_verdicts_of(sw_game_get_record(self->game)->root).turning_point_count > 0;
}

static void learn(SwWindow *self)
{
    sw_coach_set_aid(self->coach, SW_AID_ANALYSIS, FALSE);
    sw_window_present_for_game(self, sw_retry_dialog_new(self->game, sw_coach_get_engine(self->coach)));
}

static gboolean is_analysing(SwWindow *self)
{
    return sw_coach_has_aid(self->coach, SW_AID_ANALYSIS);
}

static void toggle_analysis(SwWindow *self)
{
    sw_coach_set_aid(self->coach, SW_AID_ANALYSIS, !is_analysing(self));
}

static gboolean has_territory(SwWindow *self)
{
    return sw_game_get_config(self->game)->variant->rules->set_dead != NULL;
}

static gboolean is_estimating(SwWindow *self)
{
    return sw_coach_has_aid(self->coach, SW_AID_ESTIMATE);
}

static void toggle_estimate(SwWindow *self)
{
    sw_coach_set_aid(self->coach, SW_AID_ESTIMATE, !is_estimating(self));
}

static gboolean can_hint(SwWindow *self)
{
    return sw_game_takes_moves(self->game);
}

static void hint(SwWindow *self)
{
    sw_coach_set_aid(self->coach, SW_AID_HINT, TRUE);
}

static gboolean has_blundered(SwWindow *self)
{
    return sw_coach_get_blunder(self->coach) != NULL;
}

static void take_back_blunder(SwWindow *self)
{
    SwNode *turn = sw_record_node_at_move(sw_game_get_record(self->game),
                                          sw_node_move_number(sw_coach_get_blunder(self->coach)) - 1);
    sw_window_take_back_to(self, turn);
}

const SwWindowAction sw_window_coach_actions[] = {
    {"review", review, can_review, "<Control>g", N_("Review the game")},
    {"cancel-review", cancel_review, is_reviewing},
    {"previous-error", previous_error, has_previous_error, "<Alt>Page_Up|F7", N_("Previous error")},
    {"next-error", next_error, has_next_error, "<Alt>Page_Down|F8", N_("Next error")},
    {"learn", learn, can_learn, "<Control><Shift>l", N_("Learn from your mistakes")},
    {"analysis", toggle_analysis, sw_window_has_game, "<Control><Shift>a", N_("Live analysis"), is_analysing},
    {"estimate", toggle_estimate, has_territory, "<Control><Shift>t", N_("Estimate the territory"),
     is_estimating},
    {"hint", hint, can_hint, "<Control>h", N_("Hint")},
    {"take-back-blunder", take_back_blunder, has_blundered},
    {NULL},
};
