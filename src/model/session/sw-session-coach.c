/* The coach's actions. */
#include "sw-session-private.h"

static gboolean is_reviewing(SwSession *self)
{
    return sw_coach_get_review(self->coach) != NULL;
}

static gboolean can_review(SwSession *self)
{
    return (!is_reviewing(self) || sw_coach_is_unasked(self->coach)) && !sw_game_is_read_only(self->game) &&
           sw_game_get_head(self->game)->parent;
}

static void review(SwSession *self)
{
    sw_coach_start_review(self->coach);
}

static void cancel_review(SwSession *self)
{
    sw_coach_cancel_review(self->coach);
}

/* From within a variation, that is the error that it stands in for. */
static SwNode *find_previous_error(SwSession *self)
{
    SwNode *branch = sw_game_find_branch(self->game);
    SwNode *node = branch ? branch->parent->first_child : sw_game_get_cursor(self->game)->parent;
    while (node && sw_node_any_grade(node) < SW_GRADE_INACCURACY)
        node = node->parent;
    return node;
}

static SwNode *find_next_error(SwSession *self)
{
    SwNode *branch = sw_game_find_branch(self->game);
    SwNode *node = (branch ? branch->parent->first_child : sw_game_get_cursor(self->game))->first_child;
    while (node && sw_node_any_grade(node) < SW_GRADE_INACCURACY)
        node = node->first_child;
    return node;
}

static gboolean has_previous_error(SwSession *self)
{
    return find_previous_error(self) != NULL;
}

static void previous_error(SwSession *self)
{
    sw_game_show_node(self->game, find_previous_error(self));
}

static gboolean has_next_error(SwSession *self)
{
    return find_next_error(self) != NULL;
}

static void next_error(SwSession *self)
{
    sw_game_show_node(self->game, find_next_error(self));
}

static gboolean is_analysing(SwSession *self)
{
    return sw_coach_has_aid(self->coach, SW_AID_ANALYSIS);
}

static void toggle_analysis(SwSession *self)
{
    gboolean wanted = !is_analysing(self);
    sw_coach_set_tool(self->coach, SW_TOOL_NONE);
    sw_coach_set_aid(self->coach, SW_AID_ANALYSIS, wanted);
}

static gboolean has_territory(SwSession *self)
{
    return sw_game_get_config(self->game)->variant->rules->set_dead != NULL;
}

static gboolean is_estimating(SwSession *self)
{
    return sw_coach_has_aid(self->coach, SW_AID_ESTIMATE);
}

static void toggle_estimate(SwSession *self)
{
    sw_coach_set_aid(self->coach, SW_AID_ESTIMATE, !is_estimating(self));
}

static gboolean can_hint(SwSession *self)
{
    if (sw_session_is_solving(self))
        return sw_session_exercise_state(self) == SW_EXERCISE_ASKING;
    return sw_game_takes_moves(self->game) && sw_coach_get_hint(self->coach).step < SW_HINT_MOVE;
}

static void hint(SwSession *self)
{
    if (self->exercise)
        sw_exercise_give_hint(self->exercise);
    else
        sw_coach_give_hint(self->coach);
}

static gboolean has_blundered(SwSession *self)
{
    return sw_coach_get_blunder(self->coach) != NULL;
}

static void take_back_blunder(SwSession *self)
{
    guint number = sw_node_move_number(sw_coach_get_blunder(self->coach));
    sw_session_take_back_to(self, sw_record_node_at_move(sw_game_get_record(self->game), number - 1));
}

const SwSessionAction sw_session_coach_actions[] = {
    {"review", SW_MODES_OF_RECORD, can_review, review},
    {"cancel-review", SW_MODES_OF_RECORD, is_reviewing, cancel_review},
    {"previous-error", SW_MODES_OF_RECORD, has_previous_error, previous_error},
    {"next-error", SW_MODES_OF_RECORD, has_next_error, next_error},
    {"analysis", SW_MODES_OF_RECORD, NULL, toggle_analysis, is_analysing},
    {"estimate", SW_MODES_OF_RECORD, has_territory, toggle_estimate, is_estimating},
    {"hint", SW_MODES_ALL, can_hint, hint},
    {"take-back-blunder", SW_MODE_PLAY, has_blundered, take_back_blunder},
    {NULL},
};
