#include "sw-referee.h"

#include "sw-cleanup.h"
#include "sw-config.h"
#include "sw-driver.h"
#include "sw-error.h"
#include "sw-game-private.h"
#include "sw-opener.h"
#include "sw-result.h"

#include <glib/gi18n.h>
#include <math.h>

#define COUNTING_MS 900
/* Where its owner is less certain than this, the computer takes a person's word for a stone. */
#define SURE_OWNERSHIP 0.5
#define OPENING_NODES 200000
/* Never reached, so that a busy machine cannot change a count. */
#define PLAYERS_COUNTING_MS 20000

struct _SwReferee {
    GObject parent_instance;

    SwGame *game; /* owns us */
    SwClock *clock;
    SwSeat *seats[2];
    SwEngine *own_engine; /* proposes dead stones and sets openings, whoever plays */
    guint watchers;
    gboolean paused, stepping, players_count;
    guint pace_ms;
    GError *error;
    SwAnalysis *opinion; /* our own engine's dead stones, for the position with this hash */
    guint64 opinion_hash;
    gboolean count_was_disputed;

    /* The task in hand. */
    gint64 started;
    guint seat;
    gboolean is_starting;
    SwPointSet first_claim; /* the stones that seat 0 calls dead */
    GCancellable *cancellable;
    SwRequest *request;
    SwLevel level;
    SwAnalysis *answer;
    GSource *timer;
};

enum {
    CHANGED,
    PASSED,
    ANSWERED,
    SIGNAL_COUNT,
};

static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(SwReferee, sw_referee, G_TYPE_OBJECT)

static void clear_timer(SwReferee *self)
{
    if (self->timer)
        g_source_destroy(self->timer);
    g_clear_pointer(&self->timer, g_source_unref);
}

static void abandon_task(SwReferee *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    self->is_starting = FALSE;
    g_clear_pointer(&self->request, sw_request_unref);
    g_clear_pointer(&self->answer, sw_analysis_unref);
    clear_timer(self);
}

static void fail(SwReferee *self, GError *error)
{
    abandon_task(self);
    sw_clock_stop(self->clock);
    self->error = error;
    g_signal_emit(self, signals[CHANGED], 0);
}

static SwEngine *get_engine(SwReferee *self, GError **error)
{
    const SwRecord *record = self->game->record;
    return sw_seat_get_engine(self->seats[self->seat], &record->seats[self->seat], record->config.variant,
                              error);
}

static SwEngine *get_own_engine(SwReferee *self)
{
    if (!self->own_engine)
        self->own_engine = self->game->record->config.variant->create_engine();
    return self->own_engine;
}

/* A baseline has no view of an opening's bargains. */
static gboolean is_opened_for(const SwPlayer *player, SwTurn turn)
{
    return turn.by_lot ||
           (turn.bargains && (player->kind == SW_PLAYER_RANDOM || player->kind == SW_PLAYER_MONTECARLO));
}

static gboolean is_playing_out(SwReferee *self)
{
    for (const SwNode *node = self->game->head; (self->players_count || self->count_was_disputed) && node;
         node = node->parent)
        if (node->content.choice == SW_CHOICE_RESUME_PLAY)
            return TRUE;
    return FALSE;
}

static void ask_for_dead_stones(SwReferee *self, guint seat);
static void restart(SwReferee *self);

static void weigh_claim(SwReferee *self)
{
    SwPointSet claim = self->answer->dead;
    g_clear_pointer(&self->opinion, sw_analysis_unref);
    self->opinion = sw_analysis_ref(self->answer);
    self->opinion_hash = sw_position_hash(self->game->head_position);
    if (self->game->mode == SW_GAME_STUDY)
        sw_game_show_proposal(self->game, &claim);
    if (self->game->mode == SW_GAME_STUDY || self->game->head->content.extras->dead) {
        restart(self);
        return;
    }
    if (self->players_count && self->seat == 0) {
        self->first_claim = claim;
        abandon_task(self);
        ask_for_dead_stones(self, 1);
        return;
    }
    if (self->players_count && memcmp(&claim, &self->first_claim, sizeof claim) != 0 &&
        !is_playing_out(self)) {
        sw_game_choose(self->game, SW_CHOICE_RESUME_PLAY);
        return;
    }
    for (guint i = 0; self->players_count && i < G_N_ELEMENTS(claim.bits); i++)
        claim.bits[i] &= self->first_claim.bits[i];
    sw_game_set_dead(self->game, &claim);
}

