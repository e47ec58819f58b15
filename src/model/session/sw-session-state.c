/* The type, what it has on show, and the properties that follow from that. */
#include "sw-clock.h"
#include "sw-engine-list.h"
#include "sw-session-private.h"
#include "sw-settings.h"

#include <glib/gi18n.h>

/* Long enough to see one's own stone land before the reply. */
#define REPLY_PACE_MS 300

G_DEFINE_FINAL_TYPE(SwSession, sw_session, G_TYPE_OBJECT)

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
    if (!self->game || self->retry)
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
    return self->retry ? NULL : self->coach;
}

SwRetry *sw_session_get_retry(SwSession *self)
{
    return self->retry;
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
    return sw_game_get_cursor(self->game) != sw_game_get_head(self->game);
}

gboolean sw_session_is_paused(SwSession *self)
{
    return sw_referee_is_paused(self->referee);
}

gboolean sw_session_is_asking(SwSession *self)
{
    return self->retry && sw_retry_get_state(self->retry) <= SW_RETRY_CHECKING;
}

static gboolean is_editing(SwSession *self)
{
    return self->editing;
}

static gboolean is_solving(SwSession *self)
{
    return self->retry != NULL;
}

static gboolean is_counting(SwSession *self)
{
    return !self->retry && sw_game_is_counting(self->game) && !sw_session_is_watching(self);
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
    return sw_session_get_mode(self) == SW_MODE_STUDY && sw_turn_takes_moves(turn_of(self));
}

static gboolean offers_way_back(SwSession *self)
{
    return sw_session_get_mode(self) != SW_MODE_STUDY && sw_session_is_away(self);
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

static char *dup_spoken_status(SwSession *self)
{
    if (!self->status.detail)
        return dup_headline(self);
    /* Translators: a status and its detail, as a screen reader says them: "Black to move. White played H8".
     */
    return g_strdup_printf(_("%s. %s"), self->status.headline, self->status.detail);
}

static char *dup_progress(SwSession *self)
{
    if (!self->retry)
        return NULL;
    g_autofree char *place =
        g_strdup_printf(_("%u of %u"), sw_retry_get_index(self->retry) + 1, sw_retry_count(self->retry));
    return g_strjoin(" · ", _("Learn From Your Mistakes"), place, NULL);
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
    return warnings->len > 0 && !self->retry ? g_strdup(warnings->pdata[0]) : NULL;
}

static char *dup_other_reading(SwSession *self)
{
    const SwVariant *other = sw_game_get_record(self->game)->other_variant;
    return other ? g_strdup_printf(_("Read as %s"), _(other->title)) : NULL;
}

static char *dup_encoding_warning(SwSession *self)
{
    const SwDecoding *decoding = sw_document_get_decoding(self->document);
    return decoding->guessed && !self->retry
               ? g_strdup_printf(_("The text encoding is a guess: %s"), decoding->encoding)
               : NULL;
}

static char *dup_blunder_warning(SwSession *self)
{
    const SwNode *blunder = self->retry ? NULL : sw_coach_get_blunder(self->coach);
    if (!blunder)
        return NULL;
    g_autofree char *move = sw_node_dup_label(blunder, sw_game_get_config(self->game));
    g_autofree char *reason = sw_node_dup_reason(blunder, sw_game_get_config(self->game));
    /* Translators: "H8 is a blunder. Allows a forced win in 7, starting at H9." */
    return g_strdup_printf(_("%s is a blunder. %s."), move, reason);
}

/* The first is the game itself. Without one, each flag is FALSE and each text NULL. */
static const struct {
    const char *name;
    gboolean (*flag)(SwSession *self);
    char *(*text)(SwSession *self);
} properties[] = {
    {"game"},
    {"editing", is_editing},
    {"solving", is_solving},
    {"asking", sw_session_is_asking},
    {"watching", sw_session_is_watching},
    {"paused", sw_session_is_paused},
    {"counting", is_counting},
    {"offers-pass", offers_pass},
    {"offers-move-now", offers_move_now},
    {"offers-colors", offers_colors},
    {"offers-rematch", offers_rematch},
    {"offers-play-on", offers_play_on},
    {"offers-way-back", offers_way_back},
    {"detail-is-remark", is_remark},
    {"title", NULL, dup_title},
    {"subtitle", NULL, dup_subtitle},
    {"short-title", NULL, dup_short_title},
    {"short-subtitle", NULL, dup_short_subtitle},
    {"headline", NULL, dup_headline},
    {"detail", NULL, dup_detail},
    {"spoken-status", NULL, dup_spoken_status},
    {"progress", NULL, dup_progress},
    {"save-trouble", NULL, dup_save_trouble},
    {"engine-trouble", NULL, dup_engine_trouble},
    {"file-warning", NULL, dup_file_warning},
    {"other-reading", NULL, dup_other_reading},
    {"encoding-warning", NULL, dup_encoding_warning},
    {"blunder-warning", NULL, dup_blunder_warning},
};

static GParamSpec *specs[G_N_ELEMENTS(properties)];

static void read_status(SwSession *self)
{
    sw_status_clear(&self->status);
    if (self->game)
        self->status = self->retry ? sw_describe_retry(self->retry) : sw_describe_status(self->game);
    char *remark = self->game && !self->retry ? sw_describe_remark(self->coach) : NULL;
    self->is_remark = remark || self->retry;
    if (remark) {
        g_free(self->status.detail);
        self->status.detail = remark;
    }
}

void sw_session_update(SwSession *self)
{
    g_autoptr(SwSession) alive = g_object_ref(self);
    g_object_freeze_notify(G_OBJECT(self));
    read_status(self);
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++) {
        g_auto(GValue) value = G_VALUE_INIT;
        g_value_init(&value, specs[i]->value_type);
        if (properties[i].flag)
            g_value_set_boolean(&value, self->game && properties[i].flag(self));
        else if (properties[i].text)
            g_value_take_string(&value, self->game ? properties[i].text(self) : NULL);
        else
            g_value_set_object(&value, self->game);
        if (g_param_values_cmp(specs[i], &value, &self->values[i]) != 0) {
            g_value_copy(&value, &self->values[i]);
            g_object_notify_by_pspec(G_OBJECT(self), specs[i]);
        }
    }
    g_object_thaw_notify(G_OBJECT(self));
    g_signal_emit_by_name(alive, "changed");
}

