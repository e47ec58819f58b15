/* A review in SGF: SWREVIEW holds the data, and a line of the comment tells it to other programs' readers. */
#include "sw-lesson.h"
#include "sw-sgf-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define NOTE_SEPARATOR "\n\n"
#define MOST_POINTS 10000

static void add_number(GPtrArray *values, const char *key, double number)
{
    g_autofree char *text = sw_number_to_text(round(number * 10000) / 10000);
    g_ptr_array_add(values, g_strconcat(key, "=", text, NULL));
}

static void add_value(GPtrArray *values, SwValue value)
{
    add_number(values, "chance", value.win_chance);
    if (!isnan(value.score))
        add_number(values, "score", value.score);
    if (value.proven)
        g_ptr_array_add(values, g_strdup(value.exact ? "exact" : "proven"));
}

static void add_line(GPtrArray *values, const char *key, const SwMove *moves, guint length,
                     const SwConfig *config)
{
    GString *line = g_string_new(key);
    for (guint i = 0; i < length; i++)
        g_string_append_printf(line, i ? " %s" : "=%s", sw_move_print(config, moves[i]).text);
    g_ptr_array_add(values, g_string_free(line, FALSE));
}

static void add_judgement(GPtrArray *values, const SwAssessment *assessment, const SwConfig *config)
{
    g_ptr_array_add(values, g_strconcat("grade=", sw_grade_id(assessment->grade), NULL));
    if (assessment->loss > 0)
        add_number(values, "loss", assessment->loss);
    if (assessment->points_lost > 0)
        add_number(values, "points", assessment->points_lost);

    const SwFact *fact = &assessment->fact;
    add_line(values, "best", assessment->line, assessment->line_length, config);
    if (assessment->grade >= SW_GRADE_INACCURACY && fact->punishment.length > 0)
        add_line(values, "reply", fact->punishment.moves, fact->punishment.length, config);
    if (assessment->lesson)
        add_number(values, assessment->leads_lesson ? "lesson" : "with-lesson", assessment->lesson);
    if (assessment->merit)
        g_ptr_array_add(values, g_strconcat("merit=", sw_merit_id(assessment->merit), NULL));
    if (!fact->kind)
        return;
    if (fact->is_doubtful)
        add_number(values, "doubtful", 1);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "fact=%s %d %d", fact->kind->id, fact->numbers[0], fact->numbers[1]);
    for (guint i = 0; i < fact->point_count; i++)
        g_string_append_printf(text, " %s", sw_point_name(config, fact->points[i]).text);
    g_ptr_array_add(values, g_string_free(text, FALSE));
}

static void add_bargain(GPtrArray *values, const SwBargainGrade *bargain)
{
    g_autofree char *loss = sw_number_to_text(round(bargain->loss * 10000) / 10000),
                    *better = sw_sgf_decision_text(bargain->better);
    g_ptr_array_add(values, g_strdup_printf("opening=%s %s %s", sw_grade_id(bargain->grade), loss, better));
}

static char *dup_lesson_note(const SwNode *node, const SwConfig *config)
{
    SwLesson lesson = sw_lesson_led_by(node);
    g_autofree char *verdict = sw_node_dup_verdict(node, config),
                    *recurrence = sw_lesson_dup_recurrence(&lesson);
    g_autofree char *title = g_strdup_printf(_("Lesson: %s."), sw_lesson_title(&lesson));
    return g_strjoin(" ", verdict, title, recurrence, NULL);
}

static char *dup_note(const SwNode *node, const SwConfig *config)
{
    if (node->assessment->leads_lesson)
        return dup_lesson_note(node, config);
    if (sw_node_is_error(node))
        return sw_node_dup_verdict(node, config);
    if (node->assessment->bargain.grade)
        return sw_node_dup_bargain_verdict(node, config);
    if (node->assessment->merit)
        return sw_node_dup_praise(node, config);
    SwVerdicts verdicts = node->parent ? (SwVerdicts){0} : sw_verdicts_of(node);
    if (!verdicts.reviewed || isnan(verdicts.accuracy[0]) || isnan(verdicts.accuracy[1]))
        return NULL;
    return g_strdup_printf(_("Reviewed by Stoneware. Accuracy: Black %d%%, White %d%%."),
                           sw_percent(verdicts.accuracy[0]), sw_percent(verdicts.accuracy[1]));
}