/* As many as the answer has in order. Any that are missing are asked for anew. */
static guint list_offers(SwReferee *self, SwDecision offers[SW_MAX_OFFERS])
{
    g_autoptr(SwPosition) position = sw_position_copy(self->game->head_position);
    guint count = 0;
    for (; count < self->answer->candidates->len && sw_position_turn(position).offers_left > 0; count++) {
        SwMove move = sw_analysis_candidate(self->answer, count)->line[0];
        if (sw_position_judge(position, move).verdict == SW_ILLEGAL)
            break;
        offers[count] = (SwDecision){SW_CHOICE_OFFER, move.to};
        sw_position_decide(position, offers[count]);
    }
    return count;
}

static void play_answer(SwReferee *self, SwTurn turn)
{
    SwGame *game = self->game;
    SwMove move = sw_level_choose(turn.bargains ? &(SwLevel){0} : &self->level, self->request, self->answer);
    SwDecision decisions[SW_MAX_OFFERS] = {self->answer->decision};
    guint count = decisions->choice != SW_CHOICE_NONE ? 1 : list_offers(self, decisions);
    if (count > 0) {
        sw_game_decide_opening(game, decisions, count);
        return;
    }
    if (is_opened_for(&game->record->seats[self->seat], turn)) {
        sw_game_play_at_head(game, move);
        return;
    }
    g_signal_emit(self, signals[ANSWERED], 0, &(SwAnswer){self->seat, self->request, self->answer, move});
    if (self->answer->resigns) {
        sw_game_end(game, (SwOutcome){&sw_reason_resignation, sw_opponent(sw_turn_actor(turn))});
        return;
    }

    SwJudgement judgement = sw_position_judge(game->head_position, move);
    if (judgement.verdict == SW_ILLEGAL) {
        fail(self, g_error_new(SW_ERROR, SW_ERROR_ENGINE, _("The engine chose the illegal move %s: %s"),
                               sw_move_print(&game->record->config, move).text, _(judgement.reason->text)));
        return;
    }
    SwPlayer *player = &game->record->seats[self->seat];
    SwEngine *engine = get_engine(self, NULL);
    player->version =
        SW_IS_DRIVER(engine) ? sw_driver_get_version(SW_DRIVER(engine)) : g_intern_static_string(SW_VERSION);
    sw_game_play_at_head(game, judgement.move);
}

/* Every branch moves the head, asks anew or fails, and each of those clears the task. */
static gboolean act(gpointer data)
{
    g_autoptr(SwReferee) self = g_object_ref(data);
    g_autoptr(SwGame) game = g_object_ref(self->game);
    SwTurn turn = sw_position_turn(game->head_position);
    self->stepping = FALSE;

    if (turn.phase == SW_PHASE_COUNTING && self->answer) {
        weigh_claim(self);
    } else if (turn.phase == SW_PHASE_COUNTING) {
        sw_game_choose(game, SW_CHOICE_ACCEPT_COUNT);
    } else if (self->answer) {
        play_answer(self, turn);
    } else {
        sw_game_play_at_head(game, SW_PASS);
        g_signal_emit(self, signals[PASSED], 0, turn.color);
    }
    return G_SOURCE_REMOVE;
}

static void act_at_pace(SwReferee *self)
{
    gint64 waited_ms = (g_get_monotonic_time() - self->started) / 1000;
    clear_timer(self);
    self->timer = g_timeout_source_new(self->stepping ? 0 : (guint)MAX(self->pace_ms - waited_ms, 0));
    g_source_set_callback(self->timer, act, self, NULL);
    g_source_attach(self->timer, g_main_context_get_thread_default());
}

