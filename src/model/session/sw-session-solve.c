/* The ways into Solve, and its actions. */
#include "sw-retry.h"
#include "sw-session-private.h"
#include "sw-tutor.h"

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
    return !self->exercise && sw_node_is_error(sw_game_get_cursor(game_of(self)));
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

/* Such a stone has no punishment to play out. */
static gboolean follows_bargain(SwSession *self, const SwNode *node)
{
    if (sw_game_get_cursor_index(self->game) > SW_MAX_OPENING_PLIES)
        return FALSE;
    g_autoptr(SwPosition) before = sw_game_dup_position_at(self->game, node->parent);
    return sw_position_turn(before).bargains;
}

static gboolean can_ask_why(SwSession *self)
{
    const SwNode *node = sw_game_get_cursor(self->game);
    return node->parent && node->content.mover != SW_EMPTY && !sw_content_has_setup(&node->content) &&
           !follows_bargain(self, node);
}

static void ask_why(SwSession *self)
{
    sw_game_note_help(self->game);
    sw_session_solve(self, NULL,
                     sw_walkthrough_new(sw_game_get_record(self->game), sw_game_get_cursor(self->game),
                                        sw_coach_get_engine(self->coach), sw_coach_get_nodes(self->coach)));
}

static gboolean has_exercise(SwSession *self)
{
    return self->exercise != NULL;
}

static void show_answer(SwSession *self)
{
    sw_exercise_give_answer(self->exercise);
}

static void next_question(SwSession *self)
{
    sw_exercise_next(self->exercise);
}

static gboolean has_tries(SwSession *self)
{
    return self->exercise && sw_exercise_view(self->exercise).has_tries;
}

static void restart_question(SwSession *self)
{
    while (has_tries(self))
        sw_exercise_ask_again(self->exercise);
}

static void stop_solving(SwSession *self)
{
    sw_session_solve(self, NULL, NULL);
}

void sw_session_start_course(SwSession *self, const SwCourse *course)
{
    SwProgress *progress = sw_progress_get(self->workspace);
    sw_session_close(self);
    sw_session_solve(self, sw_tutor_new(course, sw_course_find_next(course, progress), progress), NULL);
}

static gboolean is_inviting(SwSession *self)
{
    return sw_session_exercise_state(self) == SW_EXERCISE_INVITING;
}

static void start_course_game(SwSession *self)
{
    SwTutor *tutor = SW_TUTOR(self->exercise);
    const SwCourse *course = sw_tutor_get_course(tutor);
    gboolean is_last = sw_tutor_get_step(tutor) + 1 == course->steps->len;
    g_autoptr(SwGame) game = sw_tutor_create_game(tutor);
    sw_session_start_game(self, game);
    self->course = is_last ? NULL : course;
    sw_session_update(self);
}

static gboolean can_resume_course(SwSession *self)
{
    return self->course != NULL;
}

static void resume_course(SwSession *self)
{
    sw_session_start_course(self, self->course);
}

const SwSessionAction sw_session_solve_actions[] = {
    {"learn", SW_MODES_OF_RECORD, can_learn, learn},
    {"why", SW_MODES_OF_RECORD, can_ask_why, ask_why},
    {"retry-move", SW_MODES_ALL, can_retry_move, retry_move},
    {"show-answer", SW_MODE_SOLVE, sw_session_is_asking, show_answer},
    {"next-question", SW_MODE_SOLVE, has_exercise, next_question},
    {"restart-question", SW_MODE_SOLVE, has_tries, restart_question},
    {"start-course-game", SW_MODE_SOLVE, is_inviting, start_course_game},
    {"resume-course", SW_MODE_PLAY, can_resume_course, resume_course},
    {"stop-solving", SW_MODE_SOLVE, NULL, stop_solving},
    {NULL},
};
