/* What can be asked of a session, and the properties that templates bind to. Nothing here changes it. */
#include "sw-practice.h"
#include "sw-problem-set.h"
#include "sw-retry.h"
#include "sw-session-private.h"

#include <glib/gi18n.h>

SwWorkspace *sw_session_get_workspace(SwSession *self)
{
    return self->workspace;
}

GActionGroup *sw_session_get_actions(SwSession *self)
{
    return G_ACTION_GROUP(self->actions);
}

SwMode sw_session_get_mode(SwSession *self)
{
    if (!self->game || sw_session_is_solving(self))
        return self->game ? SW_MODE_SOLVE : SW_MODE_NONE;
    return sw_game_get_mode(self->game) == SW_GAME_LIVE ? SW_MODE_PLAY : SW_MODE_STUDY;
}

SwDocument *sw_session_get_document(SwSession *self)
{
    return self->document;
}

guint sw_session_get_game_index(SwSession *self)
{
    return self->game_index;
}

SwGame *sw_session_get_game(SwSession *self)
{
    return self->game;
}

SwCoach *sw_session_get_coach(SwSession *self)
{
    return sw_session_is_solving(self) ? NULL : self->coach;
}

SwExercise *sw_session_get_exercise(SwSession *self)
{
    return self->exercise;
}

SwWalkthrough *sw_session_get_walkthrough(SwSession *self)
{
    return self->walkthrough;
}

SwExplorer *sw_session_get_explorer(SwSession *self)
{
    return sw_session_get_coach(self) ? self->explorer : NULL;
}

gboolean sw_session_is_solving(SwSession *self)
{
    return self->exercise || self->walkthrough;
}

gboolean sw_session_is_playing(SwSession *self)
{
    return sw_session_get_mode(self) == SW_MODE_PLAY && !sw_game_is_finished(self->game);
}

gboolean sw_session_is_watching(SwSession *self)
{
    return sw_session_is_playing(self) && sw_game_count_people(self->game) == 0;
}

gboolean sw_session_is_away(SwSession *self)
{
    if (self->walkthrough)
        return !sw_walkthrough_get_caption(self->walkthrough);
    return sw_game_get_cursor(self->game) != sw_game_get_head(self->game);
}

gboolean sw_session_is_paused(SwSession *self)
{
    return self->walkthrough ? !sw_walkthrough_is_playing(self->walkthrough)
                             : self->referee && sw_referee_is_paused(self->referee);
}

SwExerciseState sw_session_exercise_state(SwSession *self)
{
    return self->exercise ? sw_exercise_view(self->exercise).state : SW_EXERCISE_OVER;
}

gboolean sw_session_is_asking(SwSession *self)
{
    return sw_session_exercise_state(self) <= SW_EXERCISE_CHECKING;
}

gboolean sw_session_has_ended(SwSession *self)
{
    return sw_session_get_mode(self) == SW_MODE_PLAY && sw_game_is_finished(self->game);
}

gboolean sw_session_has_problem_set(SwSession *self)
{
    return SW_IS_PROBLEM_SET(self->exercise);
}

gboolean sw_session_has_card(SwSession *self)
{
    return SW_IS_PRACTICE(self->exercise) && sw_practice_get_card(SW_PRACTICE(self->exercise));
}

static gboolean is_editing(SwSession *self)
{
    return self->editing;
}

static gboolean stands_alone(SwSession *self)
{
    return self->exercise && SW_EXERCISE_GET_CLASS(self->exercise)->dup_title;
}

/* A banner takes room, so it is there only for its buttons. */
static gboolean has_progress_in_title(SwSession *self)
{
    return stands_alone(self) && !self->document && !sw_session_has_problem_set(self) &&
           !sw_session_has_card(self);
}

static gboolean has_record(SwSession *self)
{
    return self->document != NULL;
}

static gboolean offers_sides(SwSession *self)
{
    return SW_IS_RETRY(self->exercise) && sw_session_is_asking(self);
}

static gboolean is_answered(SwSession *self)
{
    return sw_session_exercise_state(self) == SW_EXERCISE_SOLVED ||
           sw_session_exercise_state(self) == SW_EXERCISE_ANSWERED;
}

static gboolean is_inviting(SwSession *self)
{
    return sw_session_exercise_state(self) == SW_EXERCISE_INVITING;
}

static gboolean offers_skip(SwSession *self)
{
    return sw_session_is_asking(self) || is_inviting(self);
}

static gboolean is_refuted(SwSession *self)
{
    return sw_session_exercise_state(self) == SW_EXERCISE_REFUTED;
}

static gboolean is_showing(SwSession *self)
{
    return self->walkthrough != NULL;
}

static gboolean is_counting(SwSession *self)
{
    return !sw_session_is_solving(self) && sw_game_is_counting(self->game) && !sw_session_is_watching(self);
}

static gboolean is_remark(SwSession *self)
{
    return self->is_remark;
}

static SwTurn turn_of(SwSession *self)
{
    return sw_position_turn(sw_game_get_position(self->game));
}