static void on_answer(GObject *engine, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SwAnalysis) answer = sw_engine_search_finish(SW_ENGINE(engine), result, &error);
    /* GTask reports a cancellation however late it came, and by then the referee may be gone. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    SwReferee *self = data;
    if (g_error_matches(error, SW_ERROR, SW_ERROR_UNSUPPORTED) &&
        self->request->question == SW_ASK_DEAD_STONES)
        answer = sw_analysis_new();
    if (!answer) {
        fail(self, g_steal_pointer(&error));
        return;
    }
    self->answer = g_steal_pointer(&answer);
    /* Waiting for the pace is not thinking. */
    sw_clock_stop(self->clock);
    act_at_pace(self);
}

static void ask(SwReferee *self, SwEngine *engine)
{
    self->cancellable = g_cancellable_new();
    sw_engine_search_async(engine, self->request, self->cancellable, on_answer, self);
}

static void on_engine_started(GObject *driver, GAsyncResult *result, gpointer self)
{
    g_autoptr(GError) error = NULL;
    if (sw_driver_start_finish(SW_DRIVER(driver), result, &error))
        restart(self);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        fail(self, g_steal_pointer(&error));
}

static void ask_for_move(SwReferee *self, guint seat)
{
    const SwRecord *record = self->game->record;
    const SwVariant *variant = record->config.variant;
    self->seat = seat;
    SwEngine *engine = get_engine(self, &self->error);
    if (!engine)
        return;
    if (SW_IS_DRIVER(engine) && !sw_driver_is_started(SW_DRIVER(engine))) {
        self->is_starting = TRUE;
        self->cancellable = g_cancellable_new();
        sw_driver_start_async(SW_DRIVER(engine), &record->config, self->cancellable, on_engine_started, self);
        return;
    }

    self->request = sw_record_request_at(record, self->game->head);
    const SwLimits *limits = sw_seat_get_limits(self->seats[seat]);
    self->level = sw_player_level(&record->seats[seat], variant);
    self->request->limits = self->level.nodes > 0 ? (SwLimits){.seed = limits->seed} : *limits;
    SwTurn turn = sw_position_turn(self->request->position);
    if (record->time_control.kind != SW_TIME_NONE) {
        SwClockReading reading = sw_clock_read(self->clock, self->game->head, sw_turn_actor(turn));
        self->request->limits.clock = sw_time_control_time_left(&record->time_control, reading);
        self->request->limits.move_ms = 0;
    }
    /* With no limits, an external engine keeps to its own. */
    if (!SW_IS_DRIVER(engine))
        sw_level_apply(&self->level, self->request);
    self->request->cleans_up = is_playing_out(self);
    g_autoptr(SwEngine) helper = self->request->cleans_up ? sw_cleanup_engine_new(engine)
                                 : turn.phase == SW_PHASE_OPENING
                                     ? sw_opener_new(engine, get_own_engine(self))
                                     : NULL;
    ask(self, helper ? helper : engine);
}

static void ask_for_opening(SwReferee *self, guint seat, guint64 nodes)
{
    self->seat = seat;
    self->level = (SwLevel){.nodes = nodes};
    self->request = sw_record_request_at(self->game->record, self->game->head);
    self->request->limits.seed = sw_seat_get_limits(self->seats[seat])->seed;
    sw_level_apply(&self->level, self->request);
    g_autoptr(SwEngine) opener = sw_opener_new(get_own_engine(self), get_own_engine(self));
    ask(self, opener);
}

static void ask_for_dead_stones(SwReferee *self, guint seat)
{
    self->seat = seat;
    self->request = sw_record_request_at(self->game->record, self->game->head);
    self->request->question = SW_ASK_DEAD_STONES;
    self->request->limits.move_ms = self->players_count ? PLAYERS_COUNTING_MS : COUNTING_MS;
    ask(self, self->players_count ? get_engine(self, NULL) : get_own_engine(self));
}

static gboolean has_opinion(SwReferee *self)
{
    return self->opinion && self->opinion_hash == sw_position_hash(self->game->head_position);
}

