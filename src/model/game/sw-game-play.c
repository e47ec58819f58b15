/* Moves, counting and endings. */
#include "sw-error.h"
#include "sw-game-private.h"
#include "sw-result.h"

#include <glib/gi18n.h>

static const SwReason read_only = {"read-only",
                                   N_("This game was saved by a newer Stoneware, and is read-only")};
static const SwReason finished = {"game-over", N_("The game is over")};
static const SwReason not_your_turn = {"not-your-turn", N_("It is the computer’s turn")};

void sw_game_end(SwGame *self, SwOutcome outcome)
{
    g_return_if_fail(SW_IS_GAME(self) && outcome.reason);
    if (self->mode != SW_GAME_LIVE || sw_game_is_finished(self))
        return;
    g_autofree char *result = sw_result_from_outcome(outcome);
    sw_record_set_info(self->record, SW_INFO_RESULT, result);
    sw_history_forget_undone(&self->history);
    sw_game_update(self, SW_EDIT_SEATS, sw_game_get_cursor(self));
}

static gboolean is_at_live_head(SwGame *self)
{
    return self->mode == SW_GAME_LIVE && sw_game_get_cursor(self) == self->head;
}

/* Why a person may not move at the cursor, whatever the rules say. */
static const SwReason *find_refusal(SwGame *self)
{
    if (sw_game_is_read_only(self))
        return &read_only;
    if (!is_at_live_head(self))
        return NULL;
    if (sw_game_is_finished(self))
        return &finished;
    SwTurn turn = sw_position_turn(self->head_position);
    gboolean is_persons =
        !turn.by_lot && sw_game_get_player(self, sw_turn_actor(turn))->kind == SW_PLAYER_PERSON;
    return sw_turn_takes_moves(turn) && !is_persons ? &not_your_turn : NULL;
}

SwJudgement sw_game_judge(SwGame *self, SwMove move)
{
    const SwReason *refusal = find_refusal(self);
    return refusal ? (SwJudgement){SW_ILLEGAL, refusal, move} : sw_position_judge(self->position, move);
}

gboolean sw_game_takes_moves(SwGame *self)
{
    return !find_refusal(self) && sw_turn_takes_moves(sw_position_turn(self->position));
}

/* The view follows the head only from the head. */
static void advance_head(SwGame *self, SwNode *head, SwEditKind kind)
{
    SwNode *cursor = sw_game_get_cursor(self);
    sw_history_forget_undone(&self->history);
    sw_game_update(self, kind, cursor == self->head ? head : cursor);
}

/* Writes the clocks into the last of the nodes that were added below the head. */
static void finish_turn(SwGame *self, SwNode *last)
{
    SwTurn before = sw_position_turn(self->head_position);
    SwTurnEnd end = {.hands_over = TRUE};
    if (before.phase == SW_PHASE_OPENING) {
        g_autoptr(SwPosition) position = sw_record_position_at(self->record, last);
        SwTurn after = sw_position_turn(position);
        end.hands_over =
            sw_turn_seat(before, sw_turn_actor(before)) != sw_turn_seat(after, sw_turn_actor(after));
        end.swaps = before.swapped != after.swapped;
    }
    if (!before.by_lot)
        g_signal_emit_by_name(self, "moving", &end);
    memcpy(sw_content_extras(&last->content)->clocks, end.clocks, sizeof end.clocks);
}

void sw_game_decide_opening(SwGame *self, const SwDecision *decisions, guint count)
{
    g_autoptr(SwGame) alive = g_object_ref(self);
    SwNode *node = self->head;
    for (guint i = 0; i < count; i++, node = sw_node_last_child(node))
        sw_node_insert(node, sw_node_new_choice(decisions[i]), NULL);
    finish_turn(self, node);
    advance_head(self, node, SW_EDIT_STONES);
    g_signal_emit_by_name(alive, "decided");
}

void sw_game_play_at_head(SwGame *self, SwMove move)
{
    g_autoptr(SwGame) alive = g_object_ref(self);
    SwTurn turn = sw_position_turn(self->head_position);
    if (turn.offers_left > 0) {
        sw_game_decide_opening(self, &(SwDecision){SW_CHOICE_OFFER, move.to}, 1);
        return;
    }
    SwNode *node = sw_node_add_move(self->head, turn.color, move);
    finish_turn(self, node);
    advance_head(self, node, SW_EDIT_GROWTH);
    sw_game_emit_played(alive);
}

static void play_in_study(SwGame *self, SwMove move)
{
    SwNode *cursor = sw_game_get_cursor(self);
    SwColor mover = sw_position_turn(self->position).color;
    for (SwNode *child = cursor->first_child; child; child = child->next_sibling) {
        if (child->content.mover == mover && sw_move_equal(child->content.move, move)) {
            sw_game_show_node(self, child);
            return;
        }
    }

    if (self->is_book && sw_game_find_in_book(self, move))
        return;

    SwNode *node = sw_node_new();
    node->content = (SwContent){&sw_no_extras, move, mover};
    SwCommand *command = sw_command_new(cursor);
    sw_command_append(command, cursor, node);
    sw_game_commit(self, command, SW_EDIT_GROWTH, node);
}

