/* The ways into Solve, and its actions. */
#include "sw-session-private.h"

static SwGame *game_of(SwSession *self)
{
    return sw_coach_get_game(self->coach);
}

void sw_session_start_retry(SwSession *self, SwColor side)
{
    self->retry_side = side;
    sw_session_solve(self,
                     sw_retry_new(sw_game_get_record(game_of(self)), side, sw_coach_get_engine(self->coach),
                                  sw_coach_get_nodes(self->coach)),
                     NULL);
}

static gboolean can_learn(SwSession *self)
{
    return !sw_coach_get_review(self->coach) &&
           sw_verdicts_of(sw_game_get_record(self->game)->root).turning_point_count > 0;
}

static void learn(SwSession *self)
{
    SwColor person = sw_game_get_player(self->game, SW_BLACK)->kind == SW_PLAYER_PERSON ? SW_BLACK : SW_WHITE;
    sw_session_start_retry(self, sw_game_count_people(self->game) == 1 ? person : SW_EMPTY);
}

static gboolean can_retry_move(SwSession *self)
{
    return !self->retry && sw_node_is_error(sw_game_get_cursor(game_of(self)));
}

static void retry_move(SwSession *self)
{
    const SwNode *error = sw_game_get_cursor(game_of(self));
    self->retry_side = error->content.mover;
    sw_session_solve(self,
                     sw_retry_new_for_move(sw_game_get_record(game_of(self)), error,
                                           sw_coach_get_engine(self->coach), sw_coach_get_nodes(self->coach)),
                     NULL);
}

static gboolean can_ask_why(SwSession *self)
{
    const SwNode *node = sw_game_get_cursor(self->game);
    return node->parent && node->content.mover != SW_EMPTY && !sw_content_has_setup(&node->content);
}

static void ask_why(SwSession *self)
{
    sw_game_note_help(self->game);
    sw_session_solve(self, NULL,
                     sw_walkthrough_new(sw_game_get_record(self->game), sw_game_get_cursor(self->game),
                                        sw_coach_get_engine(self->coach), sw_coach_get_nodes(self->coach)));
}

static gboolean is_retrying(SwSession *self)
{
    return self->retry != NULL;
}

static void show_answer(SwSession *self)
{
    sw_retry_give_answer(self->retry);
}

static void next_question(SwSession *self)
{
    g_autoptr(SwRetry) retry = g_object_ref(self->retry);
    sw_retry_next(retry);
}

static void stop_solving(SwSession *self)
{
    sw_session_solve(self, NULL, NULL);
}

const SwSessionAction sw_session_solve_actions[] = {
    {"learn", SW_MODES_OF_RECORD, can_learn, learn},
    {"why", SW_MODES_OF_RECORD, can_ask_why, ask_why},
    {"retry-move", SW_MODES_ALL, can_retry_move, retry_move},
    {"show-answer", SW_MODE_SOLVE, sw_session_is_asking, show_answer},
    {"next-question", SW_MODE_SOLVE, is_retrying, next_question},
    {"stop-solving", SW_MODE_SOLVE, NULL, stop_solving},
    {NULL},
};
