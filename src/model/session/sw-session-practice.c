/* The ways into practice, other people's problems and Guess the Move, and their actions. */
#include "sw-guessing.h"
#include "sw-practice.h"
#include "sw-problem-set.h"
#include "sw-random.h"
#include "sw-session-private.h"

static SwProgress *progress_of(SwSession *self)
{
    return sw_progress_get(self->workspace);
}

void sw_session_watch_lessons(SwSession *self)
{
    if (!self->coach || sw_coach_get_review(self->coach) || !sw_progress_is_read(progress_of(self))) {
        self->has_made_cards = FALSE;
    } else if (!self->has_made_cards) {
        self->has_made_cards = TRUE;
        sw_cards_add_lessons(progress_of(self), sw_game_get_record(sw_coach_get_game(self->coach)),
                             sw_document_get_file(self->document), sw_today());
    }
}

void sw_session_start_practice(SwSession *self)
{
    sw_session_close(self);
    sw_session_solve(self, sw_practice_new(progress_of(self), NULL, NULL, sw_random_new_seed()), NULL);
}

static const SwPuzzleTheme *find_lesson_theme(SwSession *self)
{
    return sw_theme_for_topic(sw_game_get_config(self->game)->variant,
                              sw_node_topic(sw_game_get_cursor(self->game)));
}

static gboolean has_lesson_theme(SwSession *self)
{
    return find_lesson_theme(self) != NULL;
}

/* The game stays behind it, to come back to. */
static void practise_lesson(SwSession *self)
{
    sw_session_solve(self,
                     sw_practice_new(progress_of(self), sw_game_get_config(self->game)->variant,
                                     find_lesson_theme(self), sw_random_new_seed()),
                     NULL);
}

static void remove_card(SwSession *self)
{
    sw_practice_remove_card(SW_PRACTICE(self->exercise));
}

static gboolean has_card_game(SwSession *self)
{
    return sw_session_has_card(self) && *sw_practice_get_card(SW_PRACTICE(self->exercise))->uri;
}

static void open_card_game(SwSession *self)
{
    const SwCard *card = sw_practice_get_card(SW_PRACTICE(self->exercise));
    g_autoptr(GFile) file = g_file_new_for_uri(card->uri);
    sw_session_study_file(self, file, (SwPlace){.move = card->move});
}

static gboolean has_problems(SwSession *self)
{
    return !self->editing && sw_record_find_problem(sw_game_get_record(self->game));
}

static void solve_problems(SwSession *self)
{
    sw_session_solve_document(self, self->document);
}

static void study_problem(SwSession *self)
{
    g_autoptr(SwPuzzle) puzzle =
        sw_puzzle_ref((SwPuzzle *)sw_problem_set_get_puzzle(SW_PROBLEM_SET(self->exercise)));
    SwPlace place = {puzzle->game, .branch = puzzle->place};
    if (self->problem_source)
        sw_session_study_document(self, self->problem_source, place);
    else
        sw_session_study_file(self, puzzle->file, place);
}

/* At the end of a line, where a record opens, the guessing starts from its beginning. */
static const SwNode *find_first_guess(SwSession *self)
{
    const SwNode *node = sw_game_get_cursor(self->game)->first_child;
    for (node = node ? node : sw_game_get_record(self->game)->root->first_child; node;
         node = node->first_child)
        if (node->content.mover != SW_EMPTY)
            return node;
    return NULL;
}

static gboolean can_guess(SwSession *self)
{
    return !sw_session_is_playing(self) && find_first_guess(self);
}

static void guess(SwSession *self)
{
    sw_session_solve(self,
                     sw_guessing_new(sw_game_get_record(self->game), find_first_guess(self),
                                     sw_coach_get_engine(self->coach), sw_coach_get_nodes(self->coach)),
                     NULL);
}

const SwSessionAction sw_session_practice_actions[] = {
    {"practise-lesson", SW_MODES_OF_RECORD, has_lesson_theme, practise_lesson},
    {"remove-card", SW_MODE_SOLVE, sw_session_has_card, remove_card},
    {"open-card-game", SW_MODE_SOLVE, has_card_game, open_card_game},
    {"solve-problems", SW_MODE_STUDY, has_problems, solve_problems},
    {"study-problem", SW_MODE_SOLVE, sw_session_has_problem_set, study_problem},
    {"guess", SW_MODES_OF_RECORD, can_guess, guess},
    {NULL},
};
