#include "sw-lesson.h"

#include "sw-rules.h"

#include <glib/gi18n.h>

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

char *sw_lesson_dup_recurrence(const SwLesson *lesson)
{
    g_autoptr(GString) habit = g_string_new(NULL), fight = g_string_new(NULL);
    guint times = 0;
    gboolean both_sides = FALSE;
    for (guint i = 0; i < lesson->move_count; i++) {
        const SwNode *node = lesson->moves[i];
        gboolean is_own = node->content.mover == lesson->node->content.mover;
        gboolean is_alike =
            is_own && sw_node_topic(node) && sw_node_topic(node) == sw_node_topic(lesson->node);
        GString *list = is_alike ? habit : fight;
        if (is_alike || node != lesson->node)
            g_string_append_printf(list, "%s%u", list->len ? C_("between numbers", ", ") : "",
                                   sw_node_move_number(node));
        times += is_alike;
        both_sides |= !is_own;
    }

    GString *text = g_string_new(NULL);
    if (times == 2)
        g_string_printf(text, _("This happened twice (moves %s)."), habit->str);
    else if (times > 2)
        g_string_printf(
            text, ngettext("This happened %u time (move %s).", "This happened %u times (moves %s).", times),
            times, habit->str);
    if (fight->len && text->len)
        g_string_append_c(text, ' ');
    guint others = lesson->move_count - MAX(times, 1);
    if (fight->len && both_sides)
        g_string_append_printf(text,
                               ngettext("Both sides went wrong here (also move %s).",
                                        "Both sides went wrong here (also moves %s).", others),
                               fight->str);
    else if (fight->len)
        g_string_append_printf(
            text,
            ngettext("It also went wrong here at move %s.", "It also went wrong here at moves %s.", others),
            fight->str);
    return g_string_free(text, text->len == 0);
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