static gboolean offers_pass(SwSession *self)
{
    if (self->exercise)
        return sw_session_is_asking(self) && sw_exercise_view(self->exercise).may_pass;
    return sw_session_is_playing(self) && !sw_session_is_away(self) && turn_of(self).may_pass &&
           sw_game_takes_moves(self->game);
}

static gboolean offers_move_now(SwSession *self)
{
    return sw_session_is_playing(self) && !sw_session_is_away(self) && !turn_of(self).may_fill &&
           sw_turn_takes_moves(turn_of(self)) &&
           (sw_session_is_watching(self) || sw_referee_is_thinking(self->referee));
}

static gboolean offers_colors(SwSession *self)
{
    return sw_game_offers(self->game, SW_CHOICE_TAKE_BLACK);
}

static gboolean offers_numbers(SwSession *self)
{
    return sw_game_offers(self->game, SW_CHOICE_NAME_NUMBER);
}

static gboolean shows_end(SwSession *self)
{
    return sw_session_has_ended(self) && !sw_session_is_away(self) && !self->editing;
}

static char *dup_end_headline(SwSession *self)
{
    return shows_end(self) ? sw_describe_winner(self->game) : NULL;
}

static char *dup_end_detail(SwSession *self)
{
    return shows_end(self) ? sw_describe_ending(self->game) : NULL;
}

static gboolean awaits_lesson(SwSession *self)
{
    return self->awaits_lesson;
}

static gboolean offers_play_on(SwSession *self)
{
    return sw_session_get_mode(self) == SW_MODE_STUDY && sw_turn_takes_moves(turn_of(self)) &&
           (self->verdict_apart || !sw_node_is_error(sw_game_get_cursor(self->game)));
}

static gboolean offers_way_back(SwSession *self)
{
    return sw_session_get_mode(self) != SW_MODE_STUDY && !self->walkthrough && sw_session_is_away(self);
}

static char *dup_short_title(SwSession *self)
{
    if (stands_alone(self))
        return sw_exercise_dup_title(self->exercise);
    return g_strconcat(sw_document_is_modified(self->document) ? "• " : "",
                       _(sw_game_get_config(self->game)->variant->title), NULL);
}

static char *dup_title(SwSession *self)
{
    g_autofree char *game = dup_short_title(self);
    g_autofree char *file = stands_alone(self) || sw_document_is_in_library(self->document)
                                ? NULL
                                : sw_describe_file(sw_document_get_file(self->document));
    const SwRecord *record = sw_game_get_record(self->game);
    gboolean is_own_book = !stands_alone(self) && sw_game_is_book(self->game) && !file;
    return g_strjoin(" · ", game, is_own_book ? record->info[SW_INFO_TITLE] : file, NULL);
}

static char *dup_short_subtitle(SwSession *self)
{
    if (has_progress_in_title(self))
        return sw_exercise_dup_progress(self->exercise);
    return g_strdup_printf("%d×%d", sw_game_get_config(self->game)->width,
                           sw_game_get_config(self->game)->height);
}

static char *dup_subtitle(SwSession *self)
{
    if (stands_alone(self))
        return dup_short_subtitle(self);
    g_autofree char *config = sw_describe_config(sw_game_get_record(self->game));
    const char *opening = sw_position_opening_name(sw_game_get_position(self->game));
    return g_strjoin(" · ", config, opening ? _(opening) : NULL, NULL);
}

static char *dup_headline(SwSession *self)
{
    return g_strdup(self->status.headline);
}

static char *dup_detail(SwSession *self)
{
    return g_strdup(self->status.detail);
}

static char *dup_verdict(SwSession *self)
{
    return sw_session_is_solving(self) ? NULL : sw_describe_verdict(self->game);
}

/* During play it shows only once a hint was asked for. */
static gboolean offers_hint(SwSession *self)
{
    if (sw_session_is_solving(self))
        return sw_session_is_asking(self);
    return sw_coach_has_aid(self->coach, SW_AID_HINT);
}

static gboolean offers_show_me(SwSession *self)
{
    return !self->verdict_apart && !sw_session_is_solving(self) &&
           sw_node_is_error(sw_game_get_cursor(self->game));
}

static void list_points(GString *text, const char *what, const SwPointSet *points, const SwConfig *config)
{
    const char *before = what;
    SW_FOR_EACH_IN_SET (point, points) {
        g_string_append_printf(text, " %s %s", before, sw_point_label(config, point).text);
        before = "·";
    }
}

/* The words may speak of marks, which a screen reader would otherwise have to hunt for. */
static char *dup_marked_detail(SwSession *self)
{
    SwHint hint = self->exercise ? (SwHint){0} : sw_coach_get_hint(self->coach);
    SwExerciseView view =
        self->exercise
            ? sw_exercise_view(self->exercise)
            : (SwExerciseView){.hints = sw_hint_find_points(&hint, sw_game_get_position(self->game))};
    GString *text = g_string_new(self->status.detail);
    list_points(text, _("Marked:"), &view.highlights, sw_game_get_config(self->game));
    list_points(text, _("Ringed:"), &view.hints, sw_game_get_config(self->game));
    return g_string_free(text, text->len == 0);
}