gboolean sw_game_play(SwGame *self, SwMove move, GError **error)
{
    g_return_val_if_fail(SW_IS_GAME(self), FALSE);
    SwJudgement judgement = sw_game_judge(self, move);
    if (judgement.verdict == SW_ILLEGAL) {
        g_set_error_literal(error, SW_ERROR, SW_ERROR_NOT_ALLOWED, _(judgement.reason->text));
        return FALSE;
    }
    (is_at_live_head(self) ? sw_game_play_at_head : play_in_study)(self, judgement.move);
    return TRUE;
}

gboolean sw_game_can_fill(SwGame *self)
{
    return is_at_live_head(self) && !sw_game_is_read_only(self) && !sw_game_is_finished(self) &&
           sw_position_turn(self->position).may_fill;
}

void sw_game_fill(SwGame *self)
{
    g_return_if_fail(SW_IS_GAME(self));
    if (!sw_game_can_fill(self))
        return;
    g_autoptr(SwGame) alive = g_object_ref(self);
    g_autoptr(SwPosition) position = sw_position_copy(self->position);
    SwNode *node = self->head;
    SwMove moves[SW_MAX_MOVES];
    while (sw_position_turn(position).may_fill && sw_position_legal_moves(position, moves) > 0) {
        node = sw_node_add_move(node, sw_position_turn(position).color, moves[0]);
        if (node->parent == self->head)
            finish_turn(self, node);
        sw_position_play(position, moves[0]);
    }
    advance_head(self, node, SW_EDIT_GROWTH);
    sw_game_emit_played(alive);
}

gboolean sw_game_is_counting(SwGame *self)
{
    return sw_game_get_cursor(self) == self->head && !sw_game_is_read_only(self) &&
           !sw_game_is_finished(self) && sw_position_turn(self->position).phase == SW_PHASE_COUNTING;
}

/* One node holds a count's dead stones, however often they change, and then the choice that settles it. */
static void decide(SwGame *self, const SwPointSet *dead, SwChoice choice)
{
    SwCommand *command = sw_command_new(self->head);
    SwNode *node = self->head;
    if (!node->content.extras->dead || node->content.choice != SW_CHOICE_NONE)
        sw_command_append(command, self->head, node = sw_node_new());
    SwContent content = sw_content_copy(&node->content);
    g_free(content.extras->dead);
    sw_content_extras(&content)->dead = dead ? g_memdup2(dead, sizeof *dead) : NULL;
    content.choice = choice;
    sw_command_set_content(command, node, content);

    if (self->mode == SW_GAME_LIVE) {
        sw_command_free(command);
        advance_head(self, node, SW_EDIT_STONES);
    } else {
        sw_game_commit(self, command, SW_EDIT_STONES, node);
    }
}

void sw_game_set_dead(SwGame *self, const SwPointSet *dead)
{
    decide(self, dead, SW_CHOICE_NONE);
}

void sw_game_toggle_dead(SwGame *self, SwPoint point)
{
    g_return_if_fail(SW_IS_GAME(self) && sw_config_contains(&self->record->config, point));
    SwPointSet group = sw_position_group(self->position, point);
    if (!sw_game_is_counting(self) || !sw_point_set_has(&group, point))
        return;

    SwPointSet dead = sw_position_overlay(self->position).dead;
    gboolean revive = sw_point_set_has(&dead, point);
    SW_FOR_EACH_IN_SET (stone, &group)
        (revive ? sw_point_set_remove : sw_point_set_add)(&dead, stone);
    sw_game_set_dead(self, &dead);
}

gboolean sw_game_offers(SwGame *self, SwChoice choice)
{
    return is_at_live_head(self) && !find_refusal(self) &&
           sw_position_turn(self->position).choices & (1U << choice);
}

void sw_game_choose(SwGame *self, SwChoice choice)
{
    g_return_if_fail(SW_IS_GAME(self));
    if ((self->mode != SW_GAME_LIVE && !sw_game_is_counting(self)) || sw_game_is_finished(self) ||
        !(sw_position_turn(self->head_position).choices & (1U << choice)))
        return;

    SwPointSet dead = sw_position_overlay(self->head_position).dead;
    if (sw_position_turn(self->head_position).phase == SW_PHASE_OPENING)
        sw_game_decide_opening(self, &(SwDecision){choice}, 1);
    else
        decide(self, choice == SW_CHOICE_ACCEPT_COUNT ? &dead : NULL, choice);
}

void sw_game_name_number(SwGame *self, guint number)
{
    g_return_if_fail(SW_IS_GAME(self));
    if (sw_game_offers(self, SW_CHOICE_NAME_NUMBER) && number >= 1 &&
        number <= sw_position_turn(self->position).highest_number)
        sw_game_decide_opening(self, &(SwDecision){SW_CHOICE_NAME_NUMBER, (int)number}, 1);
}
