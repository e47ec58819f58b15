#include "sw-coach-view.h"

#include <glib/gi18n.h>
#include <math.h>

#define CANDIDATES_SHOWN 5

/* The move that should have been played in place of an error, with its line. */
static SwCandidate find_better(const SwNode *error)
{
    const SwAssessment *assessment = error->assessment;
    double gain = error->content.mover == SW_BLACK ? 1 : -1;
    SwCandidate better = {
        .line_length = assessment->line_length,
        .win_chance = CLAMP(assessment->value.win_chance + gain * assessment->loss, 0, 1),
        .score = assessment->value.score + gain * assessment->points_lost,
        .proven = sw_node_had_forced_win(error),
    };
    memcpy(better.line, assessment->line, assessment->line_length * sizeof(SwMove));
    return better;
}

static void highlight(SwAdvice *advice, const SwFact *fact)
{
    for (guint i = 0; i < fact->point_count; i++)
        sw_point_set_add(&advice->highlights, fact->points[i]);
}

static SwBadge badge_for(SwGrade grade)
{
    return grade < SW_GRADE_INACCURACY ? SW_BADGE_NONE : SW_BADGE_INACCURACY + (grade - SW_GRADE_INACCURACY);
}

static void fill_from_tool(SwCoach *coach, SwAdvice *advice)
{
    SwTool tool = sw_coach_get_tool(coach);
    const SwAnalysis *finding = sw_coach_get_finding(coach);
    SwColor mover = sw_position_turn(sw_game_get_position(sw_coach_get_game(coach))).color;
    if (sw_coach_get_picked(coach))
        *(tool == SW_TOOL_ONLY ? &advice->hints : &advice->left_out) = *sw_coach_get_picked(coach);
    for (guint i = 0; finding && i < finding->candidates->len; i++) {
        const SwCandidate *move = sw_analysis_candidate(finding, i);
        if (sw_move_is_pass(move->line[0]))
            continue;
        if (tool != SW_TOOL_DEFENCES)
            advice->pinned = *move;
        else
            advice->defences[move->line[0].to] =
                (gint8)(isnan(move->win_chance) ? SW_DEFENCE_UNKNOWN
                        : sw_chance_for(mover, move->win_chance) > 0
                            ? SW_DEFENCE_HOLDS
                            : (int)CLAMP(move->plies_to_end / 2, 1, G_MAXINT8));
    }
}

static void fill_from_coach(SwCoach *coach, SwAdvice *advice)
{
    const SwNode *cursor = sw_game_get_cursor(sw_coach_get_game(coach));
    const SwAnalysis *analysis = sw_coach_get_analysis(coach);
    SwHint hint = sw_coach_get_hint(coach);
    gboolean live = sw_coach_has_aid(coach, SW_AID_ANALYSIS);

    *advice = (SwAdvice){0};
    if (analysis)
        sw_advice_set_analysis(advice, analysis, live ? CANDIDATES_SHOWN : 0,
                               sw_coach_has_aid(coach, SW_AID_ESTIMATE));
    advice->hints = sw_hint_find_points(&hint, sw_game_get_position(sw_coach_get_game(coach)));

    SwFact threats[SW_MAX_THREATS];
    for (guint i = sw_coach_find_threats(coach, threats); i-- > 0;)
        highlight(advice, &threats[i]);

    fill_from_tool(coach, advice);
    if (!cursor->assessment)
        return;
    SwBargainGrade bargain = cursor->assessment->bargain;
    if (bargain.grade >= SW_GRADE_INACCURACY &&
        (bargain.better.choice == SW_CHOICE_NONE || bargain.better.choice == SW_CHOICE_OFFER))
        sw_point_set_add(&advice->hints, (SwPoint)bargain.better.argument);
    if (!sw_node_is_error(cursor) || sw_coach_get_tool(coach) != SW_TOOL_NONE)
        return;
    advice->badge = badge_for(sw_node_grade(cursor));
    highlight(advice, &cursor->assessment->fact);
    if (!live && !sw_coach_has_aid(coach, SW_AID_HINT)) {
        advice->candidates[advice->candidate_count++] = find_better(cursor);
        advice->instead_of_last_move = advice->hides_next_moves = TRUE;
    }
}

static void fill_from_exercise(SwExercise *exercise, SwAdvice *advice)
{
    SwExerciseView view = sw_exercise_view(exercise);
    *advice = (SwAdvice){.hides_next_moves = TRUE};
    if (!view.game || sw_game_get_cursor(view.game) != sw_game_get_head(view.game))
        return;
    if (view.answered)
        advice->pinned = find_better(view.answered);
    advice->hints = view.hints;
    advice->highlights = view.highlights;
}

static void fill_from_walkthrough(SwWalkthrough *walkthrough, SwAdvice *advice)
{
    const SwCaption *caption = sw_walkthrough_get_caption(walkthrough);
    *advice = (SwAdvice){.hides_next_moves = TRUE};
    if (caption) {
        advice->highlights = caption->lit;
        advice->badge = badge_for(caption->grade);
    }
}

void sw_session_fill_advice(SwSession *session, SwAdvice *advice)
{
    if (sw_session_get_coach(session))
        fill_from_coach(sw_session_get_coach(session), advice);
    else if (sw_session_get_exercise(session))
        fill_from_exercise(sw_session_get_exercise(session), advice);
    else
        fill_from_walkthrough(sw_session_get_walkthrough(session), advice);
}

char *sw_describe_value(SwValue value)
{
    gboolean black_leads = value.win_chance >= 0.5;
    int percent = MIN(sw_percent(MAX(value.win_chance, 1 - value.win_chance)), 99);
    GString *text = g_string_new(NULL);
    if (!value.proven)
        g_string_printf(text, black_leads ? _("Black %d%%") : _("White %d%%"), percent);
    else if (value.win_chance == 0.5)
        g_string_assign(text, _("Drawn"));
    else
        g_string_assign(text, black_leads ? _("Won for Black") : _("Won for White"));

    if (!isnan(value.score) && (value.exact || !value.proven)) {
        g_string_append_c(text, '\n');
        /* Translators: Black's or White's lead in points or stones. */
        g_string_append_printf(text, value.score >= 0 ? _("B+%g") : _("W+%g"),
                               round(fabs(value.score) * 10) / 10);
    }
    return g_string_free(text, FALSE);
}

void sw_label_show_grade(GtkLabel *label, SwGrade grade)
{
    gtk_label_set_text(label, sw_grade_symbol(grade));
    gtk_widget_set_css_classes(GTK_WIDGET(label), (const char *[]){"grade", sw_grade_id(grade), NULL});
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   sw_grade_title(grade), -1);
}