static char *dup_spoken_status(SwSession *self)
{
    gboolean rings_area = sw_session_get_coach(self) && sw_coach_get_hint(self->coach).step == SW_HINT_AREA;
    g_autofree char *verdict = self->exercise || rings_area ? dup_marked_detail(self)
                               : self->is_remark            ? NULL
                                                            : dup_verdict(self);
    const char *detail = verdict ? verdict : self->status.detail;
    /* Translators: a status and its detail, as a screen reader says them: "Black to move. White played H8".
     */
    return detail ? g_strdup_printf(_("%s. %s"), self->status.headline, detail) : dup_headline(self);
}

static char *dup_progress(SwSession *self)
{
    if (!self->walkthrough)
        return self->exercise && !has_progress_in_title(self) ? sw_exercise_dup_progress(self->exercise)
                                                              : NULL;
    guint count = sw_walkthrough_count_steps(self->walkthrough);
    g_autofree char *place =
        count > 0 ? g_strdup_printf(_("%u of %u"), sw_walkthrough_get_step(self->walkthrough) + 1, count)
                  : NULL;
    return g_strjoin(" · ", _("Show Me"), place, NULL);
}

static char *dup_save_trouble(SwSession *self)
{
    const char *cause = self->document ? sw_document_get_error(self->document) : NULL;
    return cause ? g_strdup_printf(_("This game is not being saved. %s"), cause) : NULL;
}

static char *dup_engine_trouble(SwSession *self)
{
    const GError *error = self->referee ? sw_referee_get_error(self->referee) : NULL;
    return error ? g_strdup(error->message) : NULL;
}

static char *dup_file_warning(SwSession *self)
{
    const GPtrArray *warnings = sw_game_get_record(self->game)->warnings;
    if (sw_game_is_read_only(self->game))
        return g_strdup(_("This game was saved by a newer Stoneware, and is read-only"));
    return warnings->len > 0 && !sw_session_is_solving(self) ? g_strdup(warnings->pdata[0]) : NULL;
}

static char *dup_other_reading(SwSession *self)
{
    const SwVariant *other = sw_game_get_record(self->game)->other_variant;
    return other ? g_strdup_printf(_("Read as %s"), _(other->title)) : NULL;
}

static char *dup_encoding_warning(SwSession *self)
{
    return sw_session_is_solving(self) ? NULL
                                       : sw_decoding_dup_doubt(sw_document_get_decoding(self->document));
}

static char *dup_blunder_warning(SwSession *self)
{
    const SwNode *blunder = sw_session_is_solving(self) ? NULL : sw_coach_get_blunder(self->coach);
    if (!blunder)
        return NULL;
    g_autofree char *move = sw_node_dup_label(blunder, sw_game_get_config(self->game));
    g_autofree char *reason = sw_node_dup_reason(blunder, sw_game_get_config(self->game));
    /* Translators: "H8 is a blunder. Allows a forced win in 7, starting at H9." */
    return g_strdup_printf(_("%s is a blunder. %s."), move, reason);
}

const SwSessionProperty sw_session_properties[] = {
    {"game"},
    {"editing", is_editing},
    {"learning", stands_alone},
    {"has-record", has_record},
    {"offers-sides", offers_sides},
    {"answered", is_answered},
    {"inviting", is_inviting},
    {"offers-skip", offers_skip},
    {"refuted", is_refuted},
    {"showing", is_showing},
    {"asking", sw_session_is_asking},
    {"watching", sw_session_is_watching},
    {"paused", sw_session_is_paused},
    {"counting", is_counting},
    {"offers-hint", offers_hint},
    {"offers-pass", offers_pass},
    {"offers-move-now", offers_move_now},
    {"offers-colors", offers_colors},
    {"offers-numbers", offers_numbers},
    {"shows-end", shows_end},
    {"awaits-lesson", awaits_lesson},
    {"offers-play-on", offers_play_on},
    {"offers-show-me", offers_show_me},
    {"offers-way-back", offers_way_back},
    {"detail-is-remark", is_remark},
    {"title", NULL, dup_title},
    {"subtitle", NULL, dup_subtitle},
    {"short-title", NULL, dup_short_title},
    {"short-subtitle", NULL, dup_short_subtitle},
    {"headline", NULL, dup_headline},
    {"detail", NULL, dup_detail},
    {"end-headline", NULL, dup_end_headline},
    {"end-detail", NULL, dup_end_detail},
    {"verdict", NULL, dup_verdict},
    {"spoken-status", NULL, dup_spoken_status},
    {"progress", NULL, dup_progress},
    {"save-trouble", NULL, dup_save_trouble},
    {"engine-trouble", NULL, dup_engine_trouble},
    {"file-warning", NULL, dup_file_warning},
    {"other-reading", NULL, dup_other_reading},
    {"encoding-warning", NULL, dup_encoding_warning},
    {"blunder-warning", NULL, dup_blunder_warning},
};

const guint sw_session_property_count = G_N_ELEMENTS(sw_session_properties);
