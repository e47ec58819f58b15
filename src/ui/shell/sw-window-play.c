/* Actions that start, play and end a game, and those that choose its players. */
#include "sw-new-game-dialog.h"
#include "sw-referee.h"
#include "sw-result.h"
#include "sw-window-private.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

static SwReferee *referee_of(SwWindow *self)
{
    return sw_game_get_referee(self->game);
}

static SwColor side_to_move(SwWindow *self)
{
    return sw_position_turn(sw_game_get_head_position(self->game)).color;
}

static gboolean is_playing(SwWindow *self)
{
    return sw_game_get_mode(self->game) == SW_GAME_LIVE && !sw_game_is_finished(self->game);
}

static void offer_game(SwWindow *self, GtkWindow *dialog)
{
    g_signal_connect_object(dialog, "game-chosen", G_CALLBACK(sw_window_start_game), self, G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, dialog);
}

static void new_game(SwWindow *self)
{
    offer_game(self, sw_new_game_dialog_new());
}

static gboolean can_play_on(SwWindow *self)
{
    return sw_turn_takes_moves(sw_position_turn(sw_game_get_position(self->game)));
}

static void play_on(SwWindow *self)
{
    offer_game(self, sw_new_game_dialog_new_play_on(self->game, sw_game_get_cursor(self->game)));
}

static void rematch(SwWindow *self)
{
    g_autoptr(SwGame) game = sw_game_new_rematch(self->game);
    sw_window_start_game(self, game);
}

/* A move at the end of an unfinished file plays on from it. An imported study is edited instead. */
static void play(SwWindow *self, SwMove move)
{
    SwGame *game = self->game;
    gboolean plays_on = !self->editing && sw_game_get_mode(game) == SW_GAME_STUDY &&
                        !sw_game_is_finished(game) && sw_game_get_cursor(game) == sw_game_get_head(game) &&
                        !sw_document_is_modified(self->document) &&
                        (!sw_document_is_in_library(self->document) || sw_game_get_record(game)->id);
    if (plays_on) {
        g_autoptr(SwGame) copy = sw_game_copy_taken_back(game, sw_game_get_head(game));
        sw_window_start_game(self, copy);
    }

    g_autoptr(GError) error = NULL;
    if (!sw_game_play(self->game, move, &error))
        sw_game_page_notify(self->game_page, error->message);
    else if (plays_on)
        sw_game_page_notify(self->game_page, _("Playing on in a copy, so the original keeps its moves"));
}

typedef struct {
    SwMove move;
    guint64 position;
} Foul;

static void play_foul(SwWindow *self, const char *response, GObject *dialog)
{
    const Foul *foul = g_object_get_data(dialog, "foul");
    if (sw_position_hash(sw_game_get_position(self->game)) == foul->position)
        play(self, foul->move);
}

gboolean sw_window_on_move_chosen(SwWindow *self, int to, int from)
{
    SwJudgement judgement = sw_game_judge(self->game, (SwMove){(SwPoint)to, (SwPoint)from});
    if (judgement.verdict != SW_LOSING) {
        play(self, judgement.move);
        return TRUE;
    }

    g_autofree char *point = sw_move_label(sw_game_get_config(self->game), judgement.move);
    g_autofree char *heading = g_strdup_printf(_("%s Is a Foul"), point);
    GtkWidget *dialog = sw_window_confirm(self, heading, _(judgement.reason->text), _("_Play and Lose"),
                                          G_CALLBACK(play_foul));
    Foul foul = {judgement.move, sw_position_hash(sw_game_get_position(self->game))};
    g_object_set_data_full(G_OBJECT(dialog), "foul", g_memdup2(&foul, sizeof foul), g_free);
    return TRUE;
}

static gboolean can_pass(SwWindow *self)
{
    return sw_game_judge(self->game, SW_PASS).verdict == SW_LEGAL;
}

static void pass(SwWindow *self)
{
    play(self, SW_PASS);
}

static gboolean can_fill(SwWindow *self)
{
    return sw_game_can_fill(self->game);
}

static void fill(SwWindow *self)
{
    sw_game_page_notify(self->game_page, NULL);
    sw_game_fill(self->game);
}

static gboolean can_resign(SwWindow *self)
{
    return is_playing(self) && sw_game_count_people(self->game) > 0;
}

/* The only person, or else the one to move. */
static SwColor resigning_side(SwWindow *self)
{
    SwColor to_move = side_to_move(self);
    return sw_game_get_player(self->game, to_move)->kind == SW_PLAYER_PERSON ? to_move : sw_opponent(to_move);
}

static void end_game(SwWindow *self, SwOutcome outcome)
{
    sw_game_show_node(self->game, sw_game_get_head(self->game));
    sw_game_end(self->game, outcome);
}

static void resign_now(SwWindow *self)
{
    end_game(self, (SwOutcome){&sw_reason_resignation, sw_opponent(resigning_side(self))});
}

static void resign(SwWindow *self)
{
    gboolean black = resigning_side(self) == SW_BLACK;
    sw_window_confirm(self, black ? _("Resign as Black?") : _("Resign as White?"),
                      black ? _("White will win the game.") : _("Black will win the game."), _("_Resign"),
                      G_CALLBACK(resign_now));
}

static gboolean can_agree_draw(SwWindow *self)
{
    return is_playing(self) && sw_game_count_people(self->game) == 2;
}

static void draw_now(SwWindow *self)
{
    end_game(self, (SwOutcome){&sw_reason_agreement});
}

static void agree_draw(SwWindow *self)
{
    sw_window_confirm(self, _("Agree a Draw?"), _("The game ends here if both players agree."), _("_Agree"),
                      G_CALLBACK(draw_now));
}

