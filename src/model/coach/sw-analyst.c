#include "sw-analyst.h"

#include "sw-opener.h"
#include "sw-referee.h"

#define REPORT_EVERY_MS 250
/* A step of an opening is weighed once, and shows nothing until then. */
#define BARGAIN_MS 2000

/* Outlives the analyst where it must, until the search has really ended. */
typedef struct {
    SwAnalyst *analyst; /* weak */
    GCancellable *cancellable;
    GMutex lock;
    SwAnalysis *report; /* from the searching thread, and not yet shown */
} Search;

struct _SwAnalyst {
    GObject parent_instance;
    SwGame *game;
    SwEngine *engine, *built_in;
    SwQuestion question;
    GArray *allowed;
    SwLimits limits;
    gboolean wanted;
    gboolean rested; /* this position has had its budget */

    Search *search;
    guint report_timeout;
    SwAnalysis *analysis;
    GError *error;
};

G_DEFINE_FINAL_TYPE(SwAnalyst, sw_analyst, G_TYPE_OBJECT)

static void replace_analysis(SwAnalysis **place, SwAnalysis *taken)
{
    g_clear_pointer(place, sw_analysis_unref);
    *place = taken;
}

static void on_progress(SwAnalysis *analysis, gpointer data)
{
    Search *search = data;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&search->lock);
    replace_analysis(&search->report, sw_analysis_ref(analysis));
}

static gboolean show_report(gpointer data)
{
    SwAnalyst *self = data;
    g_mutex_lock(&self->search->lock);
    SwAnalysis *report = g_steal_pointer(&self->search->report);
    g_mutex_unlock(&self->search->lock);
    if (report) {
        replace_analysis(&self->analysis, report);
        g_signal_emit_by_name(self, "changed");
    }
    return G_SOURCE_CONTINUE;
}

static void cancel_search(SwAnalyst *self)
{
    g_clear_handle_id(&self->report_timeout, g_source_remove);
    if (self->search)
        g_cancellable_cancel(self->search->cancellable);
}

static void steer(SwAnalyst *self);

static void on_searched(GObject *engine, GAsyncResult *result, gpointer data)
{
    g_autofree Search *search = data;
    g_autoptr(GCancellable) cancellable = search->cancellable;
    g_autoptr(GError) error = NULL;
    g_autoptr(SwAnalysis) analysis = sw_engine_search_finish(SW_ENGINE(engine), result, &error);
    SwAnalyst *self = search->analyst;
    replace_analysis(&search->report, NULL);
    g_mutex_clear(&search->lock);
    if (!self)
        return;

    self->search = NULL;
    g_clear_handle_id(&self->report_timeout, g_source_remove);
    if (!g_cancellable_is_cancelled(cancellable)) {
        self->rested = TRUE;
        self->error = g_steal_pointer(&error);
        replace_analysis(&self->analysis, g_steal_pointer(&analysis));
    }
    steer(self);
}

static void start_search(SwAnalyst *self)
{
    Search *search = self->search = g_new0(Search, 1);
    search->analyst = self;
    search->cancellable = g_cancellable_new();
    g_mutex_init(&search->lock);

    g_autoptr(SwRequest) request =
        sw_record_request_at(sw_game_get_record(self->game), sw_game_get_cursor(self->game));
    request->limits = self->limits;
    if (sw_position_turn(request->position).bargains)
        request->limits.move_ms = MIN(request->limits.move_ms, BARGAIN_MS);
    request->question = self->question;
    request->allowed = self->allowed ? g_array_ref(self->allowed) : NULL;
    request->progress = on_progress;
    request->progress_data = search;
    sw_engine_search_async(self->question == SW_ASK_MOVE ? self->engine : self->built_in, request,
                           search->cancellable, on_searched, search);
    self->report_timeout = g_timeout_add(REPORT_EVERY_MS, show_report, self);
}

/* A new search waits for the old one's end, so that holding down a key does not pile up threads. */
static void steer(SwAnalyst *self)
{
    gboolean due = self->wanted && !self->rested && !sw_referee_is_thinking(sw_referee_for(self->game)) &&
                   sw_turn_takes_moves(sw_position_turn(sw_game_get_position(self->game)));
    if (!due)
        cancel_search(self);
    else if (!self->search)
        start_search(self);
    g_signal_emit_by_name(self, "changed");
}

static void start_over(SwAnalyst *self)
{
    cancel_search(self);
    g_clear_error(&self->error);
    self->rested = FALSE;
}

static void on_cursor_moved(SwAnalyst *self)
{
    sw_analyst_set_question(self, self->question, NULL);
}

void sw_analyst_set_question(SwAnalyst *self, SwQuestion question, GArray *allowed)
{
    start_over(self);
    self->question = question;
    g_clear_pointer(&self->allowed, g_array_unref);
    self->allowed = allowed;
    replace_analysis(&self->analysis, NULL);
    steer(self);
}

void sw_analyst_set_limits(SwAnalyst *self, const SwLimits *limits)
{
    g_return_if_fail(SW_IS_ANALYST(self));
    gboolean differs = limits && (limits->move_ms != self->limits.move_ms ||
                                  limits->nodes != self->limits.nodes || limits->lines != self->limits.lines);
    if (!differs && self->wanted == (limits != NULL))
        return;
    if (limits && (differs || self->error)) {
        self->limits = *limits;
        start_over(self);
    }
    self->wanted = limits != NULL;
    steer(self);
}

const SwAnalysis *sw_analyst_get_analysis(SwAnalyst *self)
{
    return self->analysis;
}

gboolean sw_analyst_is_searching(SwAnalyst *self)
{
    return self->report_timeout != 0;
}

const GError *sw_analyst_get_error(SwAnalyst *self)
{
    return self->error;
}

static void finalize(GObject *object)
{
    SwAnalyst *self = SW_ANALYST(object);
    cancel_search(self);
    if (self->search)
        self->search->analyst = NULL;
    replace_analysis(&self->analysis, NULL);
    g_clear_error(&self->error);
    g_clear_pointer(&self->allowed, g_array_unref);
    g_object_unref(self->engine);
    g_object_unref(self->built_in);
    g_object_unref(self->game);
    G_OBJECT_CLASS(sw_analyst_parent_class)->finalize(object);
}

static void sw_analyst_class_init(SwAnalystClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", SW_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_analyst_init(SwAnalyst *self)
{
}

SwAnalyst *sw_analyst_new(SwGame *game, SwEngine *engine)
{
    g_return_val_if_fail(SW_IS_GAME(game) && SW_IS_ENGINE(engine), NULL);
    SwAnalyst *self = g_object_new(SW_TYPE_ANALYST, NULL);
    self->game = g_object_ref(game);
    self->built_in = sw_game_get_config(game)->variant->create_engine();
    self->engine = sw_opener_new(engine, self->built_in);
    g_signal_connect_object(game, "cursor-moved", G_CALLBACK(on_cursor_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sw_referee_for(game), "changed", G_CALLBACK(steer), self, G_CONNECT_SWAPPED);
    return self;
}
