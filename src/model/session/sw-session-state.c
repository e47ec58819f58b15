/* The type, and how it follows what it has on show. */
#include "sw-clock.h"
#include "sw-engine-list.h"
#include "sw-session-private.h"
#include "sw-settings.h"
#include "sw-sgf-annotation.h"

#include <glib/gi18n.h>

/* Long enough to see one's own stone land before the reply. */
#define REPLY_PACE_MS 300

G_DEFINE_FINAL_TYPE(SwSession, sw_session, G_TYPE_OBJECT)

static GParamSpec **specs;

static void read_status(SwSession *self)
{
    sw_status_clear(&self->status);
    self->is_remark = sw_session_is_solving(self);
    if (!self->game)
        return;
    self->status = self->exercise      ? sw_exercise_describe(self->exercise)
                   : self->walkthrough ? sw_describe_walkthrough(self->walkthrough)
                                       : sw_describe_status(self->game);
    g_autofree char *annotation =
        self->is_remark ? NULL : sw_node_dup_annotation(sw_game_get_cursor(self->game));
    if (annotation) {
        g_autofree char *detail = self->status.detail;
        self->status.detail = g_strjoin(" · ", annotation, detail, NULL);
    }
    char *remark = self->is_remark ? NULL : sw_describe_remark(self->coach, !self->verdict_apart);
    if (remark) {
        g_free(self->status.detail);
        self->status.detail = remark;
        self->is_remark = TRUE;
    }
}

