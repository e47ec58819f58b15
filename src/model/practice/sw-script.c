#include "sw-script.h"

#include "sw-lesson.h"
#include "sw-result.h"

#include <glib/gi18n.h>

/* An engine's line soon turns to other things, unless it is a proof. */
#define UNPROVEN_MOVES 5
#define MOVES_AFTER_A_GOOD_MOVE 2
#define NOTICEABLE_LOSS 0.01

static void clear_step(gpointer data)
{
    SwScriptStep *step = data;
    g_free(step->caption.headline);
    g_free(step->caption.detail);
}

static void light(SwPointSet *lit, const SwFact *fact)
{
    for (guint i = 0; i < fact->point_count; i++)
        sw_point_set_add(lit, fact->points[i]);
}

/* Where stones change colour, the points that a reason lit soon mean nothing. */
static SwPointSet lasting(SwPointSet lit, const SwConfig *config)
{
    return config->variant->stones_flip ? (SwPointSet){0} : lit;
}

static guint find_threats(const SwPosition *position, SwFact threats[SW_MAX_THREATS])
{
    const SwRules *rules = position->config.variant->rules;
    return rules->threats && sw_turn_takes_moves(sw_position_turn(position))
               ? rules->threats(position, threats)
               : 0;
}

static char *describe_new_threat(const SwPosition *before, const SwPosition *after, SwPointSet *lit)
{
    SwFact old[SW_MAX_THREATS], now[SW_MAX_THREATS];
    guint old_count = find_threats(before, old), count = find_threats(after, now);
    for (const SwFact *threat = now; threat < now + count; threat++) {
        gboolean is_new = TRUE;
        for (guint i = 0; i < old_count; i++)
            is_new &= old[i].kind != threat->kind || old[i].points[0] != threat->points[0];
        if (is_new) {
            light(lit, threat);
            return threat->kind->put_into_words(threat, &after->config);
        }
    }
    return NULL;
}

/* The end of the game, the stones that the move took, or the threat that it made; or NULL. */
static char *describe_effect(const SwPosition *before, const SwPosition *after, SwPointSet *lit)
{
    if (sw_position_outcome(after).reason)
        return sw_outcome_headline(sw_position_outcome(after));
    SwColor enemy = sw_opponent(sw_position_turn(before).color);
    guint taken = 0;
    SW_FOR_EACH_POINT (point, &before->config)
        taken += sw_position_point(before, point) == enemy && sw_position_point(after, point) != enemy;
    if (taken > 0)
        return g_strdup_printf(ngettext("That takes %u stone", "That takes %u stones", taken), taken);
    return describe_new_threat(before, after, lit);
}

/* Takes `line` and `position` one move on. NULL where the rules refuse it, or the line is full. */
static SwCaption *add_move(GArray *steps, SwShownLine *line, SwPosition *position, SwMove move,
                           SwPointSet lit)
{
    SwJudgement judgement = sw_position_judge(position, move);
    if (judgement.verdict == SW_ILLEGAL || line->length == SW_MAX_SHOWN_LINE)
        return NULL;
    g_autoptr(SwPosition) before = sw_position_copy(position);
    g_autofree char *label = sw_move_label(&position->config, judgement.move);
    gboolean black = sw_position_turn(before).color == SW_BLACK;
    sw_position_play(position, judgement.move);
    sw_shown_line_add(line, judgement.move);

    SwScriptStep step = {*line, {.lit = lit}};
    step.caption.headline = sw_move_is_pass(move)
                                ? g_strdup(black ? _("Black passes") : _("White passes"))
                                : g_strdup_printf(black ? _("Black plays %s") : _("White plays %s"), label);
    step.caption.detail = describe_effect(before, position, &step.caption.lit);
    g_array_append_val(steps, step);
    return &g_array_index(steps, SwScriptStep, steps->len - 1).caption;
}

SwShownLine sw_script_find_answer(const SwNode *node)
{
    const SwAssessment *assessment = node->assessment;
    const SwTopic *topic = sw_node_topic(node);
    SwShownLine answer = assessment->fact.punishment;
    if (!sw_node_is_error(node))
        answer.length = MIN(answer.length, MOVES_AFTER_A_GOOD_MOVE);
    else if (!assessment->value.proven && !(topic && topic->sight >= SW_SIGHT_READING))
        answer.length = MIN(answer.length, UNPROVEN_MOVES);
    return answer;
}

static void caption_verdict(SwCaption *caption, const SwNode *node, const SwConfig *config)
{
    g_autofree char *move = sw_move_label(config, node->content.move);
    g_free(caption->headline);
    /* Translators: a move and its grade, as in "H8: Blunder". */
    caption->headline = g_strdup_printf(_("%s: %s"), move, sw_grade_title(sw_node_grade(node)));
    caption->grade = sw_node_grade(node);
    if (!sw_node_is_error(node) && node->assessment->value.proven &&
        sw_chance_for(node->content.mover, node->assessment->value.win_chance) == 0) {
        g_free(caption->headline);
        caption->headline = g_strdup_printf(_("%s cannot save the game"), move);
    } else if (sw_node_is_error(node) || node->assessment->merit) {
        g_free(caption->detail);
        caption->detail =
            sw_node_is_error(node) ? sw_node_dup_reason(node, config) : sw_node_dup_praise(node, config);
    }
}

static void add_better_line(GArray *steps, const SwPosition *before, const SwNode *node, SwPointSet lit)
{
    const SwAssessment *assessment = node->assessment;
    const SwTopic *topic = sw_node_topic(node);
    if (sw_position_judge(before, assessment->line[0]).verdict == SW_ILLEGAL)
        return;
    g_autofree char *better = sw_move_label(&before->config, assessment->line[0]);
    SwScriptStep back = {.caption = {g_strdup(_("Now, back to before that move")),
                                     topic ? g_strdup(_(topic->idea)) : NULL, lit}};
    g_array_append_val(steps, back);

    g_autoptr(SwPosition) position = sw_position_copy(before);
    SwShownLine line = {0};
    SwCaption *caption = add_move(steps, &line, position, assessment->line[0], lit);
    g_free(caption->headline);
    caption->headline =
        g_strdup_printf(sw_node_is_error(node) ? _("%s is better") : _("%s is a little better"), better);
    guint length = sw_node_had_forced_win(node) || (topic && topic->sight == SW_SIGHT_READING)
                       ? SW_MAX_SHOWN_LINE
                       : UNPROVEN_MOVES;
    for (guint i = 1; i < MIN(assessment->line_length, length) && caption; i++)
        caption = add_move(steps, &line, position, assessment->line[i], lit);
}

GArray *sw_script_new(const SwPosition *before, const SwNode *node)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(SwScriptStep));
    g_array_set_clear_func(steps, clear_step);
    g_autoptr(SwPosition) position = sw_position_copy(before);
    SwShownLine line = {0}, answer = sw_script_find_answer(node);
    SwPointSet lit = {0};
    light(&lit, &node->assessment->fact);

    SwCaption *caption = add_move(steps, &line, position, node->content.move, lit);
    if (caption)
        caption_verdict(caption, node, &before->config);
    lit = lasting(lit, &before->config);
    for (guint i = 0; i < answer.length && caption; i++)
        caption = add_move(steps, &line, position, answer.moves[i], lit);
    if (sw_node_is_error(node) || node->assessment->loss >= NOTICEABLE_LOSS ||
        node->assessment->points_lost >= 1)
        add_better_line(steps, before, node, lit);
    return steps;
}
