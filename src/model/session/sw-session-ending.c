/* The way from a game's end to its first lesson. */
#include "sw-lesson-choice.h"
#include "sw-session-private.h"

static gboolean has_something_to_teach(SwSession *self)
{
    return sw_session_has_ended(self) && sw_game_count_people(self->game) > 0 &&
           !sw_game_is_read_only(self->game) && sw_game_get_head(self->game)->parent;
}

static void show_first_lesson(SwSession *self)
{
    SwLessons found = sw_record_get_lessons(sw_game_get_record(self->game));
    const SwNode *praised = found.praised[0] ? found.praised[0] : found.praised[1];
    self->awaits_lesson = FALSE;
    if (found.count > 0 || praised)
        sw_game_show_node(self->game, (SwNode *)(found.count > 0 ? found.lessons[0].node : praised));
    sw_session_update(self);
}

void sw_session_watch_ending(SwSession *self)
{
    if (!self->coach || sw_session_is_solving(self))
        return;
    gboolean has_just_ended = self->was_playing && has_something_to_teach(self);
    self->was_playing = sw_session_is_playing(self);
    if (has_just_ended)
        sw_coach_start_review_unasked(self->coach);
    else if (self->awaits_lesson && sw_session_is_away(self))
        self->awaits_lesson = FALSE;
    else if (self->awaits_lesson && !sw_coach_get_review(self->coach))
        show_first_lesson(self);
}

static void await_lesson(SwSession *self)
{
    if (sw_coach_get_review(self->coach) || !sw_line_is_reviewed(sw_game_get_record(self->game)->root))
        sw_coach_start_review(self->coach);
    self->awaits_lesson = TRUE;
    sw_session_update(self);
}

const SwSessionAction sw_session_ending_actions[] = {
    {"first-lesson", SW_MODE_PLAY, has_something_to_teach, await_lesson},
    {NULL},
};
