#include "sw-assessment.h"

#include "sw-node.h"

#include <glib/gi18n.h>
#include <math.h>

/* A game is decided while one side's chance stays under this, and moves there say little about skill. */
#define DECIDED_CHANCE 0.03
/* Accuracy halves with each so much of root-mean-square loss. */
#define HALVING_LOSS 0.2

static const struct {
    const char *id, *title, *symbol;
} grades[SW_GRADE_COUNT] = {
    [SW_GRADE_NONE] = {NULL, N_("Not judged"), ""},
    [SW_GRADE_BEST] = {"best", N_("Best move"), ""},
    [SW_GRADE_GOOD] = {"good", N_("Good move"), ""},
    [SW_GRADE_INACCURACY] = {"inaccuracy", N_("Inaccuracy"), "?!"},
    [SW_GRADE_MISTAKE] = {"mistake", N_("Mistake"), "?"},
    [SW_GRADE_BLUNDER] = {"blunder", N_("Blunder"), "??"},
};

const char *sw_grade_id(SwGrade grade)
{
    return grades[grade].id;
}

const char *sw_grade_title(SwGrade grade)
{
    return _(grades[grade].title);
}

const char *sw_grade_symbol(SwGrade grade)
{
    return grades[grade].symbol;
}

SwGrade sw_node_grade(const SwNode *node)
{
    return node->assessment ? node->assessment->grade : SW_GRADE_NONE;
}

gboolean sw_node_is_error(const SwNode *node)
{
    return sw_node_grade(node) >= SW_GRADE_INACCURACY;
}

const SwTopic *sw_node_topic(const SwNode *node)
{
    const SwFactKind *kind = node->assessment ? node->assessment->fact.kind : NULL;
    return kind && kind->topic && kind->topic->sight != SW_SIGHT_NONE ? kind->topic : NULL;
}

gboolean sw_node_had_forced_win(const SwNode *node)
{
    const SwAssessment *before = node->parent ? node->parent->assessment : NULL;
    return before && before->value.proven &&
           sw_chance_for(node->content.mover, before->value.win_chance) == 1;
}

char *sw_node_dup_reason(const SwNode *node, const SwConfig *config)
{
    const SwAssessment *assessment = node->assessment;
    if (assessment->fact.kind)
        return assessment->fact.kind->put_into_words(&assessment->fact, config);
    if (sw_node_had_forced_win(node) && sw_chance_for(node->content.mover, assessment->value.win_chance) < 1)
        return g_strdup(_("Misses a forced win"));

    double after = sw_chance_for(node->content.mover, assessment->value.win_chance);
    int from = sw_percent(MIN(after + assessment->loss, 1)), to = sw_percent(after);
    if (from - to < 5 && assessment->points_lost >= 1)
        return g_strdup_printf(_("The expected score falls by about %.0f"), assessment->points_lost);
    return g_strdup_printf(_("The winning chance falls from %d%% to %d%%"), from, to);
}

char *sw_node_dup_verdict(const SwNode *node, const SwConfig *config)
{
    const SwAssessment *assessment = node->assessment;
    g_autofree char *reason = sw_node_dup_reason(node, config);
    g_autofree char *better = sw_move_label(config, assessment->line[0]);
    /* Translators: "Blunder. Allows a forced win in 7, starting at H9. Better: G7." */
    return g_strdup_printf(_("%s. %s. Better: %s."), sw_grade_title(assessment->grade), reason, better);
}

SwGrade sw_node_any_grade(const SwNode *node)
{
    return node->assessment ? MAX(node->assessment->grade, node->assessment->bargain.grade) : SW_GRADE_NONE;
}

static const char *explain_bargain(SwDecision chosen, SwDecision better)
{
    if (chosen.choice == SW_CHOICE_SWAP)
        return _("This swap gives away the better colour");
    if (better.choice == SW_CHOICE_SWAP)
        return _("The other colour stands better here");
    if (chosen.choice == SW_CHOICE_OFFER)
        return _("White will keep the weakest offer, and this one is weaker than need be");
    if (chosen.choice == SW_CHOICE_NAME_NUMBER)
        return _("This number leaves one colour ahead, and the opponent can take it");
    return _("This gives the opponent the better side of the opening");
}

char *sw_node_dup_bargain_verdict(const SwNode *node, const SwConfig *config)
{
    const SwBargainGrade *bargain = node->assessment ? &node->assessment->bargain : NULL;
    if (!bargain || bargain->grade < SW_GRADE_INACCURACY)
        return NULL;
    g_autofree char *better = sw_decision_label(config, bargain->better);
    return g_strdup_printf(_("%s. %s. Better: %s."), sw_grade_title(bargain->grade),
                           explain_bargain(sw_content_decision(&node->content), bargain->better), better);
}

/* A missed forced win may cost no winning chance at all, so the grade comes first. */
static gboolean is_costlier(const SwNode *node, const SwNode *other)
{
    const SwAssessment *a = node->assessment, *b = other->assessment;
    if (a->grade != b->grade)
        return a->grade > b->grade;
    return a->loss + a->points_lost / 1000 > b->loss + b->points_lost / 1000;
}

/* Keeps the costliest, in the order in which they come. */
static void offer_turning_point(SwVerdicts *verdicts, const SwNode *node)
{
    const SwNode **points = verdicts->turning_points;
    if (verdicts->turning_point_count == SW_TURNING_POINTS) {
        guint cheapest = 0;
        for (guint i = 1; i < SW_TURNING_POINTS; i++)
            if (!is_costlier(points[i], points[cheapest]))
                cheapest = i;
        if (!is_costlier(node, points[cheapest]))
            return;
        for (verdicts->turning_point_count--; cheapest + 1 < SW_TURNING_POINTS; cheapest++)
            points[cheapest] = points[cheapest + 1];
    }
    points[verdicts->turning_point_count++] = node;
}

static gboolean was_decided(const SwNode *node)
{
    double after = sw_chance_for(node->content.mover, node->assessment->value.win_chance);
    return after + node->assessment->loss < DECIDED_CHANCE || after > 1 - DECIDED_CHANCE;
}

gboolean sw_line_is_reviewed(const SwNode *root)
{
    while (root && !root->assessment)
        root = root->first_child;
    return root != NULL;
}

SwVerdicts sw_verdicts_of(const SwNode *root)
{
    SwVerdicts verdicts = {.reviewed = sw_line_is_reviewed(root), .accuracy = {NAN, NAN}};
    double squares[2] = {0};
    guint contested[2] = {0};
    for (const SwNode *node = root; node; node = node->first_child) {
        verdicts.bargain_errors += node->assessment && node->assessment->bargain.grade >= SW_GRADE_INACCURACY;
        if (sw_node_grade(node) == SW_GRADE_NONE)
            continue;
        guint side = sw_side(node->content.mover);
        verdicts.counts[side][node->assessment->grade]++;
        squares[side] += node->assessment->loss * node->assessment->loss;
        contested[side] += !was_decided(node);
        verdicts.accuracy[side] = exp2(-sqrt(squares[side] / MAX(contested[side], 1)) / HALVING_LOSS);
        if (sw_node_is_error(node))
            offer_turning_point(&verdicts, node);
    }
    return verdicts;
}