void sw_session_notify(SwSession *self, const char *notice)
{
    g_signal_emit_by_name(self, "notice", notice);
}

static void apply_settings(SwSession *self)
{
    if (!self->coach)
        return;
    double pace_ms = 1000 / g_settings_get_double(sw_settings(), "moves-per-second");
    sw_referee_set_pace(self->referee, sw_game_count_people(self->game) ? REPLY_PACE_MS : (guint)pace_ms);
    for (guint index = 0; index < 2; index++) {
        SwSeat *seat = sw_referee_get_seat(self->referee, index);
        SwLimits limits = *sw_seat_get_limits(seat);
        sw_settings_limit_top_level(&limits);
        sw_seat_set_limits(seat, &limits);
    }
    sw_coach_set_aid(self->coach, SW_AID_THREATS, g_settings_get_boolean(sw_settings(), "show-threats"));
    sw_coach_set_aid(self->coach, SW_AID_BLUNDER_WARNING,
                     g_settings_get_boolean(sw_settings(), "warn-of-blunders"));
}

/* The computer and the clock wait while a position is half set up, and while another game is on the board. */
static void steer(SwSession *self)
{
    gboolean wanted = self->game && !self->editing && !self->retry;
    if (wanted != self->watches_referee) {
        self->watches_referee = wanted;
        (wanted ? sw_referee_watch : sw_referee_unwatch)(self->referee);
    }
    if (self->coach)
        sw_coach_set_hidden(self->coach, self->hidden || self->retry);
}

void sw_session_set_hidden(SwSession *self, gboolean hidden)
{
    self->hidden = hidden;
    steer(self);
}

void sw_session_set_editing(SwSession *self, gboolean editing)
{
    self->editing = editing;
    steer(self);
    sw_session_update(self);
}

/* The former game lasts until the views have heard of the new one. */
static void put_on_board(SwSession *self, SwGame *game)
{
    g_autoptr(SwGame) former = g_steal_pointer(&self->game);
    self->game = game ? g_object_ref(game) : NULL;
    g_signal_group_set_target(self->game_signals, game);
    if (game != former)
        sw_session_notify(self, NULL);
    steer(self);
    sw_session_update(self);
}