static gboolean is_counting(SwWindow *self)
{
    return sw_game_is_counting(self->game);
}

/* Accepting before the proposal has come would count every dead stone as alive. */
static gboolean can_accept_count(SwWindow *self)
{
    return is_counting(self) && !sw_referee_is_thinking(referee_of(self));
}

static void resume_play(SwWindow *self)
{
    sw_referee_resume_play(referee_of(self));
}

static void on_objection_answered(SwWindow *self, const char *response)
{
    if (g_str_equal(response, "resume"))
        resume_play(self);
    else if (g_str_equal(response, "restore"))
        sw_referee_restore_marking(referee_of(self));
}

static void accept_count(SwWindow *self)
{
    g_autofree char *objection = sw_describe_objection(self->game);
    if (!objection) {
        sw_game_choose(self->game, SW_CHOICE_ACCEPT_COUNT);
        return;
    }
    /* Translators: the first sentence is the computer's objection, as in "The computer holds that…". */
    g_autofree char *body = g_strdup_printf(_("%s. Play on to settle it on the board."), objection);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), _("The Computer Disagrees"), body));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "restore", _("_Use Its Marking"),
                                     "resume", _("_Play On"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "resume", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "resume");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_objection_answered), self, G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, GTK_WINDOW(dialog));
}

static gboolean can_take_color(SwWindow *self)
{
    return sw_game_offers(self->game, SW_CHOICE_TAKE_BLACK);
}

static void take_black(SwWindow *self)
{
    sw_game_choose(self->game, SW_CHOICE_TAKE_BLACK);
}

static void take_white(SwWindow *self)
{
    sw_game_choose(self->game, SW_CHOICE_TAKE_WHITE);
}

static gboolean can_add_two(SwWindow *self)
{
    return sw_game_offers(self->game, SW_CHOICE_ADD_TWO);
}

static void add_two(SwWindow *self)
{
    sw_game_choose(self->game, SW_CHOICE_ADD_TWO);
}

static gboolean is_thinking(SwWindow *self)
{
    return sw_referee_is_thinking(referee_of(self));
}

static void move_now(SwWindow *self)
{
    sw_referee_move_now(referee_of(self));
}

static gboolean is_watching(SwWindow *self)
{
    return is_playing(self) && sw_game_count_people(self->game) == 0;
}

static gboolean can_pause(SwWindow *self)
{
    return is_watching(self) ||
           (is_playing(self) && sw_game_get_record(self->game)->time_control.kind != SW_TIME_NONE);
}

static gboolean is_paused(SwWindow *self)
{
    return sw_referee_is_paused(referee_of(self));
}

static void toggle_pause(SwWindow *self)
{
    sw_referee_set_paused(referee_of(self), !is_paused(self));
}

static void step(SwWindow *self)
{
    sw_referee_step(referee_of(self));
}

static void restart_engine(SwWindow *self)
{
    sw_referee_retry(referee_of(self));
}

static gboolean has_external_turn(SwWindow *self)
{
    return sw_game_get_player(self->game, side_to_move(self))->kind == SW_PLAYER_EXTERNAL;
}

static void use_built_in(SwWindow *self)
{
    sw_game_set_player(self->game, side_to_move(self), &(SwPlayer){SW_PLAYER_LEVEL, SW_LEVEL_COUNT});
}

const SwWindowAction sw_window_play_actions[] = {
    {"new-game", new_game, NULL, "<Control>n", N_("New game")},
    {"play-on", play_on, can_play_on, "<Control>Return", N_("Play on from here")},
    {"rematch", rematch, sw_window_has_game, "<Control><Shift>n", N_("Rematch")},
    {"pass", pass, can_pass, "<Control>p", N_("Pass")},
    {"fill", fill, can_fill, "<Control><Shift>f", N_("Fill the rest")},
    {"resign", resign, can_resign},
    {"agree-draw", agree_draw, can_agree_draw},
    {"accept-count", accept_count, can_accept_count},
    {"resume-play", resume_play, is_counting},
    {"take-black", take_black, can_take_color},
    {"take-white", take_white, can_take_color},
    {"add-two", add_two, can_add_two},
    {"move-now", move_now, is_thinking, "<Control>m", N_("Move now")},
    {"pause", toggle_pause, can_pause, "<Control>space|Pause", N_("Pause"), is_paused},
    {"step", step, is_watching, "<Control>period", N_("Step")},
    {"restart-engine", restart_engine, sw_window_has_game},
    {"use-built-in", use_built_in, has_external_turn},
    {NULL},
};

static const char *const player_action_names[] = {"black-player", "white-player"};

static void change_player(GSimpleAction *action, GVariant *state, gpointer data)
{
    SwWindow *self = data;
    SwColor color =
        g_str_equal(g_action_get_name(G_ACTION(action)), player_action_names[0]) ? SW_BLACK : SW_WHITE;
    SwPlayer player;
    g_autoptr(GError) error = NULL;
    if (!self->game)
        return;
    if (!sw_player_parse(g_variant_get_string(state, NULL), &player, &error)) {
        sw_game_page_notify(self->game_page, error->message);
        return;
    }
    sw_game_set_player(self->game, color, &player);
    if (!can_pause(self))
        sw_referee_set_paused(referee_of(self), FALSE);
}

void sw_window_add_player_actions(SwWindow *self)
{
    static const GActionEntry entries[] = {
        {"black-player", NULL, "s", "'human'", change_player},
        {"white-player", NULL, "s", "'human'", change_player},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

void sw_window_refresh_player_actions(SwWindow *self)
{
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), player_action_names[sw_side(color)]);
        char *text = sw_player_to_text(self->game ? sw_game_get_player(self->game, color) : &(SwPlayer){0});
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action), self->game && is_playing(self));
        g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_take_string(text));
    }
}