GPtrArray *sw_sgf_review_values(const SwNode *node, const SwConfig *config, char **comment)
{
    const char *own = node->content.extras->comment;
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    if (node->content.from_review)
        g_ptr_array_add(values, g_strdup("line"));
    if (node->assessment)
        add_value(values, node->assessment->value);
    if (node->assessment && node->assessment->grade != SW_GRADE_NONE)
        add_judgement(values, node->assessment, config);
    if (node->assessment && node->assessment->bargain.grade != SW_GRADE_NONE)
        add_bargain(values, &node->assessment->bargain);

    g_autofree char *note = node->assessment ? dup_note(node, config) : NULL;
    if (note)
        g_ptr_array_add(values, g_strconcat("note=", note, NULL));
    *comment =
        note && own && *own ? g_strconcat(own, NOTE_SEPARATOR, note, NULL) : g_strdup(note ? note : own);
    return values;
}

/* A note that somebody has rewritten in another program is theirs now, and stays. */
static void remove_note(SwContent *content, const char *note)
{
    char *found = content->extras->comment && *note ? g_strrstr(content->extras->comment, note) : NULL;
    if (!found)
        return;
    const char *rest = found + strlen(note);
    *found = '\0';
    if (g_str_has_suffix(content->extras->comment, NOTE_SEPARATOR))
        found -= strlen(NOTE_SEPARATOR);
    memmove(found, rest, strlen(rest) + 1);
    if (!*content->extras->comment)
        g_clear_pointer(&sw_content_extras(content)->comment, g_free);
}

static void read_number(const char *text, double least, double most, double *number)
{
    double value = 0;
    if (sw_number_parse(text, &value) && value >= least && value <= most)
        *number = value;
}

/* Returns its length. */
static guint read_line(SwMove line[SW_MAX_SHOWN_LINE], const SwConfig *config, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", SW_MAX_SHOWN_LINE + 1);
    guint length = 0;
    while (length < SW_MAX_SHOWN_LINE && words[length] && sw_move_parse(config, words[length], &line[length]))
        length++;
    return length;
}

static void read_lesson(SwAssessment *assessment, gboolean leads, const char *text)
{
    double rank = 0;
    read_number(text, 1, SW_MAX_LESSONS, &rank);
    assessment->lesson = (guint)rank;
    assessment->leads_lesson = leads && rank > 0;
}

static SwMerit read_merit(const char *text)
{
    SwMerit merit = SW_MERIT_COUNT - 1;
    while (merit > SW_MERIT_NONE && !g_str_equal(sw_merit_id(merit), text))
        merit--;
    return merit;
}

static void read_fact(SwFact *fact, const SwConfig *config, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", SW_FACT_POINTS + 4);
    if (fact->kind || g_strv_length(words) < 4)
        return;
    for (guint i = 0; i < G_N_ELEMENTS(fact->numbers); i++) {
        double number = 0;
        read_number(words[1 + i], -MOST_POINTS, MOST_POINTS, &number);
        fact->numbers[i] = (int)number;
    }
    SwPoint point = 0;
    fact->point_count = 0;
    for (guint i = 3; words[i] && sw_point_parse(config, words[i], &point); i++)
        sw_fact_add_point(fact, point);

    const SwFactKind *const *kind = config->variant->rules->fact_kinds;
    for (; kind && *kind && fact->point_count > 0; kind++)
        if (g_str_equal((*kind)->id, words[0]))
            fact->kind = *kind;
}

static SwGrade read_grade(const char *text)
{
    SwGrade grade = SW_GRADE_COUNT - 1;
    while (grade > SW_GRADE_NONE && !g_str_equal(sw_grade_id(grade), text))
        grade--;
    return grade;
}