static void follow_retry(SwSession *self)
{
    if (sw_retry_get_game(self->retry)) {
        put_on_board(self, sw_retry_get_game(self->retry));
        return;
    }
    g_autofree char *score = g_strdup_printf(_("You found %u of %u"), sw_retry_count_solved(self->retry),
                                             sw_retry_count(self->retry));
    g_signal_emit_by_name(self, "message", sw_retry_count(self->retry) ? score : _("No errors found"), NULL);
    sw_session_set_retry(self, NULL);
}

void sw_session_set_retry(SwSession *self, SwRetry *retry)
{
    g_autoptr(SwRetry) former = g_steal_pointer(&self->retry);
    self->retry = retry;
    self->editing = FALSE;
    if (retry) {
        g_signal_connect_object(retry, "changed", G_CALLBACK(follow_retry), self, G_CONNECT_SWAPPED);
        follow_retry(self);
    } else {
        put_on_board(self, sw_coach_get_game(self->coach));
    }
}

static void leave(SwSession *self, SwDocument *next)
{
    self->requests++;
    if (!self->document)
        return;
    if (self->document != next && sw_document_is_modified(self->document))
        g_signal_emit_by_name(self, "message", _("Your unsaved edits will be there when you reopen the file"),
                              NULL);
    g_signal_group_set_target(self->document_signals, NULL);
    g_signal_group_set_target(self->referee_signals, NULL);
    g_signal_group_set_target(self->clock_signals, NULL);
    g_signal_handlers_disconnect_by_data(self->coach, self);
    g_autoptr(SwDocument) document = g_steal_pointer(&self->document);
    g_autoptr(SwCoach) coach = g_steal_pointer(&self->coach);
    g_autoptr(SwRetry) retry = g_steal_pointer(&self->retry);
    self->editing = FALSE;
    self->former_variant = NULL;
    put_on_board(self, NULL);
    self->referee = NULL;
}

void sw_session_close(SwSession *self)
{
    leave(self, NULL);
}

static SwEngine *create_engine(const SwVariant *variant)
{
    return sw_engine_list_create_analyst(sw_engine_list_get_default(), variant);
}

static void on_coach_failed(SwSession *self, const char *message)
{
    g_signal_emit_by_name(self, "analysis-failed", message);
}

void sw_session_show(SwSession *self, SwDocument *document, guint index)
{
    g_object_ref(document);
    leave(self, document);
    SwGame *game = sw_document_get_game(document, index);
    self->document = document;
    self->game_index = index;
    self->game = g_object_ref(game);
    self->referee = sw_referee_for(game);
    self->coach = sw_coach_new(game, create_engine);
    apply_settings(self);

    g_signal_connect_swapped(self->coach, "changed", G_CALLBACK(sw_session_update), self);
    g_signal_connect_swapped(self->coach, "failed", G_CALLBACK(on_coach_failed), self);
    g_signal_connect_object(sw_engine_list_get_default(), "analyst-changed",
                            G_CALLBACK(sw_coach_renew_engines), self->coach, G_CONNECT_SWAPPED);
    g_signal_group_set_target(self->document_signals, document);
    g_signal_group_set_target(self->referee_signals, self->referee);
    g_signal_group_set_target(self->clock_signals, sw_referee_get_clock(self->referee));
    put_on_board(self, game);
}

void sw_session_show_document(SwSession *self, SwDocument *document, guint index)
{
    SwGame *game = sw_document_get_game(document, index);
    if (sw_game_count_people(game) == 0 || sw_game_get_record(game)->time_control.kind != SW_TIME_NONE)
        sw_referee_set_paused(sw_referee_for(game), TRUE);
    sw_session_show(self, document, index);
}

static void on_document_changed(SwSession *self)
{
    if (sw_document_is_in_library(self->document) && sw_document_is_discarded(self->document)) {
        sw_session_close(self);
        g_signal_emit_by_name(self, "emptied");
    } else {
        sw_session_update(self);
    }
}

static void on_document_reread(SwSession *self)
{
    sw_session_show_document(self, self->document,
                             MIN(self->game_index, sw_document_count_games(self->document) - 1));
}

static void on_document_notice(SwSession *self, const char *notice)
{
    g_signal_emit_by_name(self, "message", notice, NULL);
}

