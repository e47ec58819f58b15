/* What the coach leaves in a game. None of it is an edit that Undo takes away. */
#include "sw-game-private.h"
#include "sw-review-tree.h"

gboolean sw_game_adopt_assessments(SwGame *self, const SwRecord *reviewed)
{
    g_return_val_if_fail(SW_IS_GAME(self) && reviewed, FALSE);
    gboolean fits = sw_record_adopt_assessments(self->record, reviewed);
    g_signal_emit_by_name(self, "assessed");
    return fits;
}

static gboolean is_in_use(const SwNode *node, gpointer data)
{
    SwGame *self = data;
    return g_ptr_array_find(self->line, node, NULL) || sw_history_refers_to(&self->history, node);
}

void sw_game_keep_review(SwGame *self)
{
    g_return_if_fail(SW_IS_GAME(self));
    if (sw_game_is_read_only(self))
        return;
    sw_record_lay_better_lines(self->record, is_in_use, self);
    g_hash_table_remove_all(self->checkpoints);
    sw_game_update(self, SW_EDIT_WORDS, sw_game_get_cursor(self));
}

void sw_game_note_help(SwGame *self)
{
    g_return_if_fail(SW_IS_GAME(self));
    if (self->record->helped || self->mode != SW_GAME_LIVE || sw_game_is_finished(self) ||
        sw_game_count_people(self) == 0 || !self->record->id)
        return;
    self->record->helped = TRUE;
    sw_game_update(self, SW_EDIT_WORDS, sw_game_get_cursor(self));
}
