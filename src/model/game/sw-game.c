/* The type, its list of plies, and browsing. */
#include "sw-game-private.h"
#include "sw-result.h"

#define CHECKPOINT_SPACING 64
#define MOST_NODES_FREED_AT_ONCE 300000

enum {
    CHANGED,
    HEAD_MOVED,
    CURSOR_MOVED,
    PLAYED,
    ASSESSED,
    SIGNAL_COUNT,
};

static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(SwGame, sw_game, G_TYPE_OBJECT)

SwPosition *sw_game_dup_position_at(SwGame *self, const SwNode *node)
{
    g_autoptr(GPtrArray) since = g_ptr_array_new();
    const SwPosition *checkpoint = NULL;
    for (; node && !(checkpoint = g_hash_table_lookup(self->checkpoints, node)); node = node->parent)
        g_ptr_array_add(since, (gpointer)node);

    SwPosition *position =
        checkpoint ? sw_position_copy(checkpoint) : sw_position_new_empty(&self->record->config);
    guint unsaved = 0;
    for (guint i = since->len; i-- > 0;) {
        SwNode *step = since->pdata[i];
        sw_record_step(step, position);
        /* After bare set-up, the side to move follows the next node, which may change. */
        if (++unsaved >= CHECKPOINT_SPACING && !step->content.extras->placements) {
            g_hash_table_insert(self->checkpoints, step, sw_position_copy(position));
            unsaved = 0;
        }
    }
    return position;
}

/* Splices the store, where it differs, to hold the line through `cursor`. */
static void lay_line(SwGame *self, SwNode *cursor)
{
    GPtrArray *old = self->line, *line = sw_node_path(cursor);
    guint cursor_index = line->len - 1;
    gboolean on_old_line = cursor_index < old->len && old->pdata[cursor_index] == cursor;

    for (SwNode *node = cursor; node->first_child; g_ptr_array_add(line, node)) {
        on_old_line =
            on_old_line && line->len < old->len && ((SwNode *)old->pdata[line->len])->parent == node;
        node = on_old_line ? old->pdata[line->len] : node->first_child;
    }

    guint kept = 0;
    while (kept < MIN(old->len, line->len) && old->pdata[kept] == line->pdata[kept])
        kept++;
    guint number = kept ? sw_node_move_number(line->pdata[kept - 1]) : 0;
    g_autoptr(GPtrArray) added = g_ptr_array_new_full(line->len - kept, g_object_unref);
    for (guint i = kept; i < line->len; i++) {
        SwNode *node = line->pdata[i];
        number += node->content.mover != SW_EMPTY;
        g_ptr_array_add(added, sw_ply_new(&self->record->config, node, i, number));
    }

    g_array_set_size(self->shown_numbers, line->len);
    for (guint i = 0, shown = 0; i < line->len; i++)
        g_array_index(self->shown_numbers, guint, i) = shown =
            sw_content_count_on(&((SwNode *)line->pdata[i])->content, shown);
    self->line = line;
    self->cursor_index = cursor_index;
    if (added->len > 0 || old->len > kept)
        g_list_store_splice(self->plies, kept, old->len - kept, added->pdata, added->len);
    g_ptr_array_unref(old);
}

static void replace_position(SwGame *self, SwPosition **position, const SwNode *node)
{
    sw_position_free(*position);
    *position = sw_game_dup_position_at(self, node);
    if (node == self->proposed_at)
        sw_position_set_dead(*position, &self->proposed);
}

void sw_game_update(SwGame *self, SwEditKind kind, SwNode *cursor)
{
    g_autoptr(SwGame) alive = g_object_ref(self);
    SwNode *head = sw_node_line_end(self->record->root);
    gboolean head_moved = head != self->head || kind >= SW_EDIT_SEATS;
    gboolean cursor_moved = cursor != sw_game_get_cursor(self) || kind == SW_EDIT_STONES;

    if (kind == SW_EDIT_STONES)
        g_hash_table_remove_all(self->checkpoints);
    if (head_moved)
        self->proposed_at = NULL;
    self->head = head;
    gboolean was_swapped = sw_position_turn(self->head_position).swapped;
    if (head_moved)
        replace_position(self, &self->head_position, head);
    /* A record names the players by the colours that they end with. */
    if (sw_position_turn(self->head_position).swapped != was_swapped)
        sw_record_swap_names(self->record);
    if (cursor_moved)
        replace_position(self, &self->position, cursor);
    if (head_moved && kind != SW_EDIT_SEATS && self->mode == SW_GAME_LIVE &&
        !self->record->info[SW_INFO_RESULT])
        self->record->info[SW_INFO_RESULT] = sw_result_from_outcome(sw_position_outcome(self->head_position));
    lay_line(self, cursor);

    g_signal_emit(alive, signals[CHANGED], 0);
    if (head_moved)
        g_signal_emit(alive, signals[HEAD_MOVED], 0);
    if (cursor_moved)
        g_signal_emit(alive, signals[CURSOR_MOVED], 0);
}