/* A notice outlasts the computer's reply, but not the player's next step. */
static void on_cursor_moved(SwSession *self)
{
    SwColor mover = sw_game_get_cursor(self->game)->content.mover;
    if (sw_session_is_away(self) || mover == SW_EMPTY ||
        sw_game_get_player(self->game, mover)->kind == SW_PLAYER_PERSON)
        sw_session_notify(self, NULL);
    sw_session_update(self);
}

static void on_passed(SwSession *self, SwColor color)
{
    sw_session_notify(self, color == SW_BLACK ? _("Black has no move, and passes")
                                              : _("White has no move, and passes"));
}

/* The clock turns red at ten seconds, which not everybody can see. */
static void on_tick(SwSession *self, SwClock *clock)
{
    SwGame *game = sw_coach_get_game(self->coach);
    SwColor mover = sw_position_turn(sw_game_get_head_position(game)).color;
    SwClockReading reading = sw_clock_read(clock, sw_game_get_head(game), mover);
    sw_session_update(self);
    if ((reading.left_ms + 999) / 1000 == SW_LITTLE_TIME_SECONDS &&
        sw_game_get_player(game, mover)->kind == SW_PLAYER_PERSON)
        sw_session_notify(self, mover == SW_BLACK ? _("Black has ten seconds left")
                                                  : _("White has ten seconds left"));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_copy(&SW_SESSION(object)->values[id - 1], value);
}

static void dispose(GObject *object)
{
    sw_session_close(SW_SESSION(object));
    G_OBJECT_CLASS(sw_session_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SwSession *self = SW_SESSION(object);
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++)
        g_value_unset(&self->values[i]);
    g_free(self->values);
    g_object_unref(self->document_signals);
    g_object_unref(self->game_signals);
    g_object_unref(self->referee_signals);
    g_object_unref(self->clock_signals);
    g_object_unref(self->actions);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(sw_session_parent_class)->finalize(object);
}

static void sw_session_class_init(SwSessionClass *klass)
{
    static const struct {
        const char *name;
        guint texts;
    } signals[] = {{"changed"},    {"emptied"},   {"notice", 1},
                   {"message", 2}, {"failed", 2}, {"analysis-failed", 1},
                   {"objected", 1}};
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = get_property;
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++) {
        const char *name = properties[i].name;
        specs[i] = properties[i].flag ? g_param_spec_boolean(name, NULL, NULL, FALSE, G_PARAM_READABLE)
                   : properties[i].text
                       ? g_param_spec_string(name, NULL, NULL, NULL, G_PARAM_READABLE)
                       : g_param_spec_object(name, NULL, NULL, SW_TYPE_GAME, G_PARAM_READABLE);
        g_object_class_install_property(object_class, i + 1, specs[i]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i].name, SW_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                     signals[i].texts, G_TYPE_STRING, G_TYPE_STRING);
}

static void sw_session_init(SwSession *self)
{
    self->actions = g_simple_action_group_new();
    self->values = g_new0(GValue, G_N_ELEMENTS(properties));
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++)
        g_value_init(&self->values[i], specs[i]->value_type);

    self->document_signals = g_signal_group_new(SW_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->document_signals, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_group_connect_swapped(self->document_signals, "reread", G_CALLBACK(on_document_reread), self);
    g_signal_group_connect_swapped(self->document_signals, "notice", G_CALLBACK(on_document_notice), self);
    self->game_signals = g_signal_group_new(SW_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "changed", G_CALLBACK(sw_session_update), self);
    g_signal_group_connect_swapped(self->game_signals, "cursor-moved", G_CALLBACK(on_cursor_moved), self);
    g_signal_group_connect_swapped(self->game_signals, "head-moved", G_CALLBACK(apply_settings), self);
    self->referee_signals = g_signal_group_new(SW_TYPE_REFEREE);
    g_signal_group_connect_swapped(self->referee_signals, "changed", G_CALLBACK(sw_session_update), self);
    g_signal_group_connect_swapped(self->referee_signals, "passed", G_CALLBACK(on_passed), self);
    self->clock_signals = g_signal_group_new(SW_TYPE_CLOCK);
    g_signal_group_connect_swapped(self->clock_signals, "tick", G_CALLBACK(on_tick), self);
    g_signal_connect_object(sw_settings(), "changed", G_CALLBACK(apply_settings), self, G_CONNECT_SWAPPED);
}
