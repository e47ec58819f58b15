#include "sw-coach.h"

#include "sw-game-private.h"

#define MOST_REVIEWERS 4
#define SHOW_REVIEW_EVERY_MS 100
#define ANALYSIS_MS 20000
#define ANALYSIS_LINES 5
#define ANALYSIS_THREADS 8
#define HINT_MS 1000
#define EVEN_MS 3000
#define BLUNDER_CHECK_MS 250

struct _SwCoach {
    GObject parent_instance;
    SwGame *game;
    SwEngineFactory create_engine;
    gboolean is_unasked; /* the review that is running */
    gboolean review_failed, failed_aids[SW_AID_COUNT];
    guint64 nodes;
    gboolean aids[SW_AID_COUNT];
    gboolean hidden;
    SwTool tool;
    SwPointSet picked;

    SwHint hint;
    guint further_hints;   /* that were asked for after the first */
    GCancellable *hinting; /* from when the hint's move is known */

    SwEngine *engine; /* made when first needed, as is the analyst */
    SwAnalyst *analyst;
    SwReview *review;
    guint review_timeout;

    SwEngine *checker; /* apart from the analyst's, which may be busy for long */
    SwReview *check;
    gconstpointer checked_move; /* only ever compared */
};

G_DEFINE_FINAL_TYPE(SwCoach, sw_coach, G_TYPE_OBJECT)

static void emit_changed(SwCoach *self)
{
    g_signal_emit_by_name(self, "changed");
}

static const SwVariant *variant_of(SwCoach *self)
{
    return sw_game_get_config(self->game)->variant;
}

SwGame *sw_coach_get_game(SwCoach *self)
{
    return self->game;
}

SwEngine *sw_coach_get_engine(SwCoach *self)
{
    if (!self->engine)
        self->engine = self->create_engine(variant_of(self));
    return self->engine;
}

void sw_coach_set_nodes(SwCoach *self, guint64 nodes)
{
    self->nodes = nodes;
}

guint64 sw_coach_get_nodes(SwCoach *self)
{
    return self->nodes;
}

SwEngine *sw_create_built_in_engine(const SwVariant *variant)
{
    return variant->create_engine();
}

/* Another program brings its own threads and memory, so one of it is enough. */
GPtrArray *sw_create_reviewers(const SwVariant *variant, SwEngineFactory create_engine)
{
    g_autoptr(SwEngine) built_in = variant->create_engine();
    GPtrArray *engines = g_ptr_array_new_with_free_func(g_object_unref);
    do
        g_ptr_array_add(engines, create_engine(variant));
    while (G_OBJECT_TYPE(engines->pdata[0]) == G_OBJECT_TYPE(built_in) &&
           engines->len < MIN(g_get_num_processors(), MOST_REVIEWERS));
    return engines;
}

/* A review whose engine has said nothing useful must not replace the game's earlier one. */
static gboolean has_findings(SwReview *review)
{
    return sw_review_get_record(review)->root->assessment != NULL;
}

static void show_review(gpointer data)
{
    SwCoach *self = data;
    self->review_timeout = 0;
    if (sw_game_adopt_assessments(self->game, sw_review_get_record(self->review)))
        emit_changed(self);
    else
        sw_coach_cancel_review(self);
}

static void on_review_progressed(SwCoach *self)
{
    if (!self->review_timeout && !self->is_unasked && has_findings(self->review))
        self->review_timeout = g_timeout_add_once(SHOW_REVIEW_EVERY_MS, show_review, self);
}

static void on_review_finished(SwCoach *self)
{
    g_autoptr(SwReview) review = g_steal_pointer(&self->review);
    const GError *error = sw_review_get_error(review);
    g_clear_handle_id(&self->review_timeout, g_source_remove);
    if (self->is_unasked && error) {
        emit_changed(self);
        return;
    }
    if (has_findings(review)) {
        sw_game_adopt_assessments(self->game, sw_review_get_record(review));
        sw_game_keep_review(self->game);
    }
    emit_changed(self);
    self->review_failed = error != NULL;
    if (error)
        g_signal_emit_by_name(self, "failed", error->message);
}

static void steer_analyst(SwCoach *self);

