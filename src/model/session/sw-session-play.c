/* Moves, taking them back, and the actions that run and end a game. */
#include "sw-result.h"
#include "sw-session-private.h"

#include <glib/gi18n.h>

static SwColor side_to_move(SwSession *self)
{
    return sw_turn_actor(sw_position_turn(sw_game_get_head_position(self->game)));
}

static void mention_copy(SwSession *self)
{
    sw_session_notify(self, _("Playing on in a copy, so the original keeps its moves"));
}

/* A move at the end of an unfinished file plays on from it. An imported study is edited instead. */
static gboolean plays_on(SwSession *self)
{
    return sw_session_get_mode(self) == SW_MODE_STUDY && !self->editing && !sw_game_is_book(self->game) &&
           !sw_game_is_finished(self->game) && !sw_session_is_away(self) &&
           !sw_document_is_modified(self->document) &&
           (!sw_document_is_in_library(self->document) || sw_game_get_record(self->game)->id);
}

static void try_move(SwSession *self, SwMove move)
{
    if (sw_session_exercise_state(self) == SW_EXERCISE_REFUTED)
        sw_exercise_ask_again(self->exercise);
    if (sw_session_is_away(self))
        sw_session_notify(self, _("Go back to the game to try a move"));
    else
        sw_exercise_try(self->exercise, move);
}

void sw_session_play(SwSession *self, SwMove move)
{
    g_return_if_fail(SW_IS_SESSION(self) && self->game);
    if (self->walkthrough) {
        sw_walkthrough_try(self->walkthrough, move);
        return;
    }
    if (self->exercise) {
        try_move(self, move);
        return;
    }
    gboolean in_copy = plays_on(self);
    if (in_copy) {
        g_autoptr(SwGame) copy = sw_game_copy_taken_back(self->game, sw_game_get_head(self->game));
        g_autoptr(SwDocument) document = sw_workspace_add_game(self->workspace, copy);
        sw_session_show(self, document, 0);
    }
    g_autoptr(GError) error = NULL;
    if (!sw_game_play(self->game, move, &error))
        sw_session_notify(self, error->message);
    else if (in_copy)
        mention_copy(self);
}

void sw_session_take_back_to(SwSession *self, SwNode *node)
{
    gboolean in_copy = !sw_game_can_take_back(self->game, node);
    g_autoptr(SwGame) game = in_copy ? sw_game_copy_taken_back(self->game, node) : g_object_ref(self->game);
    /* Two computers would only play the same move again. */
    if (sw_game_count_people(game) == 0)
        sw_referee_set_paused(sw_referee_for(game), TRUE);
    if (in_copy) {
        sw_session_start_game(self, game);
        mention_copy(self);
    } else {
        sw_game_take_back(game, node);
    }
}

static gboolean can_undo(SwSession *self)
{
    if (self->walkthrough)
        return sw_walkthrough_has_tries(self->walkthrough);
    if (self->exercise)
        return sw_exercise_view(self->exercise).has_tries;
    return sw_game_can_undo(self->game) ||
           (sw_session_get_mode(self) == SW_MODE_PLAY && sw_game_find_last_turn(self->game));
}

static void undo(SwSession *self)
{
    if (self->walkthrough)
        sw_walkthrough_take_back_try(self->walkthrough);
    else if (self->exercise)
        sw_exercise_ask_again(self->exercise);
    else if (sw_game_can_undo(self->game))
        sw_game_undo(self->game);
    else
        sw_session_take_back_to(self, sw_game_find_last_turn(self->game));
}

static gboolean can_redo(SwSession *self)
{
    return sw_game_can_redo(self->game);
}

static void redo(SwSession *self)
{
    sw_game_redo(self->game);
}

static gboolean can_play_on(SwSession *self)
{
    return sw_turn_takes_moves(sw_position_turn(sw_game_get_position(self->game)));
}

static void rematch(SwSession *self)
{
    g_autoptr(SwGame) game = sw_game_new_rematch(self->game);
    const SwCourse *course = self->course;
    sw_session_start_game(self, game);
    self->course = course;
    sw_session_update(self);
}

static gboolean can_pass(SwSession *self)
{
    return sw_game_judge(self->game, SW_PASS).verdict == SW_LEGAL &&
           (!self->exercise || sw_session_is_asking(self));
}

static void pass(SwSession *self)
{
    sw_session_play(self, SW_PASS);
}

static gboolean can_fill(SwSession *self)
{
    return sw_game_can_fill(self->game);
}

static void fill(SwSession *self)
{
    sw_session_notify(self, NULL);
    sw_game_fill(self->game);
}

static gboolean can_resign(SwSession *self)
{
    return sw_session_is_playing(self) && sw_game_count_people(self->game) > 0;
}

static gboolean can_agree_draw(SwSession *self)
{
    return sw_session_is_playing(self) && sw_game_count_people(self->game) == 2;
}

SwColor sw_session_get_resigning_side(SwSession *self)
{
    SwColor to_move = side_to_move(self);
    return sw_game_get_player(self->game, to_move)->kind == SW_PLAYER_PERSON ? to_move : sw_opponent(to_move);
}

static void end_game(SwSession *self, SwOutcome outcome)
{
    sw_game_show_node(self->game, sw_game_get_head(self->game));
    sw_game_end(self->game, outcome);
}

void sw_session_resign(SwSession *self)
{
    end_game(self, (SwOutcome){&sw_reason_resignation, sw_opponent(sw_session_get_resigning_side(self))});
}

void sw_session_agree_draw(SwSession *self)
{
    end_game(self, (SwOutcome){&sw_reason_agreement});
}

