#include "sw-walkthrough.h"

#include "sw-review-tree.h"

#include <glib/gi18n.h>

#define JUDGE_MS 500
#define STEP_MS 1300
/* A step stays up for longer where there is more to read. */
#define MS_PER_BYTE 35

/* The explanation of one move: the game's own, or a try. */
typedef struct {
    SwNode *start;    /* before the move */
    SwRecord *stored; /* owned: the game up to the move, where a review has judged that; or NULL */
    GArray *steps;    /* NULL until it is judged */
    guint step;
    SwNode *shown; /* the node of that step */
} Chapter;

struct _SwWalkthrough {
    GObject parent_instance;
    SwGame *game;
    GPtrArray *engines;
    guint64 nodes;
    GPtrArray *chapters; /* each try adds one */
    SwReview *check;
    SwCaption notice; /* while there are no steps */
    gboolean is_moving;
    guint timeout;
};

G_DEFINE_FINAL_TYPE(SwWalkthrough, sw_walkthrough, G_TYPE_OBJECT)

static void free_chapter(gpointer data)
{
    Chapter *chapter = data;
    g_clear_pointer(&chapter->steps, g_array_unref);
    g_clear_pointer(&chapter->stored, sw_record_free);
    g_free(chapter);
}

static Chapter *chapter_of(SwWalkthrough *self)
{
    return self->chapters->pdata[self->chapters->len - 1];
}

SwGame *sw_walkthrough_get_game(SwWalkthrough *self)
{
    return self->game;
}

guint sw_walkthrough_count_steps(SwWalkthrough *self)
{
    return chapter_of(self)->steps ? chapter_of(self)->steps->len : 0;
}

guint sw_walkthrough_get_step(SwWalkthrough *self)
{
    return chapter_of(self)->step;
}

const SwCaption *sw_walkthrough_get_caption(SwWalkthrough *self)
{
    const Chapter *chapter = chapter_of(self);
    if (sw_walkthrough_count_steps(self) == 0)
        return &self->notice;
    return self->is_moving || chapter->shown == sw_game_get_cursor(self->game)
               ? &g_array_index(chapter->steps, SwScriptStep, chapter->step).caption
               : NULL;
}

gboolean sw_walkthrough_is_playing(SwWalkthrough *self)
{
    return self->timeout != 0;
}

static SwNode *find_child(SwNode *node, SwMove move)
{
    SwNode *child = node->first_child;
    while (child && !sw_move_equal(child->content.move, move))
        child = child->next_sibling;
    return child;
}

static void play_on(gpointer data);

/* Moves join the copy only as they are reached, so that they land with their sound and motion. */
static void go_to(SwWalkthrough *self, guint index, gboolean playing)
{
    Chapter *chapter = chapter_of(self);
    const SwScriptStep *step = &g_array_index(chapter->steps, SwScriptStep, index);
    SwNode *node = chapter->start;
    guint known = 0;
    for (; known < step->line.length && find_child(node, step->line.moves[known]); known++)
        node = find_child(node, step->line.moves[known]);

    g_clear_handle_id(&self->timeout, g_source_remove);
    chapter->step = index;
    self->is_moving = TRUE;
    sw_game_show_node(self->game, node);
    for (; known < step->line.length; known++)
        sw_game_play(self->game, step->line.moves[known], NULL);
    self->is_moving = FALSE;
    chapter->shown = sw_game_get_cursor(self->game);
    if (playing && index + 1 < chapter->steps->len)
        self->timeout = g_timeout_add_once(
            STEP_MS + MS_PER_BYTE * (guint)(step->caption.detail ? strlen(step->caption.detail) : 0), play_on,
            self);
    g_signal_emit_by_name(self, "changed");
}

static void play_on(gpointer data)
{
    SwWalkthrough *self = data;
    self->timeout = 0;
    go_to(self, chapter_of(self)->step + 1, TRUE);
}

void sw_walkthrough_show_step(SwWalkthrough *self, guint step)
{
    g_return_if_fail(SW_IS_WALKTHROUGH(self) && step < sw_walkthrough_count_steps(self));
    go_to(self, step, FALSE);
}

void sw_walkthrough_set_playing(SwWalkthrough *self, gboolean playing)
{
    guint count = sw_walkthrough_count_steps(self);
    g_return_if_fail(count > 0);
    go_to(self, (chapter_of(self)->step + (playing ? 1 : 0)) % count, playing);
}

static void tell(SwWalkthrough *self, const char *headline, const char *detail)
{
    g_free(self->notice.headline);
    g_free(self->notice.detail);
    self->notice = (SwCaption){g_strdup(headline), g_strdup(detail)};
    g_signal_emit_by_name(self, "changed");
}

