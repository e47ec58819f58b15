#include "sw-problem-marks.h"

/* A longer main line is a game. */
#define LONGEST_ANSWER 60

/* The strongest mark in a tree is its convention, and the weaker ones are then mere words. */
typedef enum {
    MARK_NONE,
    MARK_PASSING,
    MARK_PLAIN,
} Mark;

typedef enum {
    WORDS_PLAIN,
    WORDS_OF_BRANCH, /* on a right line's first move */
    WORDS_WRONG,
    WORDS_PASSING,
    WORDS_TASK,
    WORDS_BLACK,
    WORDS_WHITE,
    WORDS_KINDS,
} Words;

static gboolean says(const SwNode *node, Words words)
{
    static const char *const patterns[WORDS_KINDS] = {
        "^\\s*(?i:(also )?correct\\b(?! \\w+ (is|was|would)))|(?<![A-Z])RIGHT\\b|^\\s*\\+",
        "(?<!不)正解|정해",
        "(?i)incorrect|not (the )?correct|wrong|不正解|失[败敗]|실패",
        "Correct|is (the )?correct",
        "(?i)\\bproblem\\b|\\b(black|white) to \\w|[黑黒白]先|[흑백]선",
        "(?i)\\bblack to \\w|[黑黒]先|흑선",
        "(?i)\\bwhite to \\w|白先|백선",
    };
    static GRegex *compiled[WORDS_KINDS];
    if (g_once_init_enter(&compiled[words]))
        g_once_init_leave(&compiled[words], g_regex_new(patterns[words], 0, 0, NULL));
    const char *name = sw_content_find_kept(&node->content, "N");
    return (node->content.extras->comment &&
            g_regex_match(compiled[words], node->content.extras->comment, 0, NULL)) ||
           (name && g_regex_match(compiled[words], name, 0, NULL));
}

static gboolean has(const SwNode *node, const char *property)
{
    return sw_content_find_kept(&node->content, property) != NULL;
}

static Mark read_mark(const SwNode *node, SwColor solver)
{
    if (says(node, WORDS_PLAIN))
        return MARK_PLAIN;
    if (says(node, WORDS_WRONG) || has(node, "BM") || has(node, "WV"))
        return MARK_NONE;
    if (says(node, WORDS_OF_BRANCH))
        return MARK_PLAIN;
    return says(node, WORDS_PASSING) || has(node, solver == SW_BLACK ? "GB" : "GW") ||
                   (node->content.mover == solver && has(node, "IT")) || has(node, "TE")
               ? MARK_PASSING
               : MARK_NONE;
}

static Mark find_convention(const SwNode *start, SwColor solver)
{
    Mark strongest = MARK_NONE;
    for (const SwNode *node = start; strongest < MARK_PLAIN && (node = sw_node_walk(node, start));)
        strongest = MAX(strongest, read_mark(node, solver));
    return strongest;
}

gboolean sw_record_poses_at(const SwRecord *record, const SwNode *start)
{
    if (!start->content.extras->placements || start->content.mover != SW_EMPTY)
        return FALSE;
    g_autoptr(SwPosition) posed = sw_record_position_at(record, start);
    g_autoptr(SwPosition) usual = sw_position_new_start(&record->config);
    g_autofree char *board = sw_position_board_text(posed), *usual_board = sw_position_board_text(usual);
    return strchr(board, 'X') && strchr(board, 'O') && !g_str_equal(board, usual_board);
}

gboolean sw_problem_is_declared(const SwNode *start)
{
    return sw_node_move_number(sw_node_line_end((SwNode *)start)) <= LONGEST_ANSWER &&
           (says(start, WORDS_TASK) || has(start, "SWTASK") ||
            find_convention(start, sw_problem_find_solver(start, SW_BLACK)) != MARK_NONE);
}

SwColor sw_problem_find_solver(const SwNode *start, SwColor otherwise)
{
    for (const SwNode *node = start->first_child; node; node = node->first_child)
        if (node->content.mover != SW_EMPTY)
            return node->content.mover;
    if (start->content.to_move != SW_EMPTY)
        return start->content.to_move;
    return says(start, WORDS_BLACK) ? SW_BLACK : says(start, WORDS_WHITE) ? SW_WHITE : otherwise;
}

gboolean sw_node_solves(const SwNode *node)
{
    return has(node, "TE");
}

static void mark_right(SwNode *node)
{
    if (!sw_node_solves(node))
        sw_content_keep_property(&node->content, "TE", "1");
}

/* `into` is the node's parent or an elder sibling. */
static void dissolve(SwNode *node, SwNode *into)
{
    while (node->first_child) {
        SwNode *child = node->first_child;
        sw_node_unlink(child);
        sw_node_insert(into, child, NULL);
    }
    if (sw_node_solves(node) && into->parent)
        mark_right(into);
    if (!into->content.extras->comment && into->parent)
        sw_content_extras(&into->content)->comment =
            g_steal_pointer(&sw_content_extras(&node->content)->comment);
    sw_node_free(node);
}

/* Afterwards each child holds a move of its own. A later set-up is a diagram, and no part of a line. */
static void join_children(SwNode *node)
{
    for (SwNode *child = node->first_child, *before = NULL; child;
         child = before ? before->next_sibling : node->first_child) {
        SwNode *twin = node->first_child;
        while (twin != child && !sw_move_equal(twin->content.move, child->content.move))
            twin = twin->next_sibling;
        if (child->content.extras->placements)
            sw_node_free(child);
        else if (child->content.mover == SW_EMPTY)
            dissolve(child, node);
        else if (twin != child)
            dissolve(child, twin);
        else
            before = child;
    }
}

static gboolean is_refuted(const SwNode *first)
{
    for (const SwNode *node = first; node; node = node->first_child)
        if (says(node, WORDS_WRONG) || has(node, "BM") || has(node, "WV"))
            return TRUE;
    return FALSE;
}

void sw_problem_settle_marks(SwNode *root)
{
    SwColor solver = root->content.to_move;
    Mark convention = find_convention(root, solver);
    g_autoptr(GPtrArray) ends = g_ptr_array_new();
    for (SwNode *node = root; convention != MARK_NONE && (node = sw_node_walk(node, root));)
        if (read_mark(node, solver) == convention)
            g_ptr_array_add(ends, says(node, WORDS_OF_BRANCH) ||
                                          !(says(node, WORDS_PLAIN) || says(node, WORDS_PASSING))
                                      ? sw_node_line_end(node)
                                      : node);
    /* With no right mark, the first line that has no wrong one is the answer. */
    for (SwNode *first = root->first_child; first && ends->len == 0; first = first->next_sibling)
        if (!is_refuted(first))
            g_ptr_array_add(ends, sw_node_line_end(first));

    for (SwNode *node = root; (node = sw_node_walk(node, root));)
        g_clear_pointer(&sw_content_extras(&node->content)->unknown, g_array_unref);
    for (guint i = 0; i < ends->len; i++)
        mark_right(ends->pdata[i]);
    for (SwNode *node = root; node; node = sw_node_walk(node, root))
        join_children(node);
}

gboolean sw_node_leads_right(const SwNode *node)
{
    const SwNode *below = node;
    while (below && !sw_node_solves(below))
        below = sw_node_walk(below, node);
    return below != NULL;
}

const SwNode *sw_node_find_right_child(const SwNode *node)
{
    const SwNode *child = node->first_child;
    while (child && !sw_node_leads_right(child))
        child = child->next_sibling;
    return child;
}
