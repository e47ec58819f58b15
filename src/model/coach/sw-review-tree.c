#include "sw-review-tree.h"

static gboolean have_same_placements(const GArray *a, const GArray *b)
{
    if (!a || !b || a->len != b->len)
        return a == b;
    for (guint i = 0; i < a->len; i++) {
        SwPlacement first = g_array_index(a, SwPlacement, i), second = g_array_index(b, SwPlacement, i);
        if (first.point != second.point || first.color != second.color)
            return FALSE;
    }
    return TRUE;
}

static gboolean have_same_effect(const SwContent *a, const SwContent *b)
{
    return a->mover == b->mover && (a->mover == SW_EMPTY || sw_move_equal(a->move, b->move)) &&
           a->choice == b->choice && a->argument == b->argument && a->to_move == b->to_move &&
           have_same_placements(a->extras->placements, b->extras->placements);
}

gboolean sw_record_adopt_assessments(SwRecord *record, const SwRecord *reviewed)
{
    SwNode *node = record->root;
    for (const SwNode *source = reviewed->root; source; source = source->first_child) {
        if (!node || !have_same_effect(&node->content, &source->content))
            return FALSE;
        sw_node_assess(node, source->assessment);
        node = node->first_child;
    }
    return TRUE;
}

gboolean sw_node_starts_better_line(const SwNode *node)
{
    if (!sw_node_previous_sibling(node))
        return FALSE;
    for (; node; node = node->first_child)
        if (!node->content.from_review || node->content.extras->comment || node->content.extras->marks ||
            sw_node_is_fork(node))
            return FALSE;
    return TRUE;
}

static void remove_better_lines(SwNode *fork, SwNodeInUse in_use, gpointer data)
{
    for (SwNode *line = fork->first_child, *next = NULL; line; line = next) {
        next = line->next_sibling;
        gboolean removable = sw_node_starts_better_line(line);
        for (const SwNode *node = line; removable && in_use && node; node = node->first_child)
            removable = !in_use(node, data);
        if (removable)
            sw_node_free(line);
    }
}

/* The line may be an external engine's or a file's, so it ends at the first move that the rules refuse. */
static void add_better_line(SwNode *fork, const SwPosition *before, const SwAssessment *assessment)
{
    for (const SwNode *other = fork->first_child; other; other = other->next_sibling)
        if (other->content.mover != SW_EMPTY && sw_move_equal(other->content.move, assessment->line[0]))
            return;

    g_autoptr(SwPosition) position = sw_position_copy(before);
    for (guint i = 0; i < assessment->line_length; i++) {
        SwJudgement judgement = sw_position_judge(position, assessment->line[i]);
        if (judgement.verdict == SW_ILLEGAL)
            break;
        fork = sw_node_add_move(fork, sw_position_turn(position).color, judgement.move);
        fork->content.from_review = TRUE;
        sw_position_play(position, judgement.move);
    }
}

void sw_record_lay_better_lines(SwRecord *record, SwNodeInUse in_use, gpointer data)
{
    g_autoptr(SwPosition) position = sw_position_new_empty(&record->config);
    for (SwNode *fork = record->root; fork->first_child; fork = fork->first_child) {
        sw_record_step(fork, position);
        remove_better_lines(fork, in_use, data);
        if (sw_node_grade(fork->first_child) >= SW_GRADE_MISTAKE)
            add_better_line(fork, position, fork->first_child->assessment);
    }
}

void sw_record_remove_review(SwRecord *record)
{
    for (SwNode *node = record->root; node; node = sw_node_walk(node, record->root)) {
        remove_better_lines(node, NULL, NULL);
        sw_node_assess(node, NULL);
        node->content.from_review = FALSE;
    }
}

SwRecord *sw_record_copy_bare_line(const SwRecord *record, const SwNode *end)
{
    SwRecord *line = sw_record_copy_line(record, end);
    sw_record_remove_review(line);
    sw_record_set_info(line, SW_INFO_RESULT, NULL);
    for (SwNode *node = line->root; node; node = node->first_child) {
        g_clear_pointer(&sw_content_extras(&node->content)->marks, g_array_unref);
        g_clear_pointer(&sw_content_extras(&node->content)->unknown, g_array_unref);
        memset(sw_content_extras(&node->content)->clocks, 0, sizeof node->content.extras->clocks);
    }
    line->time_control = (SwTimeControl){0};
    line->newer_format = FALSE;
    return line;
}
