/* What can be asked of a session, and the properties that templates bind to. Nothing here changes it. */
#include "sw-session-private.h"

#include <glib/gi18n.h>

SwWorkspace *sw_session_get_workspace(SwSession *self)
{
    return self->workspace;
}

GActionGroup *sw_session_get_actions(SwSession *self)
{
    return G_ACTION_GROUP(self->actions);
}

SwMode sw_session_get_mode(SwSession *self)
{
    if (!self->game || sw_session_is_solving(self))
        return self->game ? SW_MODE_SOLVE : SW_MODE_NONE;
    return sw_game_get_mode(self->game) == SW_GAME_LIVE ? SW_MODE_PLAY : SW_MODE_STUDY;
}

SwDocument *sw_session_get_document(SwSession *self)
{
    return self->document;
}

guint sw_session_get_game_index(SwSession *self)
{
    return self->game_index;
}

SwGame *sw_session_get_game(SwSession *self)
{
    return self->game;
}

SwCoach *sw_session_get_coach(SwSession *self)
{
    return sw_session_is_solving(self) ? NULL : self->coach;
}

SwRetry *sw_session_get_retry(SwSession *self)
{
    return self->retry;
}

SwWalkthrough *sw_session_get_walkthrough(SwSession *self)
{
    return self->walkthrough;
}

gboolean sw_session_is_solving(SwSession *self)
{
    return self->retry || self->walkthrough;
}

gboolean sw_session_is_playing(SwSession *self)
{
    return sw_session_get_mode(self) == SW_MODE_PLAY && !sw_game_is_finished(self->game);
}

gboolean sw_session_is_watching(SwSession *self)
{
    return sw_session_is_playing(self) && sw_game_count_people(self->game) == 0;
}

gboolean sw_session_is_away(SwSession *self)
{
    if (self->walkthrough)
        return !sw_walkthrough_get_caption(self->walkthrough);
    return sw_game_get_cursor(self->game) != sw_game_get_head(self->game);
}

gboolean sw_session_is_paused(SwSession *self)
{
    return self->walkthrough ? !sw_walkthrough_is_playing(self->walkthrough)
                             : sw_referee_is_paused(self->referee);
}

gboolean sw_session_is_asking(SwSession *self)
{
    return self->retry && sw_retry_get_state(self->retry) <= SW_RETRY_CHECKING;
}

static gboolean is_editing(SwSession *self)
{
    return self->editing;
}

static gboolean is_retrying(SwSession *self)
{
    return self->retry && sw_retry_get_state(self->retry) != SW_RETRY_REFUTED;
}

static gboolean is_refuted(SwSession *self)
{
    return self->retry && !is_retrying(self);
}

static gboolean is_showing(SwSession *self)
{
    return self->walkthrough != NULL;
}

static gboolean is_counting(SwSession *self)
{
    return !sw_session_is_solving(self) && sw_game_is_counting(self->game) && !sw_session_is_watching(self);
}

static gboolean is_remark(SwSession *self)
{
    return self->is_remark;
}

static SwTurn turn_of(SwSession *self)
{
    return sw_position_turn(sw_game_get_position(self->game));
}

static gboolean offers_pass(SwSession *self)
{
    return sw_session_is_playing(self) && !sw_session_is_away(self) && turn_of(self).may_pass &&
           sw_game_takes_moves(self->game);
}

static gboolean offers_move_now(SwSession *self)
{
    return sw_session_is_playing(self) && !sw_session_is_away(self) && !turn_of(self).may_fill &&
           sw_turn_takes_moves(turn_of(self)) &&
           (sw_session_is_watching(self) || sw_referee_is_thinking(self->referee));
}

static gboolean offers_colors(SwSession *self)
{
    return sw_game_offers(self->game, SW_CHOICE_TAKE_BLACK);
}

static gboolean offers_rematch(SwSession *self)
{
    return sw_session_get_mode(self) == SW_MODE_PLAY && !sw_session_is_away(self) &&
           sw_game_is_finished(self->game);
}

static gboolean offers_play_on(SwSession *self)
{
    return sw_session_get_mode(self) == SW_MODE_STUDY && sw_turn_takes_moves(turn_of(self)) &&
           (self->verdict_apart || !sw_node_is_error(sw_game_get_cursor(self->game)));
}

static gboolean offers_way_back(SwSession *self)
{
    return sw_session_get_mode(self) != SW_MODE_STUDY && !self->walkthrough && sw_session_is_away(self);
}

static char *dup_short_title(SwSession *self)
{
    return g_strconcat(sw_document_is_modified(self->document) ? "• " : "",
                       _(sw_game_get_config(self->game)->variant->title), NULL);
}

static char *dup_title(SwSession *self)
{
    g_autofree char *game = dup_short_title(self);
    g_autofree char *file = sw_document_is_in_library(self->document)
                                ? NULL
                                : sw_describe_file(sw_document_get_file(self->document));
    return g_strjoin(" · ", game, file, NULL);
}

static char *dup_short_subtitle(SwSession *self)
{
    return g_strdup_printf("%d×%d", sw_game_get_config(self->game)->width,
                           sw_game_get_config(self->game)->height);
}

