#include "sw-game-dialogs.h"

#include "sw-annotation-dialog.h"
#include "sw-engine-list.h"
#include "sw-info-dialog.h"
#include "sw-new-game-dialog.h"
#include "sw-replay-dialog.h"
#include "sw-take-back-dialog.h"

#include <glib/gi18n.h>

static SwGame *game_of(SwWindow *window)
{
    return sw_session_get_game(sw_window_get_session(window));
}

/* The dialog's signal goes to the session. */
static void present(SwWindow *window, GtkWindow *dialog, const char *signal, GCallback answered)
{
    g_signal_connect_object(dialog, signal, answered, sw_window_get_session(window), G_CONNECT_SWAPPED);
    sw_window_present_for_game(window, dialog);
}

static void new_game(SwWindow *window)
{
    present(window, sw_new_game_dialog_new(), "game-chosen", G_CALLBACK(sw_session_start_game));
}

static void play_on(SwWindow *window)
{
    present(window, sw_new_game_dialog_new_play_on(game_of(window), sw_game_get_cursor(game_of(window))),
            "game-chosen", G_CALLBACK(sw_session_start_game));
}

static void take_back(SwWindow *window)
{
    sw_game_show_node(game_of(window), sw_game_get_head(game_of(window)));
    present(window, sw_take_back_dialog_new(game_of(window)), "node-chosen",
            G_CALLBACK(sw_session_take_back_to));
}

static void replay(SwWindow *window)
{
    sw_window_present_for_game(window, sw_replay_dialog_new(game_of(window)));
}

static void show_info(SwWindow *window)
{
    sw_window_present_for_game(window, sw_info_dialog_new(game_of(window)));
}

static void annotate(SwWindow *window)
{
    sw_window_present_for_game(window, sw_annotation_dialog_new(game_of(window)));
}

static void resign(SwWindow *window)
{
    SwSession *session = sw_window_get_session(window);
    gboolean black = sw_session_get_resigning_side(session) == SW_BLACK;
    sw_window_confirm(window, black ? _("Resign as Black?") : _("Resign as White?"),
                      black ? _("White will win the game.") : _("Black will win the game."), _("_Resign"),
                      G_CALLBACK(sw_session_resign), session);
}

static void agree_draw(SwWindow *window)
{
    sw_window_confirm(window, _("Agree a Draw?"), _("The game ends here if both players agree."), _("_Agree"),
                      G_CALLBACK(sw_session_agree_draw), sw_window_get_session(window));
}

typedef struct {
    SwMove move;
    guint64 position;
} Foul;

static void play_foul(SwSession *session, const char *response, GObject *dialog)
{
    const Foul *foul = g_object_get_data(dialog, "foul");
    if (sw_position_hash(sw_game_get_position(sw_session_get_game(session))) == foul->position)
        sw_session_play(session, foul->move);
}

void sw_play_or_ask(SwWindow *window, SwMove move)
{
    SwSession *session = sw_window_get_session(window);
    SwJudgement judgement = sw_game_judge(game_of(window), move);
    if (judgement.verdict != SW_LOSING || sw_session_get_mode(session) == SW_MODE_SOLVE) {
        sw_session_play(session, judgement.move);
        return;
    }
    g_autofree char *point = sw_move_label(sw_game_get_config(game_of(window)), judgement.move);
    g_autofree char *heading = g_strdup_printf(_("%s Is a Foul"), point);
    AdwMessageDialog *dialog = sw_window_confirm(window, heading, _(judgement.reason->text),
                                                 _("_Play and Lose"), G_CALLBACK(play_foul), session);
    Foul foul = {judgement.move, sw_position_hash(sw_game_get_position(game_of(window)))};
    g_object_set_data_full(G_OBJECT(dialog), "foul", g_memdup2(&foul, sizeof foul), g_free);
}

/* A response is named after its action. */
static void on_objection_answered(SwSession *session, const char *response)
{
    if (g_action_group_has_action(sw_session_get_actions(session), response))
        g_action_group_activate_action(sw_session_get_actions(session), response, NULL);
}

static void show_objection(SwWindow *window, const char *objection)
{
    /* Translators: the first sentence is the computer's objection, as in "The computer holds that…". */
    g_autofree char *body = g_strdup_printf(_("%s. Play on to settle it on the board."), objection);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), _("The Computer Disagrees"), body));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "restore-marking", _("_Use Its Marking"),
                                     "resume-play", _("_Play On"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "resume-play", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "resume-play");
    present(window, GTK_WINDOW(dialog), "response", G_CALLBACK(on_objection_answered));
}

static void on_failure_answered(SwSession *session, const char *response)
{
    if (g_str_equal(response, "built-in"))
        sw_engine_list_set_analyst(sw_engine_list_get_default(),
                                   sw_game_get_config(sw_session_get_game(session))->variant, NULL);
    if (!g_str_equal(response, "close") && sw_session_get_coach(session))
        sw_coach_retry(sw_session_get_coach(session));
}

static void show_analysis_failure(SwWindow *window, const char *message)
{
    const char *heading = _("Could Not Analyse");
    if (!sw_engine_list_get_analyst(sw_engine_list_get_default(),
                                    sw_game_get_config(game_of(window))->variant)) {
        sw_window_report(window, heading, message);
        return;
    }
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, message));
    adw_message_dialog_add_responses(dialog, "close", _("_Close"), "built-in", _("Use Built-In"), "restart",
                                     _("Restart"), NULL);
    adw_message_dialog_set_default_response(dialog, "restart");
    present(window, GTK_WINDOW(dialog), "response", G_CALLBACK(on_failure_answered));
}

void sw_add_game_dialogs(SwWindow *window)
{
    static const SwWindowAction actions[] = {
        {"new-game", new_game},     {"play-on", play_on},   {"take-back", take_back},
        {"replay", replay},         {"info", show_info},    {"resign", resign},
        {"agree-draw", agree_draw}, {"annotate", annotate}, {NULL},
    };
    sw_window_handle_actions(window, actions);
    g_object_connect(sw_window_get_session(window), "swapped-object-signal::objected", show_objection, window,
                     "swapped-object-signal::analysis-failed", show_analysis_failure, window, NULL);
}
