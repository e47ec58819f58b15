#include "sw-lesson.h"

#include "sw-rules.h"

#include <glib/gi18n.h>

/* Of more moves than this, a sentence gives only the first and the last. */
#define MOST_LISTED 4

SwLesson sw_lesson_led_by(const SwNode *node)
{
    SwLesson lesson = {node};
    guint rank = node->assessment->lesson;
    const SwNode *other = node;
    while (other->parent)
        other = other->parent;
    for (; other && lesson.move_count < SW_MAX_LESSON_MOVES; other = other->first_child)
        if (other->assessment && other->assessment->lesson == rank)
            lesson.moves[lesson.move_count++] = other;
    return lesson;
}

const char *sw_lesson_title(const SwLesson *lesson)
{
    const SwTopic *topic = sw_node_topic(lesson->node);
    return topic ? _(topic->title) : _("A stronger move was there");
}

typedef struct {
    guint numbers[SW_MAX_LESSON_MOVES];
    guint count;
} Moves;

static char *list_moves(const Moves *moves)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < moves->count; i++)
        g_string_append_printf(list, "%s%u", i ? C_("between numbers", ", ") : "", moves->numbers[i]);
    return g_string_free(list, FALSE);
}

static char *describe_habit(const Moves *moves)
{
    guint times = moves->count;
    if (times < 2)
        return NULL;
    if (times > MOST_LISTED)
        return g_strdup_printf(ngettext("This happened %u time between moves %u and %u.",
                                        "This happened %u times between moves %u and %u.", times),
                               times, moves->numbers[0], moves->numbers[times - 1]);
    g_autofree char *list = list_moves(moves);
    if (times == 2)
        return g_strdup_printf(_("This happened twice (moves %s)."), list);
    return g_strdup_printf(
        ngettext("This happened %u time (move %s).", "This happened %u times (moves %s).", times), times,
        list);
}

static char *describe_fight(const Moves *moves, gboolean both_sides)
{
    if (moves->count == 0)
        return NULL;
    if (moves->count > MOST_LISTED)
        return g_strdup_printf(both_sides ? _("Both sides kept going wrong here between moves %u and %u.")
                                          : _("It kept going wrong here between moves %u and %u."),
                               moves->numbers[0], moves->numbers[moves->count - 1]);
    g_autofree char *list = list_moves(moves);
    return g_strdup_printf(both_sides ? ngettext("Both sides went wrong here (also move %s).",
                                                 "Both sides went wrong here (also moves %s).", moves->count)
                                      : ngettext("It also went wrong here at move %s.",
                                                 "It also went wrong here at moves %s.", moves->count),
                           list);
}

char *sw_lesson_dup_recurrence(const SwLesson *lesson)
{
    Moves alike = {0}, others = {0};
    gboolean both_sides = FALSE;
    for (guint i = 0; i < lesson->move_count; i++) {
        const SwNode *node = lesson->moves[i];
        gboolean is_own = node->content.mover == lesson->node->content.mover;
        gboolean is_alike =
            is_own && sw_node_topic(node) && sw_node_topic(node) == sw_node_topic(lesson->node);
        Moves *moves = is_alike || node == lesson->node ? &alike : &others;
        moves->numbers[moves->count++] = sw_node_move_number(node);
        both_sides |= !is_own;
    }
    g_autofree char *habit = describe_habit(&alike), *fight = describe_fight(&others, both_sides);
    return habit && fight ? g_strjoin(" ", habit, fight, NULL) : g_strdup(habit ? habit : fight);
}

char *sw_lesson_dup_text(const SwLesson *lesson, const SwConfig *config)
{
    g_autofree char *reason = sw_node_dup_reason(lesson->node, config);
    g_autofree char *better = sw_move_label(config, lesson->node->assessment->line[0]);
    g_autofree char *recurrence = sw_lesson_dup_recurrence(lesson);
    /* Translators: "Leaves an open three unanswered. Better: G7." */
    g_autofree char *text = g_strdup_printf(_("%s. Better: %s."), reason, better);
    return g_strjoin(" ", text, recurrence, NULL);
}

const char *sw_merit_id(SwMerit merit)
{
    static const char *const ids[SW_MERIT_COUNT] = {NULL, "punishes", "only-move", "carries-win"};
    return ids[merit];
}

char *sw_node_dup_praise(const SwNode *node, const SwConfig *config)
{
    g_autofree char *move = sw_move_label(config, node->content.move);
    switch (node->assessment->merit) {
    case SW_MERIT_CARRIES_WIN:
        return g_strdup_printf(_("%s began a forced win, and every move after it kept the win."), move);
    case SW_MERIT_ONLY_MOVE:
        return g_strdup_printf(_("%s was the only good move."), move);
    default:
        return g_strdup_printf(_("%s was the best answer to the other side’s mistake."), move);
    }
}