void sw_coach_start_review(SwCoach *self)
{
    g_return_if_fail(SW_IS_COACH(self));
    self->is_unasked = FALSE;
    if (self->review || sw_game_is_read_only(self->game)) {
        emit_changed(self);
        return;
    }
    sw_game_note_help(self->game);
    const SwRecord *record = sw_game_get_record(self->game);
    g_autoptr(GPtrArray) engines = sw_create_reviewers(variant_of(self), self->create_engine);
    self->review = sw_review_start(record, record->root, sw_game_get_head(self->game), engines,
                                   (SwReviewEffort){.nodes = self->nodes});
    g_signal_connect_swapped(self->review, "progressed", G_CALLBACK(on_review_progressed), self);
    g_signal_connect_swapped(self->review, "finished", G_CALLBACK(on_review_finished), self);
    g_signal_connect_swapped(self->review, "finished", G_CALLBACK(steer_analyst), self);
    steer_analyst(self);
    emit_changed(self);
}

void sw_coach_cancel_review(SwCoach *self)
{
    g_return_if_fail(SW_IS_COACH(self));
    if (sw_coach_is_unasked(self)) {
        g_clear_pointer(&self->review, sw_review_abandon);
        steer_analyst(self);
        emit_changed(self);
    } else if (self->review) {
        sw_review_cancel(self->review);
    }
}

void sw_coach_start_review_unasked(SwCoach *self)
{
    if (self->review)
        return;
    sw_coach_start_review(self);
    self->is_unasked = TRUE;
    emit_changed(self);
}

gboolean sw_coach_is_unasked(SwCoach *self)
{
    return self->review && self->is_unasked;
}

SwReview *sw_coach_get_review(SwCoach *self)
{
    return self->review;
}

static gboolean has_question(SwCoach *self)
{
    return self->tool >= SW_TOOL_FOURS;
}

static gboolean needs_analysis(SwCoach *self)
{
    return self->tool != SW_TOOL_NONE || self->aids[SW_AID_ANALYSIS] || self->aids[SW_AID_ESTIMATE] ||
           self->aids[SW_AID_HINT];
}

static void on_hint_prepared(GObject *source, GAsyncResult *result, gpointer data)
{
    SwHint hint = sw_hint_prepare_finish(result);
    if (hint.step == SW_HINT_NONE)
        return;
    SW_COACH(data)->hint = hint;
    emit_changed(data);
}

/* Live analysis shows the best move anyway, so a hint does not wait for its end. */
static void prepare_hint(SwCoach *self)
{
    SwAnalysis *analysis = (SwAnalysis *)sw_coach_get_analysis(self);
    if (!self->aids[SW_AID_HINT] || self->hinting || !analysis ||
        (sw_coach_is_analysing(self) && !self->aids[SW_AID_ANALYSIS]))
        return;
    self->hinting = g_cancellable_new();
    sw_hint_prepare_async(sw_game_get_position(self->game), analysis, self->hinting, on_hint_prepared, self);
}

static void end_hint(SwCoach *self)
{
    g_cancellable_cancel(self->hinting);
    g_clear_object(&self->hinting);
    self->aids[SW_AID_HINT] = FALSE;
    self->hint = (SwHint){0};
    self->further_hints = 0;
}

void sw_coach_give_hint(SwCoach *self)
{
    self->further_hints += self->aids[SW_AID_HINT];
    sw_coach_set_aid(self, SW_AID_HINT, TRUE);
    emit_changed(self);
}

SwHint sw_coach_get_hint(SwCoach *self)
{
    SwHint hint = self->hint;
    if (hint.step != SW_HINT_NONE)
        hint.step = MIN(hint.step + self->further_hints, SW_HINT_MOVE);
    return hint;
}

static void on_analyst_changed(SwCoach *self)
{
    const GError *error = sw_analyst_get_error(self->analyst);
    if (error && needs_analysis(self)) {
        self->review_failed = FALSE;
        memcpy(self->failed_aids, self->aids, sizeof self->aids);
        self->aids[SW_AID_ANALYSIS] = self->aids[SW_AID_ESTIMATE] = FALSE;
        end_hint(self);
        g_signal_emit_by_name(self, "failed", error->message);
        sw_analyst_set_limits(self->analyst, NULL);
        sw_coach_set_tool(self, SW_TOOL_NONE);
    }
    prepare_hint(self);
    emit_changed(self);
}