void sw_game_show_proposal(SwGame *self, const SwPointSet *dead)
{
    self->proposed_at = self->head;
    self->proposed = *dead;
    replace_position(self, &self->head_position, self->head);
    replace_position(self, &self->position, sw_game_get_cursor(self));
    g_signal_emit(self, signals[CURSOR_MOVED], 0);
}

void sw_game_emit_played(SwGame *self)
{
    g_signal_emit(self, signals[PLAYED], 0);
}

void sw_game_show_index(SwGame *self, guint index)
{
    g_return_if_fail(SW_IS_GAME(self));
    index = MIN(index, self->line->len - 1);
    if (index == self->cursor_index)
        return;
    self->cursor_index = index;
    replace_position(self, &self->position, self->line->pdata[index]);
    g_signal_emit(self, signals[CURSOR_MOVED], 0);
}

void sw_game_step(SwGame *self, int plies)
{
    g_return_if_fail(SW_IS_GAME(self));
    sw_game_show_index(self, (guint)MAX((gint64)self->cursor_index + plies, 0));
}

void sw_game_show_node(SwGame *self, SwNode *node)
{
    g_return_if_fail(SW_IS_GAME(self) && node);
    if (node == sw_game_get_cursor(self))
        return;
    replace_position(self, &self->position, node);
    lay_line(self, node);
    g_signal_emit(self, signals[CURSOR_MOVED], 0);
}

const SwRecord *sw_game_get_record(SwGame *self)
{
    return self->record;
}

const SwConfig *sw_game_get_config(SwGame *self)
{
    return &self->record->config;
}

SwGameMode sw_game_get_mode(SwGame *self)
{
    return self->mode;
}

gboolean sw_game_is_read_only(SwGame *self)
{
    return self->record->newer_format;
}

GListModel *sw_game_get_plies(SwGame *self)
{
    return G_LIST_MODEL(self->plies);
}

guint sw_game_get_shown_number(SwGame *self, guint index)
{
    return g_array_index(self->shown_numbers, guint, MIN(index, self->line->len - 1));
}

SwNode *sw_game_get_head(SwGame *self)
{
    return self->head;
}

SwNode *sw_game_get_cursor(SwGame *self)
{
    return self->line->pdata[self->cursor_index];
}

guint sw_game_get_cursor_index(SwGame *self)
{
    return self->cursor_index;
}

const SwPosition *sw_game_get_position(SwGame *self)
{
    return self->position;
}

const SwPosition *sw_game_get_head_position(SwGame *self)
{
    return self->head_position;
}

static void free_in_thread(GTask *task, gpointer source, gpointer record, GCancellable *cancellable)
{
    sw_record_free(record);
    g_task_return_boolean(task, TRUE);
}

/* Freeing a large book takes long enough to hold up the window. */
static void free_record(SwRecord *record)
{
    if (!sw_node_counts_over(record->root, MOST_NODES_FREED_AT_ONCE)) {
        sw_record_free(record);
        return;
    }
    g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
    g_task_set_task_data(task, record, NULL);
    g_task_run_in_thread(task, free_in_thread);
}

static void finalize(GObject *object)
{
    SwGame *self = SW_GAME(object);
    /* A view may hold the store for longer, and must not find plies of freed nodes in it. */
    g_list_store_remove_all(self->plies);
    g_object_unref(self->plies);
    g_ptr_array_unref(self->line);
    g_array_unref(self->shown_numbers);
    g_hash_table_unref(self->checkpoints);
    sw_position_free(self->position);
    sw_position_free(self->head_position);
    sw_history_clear(&self->history);
    free_record(self->record);
    G_OBJECT_CLASS(sw_game_parent_class)->finalize(object);
}

static void sw_game_class_init(SwGameClass *klass)
{
    static const char *const names[SIGNAL_COUNT] = {"changed", "head-moved", "cursor-moved", "played",
                                                    "assessed"};
    G_OBJECT_CLASS(klass)->finalize = finalize;
    for (guint i = 0; i < SIGNAL_COUNT; i++)
        signals[i] =
            g_signal_new(names[i], SW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("decided", SW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("moving", SW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    g_signal_new("transposed", SW_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
}

static void sw_game_init(SwGame *self)
{
    self->plies = g_list_store_new(SW_TYPE_PLY);
    self->line = g_ptr_array_new();
    self->shown_numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    self->checkpoints = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sw_position_free);
    sw_history_init(&self->history);
}

SwGame *sw_game_new(SwRecord *record, SwGameMode mode)
{
    g_return_val_if_fail(record, NULL);
    SwGame *self = g_object_new(SW_TYPE_GAME, NULL);
    self->record = record;
    self->mode = record->newer_format ? SW_GAME_STUDY : mode;
    self->is_book = self->mode == SW_GAME_STUDY && sw_record_is_book(record);
    self->head = sw_node_line_end(record->root);
    self->head_position = sw_game_dup_position_at(self, self->head);
    SwNode *cursor = self->is_book ? record->root : self->head;
    self->position = sw_game_dup_position_at(self, cursor);
    lay_line(self, cursor);
    return self;
}
