#include "sw-cli-limits.h"
#include "sw-coach.h"
#include "sw-driver.h"
#include "sw-json.h"
#include "sw-lesson-choice.h"
#include "sw-review-tree.h"
#include "sw-sgf.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

#define MOST_JOBS 64
#define LONGEST_MS 3600000

static void add_color(JsonBuilder *json, const SwNode *node)
{
    sw_json_add_text(json, "color", node->content.mover == SW_BLACK ? "black" : "white");
}

static void add_fact(JsonBuilder *json, const SwNode *node)
{
    const SwFactKind *kind = node->assessment ? node->assessment->fact.kind : NULL;
    sw_json_add_text(json, "fact",
                     kind && (kind->topic || g_str_equal(kind->id, "loses-points")) ? kind->id : NULL);
}

static void add_lessons(JsonBuilder *json, const SwRecord *line)
{
    SwLessons found = sw_record_get_lessons(line);
    json_builder_begin_array(json_builder_set_member_name(json, "lessons"));
    for (const SwLesson *lesson = found.lessons; lesson < found.lessons + found.count; lesson++) {
        g_autofree char *text = sw_lesson_dup_text(lesson, &line->config);
        add_color(json_builder_begin_object(json), lesson->node);
        sw_json_add_count(json, "number", sw_node_move_number(lesson->node));
        json_builder_begin_array(json_builder_set_member_name(json, "moves"));
        for (guint i = 0; i < lesson->move_count; i++)
            json_builder_add_int_value(json, sw_node_move_number(lesson->moves[i]));
        add_fact(json_builder_end_array(json), lesson->node);
        sw_json_add_text(json, "title", sw_lesson_title(lesson));
        sw_json_add_text(json, "text", text);
        json_builder_end_object(json);
    }
    json_builder_begin_array(json_builder_set_member_name(json_builder_end_array(json), "praise"));
    for (guint side = 0; side < 2; side++) {
        const SwNode *node = found.praised[side];
        if (!node)
            continue;
        g_autofree char *text = sw_node_dup_praise(node, &line->config);
        add_color(json_builder_begin_object(json), node);
        sw_json_add_count(json, "number", sw_node_move_number(node));
        sw_json_add_text(json, "merit", sw_merit_id(node->assessment->merit));
        sw_json_add_text(json, "text", text);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_move(JsonBuilder *json, const SwNode *node, guint number, const SwConfig *config)
{
    static const SwAssessment unknown = {.value = {NAN, NAN}};
    const SwAssessment *assessment = node->assessment ? node->assessment : &unknown;
    gboolean judged = assessment->grade != SW_GRADE_NONE;
    g_autofree char *reason = sw_node_is_error(node) ? sw_node_dup_reason(node, config) : NULL;

    json_builder_begin_object(json);
    sw_json_add_count(json, "number", number);
    add_color(json, node);
    sw_json_add_text(json, "move", sw_move_print(config, node->content.move).text);
    sw_json_add_text(json, "best", judged ? sw_move_print(config, assessment->line[0]).text : NULL);
    sw_json_add_number(json, "win_chance", assessment->value.win_chance);
    sw_json_add_number(json, "score", assessment->value.score);
    sw_json_add_flag(json, "proven", assessment->value.proven);
    sw_json_add_number(json, "loss", assessment->loss);
    sw_json_add_number(json, "points_lost", assessment->points_lost);
    sw_json_add_text(json, "grade", sw_grade_id(judged ? assessment->grade : SW_GRADE_GOOD));
    sw_json_add_text(json, "reason", reason);
    add_fact(json, node);
    json_builder_begin_array(json_builder_set_member_name(json, "line"));
    for (guint i = 0; i < assessment->line_length; i++)
        json_builder_add_string_value(json, sw_move_print(config, assessment->line[i]).text);
    json_builder_end_object(json_builder_end_array(json));
}

static void add_opening(JsonBuilder *json, const SwRecord *line)
{
    json_builder_begin_array(json_builder_set_member_name(json, "opening"));
    for (const SwNode *node = line->root; node; node = node->first_child) {
        if (!node->assessment || node->assessment->bargain.grade == SW_GRADE_NONE)
            continue;
        const SwBargainGrade *bargain = &node->assessment->bargain;
        g_autofree char *step = sw_decision_label(&line->config, sw_content_decision(&node->content)),
                        *best = sw_decision_label(&line->config, bargain->better);
        sw_json_add_count(json_builder_begin_object(json), "number", sw_node_move_number(node));
        sw_json_add_text(json, "step", step);
        sw_json_add_text(json, "best", best);
        sw_json_add_text(json, "grade", sw_grade_id(bargain->grade));
        sw_json_add_number(json, "loss", bargain->loss);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void print_json(const SwRecord *line)
{
    /* JSON ignores the locale, its sentences too. */
    (void)setlocale(LC_MESSAGES, "C");
    SwVerdicts verdicts = sw_verdicts_of(line->root);
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    sw_json_add_text(json, "variant", line->config.variant->name);
    sw_json_add_number(json, "black_accuracy", verdicts.accuracy[sw_side(SW_BLACK)]);
    sw_json_add_number(json, "white_accuracy", verdicts.accuracy[sw_side(SW_WHITE)]);
    json_builder_begin_array(json_builder_set_member_name(json, "turning_points"));
    for (guint i = 0; i < verdicts.turning_point_count; i++)
        json_builder_add_int_value(json, sw_node_move_number(verdicts.turning_points[i]));
    add_lessons(json_builder_end_array(json), line);
    add_opening(json, line);

    json_builder_begin_array(json_builder_set_member_name(json, "moves"));
    guint number = 0;
    for (const SwNode *node = line->root; node; node = node->first_child)
        if (node->content.mover != SW_EMPTY)
            add_move(json, node, ++number, &line->config);
    sw_json_print(json_builder_end_object(json_builder_end_array(json)));
}

static void print_move(const SwNode *node, guint number, const SwConfig *config)
{
    SwColor mover = node->content.mover;
    g_autofree char *move = mover == SW_EMPTY ? sw_decision_label(config, sw_content_decision(&node->content))
                                              : sw_move_label(config, node->content.move);
    g_autofree char *verdict = sw_node_is_error(node) ? sw_node_dup_verdict(node, config)
                                                      : sw_node_dup_bargain_verdict(node, config);
    g_print("%4u %c %-6s %-2s", number,
            mover == SW_EMPTY   ? ' '
            : mover == SW_BLACK ? 'X'
                                : 'O',
            move, sw_grade_symbol(sw_node_any_grade(node)));
    if (node->assessment)
        g_print(" %3d%%", sw_percent(node->assessment->value.win_chance));
    g_print("%s%s\n", verdict ? "  " : "", verdict ? verdict : "");
}

static void print_lessons(const SwRecord *line, SwColor color)
{
    SwLessons found = sw_record_get_lessons(line);
    const SwNode *praised = found.praised[sw_side(color)];
    guint count = 0;
    for (const SwLesson *lesson = found.lessons; lesson < found.lessons + found.count; lesson++) {
        if (lesson->node->content.mover != color)
            continue;
        if (count++ == 0)
            g_print("\n%s\n", color == SW_BLACK ? _("Lessons for Black") : _("Lessons for White"));
        g_autofree char *place = g_strdup_printf(_("Move %u"), sw_node_move_number(lesson->node));
        g_autofree char *text = sw_lesson_dup_text(lesson, &line->config);
        g_print("%4u. %s · %s\n      %s\n", count, sw_lesson_title(lesson), place, text);
    }
    if (praised) {
        g_autofree char *place = g_strdup_printf(_("Move %u"), sw_node_move_number(praised));
        g_autofree char *text = sw_node_dup_praise(praised, &line->config);
        g_print("\n%s · %s\n      %s\n",
                color == SW_BLACK ? _("Well played by Black") : _("Well played by White"), place, text);
    }
}

static void print_text(const SwRecord *line)
{
    SwVerdicts verdicts = sw_verdicts_of(line->root);
    guint number = 0;
    g_print("%s\n", _("Each move, and Black’s winning chance after it:"));
    for (const SwNode *node = line->root; node; node = node->first_child)
        if (node->content.mover != SW_EMPTY || node->content.choice >= SW_CHOICE_SWAP)
            print_move(node, number += node->content.mover != SW_EMPTY, &line->config);

    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        const guint *counts = verdicts.counts[sw_side(color)];
        if (!isnan(verdicts.accuracy[sw_side(color)]))
            g_print(color == SW_BLACK
                        ? _("Black: accuracy %d%%, inaccuracies %u, mistakes %u, blunders %u\n")
                        : _("White: accuracy %d%%, inaccuracies %u, mistakes %u, blunders %u\n"),
                    sw_percent(verdicts.accuracy[sw_side(color)]), counts[SW_GRADE_INACCURACY],
                    counts[SW_GRADE_MISTAKE], counts[SW_GRADE_BLUNDER]);
    }
    if (verdicts.turning_point_count > 0)
        g_print("%s\n", _("Turning points"));
    for (guint i = 0; i < verdicts.turning_point_count; i++)
        print_move(verdicts.turning_points[i], sw_node_move_number(verdicts.turning_points[i]),
                   &line->config);
    print_lessons(line, SW_BLACK);
    print_lessons(line, SW_WHITE);
}

static GPtrArray *create_engines(const SwVariant *variant, GStrv program, guint64 jobs)
{
    if (!program && jobs == 0)
        return sw_create_reviewers(variant, sw_create_built_in_engine);
    GPtrArray *engines = g_ptr_array_new_with_free_func(g_object_unref);
    SwDriverOptions options = {sw_protocol_for(variant), program ? program[0] : NULL,
                               (const char *const *)program, .analyses = TRUE};
    while (engines->len < MAX(jobs, 1))
        g_ptr_array_add(engines, program ? sw_driver_new(&options) : sw_create_built_in_engine(variant));
    return engines;
}

static void show_progress(SwReview *review)
{
    double progress = sw_review_get_progress(review);
    g_autofree char *percent = g_strdup_printf("%d%%", sw_percent(progress));
    sw_cli_show_progress(progress, percent);
}

static SwExit write_output(const SwCliInput *input, const SwRecord *line, const char *path)
{
    sw_record_adopt_assessments(input->record, line);
    sw_record_lay_better_lines(input->record, NULL, NULL);
    g_autoptr(GBytes) bytes = sw_sgf_write(input->records);
    return sw_cli_write(path, bytes, input->origin, TRUE);
}

/* Takes the engines. */
static SwExit review(const SwCliInput *input, GPtrArray *engines, SwReviewEffort effort, const char *output,
                     gboolean as_json)
{
    g_autoptr(SwReview) review =
        sw_review_start(input->record, input->record->root, input->node, engines, effort);
    g_ptr_array_unref(engines);
    g_signal_connect(review, "progressed", G_CALLBACK(show_progress), NULL);
    while (sw_review_is_running(review))
        g_main_context_iteration(NULL, TRUE);
    sw_cli_hide_progress();
    while (sw_review_is_busy(review))
        g_main_context_iteration(NULL, TRUE);
    if (sw_review_get_error(review))
        return sw_cli_fail(SW_EXIT_BAD_INPUT, "%s", sw_review_get_error(review)->message);

    const SwRecord *line = sw_review_get_record(review);
    SwExit status = output ? write_output(input, line, output) : SW_EXIT_DONE;
    if (g_strcmp0(output, "-") != 0)
        (as_json ? print_json : print_text)(line);
    return status;
}

static SwExit run(int argc, char **argv)
{
    gboolean as_json = FALSE;
    g_autofree char *output = NULL, *ms_text = NULL, *nodes_text = NULL, *jobs_text = NULL, *command = NULL;
    const GOptionEntry entries[] = {
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &output, N_("Write the game with its review as SGF"),
         N_("FILE")},
        {"movetime", 0, 0, G_OPTION_ARG_STRING, &ms_text, N_("The time for each position; errors get more"),
         "MS"},
        {"nodes", 0, 0, G_OPTION_ARG_STRING, &nodes_text, N_("The same in nodes"), "N"},
        {"jobs", 0, 0, G_OPTION_ARG_STRING, &jobs_text, N_("How many positions to search at once"), "N"},
        {"engine", 0, 0, G_OPTION_ARG_FILENAME, &command,
         N_("Ask this program in place of the built-in engine"), N_("COMMAND")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(SwCliInput) input;
    sw_cli_input_init(&input);
    const GOptionEntry *const tables[] = {input.entries, entries, NULL};
    g_auto(GStrv) arguments = sw_cli_parse(&sw_command_review, argc, argv, tables, 1, 1);

    guint64 milliseconds = 0, nodes = 0, jobs = 0;
    g_auto(GStrv) program = NULL;
    if (!arguments || !sw_cli_number("--movetime", ms_text, 1, LONGEST_MS, &milliseconds) ||
        !sw_cli_number("--nodes", nodes_text, 1, G_MAXUINT32, &nodes) ||
        !sw_cli_number("--jobs", jobs_text, 1, MOST_JOBS, &jobs))
        return SW_EXIT_BAD_USAGE;
    if (milliseconds && nodes)
        return sw_cli_fail(SW_EXIT_BAD_USAGE, _("Give either --movetime or --nodes"));
    if (as_json && g_strcmp0(output, "-") == 0)
        return sw_cli_fail(SW_EXIT_BAD_USAGE, _("--json and --output - would both write to standard output"));

    SwExit status = sw_cli_input_read(&input, arguments[0]);
    if (status != SW_EXIT_DONE)
        return status;
    sw_cli_warn(arguments[0], input.record->warnings);
    if (command && !(program = sw_cli_split_command(command, input.record->config.variant)))
        return SW_EXIT_BAD_USAGE;
    if (output && input.record->newer_format)
        return sw_cli_fail(SW_EXIT_BAD_INPUT,
                           _("This game was saved by a newer Stoneware, and is read-only"));
    if (output && (status = sw_cli_write(output, NULL, input.origin, TRUE)) != SW_EXIT_DONE)
        return status;

    status = review(&input, create_engines(input.record->config.variant, program, jobs),
                    (SwReviewEffort){(gint64)milliseconds, nodes}, output, as_json);
    sw_driver_wait_for_all();
    return status;
}

const SwCommand sw_command_review = {"review", N_("FILE"),
                                     N_("Grade a game’s moves, and say what was better"), run};