/* A review has every core, so live analysis makes do with a hint's time until that ends. */
static void steer_analyst(SwCoach *self)
{
    if (!self->analyst && needs_analysis(self)) {
        self->analyst = sw_analyst_new(self->game, sw_coach_get_engine(self));
        g_signal_connect_swapped(self->analyst, "changed", G_CALLBACK(on_analyst_changed), self);
    }
    gboolean live = self->aids[SW_AID_ANALYSIS] || self->tool != SW_TOOL_NONE;
    SwLimits limits = {
        .move_ms = self->nodes                       ? 0
                   : self->tool >= SW_TOOL_EVEN_MOVE ? EVEN_MS
                   : live && !self->review           ? ANALYSIS_MS
                                                     : HINT_MS,
        .nodes = self->nodes,
        .lines = live ? ANALYSIS_LINES : 1,
        .threads = self->nodes ? 1 : CLAMP(g_get_num_processors() - 1, 1, ANALYSIS_THREADS),
    };
    if (self->analyst)
        sw_analyst_set_limits(self->analyst, needs_analysis(self) && !self->hidden ? &limits : NULL);
}

void sw_coach_renew_engines(SwCoach *self)
{
    g_return_if_fail(SW_IS_COACH(self));
    self->tool = SW_TOOL_NONE;
    if (self->analyst)
        g_signal_handlers_disconnect_by_data(self->analyst, self);
    g_clear_object(&self->analyst);
    g_clear_object(&self->engine);
    g_clear_object(&self->checker);
    steer_analyst(self);
    emit_changed(self);
}

void sw_coach_retry(SwCoach *self)
{
    g_return_if_fail(SW_IS_COACH(self));
    if (self->review_failed)
        sw_coach_start_review(self);
    for (SwAid aid = 0; aid < SW_AID_COUNT && !self->review_failed; aid++)
        if (self->failed_aids[aid])
            sw_coach_set_aid(self, aid, TRUE);
}

static void on_head_moved(SwCoach *self)
{
    if (self->check && sw_game_last_move_by_person(self->game) != self->checked_move) {
        g_clear_pointer(&self->check, sw_review_abandon);
        emit_changed(self);
    }
}

static void on_played(SwCoach *self)
{
    const SwNode *move = sw_game_get_head(self->game);
    if (self->aids[SW_AID_BLUNDER_WARNING] || needs_analysis(self))
        sw_game_note_help(self->game);
    if (!self->aids[SW_AID_BLUNDER_WARNING] || sw_game_last_move_by_person(self->game) != move)
        return;

    if (!self->checker)
        self->checker = self->create_engine(variant_of(self));
    g_autoptr(GPtrArray) engines = g_ptr_array_new();
    g_ptr_array_add(engines, self->checker);
    g_clear_pointer(&self->check, sw_review_abandon);
    self->checked_move = move;
    self->check = sw_review_start(sw_game_get_record(self->game), move->parent, move, engines,
                                  (SwReviewEffort){BLUNDER_CHECK_MS, self->nodes, .glance = TRUE});
    g_signal_connect_swapped(self->check, "finished", G_CALLBACK(emit_changed), self);
}

gboolean sw_coach_is_checking(SwCoach *self)
{
    return self->check && sw_review_is_running(self->check);
}

const SwNode *sw_coach_get_blunder(SwCoach *self)
{
    if (!self->check || sw_coach_is_checking(self))
        return NULL;
    const SwNode *move = sw_node_line_end(sw_review_get_record(self->check)->root);
    return sw_node_grade(move) == SW_GRADE_BLUNDER ? move : NULL;
}

void sw_coach_set_aid(SwCoach *self, SwAid aid, gboolean wanted)
{
    g_return_if_fail(SW_IS_COACH(self) && aid < SW_AID_COUNT);
    if (self->aids[aid] == wanted)
        return;
    if (wanted && aid <= SW_AID_HINT)
        sw_coach_set_tool(self, SW_TOOL_NONE);
    if (aid == SW_AID_HINT)
        end_hint(self);
    self->aids[aid] = wanted;
    /* The warning is left on for every game, so it counts only once a move is played with it. */
    if (wanted && aid != SW_AID_BLUNDER_WARNING && aid != SW_AID_THREATS)
        sw_game_note_help(self->game);
    if (!self->aids[SW_AID_BLUNDER_WARNING])
        g_clear_pointer(&self->check, sw_review_abandon);
    steer_analyst(self);
    prepare_hint(self);
    emit_changed(self);
}

gboolean sw_coach_has_aid(SwCoach *self, SwAid aid)
{
    return self->aids[aid] || (aid == SW_AID_ANALYSIS && sw_coach_get_picked(self));
}

/* NULL where that would be all moves or none. */
static GArray *list_wanted_moves(SwCoach *self)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_point_set_count(&self->picked) > 0
                      ? sw_position_legal_moves(sw_game_get_position(self->game), moves)
                      : 0;
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(SwMove));
    for (guint i = 0; i < count; i++)
        if ((!sw_move_is_pass(moves[i]) && sw_point_set_has(&self->picked, moves[i].to)) ==
            (self->tool == SW_TOOL_ONLY))
            g_array_append_val(wanted, moves[i]);
    return wanted->len > 0 ? g_steal_pointer(&wanted) : NULL;
}

