/* The shape of the tree, and finding one's way in a book. */
#include "sw-game-private.h"
#include "sw-merge.h"
#include "sw-review-tree.h"

SwNode *sw_game_find_branch(SwGame *self)
{
    for (guint i = 1; i <= self->cursor_index; i++)
        if (sw_node_previous_sibling(self->line->pdata[i]))
            return self->line->pdata[i];
    return NULL;
}

void sw_game_promote(SwGame *self)
{
    g_return_if_fail(SW_IS_GAME(self));
    if (sw_game_is_read_only(self))
        return;
    SwCommand *command = sw_command_new(sw_game_get_cursor(self));
    for (guint i = 1; i < self->line->len; i++)
        sw_command_move_before(command, self->line->pdata[i],
                               ((SwNode *)self->line->pdata[i - 1])->first_child);
    sw_game_commit(self, command, SW_EDIT_STONES, sw_game_get_cursor(self));
}

void sw_game_delete(SwGame *self, SwNode *node)
{
    g_return_if_fail(SW_IS_GAME(self) && node && node->parent);
    if (sw_game_is_read_only(self))
        return;
    SwNode *parent = node->parent;
    SwCommand *command = sw_command_new(node);
    /* A review's better line must not become the game. */
    while (!sw_node_previous_sibling(node) && node->next_sibling &&
           sw_node_starts_better_line(node->next_sibling))
        sw_command_remove(command, node->next_sibling);
    sw_command_remove(command, node);
    sw_game_commit(self, command, SW_EDIT_STONES, parent);
}

void sw_game_exchange_branches(SwGame *self, SwNode *elder)
{
    g_return_if_fail(SW_IS_GAME(self) && elder && elder->next_sibling);
    if (sw_game_is_read_only(self))
        return;
    SwCommand *command = sw_command_new(sw_game_get_cursor(self));
    sw_command_move_before(command, elder->next_sibling, elder);
    sw_game_commit(self, command, SW_EDIT_STONES, sw_game_get_cursor(self));
}

gboolean sw_game_paste(SwGame *self, const SwNode *branch)
{
    g_return_val_if_fail(SW_IS_GAME(self) && branch, FALSE);
    g_autoptr(SwPosition) position = sw_position_copy(self->position);
    for (const SwNode *node = branch; node; node = node->first_child) {
        const SwContent *content = &node->content;
        if (content->mover != SW_EMPTY && !sw_move_is_pass(content->move) && !content->extras->placements &&
            sw_position_point(position, content->move.to) != SW_EMPTY)
            return FALSE;
        sw_record_step(node, position);
    }
    if (sw_game_is_read_only(self))
        return FALSE;
    SwNode *holder = sw_node_new(), *cursor = sw_game_get_cursor(self);
    sw_node_insert(holder, sw_node_copy_tree(branch), NULL);
    SwCommand *command = sw_command_new(cursor);
    SwNode *start = sw_merge(command, &self->record->config, cursor, holder, 1);
    while (start->parent != cursor)
        start = start->parent;
    sw_game_commit(self, command, SW_EDIT_STONES, start);
    return TRUE;
}

static gboolean starts_alike(const SwPosition *start, SwRecord *other)
{
    if (!sw_config_shares_board(&start->config, &other->config))
        return FALSE;
    if (other->root->content.mover != SW_EMPTY)
        sw_record_give_start_a_node(other);
    g_autoptr(SwPosition) position = sw_record_position_at(other, other->root);
    g_autofree char *board = sw_position_board_text(start), *other_board = sw_position_board_text(position);
    return g_str_equal(board, other_board);
}

guint sw_game_merge(SwGame *self, GPtrArray *records)
{
    g_return_val_if_fail(SW_IS_GAME(self) && records, 0);
    SwNode *root = self->record->root;
    g_autoptr(SwPosition) start = sw_record_position_at(self->record, root);
    guint symmetries = sw_position_find_symmetries(start), merged = 0;
    SwCommand *command = sw_command_new(sw_game_get_cursor(self));
    for (guint i = 0; i < records->len && !sw_game_is_read_only(self); i++) {
        SwRecord *other = records->pdata[i];
        if (!starts_alike(start, other))
            continue;
        /* Those of a root are about its own game. */
        g_clear_pointer(&sw_content_extras(&other->root->content)->unknown, g_array_unref);
        sw_merge(command, &self->record->config, root, other->root, symmetries);
        other->root = sw_node_new();
        merged++;
    }
    sw_game_commit(self, command, SW_EDIT_STONES, sw_game_get_cursor(self));
    return merged;
}

gboolean sw_game_is_book(SwGame *self)
{
    return self->is_book;
}

GArray *sw_game_list_book_moves(SwGame *self)
{
    SwBookQuery query = sw_book_query(self->position, sw_game_get_cursor(self));
    g_autoptr(GArray) twins =
        self->is_book ? sw_book_find(self->record, &query) : g_array_new(FALSE, FALSE, sizeof(SwTwin));
    return sw_book_list_moves(twins, &self->record->config);
}

gboolean sw_game_find_in_book(SwGame *self, SwMove move)
{
    g_autoptr(SwPosition) after = sw_position_copy(self->position);
    sw_position_play(after, move);
    SwBookQuery query = sw_book_query(after, sw_game_get_cursor(self));
    g_autoptr(GArray) twins = sw_book_find(self->record, &query);
    const SwTwin *best = NULL;
    for (guint i = 0; i < twins->len; i++) {
        const SwTwin *twin = &g_array_index(twins, SwTwin, i);
        if (!best || (!best->node->first_child && twin->node->first_child))
            best = twin;
    }
    if (!best || sw_move_is_pass(move))
        return FALSE;
    sw_game_show_node(self, best->node);
    g_signal_emit_by_name(self, "transposed", (guint)best->disguise.symmetry);
    return TRUE;
}
