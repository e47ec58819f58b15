#include "sw-clock.h"

#include "sw-game-private.h"
#include "sw-result.h"

#include <time.h>

/* A running clock looks every second, so a longer silence is a sleep or a stopped process. */
#define LONGEST_SILENCE_US (3 * G_USEC_PER_SEC)

struct _SwClock {
    GObject parent_instance;
    SwGame *game; /* outlives us */
    SwTimeSource now;
    gboolean strict;

    const SwNode *turn; /* the head at which time was used; only ever compared */
    gint64 used_us;
    gint64 last_look;
    GSource *timer; /* only while running */
};

G_DEFINE_FINAL_TYPE(SwClock, sw_clock, G_TYPE_OBJECT)

static gint64 time_since_boot(void)
{
    struct timespec time;
    clock_gettime(CLOCK_BOOTTIME, &time);
    return (gint64)time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static const SwTimeControl *control_of(SwClock *self)
{
    return &self->game->record->time_control;
}

static SwColor mover_of(SwClock *self)
{
    return sw_turn_actor(sw_position_turn(self->game->head_position));
}

static SwClockReading read_mover(SwClock *self)
{
    return sw_clock_read(self, self->game->head, mover_of(self));
}

/* A built-in level always ends its search in time, so only a busy machine can make its move late. */
static gboolean is_excused(SwClock *self)
{
    return !self->strict && self->turn == self->game->head &&
           sw_game_get_player(self->game, mover_of(self))->kind == SW_PLAYER_LEVEL;
}

/* Brings `used_us` up to date. Returns FALSE, and charges nothing, after a sleep. */
static gboolean look(SwClock *self)
{
    gint64 now = self->now(), silence = now - self->last_look;
    self->last_look = now;
    if (self->timer && silence <= LONGEST_SILENCE_US) {
        self->used_us += silence;
        if (is_excused(self) && read_mover(self).left_ms == 0)
            self->used_us -= silence;
    }
    return silence <= LONGEST_SILENCE_US;
}

SwClockReading sw_clock_read(SwClock *self, const SwNode *node, SwColor color)
{
    g_return_val_if_fail(SW_IS_CLOCK(self), (SwClockReading){0});
    const SwNode *holder = node;
    while (holder && !holder->content.extras->clocks[sw_side(color)].known)
        holder = holder->parent;
    SwClockReading reading =
        holder ? holder->content.extras->clocks[sw_side(color)] : sw_time_control_start(control_of(self));
    if (node != self->game->head)
        return reading;

    SwOutcome outcome = sw_game_get_outcome(self->game);
    if (outcome.reason == &sw_reason_time && outcome.winner != color)
        return (SwClockReading){.known = reading.known};
    if (node == self->turn && color == mover_of(self))
        sw_time_control_spend(control_of(self), &reading, self->used_us / 1000);
    return reading;
}

static gboolean on_timer(gpointer self)
{
    sw_clock_poll(self);
    return G_SOURCE_REMOVE;
}

static void clear_timer(SwClock *self)
{
    if (self->timer)
        g_source_destroy(self->timer);
    g_clear_pointer(&self->timer, g_source_unref);
}

static void wait_for_next_second(SwClock *self)
{
    clear_timer(self);
    self->timer = g_timeout_source_new((guint)((read_mover(self).left_ms + 999) % 1000 + 1));
    g_source_set_callback(self->timer, on_timer, self, NULL);
    g_source_attach(self->timer, g_main_context_get_thread_default());
}

void sw_clock_poll(SwClock *self)
{
    g_return_if_fail(SW_IS_CLOCK(self));
    if (!self->timer)
        return;
    if (!look(self)) {
        clear_timer(self);
        g_signal_emit_by_name(self, "interrupted");
    } else if (read_mover(self).left_ms == 0) {
        clear_timer(self);
        sw_game_end(self->game, (SwOutcome){&sw_reason_time, sw_opponent(mover_of(self))});
    } else {
        wait_for_next_second(self);
        g_signal_emit_by_name(self, "tick");
    }
}

void sw_clock_start(SwClock *self)
{
    g_return_if_fail(SW_IS_CLOCK(self));
    if (control_of(self)->kind == SW_TIME_NONE)
        return;
    look(self);
    if (self->turn != self->game->head)
        self->used_us = 0;
    self->turn = self->game->head;
    wait_for_next_second(self);
}

void sw_clock_stop(SwClock *self)
{
    g_return_if_fail(SW_IS_CLOCK(self));
    look(self);
    clear_timer(self);
    if (self->turn != self->game->head)
        self->turn = NULL;
}

gboolean sw_clock_is_running(SwClock *self)
{
    return self->timer != NULL;
}

static void finish_move(SwClock *self, SwTurnEnd *end)
{
    if (control_of(self)->kind == SW_TIME_NONE)
        return;
    sw_clock_stop(self);
    SwColor mover = mover_of(self);
    SwClockReading *reading = &end->clocks[sw_side(end->swaps ? sw_opponent(mover) : mover)];
    *reading = read_mover(self);
    if (end->hands_over)
        sw_time_control_finish_move(control_of(self), reading);
    if (end->swaps)
        end->clocks[sw_side(mover)] = sw_clock_read(self, self->game->head, sw_opponent(mover));
    self->turn = NULL;
}

void sw_clock_store(SwClock *self)
{
    g_return_if_fail(SW_IS_CLOCK(self));
    SwGame *game = self->game;
    if (self->turn != game->head || self->used_us == 0 || sw_game_is_finished(game))
        return;
    sw_content_extras(&game->head->content)->clocks[sw_side(mover_of(self))] = read_mover(self);
    self->used_us = 0;
    sw_game_update(game, SW_EDIT_WORDS, sw_game_get_cursor(game));
}

void sw_clock_set_time_source(SwClock *self, SwTimeSource now)
{
    g_return_if_fail(SW_IS_CLOCK(self) && now && !self->timer);
    self->now = now;
}

void sw_clock_make_strict(SwClock *self)
{
    g_return_if_fail(SW_IS_CLOCK(self));
    self->strict = TRUE;
}

static void dispose(GObject *object)
{
    clear_timer(SW_CLOCK(object));
    G_OBJECT_CLASS(sw_clock_parent_class)->dispose(object);
}

static void sw_clock_class_init(SwClockClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_signal_new("tick", SW_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("interrupted", SW_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_clock_init(SwClock *self)
{
    self->now = time_since_boot;
}

SwClock *sw_clock_new(SwGame *game)
{
    SwClock *self = g_object_new(SW_TYPE_CLOCK, NULL);
    self->game = game;
    g_signal_connect_object(game, "moving", G_CALLBACK(finish_move), self, G_CONNECT_SWAPPED);
    return self;
}