static void explain(SwWalkthrough *self, const SwNode *judged)
{
    Chapter *chapter = chapter_of(self);
    g_autoptr(SwPosition) before = sw_game_dup_position_at(self->game, chapter->start);
    chapter->steps = sw_node_grade(judged) == SW_GRADE_NONE ? NULL : sw_script_new(before, judged);
    if (sw_walkthrough_count_steps(self) > 0)
        go_to(self, 0, TRUE);
    else
        tell(self, _("The coach cannot judge this move"), NULL);
}

/* A review looked for longer, so its verdict stands, and only the answer to the move is new. */
static void on_judged(SwWalkthrough *self)
{
    g_autoptr(SwReview) check = g_steal_pointer(&self->check);
    SwNode *judged = sw_node_line_end(sw_review_get_record(check)->root);
    SwNode *stored = chapter_of(self)->stored ? sw_node_line_end(chapter_of(self)->stored->root) : NULL;
    if (stored && judged->assessment)
        stored->assessment->fact.punishment = judged->assessment->fact.punishment;
    if (sw_review_get_error(check) && !stored)
        tell(self, _("Could Not Analyse"), sw_review_get_error(check)->message);
    else
        explain(self, stored ? stored : judged);
}

static void stop(SwWalkthrough *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_pointer(&self->check, sw_review_abandon);
}

static void add_chapter(SwWalkthrough *self, SwNode *start)
{
    stop(self);
    g_ptr_array_add(self->chapters, g_memdup2(&(Chapter){start}, sizeof(Chapter)));
    tell(self, _("Let me see…"), NULL);
}

static void judge(SwWalkthrough *self, const SwNode *node)
{
    self->check = sw_review_start(sw_game_get_record(self->game), node->parent, node, self->engines,
                                  (SwReviewEffort){JUDGE_MS, self->nodes, .glance = TRUE});
    g_signal_connect_swapped(self->check, "finished", G_CALLBACK(on_judged), self);
}

void sw_walkthrough_try(SwWalkthrough *self, SwMove move)
{
    g_return_if_fail(SW_IS_WALKTHROUGH(self));
    if (self->check || sw_game_judge(self->game, move).verdict == SW_ILLEGAL)
        return;
    add_chapter(self, sw_game_get_cursor(self->game));
    sw_game_play(self->game, move, NULL);
    judge(self, sw_game_get_cursor(self->game));
}

gboolean sw_walkthrough_has_tries(SwWalkthrough *self)
{
    return self->chapters->len > 1;
}

void sw_walkthrough_take_back_try(SwWalkthrough *self)
{
    g_return_if_fail(SW_IS_WALKTHROUGH(self) && sw_walkthrough_has_tries(self));
    SwNode *start = chapter_of(self)->start;
    stop(self);
    g_ptr_array_remove_index(self->chapters, self->chapters->len - 1);
    sw_game_show_node(self->game, start);
    tell(self, _("Try any move"), NULL);
}

static void on_cursor_moved(SwWalkthrough *self)
{
    if (!self->is_moving && self->timeout) {
        g_clear_handle_id(&self->timeout, g_source_remove);
        g_signal_emit_by_name(self, "changed");
    }
}

static void finalize(GObject *object)
{
    SwWalkthrough *self = SW_WALKTHROUGH(object);
    stop(self);
    g_free(self->notice.headline);
    g_free(self->notice.detail);
    g_ptr_array_unref(self->chapters);
    g_ptr_array_unref(self->engines);
    g_object_unref(self->game);
    G_OBJECT_CLASS(sw_walkthrough_parent_class)->finalize(object);
}

static void sw_walkthrough_class_init(SwWalkthroughClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", SW_TYPE_WALKTHROUGH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_walkthrough_init(SwWalkthrough *self)
{
    self->chapters = g_ptr_array_new_with_free_func(free_chapter);
    self->engines = g_ptr_array_new_with_free_func(g_object_unref);
}

SwWalkthrough *sw_walkthrough_new(const SwRecord *record, const SwNode *node, SwEngine *engine, guint64 nodes)
{
    g_return_val_if_fail(record && node && node->parent && SW_IS_ENGINE(engine), NULL);
    SwWalkthrough *self = g_object_new(SW_TYPE_WALKTHROUGH, NULL);
    self->game = sw_game_new(sw_record_copy_bare_line(record, node), SW_GAME_STUDY);
    self->nodes = nodes;
    g_ptr_array_add(self->engines, g_object_ref(engine));
    g_signal_connect_object(self->game, "cursor-moved", G_CALLBACK(on_cursor_moved), self, G_CONNECT_SWAPPED);
    add_chapter(self, sw_game_get_head(self->game)->parent);
    if (sw_node_grade(node) != SW_GRADE_NONE && node->assessment->fact.punishment.length > 0) {
        explain(self, node);
        return self;
    }
    if (sw_node_grade(node) != SW_GRADE_NONE)
        chapter_of(self)->stored = sw_record_copy_line(record, node);
    judge(self, sw_game_get_head(self->game));
    return self;
}
