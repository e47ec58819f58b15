/* Who plays, and how the game stands. */
#include "sw-game-private.h"
#include "sw-result.h"

static SwPlayer *seat_of(SwGame *self, SwColor color)
{
    return &self->record->seats[sw_turn_seat(sw_position_turn(self->head_position), color)];
}

const SwPlayer *sw_game_get_player(SwGame *self, SwColor color)
{
    return seat_of(self, color);
}

void sw_game_set_player(SwGame *self, SwColor color, const SwPlayer *player)
{
    g_return_if_fail(SW_IS_GAME(self) && player);
    SwPlayer *seat = seat_of(self, color);
    if (sw_game_is_read_only(self) ||
        (seat->kind == player->kind && seat->strength == player->strength && seat->engine == player->engine))
        return;
    *seat = *player;
    sw_game_update(self, SW_EDIT_SEATS, sw_game_get_cursor(self));
}

SwGame *sw_game_new_rematch(SwGame *previous)
{
    g_return_val_if_fail(SW_IS_GAME(previous), NULL);
    SwRecord *record = sw_record_new_game(&previous->record->config);
    record->time_control = previous->record->time_control;
    gboolean keeps_colors = previous->record->seats[1].sets_handicap &&
                            previous->record->config.variant->head_start(&previous->record->config) > 1;
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        /* By seats, so that the other player opens even if the colours were swapped. */
        SwColor before =
            sw_position_turn(previous->head_position).swapped || keeps_colors ? color : sw_opponent(color);
        record->seats[sw_side(color)] = *seat_of(previous, before);
        sw_record_set_info(record, sw_info_name(color), previous->record->info[sw_info_name(before)]);
        sw_record_set_info(record, sw_info_rank(color), previous->record->info[sw_info_rank(before)]);
    }
    return sw_game_new(record, SW_GAME_LIVE);
}

guint sw_game_count_people(SwGame *self)
{
    return (self->record->seats[0].kind == SW_PLAYER_PERSON) +
           (self->record->seats[1].kind == SW_PLAYER_PERSON);
}

SwOutcome sw_game_get_outcome(SwGame *self)
{
    SwOutcome recorded = sw_result_to_outcome(self->record->info[SW_INFO_RESULT]);
    SwOutcome seen = sw_position_outcome(self->head_position);

    /* The position knows the reason, which RE cannot hold. */
    if (!recorded.reason || (seen.reason && seen.winner == recorded.winner && seen.margin == recorded.margin))
        return seen;
    if (recorded.winner == SW_EMPTY && !sw_outcome_is_void(recorded) && self->record->id)
        recorded.reason = &sw_reason_agreement;
    return recorded;
}

gboolean sw_game_is_finished(SwGame *self)
{
    return sw_game_get_outcome(self).reason != NULL;
}