static SwBargainGrade read_bargain(const SwConfig *config, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 3);
    SwBargainGrade bargain = {0};
    if (g_strv_length(words) == 3 && sw_sgf_decision(config, sw_span_of(words[2]), &bargain.better)) {
        bargain.grade = read_grade(words[0]);
        read_number(words[1], 0, 1, &bargain.loss);
    }
    return bargain;
}

/* FALSE where the key is none of ours. */
static gboolean read_value(SwNode *node, SwAssessment *assessment, const SwConfig *config, const char *key,
                           const char *text)
{
    if (g_str_equal(key, "line"))
        node->content.from_review = TRUE;
    else if (g_str_equal(key, "chance"))
        read_number(text, 0, 1, &assessment->value.win_chance);
    else if (g_str_equal(key, "score"))
        read_number(text, -MOST_POINTS, MOST_POINTS, &assessment->value.score);
    else if (g_str_equal(key, "proven"))
        assessment->value.proven = TRUE;
    else if (g_str_equal(key, "exact"))
        assessment->value.proven = assessment->value.exact = TRUE;
    else if (g_str_equal(key, "grade"))
        assessment->grade = read_grade(text);
    else if (g_str_equal(key, "loss"))
        read_number(text, 0, 1, &assessment->loss);
    else if (g_str_equal(key, "points"))
        read_number(text, 0, MOST_POINTS, &assessment->points_lost);
    else if (g_str_equal(key, "best"))
        assessment->line_length = read_line(assessment->line, config, text);
    else if (g_str_equal(key, "reply"))
        assessment->fact.punishment.length = read_line(assessment->fact.punishment.moves, config, text);
    else if (g_str_equal(key, "lesson") || g_str_equal(key, "with-lesson"))
        read_lesson(assessment, g_str_equal(key, "lesson"), text);
    else if (g_str_equal(key, "merit"))
        assessment->merit = read_merit(text);
    else if (g_str_equal(key, "doubtful"))
        assessment->fact.is_doubtful = g_str_equal(text, "1");
    else if (g_str_equal(key, "fact"))
        read_fact(&assessment->fact, config, text);
    else if (g_str_equal(key, "opening"))
        assessment->bargain = read_bargain(config, text);
    else if (g_str_equal(key, "note"))
        remove_note(&node->content, text);
    else
        return FALSE;
    return TRUE;
}

void sw_sgf_read_review(SwNode *node, const SwConfig *config)
{
    SwContent *content = &node->content;
    int index = sw_sgf_find_kept(content, SW_SGF_REVIEW);
    if (index < 0)
        return;

    SwAssessment assessment = {.value = {NAN, NAN}};
    GPtrArray *values = g_array_index(content->extras->unknown, SwProperty, index).values;
    guint unknown_count = 0;
    for (guint i = 0; i < values->len; i++) {
        g_autofree char *text = sw_sgf_simple_text(values->pdata[i]);
        g_auto(GStrv) pair = g_strsplit(text, "=", 2);
        if (pair[0] && !read_value(node, &assessment, config, pair[0], pair[1] ? pair[1] : "")) {
            char *unknown = values->pdata[i];
            values->pdata[i] = values->pdata[unknown_count];
            values->pdata[unknown_count++] = unknown;
        }
    }
    g_ptr_array_set_size(values, (int)unknown_count);
    if (unknown_count == 0)
        g_array_remove_index(content->extras->unknown, (guint)index);
    if (content->extras->unknown->len == 0)
        g_clear_pointer(&sw_content_extras(content)->unknown, g_array_unref);

    if (content->mover == SW_EMPTY || !node->parent || assessment.line_length == 0)
        assessment.grade = SW_GRADE_NONE;
    if (assessment.grade == SW_GRADE_NONE)
        assessment = (SwAssessment){assessment.value, .bargain = assessment.bargain};
    if (!isnan(assessment.value.win_chance))
        sw_node_assess(node, &assessment);
}