static void begin_task(SwReferee *self)
{
    SwGame *game = self->game;
    SwTurn turn = sw_position_turn(game->head_position);
    guint seat = sw_turn_seat(turn, sw_turn_actor(turn));

    if (turn.phase == SW_PHASE_COUNTING &&
        (!game->head->content.extras->dead || (sw_game_count_people(game) == 1 && !has_opinion(self))))
        ask_for_dead_stones(self, 0);
    else if (turn.phase == SW_PHASE_COUNTING ? sw_game_count_people(game) == 0 : turn.must_pass)
        act_at_pace(self);
    else if (is_opened_for(&game->record->seats[seat], turn))
        ask_for_opening(self, seat, turn.by_lot ? OPENING_NODES : 1);
    else if (sw_turn_takes_moves(turn) && game->record->seats[seat].kind != SW_PLAYER_PERSON)
        ask_for_move(self, seat);

    /* Whoever opens the game may take their time to sit down. */
    if (sw_turn_takes_moves(turn) && !turn.by_lot && !turn.must_pass && game->head->parent && !self->error &&
        !self->is_starting)
        sw_clock_start(self->clock);
}

static gboolean lacks_marking(SwGame *game)
{
    return sw_position_turn(game->head_position).phase == SW_PHASE_COUNTING &&
           !game->head->content.extras->dead && game->proposed_at != game->head;
}

static void restart(SwReferee *self)
{
    abandon_task(self);
    sw_clock_stop(self->clock);
    g_clear_error(&self->error);
    self->started = g_get_monotonic_time();
    if (self->game->mode == SW_GAME_LIVE && self->watchers > 0 && (!self->paused || self->stepping) &&
        !sw_game_is_finished(self->game))
        begin_task(self);
    else if (self->game->mode == SW_GAME_STUDY && self->watchers > 0 && lacks_marking(self->game))
        ask_for_dead_stones(self, 0);
    else
        sw_clock_store(self->clock);
    g_signal_emit(self, signals[CHANGED], 0);
}

SwSeat *sw_referee_get_seat(SwReferee *self, guint index)
{
    g_return_val_if_fail(SW_IS_REFEREE(self) && index < 2, NULL);
    return self->seats[index];
}

void sw_referee_watch(SwReferee *self)
{
    g_return_if_fail(SW_IS_REFEREE(self));
    if (self->watchers++ == 0)
        restart(self);
}

void sw_referee_unwatch(SwReferee *self)
{
    g_return_if_fail(SW_IS_REFEREE(self) && self->watchers > 0);
    if (--self->watchers == 0)
        restart(self);
}

gboolean sw_referee_is_paused(SwReferee *self)
{
    return self->paused;
}

void sw_referee_set_paused(SwReferee *self, gboolean paused)
{
    g_return_if_fail(SW_IS_REFEREE(self));
    if (self->paused == paused)
        return;
    self->paused = paused;
    self->stepping = FALSE;
    restart(self);
}

void sw_referee_step(SwReferee *self)
{
    g_return_if_fail(SW_IS_REFEREE(self));
    self->paused = self->stepping = TRUE;
    if (self->request || self->timer || self->is_starting)
        g_signal_emit(self, signals[CHANGED], 0);
    else
        restart(self);
}

void sw_referee_set_pace(SwReferee *self, guint milliseconds)
{
    g_return_if_fail(SW_IS_REFEREE(self));
    self->pace_ms = milliseconds;
    if (self->timer)
        act_at_pace(self);
}

void sw_referee_let_players_count(SwReferee *self)
{
    self->players_count = TRUE;
}