static void ask_analyst(SwCoach *self)
{
    steer_analyst(self);
    SwQuestion question =
        has_question(self) ? SW_ASK_WIN_BY_FOURS + (self->tool - SW_TOOL_FOURS) : SW_ASK_MOVE;
    if (self->analyst)
        sw_analyst_set_question(self->analyst, question, list_wanted_moves(self));
    emit_changed(self);
}

void sw_coach_set_tool(SwCoach *self, SwTool tool)
{
    g_return_if_fail(SW_IS_COACH(self));
    if (self->tool == tool)
        return;
    /* An answer to the old question must not pass for one to the new. */
    if (self->analyst)
        sw_analyst_set_question(self->analyst, SW_ASK_MOVE, NULL);
    if (tool != SW_TOOL_NONE)
        sw_game_note_help(self->game);
    self->tool = tool;
    self->picked = (SwPointSet){0};
    end_hint(self);
    ask_analyst(self);
}

SwTool sw_coach_get_tool(SwCoach *self)
{
    return self->tool;
}

void sw_coach_pick(SwCoach *self, SwPoint point)
{
    if (!sw_coach_get_picked(self) || sw_position_point(sw_game_get_position(self->game), point) != SW_EMPTY)
        return;
    (sw_point_set_has(&self->picked, point) ? sw_point_set_remove : sw_point_set_add)(&self->picked, point);
    ask_analyst(self);
}

const SwPointSet *sw_coach_get_picked(SwCoach *self)
{
    return self->tool == SW_TOOL_ONLY || self->tool == SW_TOOL_WITHOUT ? &self->picked : NULL;
}

const SwAnalysis *sw_coach_get_finding(SwCoach *self)
{
    return self->analyst && has_question(self) ? sw_analyst_get_analysis(self->analyst) : NULL;
}

void sw_coach_set_hidden(SwCoach *self, gboolean hidden)
{
    g_return_if_fail(SW_IS_COACH(self));
    self->hidden = hidden;
    steer_analyst(self);
}

const SwAnalysis *sw_coach_get_analysis(SwCoach *self)
{
    return self->analyst && needs_analysis(self) && !has_question(self)
               ? sw_analyst_get_analysis(self->analyst)
               : NULL;
}

guint sw_coach_find_threats(SwCoach *self, SwFact threats[SW_MAX_THREATS])
{
    const SwPosition *position = sw_game_get_position(self->game);
    const SwRules *rules = position->config.variant->rules;
    gboolean wanted =
        sw_coach_has_aid(self, SW_AID_THREATS) && sw_turn_takes_moves(sw_position_turn(position));
    return wanted && rules->threats ? rules->threats(position, threats) : 0;
}

gboolean sw_coach_is_analysing(SwCoach *self)
{
    return self->analyst && sw_analyst_is_searching(self->analyst);
}

static void on_cursor_moved(SwCoach *self)
{
    sw_coach_set_aid(self, SW_AID_HINT, FALSE);
    if (self->tool != SW_TOOL_DEFENCES)
        sw_coach_set_tool(self, SW_TOOL_NONE);
}

static void dispose(GObject *object)
{
    SwCoach *self = SW_COACH(object);
    end_hint(self);
    memset(self->aids, 0, sizeof self->aids);
    self->tool = SW_TOOL_NONE;
    g_clear_object(&self->analyst);
    g_clear_pointer(&self->check, sw_review_abandon);
    sw_coach_cancel_review(self);
    g_clear_object(&self->engine);
    g_clear_object(&self->checker);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(sw_coach_parent_class)->dispose(object);
}

static void sw_coach_class_init(SwCoachClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_signal_new("changed", SW_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("failed", SW_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void sw_coach_init(SwCoach *self)
{
}

SwCoach *sw_coach_new(SwGame *game, SwEngineFactory create_engine)
{
    g_return_val_if_fail(SW_IS_GAME(game) && create_engine, NULL);
    SwCoach *self = g_object_new(SW_TYPE_COACH, NULL);
    self->game = g_object_ref(game);
    self->create_engine = create_engine;
    g_signal_connect_object(game, "head-moved", G_CALLBACK(on_head_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "cursor-moved", G_CALLBACK(on_cursor_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
    return self;
}