static gboolean is_thinking(SwSession *self)
{
    return sw_referee_is_thinking(self->referee);
}

static gboolean is_counting(SwSession *self)
{
    return sw_game_is_counting(self->game);
}

/* Accepting before the proposal has come would count every dead stone as alive. */
static gboolean can_accept_count(SwSession *self)
{
    return is_counting(self) && !is_thinking(self);
}

static void accept_count(SwSession *self)
{
    g_autofree char *objection = sw_describe_objection(self->game);
    if (objection)
        g_signal_emit_by_name(self, "objected", objection);
    else
        sw_game_choose(self->game, SW_CHOICE_ACCEPT_COUNT);
}

static gboolean is_disputed(SwSession *self)
{
    g_autofree char *objection = sw_describe_objection(self->game);
    return objection != NULL;
}

static void restore_marking(SwSession *self)
{
    sw_referee_restore_marking(self->referee);
}

static void resume_play(SwSession *self)
{
    sw_referee_resume_play(self->referee);
}

static gboolean can_take_color(SwSession *self)
{
    return sw_game_offers(self->game, SW_CHOICE_TAKE_BLACK);
}

static void take_black(SwSession *self)
{
    sw_game_choose(self->game, SW_CHOICE_TAKE_BLACK);
}

static void take_white(SwSession *self)
{
    sw_game_choose(self->game, SW_CHOICE_TAKE_WHITE);
}

static gboolean can_add_two(SwSession *self)
{
    return sw_game_offers(self->game, SW_CHOICE_ADD_TWO);
}

static void add_two(SwSession *self)
{
    sw_game_choose(self->game, SW_CHOICE_ADD_TWO);
}

static gboolean can_swap(SwSession *self)
{
    return sw_game_offers(self->game, SW_CHOICE_SWAP);
}

static void swap(SwSession *self)
{
    sw_game_choose(self->game, SW_CHOICE_SWAP);
}

static gboolean can_offer_ten(SwSession *self)
{
    return sw_game_offers(self->game, SW_CHOICE_OFFER_TEN);
}

static void offer_ten(SwSession *self)
{
    sw_game_choose(self->game, SW_CHOICE_OFFER_TEN);
}

static void move_now(SwSession *self)
{
    sw_referee_move_now(self->referee);
}

static gboolean can_pause(SwSession *self)
{
    if (self->walkthrough)
        return sw_walkthrough_count_steps(self->walkthrough) > 1;
    return sw_session_is_watching(self) ||
           (sw_session_is_playing(self) && sw_game_get_record(self->game)->time_control.kind != SW_TIME_NONE);
}

static void toggle_pause(SwSession *self)
{
    if (self->walkthrough)
        sw_walkthrough_set_playing(self->walkthrough, sw_session_is_paused(self));
    else
        sw_referee_set_paused(self->referee, !sw_session_is_paused(self));
}

static void step(SwSession *self)
{
    sw_referee_step(self->referee);
}

static gboolean has_engine_trouble(SwSession *self)
{
    return sw_referee_get_error(self->referee) != NULL;
}

static void restart_engine(SwSession *self)
{
    sw_referee_retry(self->referee);
}

static gboolean has_external_turn(SwSession *self)
{
    return sw_game_get_player(self->game, side_to_move(self))->kind == SW_PLAYER_EXTERNAL;
}

static void use_built_in(SwSession *self)
{
    sw_game_set_player(self->game, side_to_move(self), &(SwPlayer){SW_PLAYER_LEVEL, SW_LEVEL_COUNT});
}

void sw_session_seat_player(SwSession *self, SwColor color, const char *player)
{
    SwPlayer parsed;
    g_autoptr(GError) error = NULL;
    if (!sw_player_parse(player, &parsed, &error)) {
        sw_session_notify(self, error->message);
        return;
    }
    sw_game_set_player(self->game, color, &parsed);
    if (!can_pause(self))
        sw_referee_set_paused(self->referee, FALSE);
}

const SwSessionAction sw_session_play_actions[] = {
    {"undo", SW_MODES_ALL, can_undo, undo},
    {"redo", SW_MODES_OF_RECORD, can_redo, redo},
    {"play-on", SW_MODES_OF_RECORD, can_play_on},
    {"rematch", SW_MODES_OF_RECORD, NULL, rematch},
    {"pass", SW_MODES_ALL, can_pass, pass},
    {"fill", SW_MODE_PLAY, can_fill, fill},
    {"resign", SW_MODE_PLAY, can_resign},
    {"agree-draw", SW_MODE_PLAY, can_agree_draw},
    {"accept-count", SW_MODES_OF_RECORD, can_accept_count, accept_count},
    {"restore-marking", SW_MODE_PLAY, is_disputed, restore_marking},
    {"resume-play", SW_MODES_OF_RECORD, is_counting, resume_play},
    {"take-black", SW_MODE_PLAY, can_take_color, take_black},
    {"take-white", SW_MODE_PLAY, can_take_color, take_white},
    {"add-two", SW_MODE_PLAY, can_add_two, add_two},
    {"swap", SW_MODE_PLAY, can_swap, swap},
    {"offer-ten", SW_MODE_PLAY, can_offer_ten, offer_ten},
    {"move-now", SW_MODE_PLAY, is_thinking, move_now},
    {"pause", SW_MODE_PLAY | SW_MODE_SOLVE, can_pause, toggle_pause, sw_session_is_paused},
    {"step", SW_MODE_PLAY, sw_session_is_watching, step},
    {"restart-engine", SW_MODES_OF_RECORD, has_engine_trouble, restart_engine},
    {"use-built-in", SW_MODE_PLAY, has_external_turn, use_built_in},
    {NULL},
};