void sw_session_update(SwSession *self)
{
    g_autoptr(SwSession) alive = g_object_ref(self);
    if (self->game && sw_session_get_explorer(self)) {
        sw_explorer_set_position(self->explorer, sw_game_get_position(self->game),
                                 sw_game_get_cursor(self->game));
        sw_game_note_help(self->game);
    }
    g_object_freeze_notify(G_OBJECT(self));
    read_status(self);
    for (guint i = 0; i < sw_session_property_count; i++) {
        g_auto(GValue) value = G_VALUE_INIT;
        g_value_init(&value, specs[i]->value_type);
        if (sw_session_properties[i].flag)
            g_value_set_boolean(&value, self->game && sw_session_properties[i].flag(self));
        else if (sw_session_properties[i].text)
            g_value_take_string(&value, self->game ? sw_session_properties[i].text(self) : NULL);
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

void sw_session_stop_finding(SwSession *self)
{
    g_clear_handle_id(&self->finding.idle, g_source_remove);
    g_clear_pointer(&self->finding.words, g_free);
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
    gboolean wanted = self->game && self->referee && !self->editing && !sw_session_is_solving(self);
    if (wanted != self->watches_referee) {
        self->watches_referee = wanted;
        (wanted ? sw_referee_watch : sw_referee_unwatch)(self->referee);
    }
    if (self->coach)
        sw_coach_set_hidden(self->coach, self->hidden || sw_session_is_solving(self));
}

void sw_session_set_hidden(SwSession *self, gboolean hidden)
{
    self->hidden = hidden;
    steer(self);
}

void sw_session_set_verdict_apart(SwSession *self, gboolean apart)
{
    self->verdict_apart = apart;
    sw_session_update(self);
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
    sw_session_stop_finding(self);
    if (game != former)
        sw_session_notify(self, NULL);
    steer(self);
    sw_session_update(self);
}

static void follow_exercise(SwSession *self)
{
    if (sw_exercise_view(self->exercise).game) {
        put_on_board(self, sw_exercise_view(self->exercise).game);
        return;
    }
    g_auto(SwStatus) last_word = sw_exercise_describe(self->exercise);
    g_signal_emit_by_name(self, "message", last_word.headline, NULL);
    sw_session_solve(self, NULL, NULL);
}

void sw_session_solve(SwSession *self, SwExercise *exercise, SwWalkthrough *walkthrough)
{
    g_autoptr(SwExercise) former_exercise = g_steal_pointer(&self->exercise);
    g_autoptr(SwWalkthrough) former_walkthrough = g_steal_pointer(&self->walkthrough);
    self->exercise = exercise;
    self->walkthrough = walkthrough;
    self->editing = self->awaits_lesson = FALSE;
    if (exercise) {
        g_signal_connect_object(exercise, "changed", G_CALLBACK(follow_exercise), self, G_CONNECT_SWAPPED);
        follow_exercise(self);
    } else if (walkthrough) {
        g_signal_connect_object(walkthrough, "changed", G_CALLBACK(sw_session_update), self,
                                G_CONNECT_SWAPPED);
        put_on_board(self, sw_walkthrough_get_game(walkthrough));
    } else if (self->coach) {
        put_on_board(self, sw_coach_get_game(self->coach));
    } else {
        g_clear_object(&self->problem_source);
        put_on_board(self, NULL);
        g_signal_emit_by_name(self, "emptied");
    }
}

static void leave(SwSession *self, SwDocument *next)
{
    self->requests++;
    if (!self->game)
        return;
    if (self->document && self->document != next && sw_document_is_modified(self->document))
        g_signal_emit_by_name(self, "message", _("Your unsaved edits will be there when you reopen the file"),
                              NULL);
    g_signal_group_set_target(self->document_signals, NULL);
    g_signal_group_set_target(self->referee_signals, NULL);
    g_signal_group_set_target(self->clock_signals, NULL);
    if (self->coach)
        g_signal_handlers_disconnect_by_data(self->coach, self);
    g_autoptr(SwDocument) document = g_steal_pointer(&self->document);
    g_autoptr(SwCoach) coach = g_steal_pointer(&self->coach);
    g_autoptr(SwExercise) exercise = g_steal_pointer(&self->exercise);
    g_autoptr(SwWalkthrough) walkthrough = g_steal_pointer(&self->walkthrough);
    self->editing = self->awaits_lesson = self->was_playing = FALSE;
    self->former_variant = NULL;
    self->course = NULL;
    g_clear_pointer(&self->trail, g_ptr_array_unref);
    g_clear_object(&self->problem_source);
    put_on_board(self, NULL);
    self->referee = NULL;
}

void sw_session_close(SwSession *self)
{
    leave(self, NULL);
    g_clear_object(&self->explorer);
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
    self->coach = sw_coach_new(
        game, sw_config_find_ours_only(sw_game_get_config(game)) ? sw_create_built_in_engine : create_engine);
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

static gboolean set_up_ends_opening(SwGame *game)
{
    const SwNode *node = sw_game_get_cursor(game);
    if (!sw_content_has_setup(&node->content) ||
        sw_position_turn(sw_game_get_position(game)).phase == SW_PHASE_OPENING)
        return FALSE;
    g_autoptr(SwPosition) before = sw_game_dup_position_at(game, node->parent);
    return sw_position_turn(before).phase == SW_PHASE_OPENING;
}

/* A notice outlasts the computer's reply, but not the player's next step. */
static void on_cursor_moved(SwSession *self)
{
    SwColor mover = sw_game_get_cursor(self->game)->content.mover;
    sw_session_stop_finding(self);
    if (set_up_ends_opening(self->game))
        sw_session_notify(self, _("Setting up stones ends the opening, with its swaps and offers"));
    else if (sw_session_is_away(self) || mover == SW_EMPTY ||
             sw_game_get_player(self->game, mover)->kind == SW_PLAYER_PERSON)
        sw_session_notify(self, NULL);
    sw_session_update(self);
}

static void on_transposed(SwSession *self, guint symmetry)
{
    sw_session_notify(self, symmetry ? _("The book has this position turned, so the board turned too")
                                     : _("The book reaches this position by other moves"));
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
    SwColor mover = sw_turn_actor(sw_position_turn(sw_game_get_head_position(game)));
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
    for (guint i = 0; i < sw_session_property_count; i++)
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
    specs = g_new(GParamSpec *, sw_session_property_count);
    for (guint i = 0; i < sw_session_property_count; i++) {
        const char *name = sw_session_properties[i].name;
        specs[i] = sw_session_properties[i].flag
                       ? g_param_spec_boolean(name, NULL, NULL, FALSE, G_PARAM_READABLE)
                   : sw_session_properties[i].text
                       ? g_param_spec_string(name, NULL, NULL, NULL, G_PARAM_READABLE)
                       : g_param_spec_object(name, NULL, NULL, SW_TYPE_GAME, G_PARAM_READABLE);
        g_object_class_install_property(object_class, i + 1, specs[i]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i].name, SW_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                     signals[i].texts, G_TYPE_STRING, G_TYPE_STRING);
    g_signal_new("carried-over", SW_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
}

static void sw_session_init(SwSession *self)
{
    self->actions = g_simple_action_group_new();
    self->values = g_new0(GValue, sw_session_property_count);
    for (guint i = 0; i < sw_session_property_count; i++)
        g_value_init(&self->values[i], specs[i]->value_type);

    self->document_signals = g_signal_group_new(SW_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->document_signals, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_group_connect_swapped(self->document_signals, "reread", G_CALLBACK(on_document_reread), self);
    g_signal_group_connect_swapped(self->document_signals, "notice", G_CALLBACK(on_document_notice), self);
    self->game_signals = g_signal_group_new(SW_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "changed", G_CALLBACK(sw_session_stop_finding), self);
    g_signal_group_connect_swapped(self->game_signals, "changed", G_CALLBACK(sw_session_update), self);
    g_signal_group_connect_swapped(self->game_signals, "transposed", G_CALLBACK(on_transposed), self);
    g_signal_group_connect_swapped(self->game_signals, "cursor-moved", G_CALLBACK(on_cursor_moved), self);
    g_signal_group_connect_swapped(self->game_signals, "head-moved", G_CALLBACK(apply_settings), self);
    self->referee_signals = g_signal_group_new(SW_TYPE_REFEREE);
    g_signal_group_connect_swapped(self->referee_signals, "changed", G_CALLBACK(sw_session_update), self);
    g_signal_group_connect_swapped(self->referee_signals, "passed", G_CALLBACK(on_passed), self);
    self->clock_signals = g_signal_group_new(SW_TYPE_CLOCK);
    g_signal_group_connect_swapped(self->clock_signals, "tick", G_CALLBACK(on_tick), self);
    g_signal_connect_object(sw_settings(), "changed", G_CALLBACK(apply_settings), self, G_CONNECT_SWAPPED);
}