static char *dup_subtitle(SwSession *self)
{
    return sw_describe_config(sw_game_get_record(self->game));
}

static char *dup_headline(SwSession *self)
{
    return g_strdup(self->status.headline);
}

static char *dup_detail(SwSession *self)
{
    return g_strdup(self->status.detail);
}

static char *dup_verdict(SwSession *self)
{
    return sw_session_is_solving(self) ? NULL : sw_describe_verdict(self->game);
}

static gboolean offers_show_me(SwSession *self)
{
    return !self->verdict_apart && !sw_session_is_solving(self) &&
           sw_node_is_error(sw_game_get_cursor(self->game));
}

static char *dup_spoken_status(SwSession *self)
{
    g_autofree char *verdict = self->is_remark ? NULL : dup_verdict(self);
    const char *detail = verdict ? verdict : self->status.detail;
    /* Translators: a status and its detail, as a screen reader says them: "Black to move. White played H8".
     */
    return detail ? g_strdup_printf(_("%s. %s"), self->status.headline, detail) : dup_headline(self);
}

static char *dup_progress(SwSession *self)
{
    if (!sw_session_is_solving(self))
        return NULL;
    guint count = self->retry ? sw_retry_count(self->retry) : sw_walkthrough_count_steps(self->walkthrough);
    guint index = self->retry ? sw_retry_get_index(self->retry) : sw_walkthrough_get_step(self->walkthrough);
    if (self->retry && count == 1)
        return g_strdup(_("Try It"));
    g_autofree char *place = count > 0 ? g_strdup_printf(_("%u of %u"), index + 1, count) : NULL;
    return g_strjoin(" · ", self->retry ? _("Learn From Your Mistakes") : _("Show Me"), place, NULL);
}

static char *dup_save_trouble(SwSession *self)
{
    const char *cause = sw_document_get_error(self->document);
    return cause ? g_strdup_printf(_("This game is not being saved. %s"), cause) : NULL;
}

static char *dup_engine_trouble(SwSession *self)
{
    const GError *error = sw_referee_get_error(self->referee);
    return error ? g_strdup(error->message) : NULL;
}

static char *dup_file_warning(SwSession *self)
{
    const GPtrArray *warnings = sw_game_get_record(self->game)->warnings;
    if (sw_game_is_read_only(self->game))
        return g_strdup(_("This game was saved by a newer Stoneware, and is read-only"));
    return warnings->len > 0 && !sw_session_is_solving(self) ? g_strdup(warnings->pdata[0]) : NULL;
}

static char *dup_other_reading(SwSession *self)
{
    const SwVariant *other = sw_game_get_record(self->game)->other_variant;
    return other ? g_strdup_printf(_("Read as %s"), _(other->title)) : NULL;
}

static char *dup_encoding_warning(SwSession *self)
{
    const SwDecoding *decoding = sw_document_get_decoding(self->document);
    return decoding->guessed && !sw_session_is_solving(self)
               ? g_strdup_printf(_("The text encoding is a guess: %s"), decoding->encoding)
               : NULL;
}

static char *dup_blunder_warning(SwSession *self)
{
    const SwNode *blunder = sw_session_is_solving(self) ? NULL : sw_coach_get_blunder(self->coach);
    if (!blunder)
        return NULL;
    g_autofree char *move = sw_node_dup_label(blunder, sw_game_get_config(self->game));
    g_autofree char *reason = sw_node_dup_reason(blunder, sw_game_get_config(self->game));
    /* Translators: "H8 is a blunder. Allows a forced win in 7, starting at H9." */
    return g_strdup_printf(_("%s is a blunder. %s."), move, reason);
}

const SwSessionProperty sw_session_properties[] = {
    {"game"},
    {"editing", is_editing},
    {"retrying", is_retrying},
    {"refuted", is_refuted},
    {"showing", is_showing},
    {"asking", sw_session_is_asking},
    {"watching", sw_session_is_watching},
    {"paused", sw_session_is_paused},
    {"counting", is_counting},
    {"offers-pass", offers_pass},
    {"offers-move-now", offers_move_now},
    {"offers-colors", offers_colors},
    {"offers-rematch", offers_rematch},
    {"offers-play-on", offers_play_on},
    {"offers-show-me", offers_show_me},
    {"offers-way-back", offers_way_back},
    {"detail-is-remark", is_remark},
    {"title", NULL, dup_title},
    {"subtitle", NULL, dup_subtitle},
    {"short-title", NULL, dup_short_title},
    {"short-subtitle", NULL, dup_short_subtitle},
    {"headline", NULL, dup_headline},
    {"detail", NULL, dup_detail},
    {"verdict", NULL, dup_verdict},
    {"spoken-status", NULL, dup_spoken_status},
    {"progress", NULL, dup_progress},
    {"save-trouble", NULL, dup_save_trouble},
    {"engine-trouble", NULL, dup_engine_trouble},
    {"file-warning", NULL, dup_file_warning},
    {"other-reading", NULL, dup_other_reading},
    {"encoding-warning", NULL, dup_encoding_warning},
    {"blunder-warning", NULL, dup_blunder_warning},
};

const guint sw_session_property_count = G_N_ELEMENTS(sw_session_properties);
