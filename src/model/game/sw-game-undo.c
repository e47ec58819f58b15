/* Taking back, undoing and redoing, and the copies in which a finished game goes on. */
#include "sw-game-private.h"
#include "sw-review-tree.h"

static gboolean was_forced(SwGame *self, const SwNode *node)
{
    if (!sw_move_is_pass(node->content.move))
        return FALSE;
    g_autoptr(SwPosition) before = sw_game_dup_position_at(self, node->parent);
    return sw_position_turn(before).must_pass;
}

static gboolean is_early(const SwNode *node)
{
    for (guint plies = 0; node && plies <= SW_MAX_OPENING_PLIES; node = node->parent)
        plies += node->content.mover != SW_EMPTY || node->content.choice != SW_CHOICE_NONE;
    return !node;
}

/* Who decided on a move, or on a choice in the opening, where colours change hands. NULL for nobody. */
static const SwPlayer *find_author(SwGame *self, const SwNode *node)
{
    SwColor mover = node->content.mover;
    if ((mover != SW_EMPTY || node->content.choice != SW_CHOICE_NONE) && is_early(node)) {
        g_autoptr(SwPosition) before = sw_game_dup_position_at(self, node->parent);
        SwTurn turn = sw_position_turn(before);
        if (turn.phase == SW_PHASE_OPENING)
            return turn.by_lot ? NULL : &self->record->seats[sw_turn_seat(turn, sw_turn_actor(turn))];
    }
    return mover != SW_EMPTY ? sw_game_get_player(self, mover) : NULL;
}

static SwNode *find_last_chosen_move(SwGame *self, gboolean by_person)
{
    for (SwNode *node = sw_node_line_end(self->record->root); node->parent; node = node->parent) {
        const SwPlayer *author = find_author(self, node);
        if (author && (!by_person || author->kind == SW_PLAYER_PERSON) && !was_forced(self, node))
            return node;
    }
    return NULL;
}

SwNode *sw_game_last_move_by_person(SwGame *self)
{
    return self->mode == SW_GAME_LIVE ? find_last_chosen_move(self, TRUE) : NULL;
}

SwNode *sw_game_find_last_turn(SwGame *self)
{
    g_return_val_if_fail(SW_IS_GAME(self), NULL);
    SwTurn turn = sw_position_turn(self->head_position);
    /* The last thing that this person did was to resign or agree. */
    if (sw_game_is_finished(self) && sw_turn_takes_moves(turn) &&
        sw_game_get_player(self, sw_turn_actor(turn))->kind == SW_PLAYER_PERSON)
        return self->head;

    SwNode *move = find_last_chosen_move(self, sw_game_count_people(self) > 0);
    return move ? move->parent : NULL;
}

static gboolean is_note(const SwNode *node)
{
    const SwContent *content = &node->content;
    return content->extras->comment || content->extras->marks || content->extras->placements ||
           (content->extras->unknown && content->extras->unknown->len > 0) ||
           (sw_node_previous_sibling(node) && !sw_node_starts_better_line(node));
}

gboolean sw_game_can_take_back(SwGame *self, const SwNode *node)
{
    g_return_val_if_fail(SW_IS_GAME(self) && node, FALSE);
    for (const SwNode *later = node->first_child; later; later = sw_node_walk(later, node))
        if (is_note(later))
            return FALSE;
    return self->mode == SW_GAME_LIVE && !sw_game_is_finished(self);
}

void sw_game_take_back(SwGame *self, SwNode *node)
{
    g_return_if_fail(SW_IS_GAME(self) && node && sw_node_line_end(node) == self->head);
    if (sw_game_is_read_only(self) || !node->first_child)
        return;

    SwCommand *command = sw_command_new(self->head);
    while (sw_node_last_child(node))
        sw_command_remove(command, sw_node_last_child(node));
    sw_history_push_take_back(&self->history, command);
    sw_game_update(self, SW_EDIT_STONES, node);
}

static SwGame *reopen(SwRecord *copy)
{
    /* Whoever plays on after seeing a review knows what the computer would do. */
    copy->helped |= sw_line_is_reviewed(copy->root);
    sw_record_remove_review(copy);
    sw_record_renew_id(copy);
    sw_record_set_info(copy, SW_INFO_RESULT, NULL);
    g_ptr_array_set_size(copy->warnings, 0);
    copy->newer_format = copy->variant_unsure = FALSE;
    /* The new game is really played by these options. */
    memset(copy->guessed, 0, sizeof copy->guessed);
    copy->other_variant = NULL;
    return sw_game_new(copy, SW_GAME_LIVE);
}

static void remove_clocks(SwRecord *record)
{
    record->time_control = (SwTimeControl){0};
    for (SwNode *node = record->root; node; node = sw_node_walk(node, record->root))
        if (node->content.extras != &sw_no_extras)
            memset(sw_content_extras(&node->content)->clocks, 0, sizeof sw_no_extras.clocks);
}

SwGame *sw_game_copy_taken_back(SwGame *self, const SwNode *node)
{
    g_return_val_if_fail(SW_IS_GAME(self) && node, NULL);
    SwRecord *record =
        self->is_book ? sw_record_copy_line(self->record, self->head) : sw_record_copy(self->record);
    /* Nobody here agreed to the clock of a game from elsewhere. */
    if (!record->id)
        remove_clocks(record);
    SwGame *copy = reopen(record);
    SwNode *twin = copy->record->root;
    for (; node->parent; node = node->parent)
        twin = twin->first_child;
    sw_game_take_back(copy, twin);
    return copy;
}

SwGame *sw_game_copy_line(SwGame *self, const SwNode *node, const SwPlayer players[2])
{
    g_return_val_if_fail(SW_IS_GAME(self) && node, NULL);
    SwRecord *copy = sw_record_copy_line(self->record, node);
    g_autoptr(SwPosition) position = sw_game_dup_position_at(self, node);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *today = g_date_time_format(now, "%F");

    /* Another record's names and event would credit this game to people who did not play it. */
    for (SwInfo field = 0; field < SW_INFO_COUNT && !self->record->id; field++)
        sw_record_set_info(copy, field, NULL);
    sw_record_set_info(copy, SW_INFO_DATE, today);
    remove_clocks(copy);
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++)
        copy->seats[sw_turn_seat(sw_position_turn(position), color)] = players[sw_side(color)];
    return reopen(copy);
}

void sw_game_commit(SwGame *self, SwCommand *command, SwEditKind kind, SwNode *cursor)
{
    gboolean changed = command->steps->len > 0;
    if (kind == SW_EDIT_STONES)
        g_hash_table_remove_all(self->checkpoints);
    command->redo_cursor = cursor;
    command->after_move = sw_game_last_move_by_person(self);
    sw_history_push(&self->history, command);
    if (changed)
        sw_game_update(self, kind, cursor);
}

gboolean sw_game_can_undo(SwGame *self)
{
    const SwCommand *last = sw_history_last_done(&self->history);
    return last && last->after_move == sw_game_last_move_by_person(self);
}

void sw_game_undo(SwGame *self)
{
    g_return_if_fail(SW_IS_GAME(self));
    if (sw_game_can_undo(self))
        sw_game_update(self, SW_EDIT_STONES, sw_history_undo(&self->history));
}

gboolean sw_game_can_redo(SwGame *self)
{
    return self->history.undone->len > 0;
}

void sw_game_redo(SwGame *self)
{
    g_return_if_fail(SW_IS_GAME(self));
    if (sw_game_can_redo(self))
        sw_game_update(self, SW_EDIT_STONES, sw_history_redo(&self->history));
}