SwPointSet sw_referee_find_disputed(SwReferee *self)
{
    SwGame *game = self->game;
    SwPointSet disputed = {0};
    if (game->mode != SW_GAME_LIVE || !sw_game_is_counting(game) || sw_game_count_people(game) != 1 ||
        !has_opinion(self))
        return disputed;

    SwPointSet marked = sw_position_overlay(game->head_position).dead;
    SW_FOR_EACH_POINT (point, &game->record->config) {
        SwColor color = sw_position_point(game->head_position, point);
        gboolean is_marked = sw_point_set_has(&marked, point);
        if (color == SW_EMPTY || is_marked == sw_point_set_has(&self->opinion->dead, point))
            continue;
        gboolean costs_computer = is_marked == (sw_game_get_player(game, color)->kind != SW_PLAYER_PERSON);
        if (costs_computer && fabsf(self->opinion->ownership[point]) >= SURE_OWNERSHIP)
            sw_point_set_add(&disputed, point);
    }
    return disputed;
}

void sw_referee_restore_marking(SwReferee *self)
{
    g_return_if_fail(SW_IS_REFEREE(self));
    if (sw_game_is_counting(self->game) && has_opinion(self))
        sw_game_set_dead(self->game, &self->opinion->dead);
}

void sw_referee_resume_play(SwReferee *self)
{
    g_return_if_fail(SW_IS_REFEREE(self));
    SwPointSet disputed = sw_referee_find_disputed(self);
    self->count_was_disputed = memcmp(&disputed, &(SwPointSet){0}, sizeof disputed) != 0;
    sw_game_choose(self->game, SW_CHOICE_RESUME_PLAY);
}

gboolean sw_referee_is_starting_engine(SwReferee *self)
{
    return self->is_starting;
}

guint sw_referee_get_busy_seat(SwReferee *self)
{
    return self->seat;
}

gboolean sw_referee_is_thinking(SwReferee *self)
{
    return self->request != NULL || self->is_starting;
}

void sw_referee_move_now(SwReferee *self)
{
    g_return_if_fail(SW_IS_REFEREE(self));
    if (!self->request)
        return;
    sw_request_stop(self->request);
    self->started -= (gint64)self->pace_ms * 1000;
    if (self->timer)
        act_at_pace(self);
}

const GError *sw_referee_get_error(SwReferee *self)
{
    return self->error;
}

void sw_referee_retry(SwReferee *self)
{
    g_return_if_fail(SW_IS_REFEREE(self));
    if (self->error)
        restart(self);
}

static void on_interrupted(SwReferee *self)
{
    sw_referee_set_paused(self, TRUE);
}

/* A person who moves is back at the board. */
static void on_played(SwReferee *self)
{
    if (sw_game_last_move_by_person(self->game) == self->game->head)
        sw_referee_set_paused(self, FALSE);
}

static void dispose(GObject *object)
{
    SwReferee *self = SW_REFEREE(object);
    abandon_task(self);
    g_clear_object(&self->clock);
    g_clear_object(&self->seats[0]);
    g_clear_object(&self->seats[1]);
    g_clear_object(&self->own_engine);
    g_clear_pointer(&self->opinion, sw_analysis_unref);
    g_clear_error(&self->error);
    G_OBJECT_CLASS(sw_referee_parent_class)->dispose(object);
}

static void sw_referee_class_init(SwRefereeClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    signals[CHANGED] =
        g_signal_new("changed", SW_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[PASSED] = g_signal_new("passed", SW_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_INT);
    signals[ANSWERED] = g_signal_new("answered", SW_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void sw_referee_init(SwReferee *self)
{
    self->seats[0] = sw_seat_new();
    self->seats[1] = sw_seat_new();
}

SwClock *sw_referee_get_clock(SwReferee *self)
{
    return self->clock;
}

SwReferee *sw_referee_for(SwGame *game)
{
    SwReferee *self = g_object_get_data(G_OBJECT(game), "referee");
    if (self)
        return self;
    self = g_object_new(SW_TYPE_REFEREE, NULL);
    self->game = game;
    self->clock = sw_clock_new(game);
    g_object_set_data_full(G_OBJECT(game), "referee", self, g_object_unref);
    g_signal_connect_object(game, "head-moved", G_CALLBACK(restart), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "decided", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->clock, "interrupted", G_CALLBACK(on_interrupted), self, G_CONNECT_SWAPPED);
    return self;
}
